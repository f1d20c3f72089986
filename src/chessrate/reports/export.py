"""A result in each of the formats that `-o` writes."""

import json

from chessrate.model.results import Record
from chessrate.reports.document import Document

FORMATS = ("csv", "xlsx", "html", "json")


def render_json(result: Record, *, indent: int | None = 2) -> str:
    return json.dumps(result.to_dict(), indent=indent, allow_nan=False) + "\n"


def export(result: Record, document: Document, format_name: str) -> bytes:
    if format_name == "json":
        return render_json(result).encode()
    if format_name == "html":
        from chessrate.reports.html import render_html

        return render_html(document)

    from chessrate.reports.spreadsheet import render_csv, render_xlsx, workbook_tables

    if format_name == "csv":
        return render_csv(document.sheets()[0])
    return render_xlsx(workbook_tables(document))
