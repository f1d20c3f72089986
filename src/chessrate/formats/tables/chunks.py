"""Delimited text in chunks of whole rows, which can be split into columns all at once."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from chessrate.formats.files.decoding import line_too_long
from chessrate.formats.tables.delimited import delimited_rows
from chessrate.formats.tables.grid import Grid, tidy_rows
from chessrate.model import limits

_MOST_LINES_IN_CELL = 100


class Chunk(NamedTuple):
    text: str
    first_line: int
    delimiter: str

    def grid(self) -> Grid:
        """The plain way, which copes with anything and knows each row's line."""
        lines = (line + "\n" for line in self.text.removesuffix("\n").split("\n"))
        rows = tidy_rows(delimited_rows(lines, self.delimiter, self.first_line))
        return Grid(list(rows), ends_abruptly=not self.text.endswith("\n"))

    def columns(self, width: int) -> Sequence[Sequence[str]] | None:
        """The quick way, with cells untidied. None unless every line is a row of `width` cells."""
        lines = self.text.count("\n")
        if not self.text.endswith("\n") or self.text.count(self.delimiter) < lines * (width - 1):
            return None
        if '"' in self.text:
            try:
                rows = list(
                    csv.reader(
                        self.text[:-1].split("\n"),
                        delimiter=self.delimiter,
                        skipinitialspace=True,
                        strict=True,
                    )
                )
            except csv.Error:
                return None
            is_even = len(rows) == lines and set(map(len, rows)) == {width}
            return list(zip(*rows, strict=True)) if is_even else None
        # Each newline becomes a cell of its own, so that a short or long row shows.
        cells = self.text.replace("\n", f"{self.delimiter}\n{self.delimiter}").split(self.delimiter)
        if len(cells) != lines * (width + 1) + 1 or cells[width :: width + 1].count("\n") != lines:
            return None
        return [cells[column : -1 : width + 1] for column in range(width)]

    def from_line(self, line: int) -> "Chunk":
        skipped = max(0, line - self.first_line)
        parts = self.text.split("\n", skipped)
        return Chunk(
            parts[-1] if len(parts) > skipped else "", self.first_line + skipped, self.delimiter
        )


def chunks_of(pieces: Iterable[str], delimiter: str) -> Iterator[Chunk]:
    """Only the last chunk can lack a final newline, and it is then a single row."""
    rest, line = "", 1
    for piece in pieces:
        text = rest + piece
        end = _end_of_whole_rows(text)
        text, rest = text[:end], text[end:]
        _check_lengths(text, line)
        if text and not text.isspace():
            yield Chunk(text, line, delimiter)
        line += text.count("\n")
        if len(rest) > limits.LINE_LENGTH:
            raise line_too_long(line)
    if rest.strip():
        yield Chunk(rest, line, delimiter)


def _end_of_whole_rows(text: str) -> int:
    """After the last newline that is not inside quotation marks."""
    end = earlier = text.rfind("\n") + 1
    quotes = text.count('"', 0, end)
    for _ in range(_MOST_LINES_IN_CELL):
        if quotes % 2 == 0:
            return earlier
        previous = text.rfind("\n", 0, earlier - 1) + 1
        quotes -= text.count('"', previous, earlier)
        earlier = previous
    return end


def _check_lengths(text: str, first_line: int) -> None:
    """A line over the limit leaves a whole stretch of half that length with no newline."""
    half = limits.LINE_LENGTH // 2
    if any(text.find("\n", at, at + half) < 0 for at in range(0, len(text) - half, half)):
        for number, line in enumerate(text.split("\n"), start=first_line):
            if len(line) > limits.LINE_LENGTH:
                raise line_too_long(number)
