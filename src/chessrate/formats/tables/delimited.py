"""CSV and its relatives: commas, semicolons, tabs or bars."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator

from chessrate.formats.files.decoding import numbered_lines
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Grid, Row, grid_of
from chessrate.model import limits
from chessrate.model.errors import InputError
from chessrate.model.place import Place

# A comma comes late, because names and decimals hold commas too.
_DELIMITERS = "\t;,|"


def find_delimiter(sample: str) -> str:
    """The one that splits the most lines into the same number of cells."""
    lines = sample[: limits.MEBIBYTE].split("\n", HEADER_SEARCH_ROWS)[:HEADER_SEARCH_ROWS]

    def evenness(delimiter: str) -> int:
        try:
            widths = Counter(len(row) for row in _reader(lines, delimiter, strict=False))
        except csv.Error:
            return 0
        return max((rows * min(width, 3) for width, rows in widths.items() if width > 1), default=0)

    return max(_DELIMITERS, key=evenness)


def _reader(lines: Iterable[str], delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def delimited_rows(lines: Iterable[str], delimiter: str, first_line: int = 1) -> Iterator[Row]:
    """Rows, untidied. Each of `lines` keeps its newline."""
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    line = first_line
    try:
        for cells in reader:
            lines_read = reader.line_num + first_line - line
            if lines_read > 1:
                _refuse_swallowed_rows(cells, delimiter, line)
            yield Row(line, cells)
            line += lines_read
    except csv.Error:
        raise _open_quote(line) from None


def _refuse_swallowed_rows(cells: list[str], delimiter: str, line: int) -> None:
    """A cell may span lines, but one that holds whole rows comes from a stray quote."""
    for cell in cells:
        later_lines = cell.rstrip("\n").split("\n")[1:]
        if later_lines and all(text.count(delimiter) >= 2 for text in later_lines[:3]):
            raise _open_quote(line)


def _open_quote(line: int) -> InputError:
    return InputError(
        "A quotation mark is never closed: close it or remove it.", place=Place(line=line)
    )


def delimited_grid(text: str) -> Grid:
    lines = (line + "\n" for _, line in numbered_lines(text))
    return grid_of(delimited_rows(lines, find_delimiter(text)), ends_abruptly=text[-1:] != "\n")
