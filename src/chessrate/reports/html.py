"""A document as one HTML file, which needs nothing else and runs no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from chessrate import __version__
from chessrate.reports.document import Document


def render_html(document: Document) -> bytes:
    environment = Environment(
        loader=PackageLoader("chessrate.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    page = environment.get_template("report.html").render(document=document, version=__version__)
    return page.encode("utf-8", "replace")
