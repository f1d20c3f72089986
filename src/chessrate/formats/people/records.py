"""The small tables that go with a file: players' details and aliases."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.formats.files.decoding import whole_text
from chessrate.formats.files.source import Source
from chessrate.formats.tables.delimited import delimited_grid
from chessrate.formats.tables.grid import (
    HEADER_SEARCH_ROWS,
    Row,
    find_columns,
    grid_of,
    is_total,
    vocabulary,
)
from chessrate.formats.tables.workbook import is_workbook, workbook_sheets
from chessrate.model.errors import InputError, located
from chessrate.model.notes import Note, warning
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.words import quoted, series

_PLAYER_SYNONYMS = {
    "number": "no nr # pair",
    "id": "fide_id uscf_id member_id",
    "name": "player",
    "k": "k_factor",
    "born": "birth_year year_of_birth birth_date date_of_birth",
    "other_ratings": "other_rating",
    "federation": "fed",
}
PLAYER_KEYS = ("number", "id", "name")
_ALIAS_ROLES = {
    "alias": vocabulary("alias former old from"),
    "name": vocabulary("name current new to"),
}


class TableRecord(NamedTuple):
    where: Place
    values: dict[str, str]
    """By role, with empty cells left out."""


def table_rows(source: Source, encoding: str | None, notes: list[Note]) -> list[Row]:
    """The rows of a CSV file, or of a workbook's first sheet that has any."""
    data = source.read()
    if is_workbook(data):
        return next(
            filter(None, (grid_of(rows).rows for _, rows in workbook_sheets(data, notes))), []
        )
    return delimited_grid(whole_text(source, encoding, notes)).rows


def read_records(
    rows: list[Row], roles: Mapping[str, Collection[str]], keys: Collection[str]
) -> tuple[list[TableRecord], list[str]] | None:
    """The rows below the first header that has one of `keys`, and the headings not used."""
    for index, header in enumerate(rows[:HEADER_SEARCH_ROWS]):
        columns = find_columns(header, roles)
        if header.is_caption or not set(keys) & set(columns):
            continue
        records = []
        for row in rows[index + 1 :]:
            if any(row.cells[len(header.cells) :]):
                raise InputError(
                    "The row has more cells than the header: "
                    "put quotation marks around a name that holds a comma.",
                    place=row.where,
                )
            values = {role: row.cell(at) for role, at in columns.items() if row.cell(at)}
            if values and not is_total(row) and row.cells != header.cells:
                records.append(TableRecord(row.where, values))
        unused = [
            text for at, text in enumerate(header.cells) if text and at not in columns.values()
        ]
        return records, unused
    return None


def read_players_table(
    table: Source | Mapping[object, object],
    position: int,
    columns: Collection[str],
    encoding: str | None,
    notes: list[Note],
) -> list[TableRecord]:
    """A row that was given on its own, at `position` in the list, counts as a table."""
    names = ["section", *PLAYER_KEYS, *columns]
    if not isinstance(table, Source):
        if unknown := [key for key in table if key not in names]:
            raise InputError(f"{quoted(unknown[0])} is not a column: use {series(names, 'or')}.")
        texts = {str(key): str(value).strip() for key, value in table.items() if value is not None}
        return [
            TableRecord(Place(row=position), {key: text for key, text in texts.items() if text})
        ]

    roles = {name: vocabulary(f"{name} {_PLAYER_SYNONYMS.get(name, '')}") for name in names}
    with located(Place(table.name)):
        found = read_records(table_rows(table, encoding, notes), roles, PLAYER_KEYS)
        if found is None:
            raise InputError("Give a header with number, id or name, and other columns.")
    records, unused = found
    if unused:
        text = f"These columns of {table.name} are not used: {series(unused)}."
        notes.append(warning("unused-columns", text))
    return [record._replace(where=record.where.within(Place(table.name))) for record in records]


def read_aliases(
    sources: Sequence[Source], encoding: str | None, notes: list[Note]
) -> dict[str, str]:
    aliases = {}
    for where, values in two_or_more_columns(sources, _ALIAS_ROLES, encoding, notes):
        if len(values) < 2:
            raise InputError("The row needs an alias and a name.", place=where)
        aliases[values["alias"]] = values["name"]
    return aliases


def two_or_more_columns(
    sources: Sequence[Source],
    roles: Mapping[str, tuple[str, ...]],
    encoding: str | None,
    notes: list[Note],
) -> Iterator[TableRecord]:
    for source in sources:
        with located(Place(source.name)):
            records = list(_records(table_rows(source, encoding, notes), roles))
        yield from (each._replace(where=each.where.within(Place(source.name))) for each in records)


def _records(rows: list[Row], roles: Mapping[str, tuple[str, ...]]) -> Iterator[TableRecord]:
    """With no header, the table is taken as the first two roles."""
    first, second = list(roles)[:2]
    if table := read_records(rows, roles, [second]):
        yield from table[0]
        return
    body = [row for row in rows if not row.is_caption and not is_total(row)]
    is_numeric = second == "rating"
    if (
        not body
        or any(any(row.cells[2:]) for row in body)
        or (is_numeric and read_number(body[0].cell(1)) is None)
    ):
        raise InputError(f"Give the table a header: {first},{second}.")
    for row in body:
        yield TableRecord(
            row.where,
            {role: row.cell(at) for at, role in enumerate((first, second)) if row.cell(at)},
        )
