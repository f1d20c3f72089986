"""A small table whose rows are records, such as players' details or starting ratings."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from chessrate.formats.archives import ZIP_MAGIC
from chessrate.formats.decoding import decode
from chessrate.formats.source import Source
from chessrate.formats.tables.delimited import delimited_grid
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Row, find_columns, grid_of, is_total
from chessrate.formats.tables.workbook import workbook_sheets
from chessrate.model.errors import InputError


class TableRecord(NamedTuple):
    where: str
    values: dict[str, str]
    """By role, with empty cells left out."""


def table_rows(source: Source, encoding: str | None, notes: list[str]) -> list[Row]:
    """The rows of a CSV file, or of a workbook's first sheet that has any."""
    data = source.read()
    if data.startswith(ZIP_MAGIC):
        return next(filter(None, (grid_of(rows).rows for _, rows in workbook_sheets(data))), [])
    return delimited_grid(decode(source.name, data, encoding, notes)).rows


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
                    f"{row.where}: The row has more cells than the header: "
                    "put quotation marks around a name that holds a comma."
                )
            values = {role: row.cell(at) for role, at in columns.items() if row.cell(at)}
            if values and not is_total(row) and row.cells != header.cells:
                records.append(TableRecord(row.where, values))
        unused = [
            text for at, text in enumerate(header.cells) if text and at not in columns.values()
        ]
        return records, unused
    return None
