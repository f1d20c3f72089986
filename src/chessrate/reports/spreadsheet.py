"""Tables as CSV and xlsx, in which users' text stays text."""

import csv
import io
import re
from collections.abc import Sequence

from chessrate.model.notes import by_importance
from chessrate.reports.document import Column, Document, Table, Value
from chessrate.reports.text import printable

_FORMULA_STARTS = ("=", "+", "-", "@")


def render_csv(table: Table) -> bytes:
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(column.title.lower().replace(" ", "_") for column in table.columns)
    writer.writerows([_csv_cell(value) for value in row] for row in table.rows)
    text = buffer.getvalue()
    # Excel reads UTF-8 only behind a byte order mark, which other programs are better without.
    return text.encode("ascii" if text.isascii() else "utf-8-sig", "replace")


def _csv_cell(value: Value) -> Value:
    if isinstance(value, str):
        text = printable(value)
        return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
    return round(value, 6) if isinstance(value, float) else value


def render_xlsx(tables: Sequence[Table]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for table in tables:
        sheet = workbook.create_sheet(re.sub(r"[\\/*?:\[\]]", " ", table.title)[:31])
        sheet.freeze_panes = "A2"
        for index, column in enumerate(table.columns):
            header = sheet.cell(1, index + 1, column.title)
            header.font = Font(bold=True)
            header.alignment = Alignment(horizontal="right" if column.figures else "left")
            widest = len(column.title)
            for number, row in enumerate(table.rows, start=2):
                value = row[index]
                widest = max(widest, len(column.spell(value)))
                if isinstance(value, str):
                    # openpyxl would store text that starts with = as a formula.
                    sheet.cell(number, index + 1, printable(value)).data_type = "s"
                elif value is not None:
                    cell = sheet.cell(number, index + 1, value)
                    if column.figures:
                        cell.number_format = column.figures.spreadsheet_format
            sheet.column_dimensions[get_column_letter(index + 1)].width = min(widest + 3, 100)
    buffer = io.BytesIO()
    workbook.save(buffer)
    return buffer.getvalue()


def workbook_tables(document: Document) -> list[Table]:
    """The document's sheets, and one more for its notes."""
    rows = [[note.text, note.level] for note in by_importance(document.notes)]
    notes = Table("Notes", [Column("Note"), Column("Level")], rows)
    return [*document.sheets(), *([notes] if rows else [])]
