"""A saved web page: the rows of its tables, and its plain text."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from chessrate.formats.source import cut_off
from chessrate.formats.tables.grid import Grid, Row, grid_of
from chessrate.model import limits
from chessrate.model.errors import InputError
from chessrate.model.names import tidy

_MARKUP = re.compile(r"<(?:!doctype html|html|head|title|body|table|pre)[\s>]", re.IGNORECASE)
# chess-results.com's newer player cards give the colour only as a class.
_COLOUR_CLASSES = {"farbewt": "w ", "farbest": "s "}
_HEADINGS = ("title", "h1", "h2", "h3")
_MOST_TAGS = 500_000


class Page(NamedTuple):
    grid: Grid
    text: str
    """With the file's own line ends, so that line numbers hold."""


def is_webpage(text: str) -> bool:
    return text.lstrip()[:1] == "<" and bool(_MARKUP.search(text, 0, limits.LINE_LENGTH))


def read_webpage(html: str) -> Page:
    if html.count("<") > _MOST_TAGS:
        raise InputError(f"Over the limit of {_MOST_TAGS:,} tags in a web page.")
    parser = _Parser()
    try:
        parser.feed(html)
    except AssertionError:
        raise InputError(f"line {parser.getpos()[0]}: The HTML is broken: save it again.") from None
    if parser.open_data_table or parser.in_pre:
        raise cut_off(f"line {html.count(chr(10)) + 1}")
    rows = _event_name_first(parser.headings) + parser.rows
    return Page(grid_of(sorted(rows, key=lambda row: row.line)), "".join(parser.text))


def _event_name_first(headings: list[Row]) -> list[Row]:
    """Notices come before the event's own heading, which is the one that repeats the title."""
    if not headings:
        return []
    name = tidy(headings[0].cells[0]).partition("Chess-results.com - ")[2][:30]
    starts = [i for i, row in enumerate(headings) if name and tidy(row.cells[0]).startswith(name)]
    return headings[starts[0] :] if starts else headings


class _Table:
    def __init__(self, *, holds_data: bool) -> None:
        self.holds_data = holds_data
        self.row: list[list[str]] | None = None
        self.line = 0
        self.padding = 0
        self.rows = 0


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self.headings: list[Row] = []
        self.text: list[str] = []
        self.in_pre = False
        self._tables: list[_Table] = []
        self._nested = 0
        """Tables opened inside a cell of a data table, which are only that cell's layout."""
        self._heading: list[str] | None = None
        self._in_script = False
        self._text_line = 1

    @property
    def open_data_table(self) -> bool:
        return bool(self._tables) and (self._tables[-1].holds_data or self._tables[-1].rows > 2)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: (text or "").lower() for name, text in attrs}
        self._in_script = tag in ("script", "style")
        self.in_pre = self.in_pre or tag == "pre"
        if tag == "table":
            if self._tables and self._tables[-1].holds_data:
                self._nested += 1
            else:
                self._tables.append(_Table(holds_data="crs1" in attributes.get("class", "")))
        elif tag in _HEADINGS:
            self._heading = []
        elif tag in ("tr", "td", "th") and self._tables and not self._nested:
            self._start_row_or_cell(tag, attributes.get("colspan", ""))
        elif tag == "br":
            self.handle_data("  ")
        self._add_to_cell(_COLOUR_CLASSES.get(attributes.get("class", ""), ""))

    def _start_row_or_cell(self, tag: str, span: str) -> None:
        table = self._tables[-1]
        if tag == "tr" or table.row is None:
            self._end_row()
            table.row, table.line, table.padding = [], self.getpos()[0], 0
        if tag != "tr":
            table.row += [[] for _ in range(table.padding + 1)]
            table.padding = int(span) - 1 if re.fullmatch("[2-9]", span) else 0

    def handle_endtag(self, tag: str) -> None:
        self._in_script = False
        self.in_pre = self.in_pre and tag != "pre"
        if tag in _HEADINGS and self._heading is not None:
            self.headings.append(Row(self.getpos()[0], ["".join(self._heading)]))
            self._heading = None
        elif tag == "table" and self._nested:
            self._nested -= 1
        elif tag in ("tr", "table") and self._tables and not self._nested:
            self._end_row()
            if tag == "table":
                self._tables.pop()

    def _end_row(self) -> None:
        table = self._tables[-1]
        row = Row(table.line, ["".join(cell).strip() for cell in table.row or ()])
        # A lone text outside a data table is part of the page's menus.
        if table.holds_data or not row.is_caption:
            self.rows.append(row)
            table.rows += 1
        table.row = None

    def handle_data(self, data: str) -> None:
        if self._in_script:
            return
        skipped_lines = max(0, self.getpos()[0] - self._text_line)
        self.text.append("\n" * skipped_lines + data.replace("\xa0", " "))
        self._text_line += skipped_lines + data.count("\n")
        if self._heading is not None:
            self._heading.append(data)
        else:
            self._add_to_cell(data)

    def _add_to_cell(self, text: str) -> None:
        if text and self._tables and (row := self._tables[-1].row):
            row[-1].append(text)
