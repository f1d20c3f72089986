"""The one reader of lists of people, which the tables of aliases and of prizes share."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.formats import fields
from chessrate.formats.crosstables.pasted import repaired_grid
from chessrate.formats.files.decoding import whole_text
from chessrate.formats.files.source import Source
from chessrate.formats.people import headings
from chessrate.formats.people.headings import Columns, Roles
from chessrate.formats.tables.delimited import delimited_grid
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Row, grid_of, is_total, vocabulary
from chessrate.formats.tables.webpage import is_webpage, read_webpage
from chessrate.formats.tables.workbook import is_workbook, workbook_sheets
from chessrate.model.errors import InputError, located
from chessrate.model.ids import FIDE
from chessrate.model.names import name_words, tidy
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.words import quoted, series

PLAYER_KEYS = ("number", "id", "name")
_NAMES = headings.roles("name", "first", "last")
_ALIAS_ROLES = {
    "alias": vocabulary("alias former old from"),
    "name": vocabulary("name current new to"),
}


class TableRecord(NamedTuple):
    where: Place
    values: dict[str, str]
    """By role, with empty cells left out."""


class Table(NamedTuple):
    header: Row
    rows: list[Row]
    columns: Columns

    @property
    def unused(self) -> list[str]:
        used = self.columns.values()
        return [text for at, text in enumerate(self.header.cells) if text and at not in used]

    def records(self, file: str) -> Iterator[TableRecord]:
        births = fields.births_spelled_out(
            [row.cell(self.columns.get("born")) for row in self.rows]
        )
        for row in self.rows:
            where = row.where.within(Place(file))
            if any(row.cells[len(self.header.cells) :]):
                raise InputError(
                    "The row has more cells than the header: "
                    "put quotation marks around a name that holds a comma.",
                    place=where,
                )
            if values := {role: row.cell(at) for role, at in self.columns.items() if row.cell(at)}:
                if values.get("born") in births:
                    values["born"] = births[values["born"]]
                yield TableRecord(where, _with_whole_name(values))


def table_rows(source: Source, encoding: str | None, notes: list[Note]) -> list[Row]:
    """The rows of a CSV file, a web page, a paste, or a workbook's first sheet that has any."""
    data = source.read()
    if is_workbook(data):
        return next(
            filter(None, (grid_of(rows).rows for _, rows in workbook_sheets(data, notes))), []
        )
    if is_webpage(text := whole_text(source, encoding, notes)):
        return [row for row in read_webpage(text).grid.rows if len(row.cells) > 1]
    return (repaired_grid(text) or delimited_grid(text)).rows


def given_record(row: Mapping[object, object], position: int, names: Sequence[str]) -> TableRecord:
    """A row that was given on its own, at `position` in a list of tables."""
    if unknown := [key for key in row if key not in names]:
        raise InputError(f"{quoted(unknown[0])} is not a column: use {series(names, 'or')}.")
    texts = {str(key): tidy(str(value)) for key, value in row.items() if value is not None}
    return TableRecord(Place(row=position), {key: text for key, text in texts.items() if text})


def find_table(rows: Sequence[Row], roles: Roles, keys: Collection[str]) -> Table | None:
    """Below the first header that has one of `keys`."""
    for index, header in enumerate(rows[:HEADER_SEARCH_ROWS]):
        columns = headings.detail_columns(header, roles)
        found = {*columns, *["id"] * bool(headings.id_columns(header, ()))}
        if not header.is_caption and found.intersection(keys):
            body = (row for row in rows[index + 1 :] if row.cells != header.cells)
            return Table(header, [row for row in body if not is_total(row)], columns)
    return None


def find_people(
    rows: Sequence[Row],
    roles: Roles,
    federation: str | None,
    notes: list[Note],
    *,
    needs_ratings: bool = True,
    chosen: Mapping[str, str] = {},
) -> Table | None:
    """`federation` is the one whose ratings and IDs are wanted. A club's own rating has none.

    With `needs_ratings`, any column of ratings is better than none. `chosen` holds the headings
    that the user gave for the rating or the ID.
    """
    table = find_table(rows, {**_NAMES, **roles}, ("last", *(k for k in PLAYER_KEYS if k in roles)))
    if table is None:
        return None
    header, body, columns = table
    name = columns.get("name", columns.get("last"))
    if name != 0:
        body = [row for row in body if not _is_footer(row)]

    ids = headings.id_columns(header, body) if "id" in roles else {}
    # Another federation's ID will do where nothing else says who a row is about.
    others = [] if name is not None or "number" in columns else list(ids)
    columns |= {role: headings.column_headed(header, text, role) for role, text in chosen.items()}
    if "id" not in chosen and (found := headings.nearest(ids, federation or FIDE) or others):
        columns["id"] = headings.only_column(header, body, found, "id")

    ratings = headings.rating_columns(header, body)
    if columns.get("grade") in ratings:
        del columns["grade"]  # An English grade is a rating.
    if "rating" in chosen:
        return Table(header, body, columns)
    taken = {at for role, at in columns.items() if role != "rating"}
    ratings = {at: own for at, own in ratings.items() if at not in taken}
    if found := headings.nearest(ratings, federation):
        columns["rating"] = headings.only_column(header, body, found, "rating")
    elif needs_ratings and ratings:
        at = columns["rating"] = headings.only_column(header, body, list(ratings), "rating")
        text = f"The ratings under {quoted(header.cells[at])} are used, for lack of any others."
        notes.append(assumption("other-ratings", text))
    elif needs_ratings and name is not None and "rating" not in columns:
        columns |= headings.guessed_rating(header, body, taken, range(name, name + 3), notes)
    return Table(header, body, columns)


def _is_footer(row: Row) -> bool:
    return row.is_caption and any(map(str.isalpha, row.cells[0]))


def _with_whole_name(values: dict[str, str]) -> dict[str, str]:
    """Beside a surname, Name is the given name. Beside a given name, it is the surname."""
    first, last = values.pop("first", ""), values.pop("last", "")
    name = values.get("name", "")
    if (first and last) or not set(name_words(first or last)) < set(name_words(name)):
        name = ", ".join(filter(None, (last or name, first or (last and name))))
    return {**values, "name": name} if name else values


def read_players_table(
    table: Source | Mapping[object, object],
    position: int,
    columns: Collection[str],
    federation: str | None,
    encoding: str | None,
    notes: list[Note],
) -> list[TableRecord]:
    names = ["section", *PLAYER_KEYS, *columns]
    if not isinstance(table, Source):
        return [given_record(table, position, names)]
    with located(Place(table.name)):
        rows = table_rows(table, encoding, notes)
        found = find_people(rows, headings.roles(*names), federation, notes, needs_ratings=False)
        if found is None:
            raise InputError("Give a header with number, id or name, and other columns.")
    if found.unused:
        text = f"These columns of {table.name} are not used: {series(found.unused)}."
        notes.append(warning("unused-columns", text))
    return list(found.records(table.name))


def read_aliases(
    sources: Sequence[Source], encoding: str | None, notes: list[Note]
) -> dict[str, str]:
    aliases = {}
    for source in sources:
        with located(Place(source.name)):
            rows = table_rows(source, encoding, notes)
            table = find_table(rows, _ALIAS_ROLES, ["name"]) or two_columns(rows, "alias", "name")
        for where, values in table.records(source.name):
            if len(values) < 2:
                raise InputError("The row needs an alias and a name.", place=where)
            aliases[values["alias"]] = values["name"]
    return aliases


def two_columns(rows: Sequence[Row], first: str, second: str) -> Table:
    """A table with no header."""
    body = [row for row in rows if not row.is_caption and not is_total(row)]
    if (
        not body
        or any(any(row.cells[2:]) for row in body)
        or (second == "rating" and read_number(body[0].cell(1)) is None)
    ):
        raise InputError(f"Give the table a header: {first},{second}.")
    return Table(Row(0, [first, second]), body, {first: 0, second: 1})
