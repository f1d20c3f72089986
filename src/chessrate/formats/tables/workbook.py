"""The sheets of an xlsx, xls or ods workbook, as rows of text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time
from itertools import chain, islice, pairwise

from chessrate.formats.files.archives import ZIP_MAGIC, damage_reported
from chessrate.formats.files.source import Unrecognised, too_large
from chessrate.formats.tables.grid import Row
from chessrate.formats.tables.ods import ods_sheets
from chessrate.model import limits
from chessrate.model.dates import read_date
from chessrate.model.errors import over_limit
from chessrate.model.notes import Note, assumption

Values = Sequence[object]
Sheets = Iterator[tuple[str, Iterable[Values]]]

_OLD_OFFICE_MAGIC = b"\xd0\xcf\x11\xe0"
_LAST_ROW = 1_048_576
_ROWS_SAMPLED = 2000
# It reads like a spreadsheet's own error, so no reader takes it for a name or a number.
_NOT_CALCULATED = "#FORMULA WITH NO SAVED VALUE"


def is_workbook(head: bytes) -> bool:
    return head.startswith((ZIP_MAGIC, _OLD_OFFICE_MAGIC))


def workbook_sheets(data: bytes, notes: list[Note]) -> Iterator[tuple[str, Iterator[Row]]]:
    """Each visible sheet's name and rows."""
    with damage_reported("workbook"):
        sheets = list(_xls(data) if data.startswith(_OLD_OFFICE_MAGIC) else _zipped(data))
    return ((title, _rows(title, values, notes)) for title, values in sheets)


def skipped_sheet(title: str, file: str) -> Note:
    text = f"Skipped the sheet {title} of {file}, in which no games were found."
    return assumption("skipped-sheet", text)


def _zipped(data: bytes) -> Sheets:
    archive = zipfile.ZipFile(io.BytesIO(data))
    names = archive.namelist()
    if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_BYTES:
        raise too_large(limits.WORKBOOK_BYTES)
    if "mimetype" in names and b"spreadsheet" in archive.read("mimetype"):
        return ods_sheets(archive.open("content.xml"))
    if not any(name.startswith("xl/") for name in names):
        raise Unrecognised("This document is not a workbook: save its table as .xlsx or .csv.")
    sheets = (archive.read(name) for name in names if name.startswith("xl/worksheets/"))
    return _xlsx(data, has_formulas=any(re.search(rb"[<:]f[ >]", sheet) for sheet in sheets))


def _xlsx(data: bytes, *, has_formulas: bool) -> Sheets:
    """openpyxl parses through defusedxml. It gives either the formulas or their saved values."""
    import openpyxl

    # It warns of styles and extensions that it drops, none of which holds a value.
    with warnings.catch_warnings(action="ignore"):
        books = [
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
            for data_only in ([True, False] if has_formulas else [True])
        ]
    for sheet, *with_formulas in zip(*(book.worksheets for book in books), strict=True):
        for each in (sheet, *with_formulas):
            each.reset_dimensions()  # Many programs declare the wrong size.
        rows: Iterable[Values] = sheet.iter_rows(values_only=True)
        if with_formulas:
            rows = (
                [
                    _NOT_CALCULATED
                    if (cell.value, cell.data_type, source.data_type) == (None, "n", "f")
                    else cell.value
                    for cell, source in zip(*pair, strict=True)
                ]
                for pair in zip(sheet.iter_rows(), with_formulas[0].iter_rows(), strict=True)
            )
        if sheet.sheet_state == "visible":
            yield sheet.title, rows


def _xls(data: bytes) -> Sheets:
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True)
    except xlrd.biffh.XLRDError:
        raise Unrecognised(
            "This Office file is locked, or is not a workbook: save it as plain .xlsx or .csv."
        ) from None

    def value(cell: xlrd.sheet.Cell) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(float(cell.value), book.datemode)
            return moment.time() if float(cell.value) < 1 else moment
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code[int(cell.value)]
        return cell.value

    for sheet in book.sheets():
        if sheet.visibility == 0:
            yield sheet.name, (list(map(value, row)) for row in sheet.get_rows())


def _rows(title: str, values: Iterable[Values], notes: list[Note]) -> Iterator[Row]:
    with damage_reported("workbook"):
        rows = (list(row[: limits.TABLE_COLUMNS]) for row in values)
        sample = list(islice(rows, _ROWS_SAMPLED))
        swapped = _swapped_columns(sample)
        if swapped:
            text = (
                f"In the sheet {title} the spreadsheet swapped day and month wherever it could. "
                "They are swapped back."
            )
            notes.append(assumption("swapped-dates", text))
        for line, row in enumerate(chain(sample, rows), start=1):
            if line > _LAST_ROW:
                raise over_limit(_LAST_ROW, "rows in a sheet")
            for column in swapped:
                row[column : column + 1] = map(_swapped, row[column : column + 1])
            yield Row(line, [_text(value) for value in row])


def _swapped_columns(rows: Sequence[Values]) -> list[int]:
    """Given dates in the other order, Excel misreads what it can and keeps the rest as text."""

    def travel(cells: Iterable[object]) -> int:
        days = filter(None, (read_date(cell).likeliest for cell in cells))
        return sum([abs((later - earlier).days) for earlier, later in pairwise(days)])

    swapped = []
    for column in {at for row in rows for at, cell in enumerate(row) if isinstance(cell, date)}:
        cells = [row[column] for row in rows if column < len(row)]
        could_all_swap = all(cell.day <= 12 for cell in cells if isinstance(cell, date))
        texts = (read_date(cell) for cell in cells if isinstance(cell, str))
        has_others = could_all_swap and any(each.count(None) == 1 for each in texts)
        if has_others and travel(map(_swapped, cells)) < travel(cells):
            swapped.append(column)
    return swapped


def _swapped(cell: object) -> object:
    if isinstance(cell, date) and cell.day <= 12:
        return cell.replace(month=cell.day, day=cell.month)
    return cell


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value)
