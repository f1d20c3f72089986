"""Tables as CSV and xlsx, in which users' text stays text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TextIO

from chessrate.model.notes import by_importance
from chessrate.reports.document import Column, Document, Table, Value
from chessrate.reports.text import printable

_ROWS_MEASURED = 5000
_FORMULA_STARTS = ("=", "+", "-", "@")


def render_csv(table: Table) -> bytes:
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(column.title.lower().replace(" ", "_") for column in table.columns)
    writer.writerows([_csv_cell(value) for value in row] for row in table.rows)
    text = buffer.getvalue()
    # Excel reads UTF-8 only behind a byte order mark, which other programs are better without.
    return text.encode("ascii" if text.isascii() else "utf-8-sig", "replace")


def csv_row_writer(file: TextIO, headings: Sequence[str]) -> Callable[[Iterable[object]], None]:
    """For a table too long to hold. Figures keep all their digits."""
    writer = csv.writer(file)
    writer.writerow(headings)
    safe = lru_cache(maxsize=2**16)(_csv_cell)
    return lambda row: writer.writerow(
        [safe(each) if isinstance(each, str) else each for each in row]
    )


def _csv_cell(value: Value) -> Value:
    if isinstance(value, str):
        text = printable(value)
        return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
    return round(value, 6) if isinstance(value, float) else value


def render_xlsx(tables: Sequence[Table]) -> bytes:
    """Row by row, since a workbook held whole takes many times the memory of its figures."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    for table in tables:
        sheet = workbook.create_sheet(re.sub(r"[\\/*?:\[\]]", " ", table.title)[:31])
        sheet.freeze_panes = "A2"
        headers = [WriteOnlyCell(sheet, column.title) for column in table.columns]
        for index, (column, header) in enumerate(zip(table.columns, headers, strict=True)):
            header.font = Font(bold=True)
            header.alignment = Alignment(horizontal="right" if column.figures else "left")
            texts = (
                column.title,
                *(column.spell(row[index]) for row in table.rows[:_ROWS_MEASURED]),
            )
            sheet.column_dimensions[get_column_letter(index + 1)].width = min(
                max(map(len, texts)) + 3, 100
            )
        sheet.append(headers)
        for row in table.rows:
            cells = [
                WriteOnlyCell(sheet, printable(each) if isinstance(each, str) else each)
                for each in row
            ]
            for column, value, cell in zip(table.columns, row, cells, strict=True):
                if isinstance(value, str):
                    cell.data_type = (
                        "s"  # openpyxl would store text that starts with = as a formula.
                    )
                elif column.figures and value is not None:
                    cell.number_format = column.figures.spreadsheet_format
            sheet.append(cells)
    buffer = io.BytesIO()
    workbook.save(buffer)
    return buffer.getvalue()


def workbook_tables(document: Document) -> list[Table]:
    """The document's sheets, and one more for its notes."""
    rows = [[note.text, note.level] for note in by_importance(document.notes)]
    notes = Table("Notes", [Column("Note"), Column("Level")], rows)
    return [*document.sheets(), *([notes] if rows else [])]
