"""A result in each of the formats that `-o` writes."""

import json

from chessrate import __version__
from chessrate.model.results import Serializable
from chessrate.reports.document import Document
from chessrate.reports.spreadsheet import render_csv, render_xlsx, workbook_tables

FORMATS = ("csv", "xlsx", "html", "json")


def render_json(result: Serializable, *, indent: int | None = 2) -> str:
    plain = result.to_dict()
    return json.dumps(plain, indent=indent, allow_nan=False, check_circular=False) + "\n"


def export(result: Serializable, document: Document, format_name: str) -> bytes:
    if format_name == "json":
        return render_json(result).encode()
    if format_name == "html":
        return render_html(document)
    if format_name == "csv":
        return render_csv(document.sheets()[0])
    return render_xlsx(workbook_tables(document))


def render_html(document: Document, template: str = "report.html", **more: object) -> bytes:
    """One file, which needs nothing else."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("chessrate.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    page = environment.get_template(template).render(document=document, version=__version__, **more)
    return page.encode("utf-8", "replace")
