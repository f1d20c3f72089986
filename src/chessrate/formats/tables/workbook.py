"""The sheets of an xlsx workbook, as rows of text."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime, time

from chessrate.formats.archives import damage_reported
from chessrate.formats.source import Unrecognised, too_large
from chessrate.formats.tables.grid import Row
from chessrate.model import limits
from chessrate.model.errors import over_limit
from chessrate.model.notes import Note, assumption

_LAST_ROW = 1_048_576


def workbook_sheets(data: bytes) -> Iterator[tuple[str, Iterator[Row]]]:
    """Each visible sheet's name and rows. openpyxl parses through defusedxml."""
    import openpyxl

    with damage_reported("workbook"), warnings.catch_warnings():
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.infolist()
        if not any(member.filename.startswith("xl/") for member in members):
            raise Unrecognised("This document is not an Excel workbook: save it as .xlsx or .csv.")
        if sum(member.file_size for member in members) > limits.WORKBOOK_BYTES:
            raise too_large(limits.WORKBOOK_BYTES)
        # It warns of styles and extensions that it drops, none of which holds a value.
        warnings.simplefilter("ignore")
        workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    for sheet in workbook.worksheets:
        if sheet.sheet_state == "visible":
            # Many programs declare the wrong size.
            sheet.reset_dimensions()
            yield sheet.title, _rows(sheet.iter_rows(values_only=True))


def _rows(values: Iterable[tuple[object, ...]]) -> Iterator[Row]:
    with damage_reported("workbook"):
        for line, row in enumerate(values, start=1):
            if line > _LAST_ROW:
                raise over_limit(_LAST_ROW, "rows in a sheet")
            yield Row(line, [_text(value) for value in row[: limits.TABLE_COLUMNS]])


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value)


def skipped_sheet(title: str, file: str) -> Note:
    text = f"Skipped the sheet {title} of {file}, in which no games were found."
    return assumption("skipped-sheet", text)
