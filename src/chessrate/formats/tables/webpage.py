"""A saved web page: the rows of its tables, and its plain text."""

import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag

from chessrate.formats.crosstables.legend import LEGEND_ENTRY
from chessrate.formats.crosstables.vega_page import spell_out_vega
from chessrate.formats.files.source import cut_off
from chessrate.formats.tables.grid import Grid, Row, grid_of
from chessrate.model import limits
from chessrate.model.errors import InputError, over_limit
from chessrate.model.names import tidy
from chessrate.model.place import Place

_MARKUP = re.compile(r"<(?:!doctype html|html|head|title|body|table|pre)[\s>]", re.IGNORECASE)
_PAGE_START = re.compile(r"^[ \t]*<(?:!doctype html|html)[\s>]", re.IGNORECASE | re.MULTILINE)
# chess-results.com's newer player cards give the colour only as a class.
_CLASS_MEANINGS = {"farbewt": "w ", "farbest": "s "}
_NOT_SHOWN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1|\Z)", re.DOTALL)
# Papi puts a player's own card in the cell of their name, to show under the pointer.
_POP_UP = "papi_joueur_box"
_HEADINGS = ["title", "h1", "h2", "h3"]
_CELLS = ("td", "th")
_MOST_TAGS = 500_000


class WebPage(NamedTuple):
    grid: Grid
    text: str
    """With the file's own line ends, so that line numbers hold."""


def is_webpage(text: str) -> bool:
    """A page that a script fetched may have the server's headers above it."""
    sign = _MARKUP if text.lstrip()[:1] == "<" else _PAGE_START
    return bool(sign.search(text, 0, limits.LINE_LENGTH))


def read_webpage(html: str) -> WebPage:
    page = _parsed(html)
    if "player-container" in html or 'class="res"' in html:
        spell_out_vega(page)
    if _POP_UP in html:
        for table in [table for box in page(class_=_POP_UP) for table in box("table")]:
            table.extract()
    rows = [row for table in _outer_tables(page) for row in _rows(table)]
    _check_ending(html, page)
    headings = [Row(tag.sourceline or 1, [tag.get_text()]) for tag in page(_HEADINGS)]
    rows = sorted(_event_name_first(headings) + rows, key=lambda row: row.line)
    if rows and "Tie Break" in html:
        rows += [Row(rows[-1].line, [str(text)]) for text in page(string=LEGEND_ENTRY)]
    return WebPage(grid_of(rows), "".join(_text(page)))


def _parsed(html: str) -> BeautifulSoup:
    if html.count("<") > _MOST_TAGS:
        raise over_limit(_MOST_TAGS, "tags in a web page")
    try:
        # It warns of XML, which a page saved as XHTML is.
        with warnings.catch_warnings(action="ignore"):
            page = BeautifulSoup(html, "html.parser", preserve_whitespace_tags={"[document]"})
    except ParserRejectedMarkup:
        raise InputError("The HTML is broken: save it again.") from None
    for tag in page.find_all(True):
        classes = " ".join(tag.get_attribute_list("class")).lower()
        if meaning := "  " if tag.name == "br" else _CLASS_MEANINGS.get(classes):
            tag.insert(0, meaning)
    return page


def _holds_data(table: Tag) -> bool:
    """chess-results.com marks its own. A table inside one of those is only a cell's layout."""
    return "crs1" in " ".join(table.get_attribute_list("class")).lower()


def _outer_tables(page: BeautifulSoup) -> list[Tag]:
    inner = {id(each) for table in page("table") if _holds_data(table) for each in table("table")}
    return [table for table in page("table") if id(table) not in inner]


def _rows(table: Tag) -> Iterator[Row]:
    """End tags may be missing, which the parser takes for nesting, so tags are taken in order."""
    holds_data = _holds_data(table)
    rows: list[Row] = []
    padding = 0
    waiting = table.contents[::-1]
    while waiting:
        node = waiting.pop()
        if not isinstance(node, Tag) or (node.name == "table" and holds_data):
            if rows and rows[-1].cells:
                rows[-1].cells[-1] += node.get_text()
            continue
        if node.name == "tr" or (node.name in _CELLS and not rows):
            rows.append(Row(node.sourceline or 1, []))
            padding = 0
        if node.name in _CELLS:
            rows[-1].cells.extend([""] * (padding + 1))
            span = str(node.get("colspan"))
            padding = int(span) - 1 if re.fullmatch("[2-9]", span) else 0
        if node.name not in ("table", *_HEADINGS):
            waiting += node.contents[::-1]
    for row in rows:
        row = Row(row.line, [cell.strip() for cell in row.cells])
        # A lone text outside a data table is part of the page's menus.
        if holds_data or not row.is_caption:
            yield row


def _check_ending(html: str, page: BeautifulSoup) -> None:
    """The parser closes whatever is still open at the end, which would hide a cut."""
    lowered = _NOT_SHOWN.sub("", html.lower())
    is_cut = re.findall(r"<(/?)pre[\s>]", lowered)[-1:] == [""]
    if lowered.count("<table") > lowered.count("</table") and (cells := page(_CELLS)):
        is_cut = is_cut or any(
            _holds_data(table) or len(list(_rows(table))) > 2
            for table in cells[-1].find_parents("table")
            if lowered.rfind("<td") > lowered.rfind("</table") or _holds_data(table)
        )
    if is_cut:
        raise cut_off(Place(line=html.count("\n") + 1))


def _event_name_first(headings: list[Row]) -> list[Row]:
    """Notices come before the event's own heading, which is the one that repeats the title."""
    if not headings:
        return []
    name = tidy(headings[0].cells[0]).partition("Chess-results.com - ")[2][:30]
    starts = [i for i, row in enumerate(headings) if name and tidy(row.cells[0]).startswith(name)]
    return headings[starts[0] :] if starts else headings


def _text(page: BeautifulSoup) -> Iterator[str]:
    line = 1
    for node in page.descendants:
        text = "\n" * ((node.sourceline or 0) - line) if isinstance(node, Tag) else node.get_text()
        line += text.count("\n")
        yield text.replace("\xa0", " ")
