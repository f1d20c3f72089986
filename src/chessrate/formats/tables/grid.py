"""A table of text, and the vocabulary by which its columns are found."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.model import limits
from chessrate.model.errors import over_limit
from chessrate.model.names import name_words, tidy
from chessrate.model.place import Place

HEADER_SEARCH_ROWS = 200
_TOTAL = re.compile(
    r"(?:(?:grand|sub)?totals?|sum|summe|gesamt|average|avg|mean|count|numberof)"
    r"(?:ratings?|elo|games|points|players|scores?)?|games(?:played)?"
)


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def where(self) -> Place:
        return Place(line=self.line)

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def is_caption(self) -> bool:
        """A title or a remark: text in one cell at most."""
        return len(self.cells) - self.cells.count("") <= 1


class Grid(NamedTuple):
    rows: list[Row]
    """Empty rows are left out."""
    ends_abruptly: bool = False
    """The text has no final newline, so a short last row may have been cut."""


def tidy_rows(rows: Iterable[Row]) -> Iterator[Row]:
    for row in rows:
        if len(row.cells) > limits.TABLE_COLUMNS and any(row.cells[limits.TABLE_COLUMNS :]):
            raise over_limit(limits.TABLE_COLUMNS, "columns", place=row.where)
        cells = row.cells[: limits.TABLE_COLUMNS]
        cells = cells if _are_plain(cells) else list(map(tidy_cell, cells))
        if any(cells):
            yield Row(row.line, cells)


def _are_plain(cells: Sequence[str]) -> bool:
    """Most rows have nothing to tidy, and one look at the whole row shows that."""
    text = f" {' '.join(filter(None, cells))} "
    return text.isascii() and text.isprintable() and "  " not in text and " '" not in text


def tidy_cell(text: str) -> str:
    """An apostrophe is how a spreadsheet, and our own CSV, marks text that looks like a formula."""
    text = tidy(text)
    return text[1:] if text.startswith(("'=", "'+", "'-", "'@")) else text


def grid_of(rows: Iterable[Row], *, ends_abruptly: bool = False) -> Grid:
    kept, cells = [], 0
    for row in tidy_rows(rows):
        kept.append(row)
        cells += len(row.cells) + 2
        if cells > limits.TABLE_CELLS:
            raise over_limit(limits.TABLE_CELLS, "cells in a table")
    return Grid(kept, ends_abruptly)


def label(text: str) -> str:
    """A heading with no case, accents, spaces or punctuation."""
    return "".join(name_words(text[:60])) or text.strip()


def vocabulary(words: str) -> tuple[str, ...]:
    """The headings that mean one thing, best first."""
    return tuple(label(word) for word in words.split())


def find_column(labels: Sequence[str], words: Iterable[str]) -> int | None:
    return next((labels.index(word) for word in words if word in labels), None)


def find_columns(row: Row, roles: Mapping[str, Collection[str]]) -> dict[str, int]:
    labels = [label(cell) for cell in row.cells]
    found = {role: find_column(labels, words) for role, words in roles.items()}
    return {role: column for role, column in found.items() if column is not None}


def is_total(row: Row) -> bool:
    """A line of sums under a table."""
    first = next(filter(None, row.cells), "")
    return not first[:1].isdigit() and bool(_TOTAL.fullmatch(label(first)))
