"""A document as text for a terminal or a pipe."""

import re
import textwrap
from collections.abc import Iterator

from chessrate.model.notes import ASSUMPTION, INFO, WARNING, on_command_line
from chessrate.reports.document import Block, Document, Heading, Line, Notes, Table, Value, Working

_BOLD, _DIM, _RED, _GREEN, _YELLOW = "1", "2", "31", "32", "33"
# A name from a file must not be able to move the cursor or change the terminal's colours.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ufffe\uffff]")


def render_text(document: Document, *, width: int = 100, colour: bool = False) -> str:
    writer = _Writer(width, colour, (ASSUMPTION, INFO) if document.explains else (ASSUMPTION,))
    lines = list(writer.warnings(document))
    previous: Block | None = Notes(()) if lines else None
    for block in document.blocks:
        if not (block_lines := list(writer.lines(block))):
            continue
        if previous and not (isinstance(block, Line) and isinstance(previous, (Heading, Line))):
            lines.append("")
        lines += block_lines
        previous = block
    return "\n".join(lines) + "\n"


def printable(text: str) -> str:
    return _CONTROL.sub(" ", text)


def _cells_wide(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


class _Writer:
    def __init__(self, width: int, colour: bool, levels: tuple[str, ...]) -> None:
        self.width, self.colour, self.levels = width, colour, levels

    def warnings(self, document: Document) -> Iterator[str]:
        for note in document.notes:
            if note.level == WARNING:
                for line in self._wrap(note.worded(on_command_line), "Warning: ", "  "):
                    yield self._paint(line, _YELLOW)

    def lines(self, block: Block) -> Iterator[str]:
        match block:
            case Heading(text):
                yield self._paint(printable(text), _BOLD)
            case Line(text):
                yield from self._wrap(text, "", "  ")
            case Table(rows=rows, latest=latest) if latest and len(rows) > latest:
                yield from self._table(block._replace(rows=rows[-latest:]))
                yield f"The last {latest} of {len(rows):,} rows: --explain shows them all."
            case Table():
                yield from self._table(block)
            case Notes(notes):
                for note in notes:
                    if note.level in self.levels:
                        yield from self._wrap(note.worded(on_command_line), "Note: ", "      ")
            case Working(steps):
                yield self._paint("Working", _BOLD)
                for number, step in enumerate(steps, start=1):
                    yield from self._wrap(f"{step.title}: {step.text}", f"{number:>2}. ", "    ")
                    for line in self._wrap(f"[{step.clause}]", "    ", "     "):
                        yield self._paint(line, _DIM)

    def _paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour else text

    def _wrap(self, text: str, first: str, rest: str) -> list[str]:
        return textwrap.wrap(
            printable(text),
            self.width,
            initial_indent=first,
            subsequent_indent=rest,
            break_on_hyphens=False,
            break_long_words=False,
        )

    def _table(self, table: Table) -> Iterator[str]:
        # A row always stays on one line, whole, so that the output can be searched and sorted.
        columns = []
        for index, column in enumerate(table.columns):
            values = [row[index] for row in table.rows]
            texts = [column.title, *(printable(column.spell(value)) for value in values)]
            sizes = [_cells_wide(text) for text in texts]
            widest = max(sizes)
            cells = [
                " " * (widest - size) + text if column.figures else text + " " * (widest - size)
                for text, size in zip(texts, sizes, strict=True)
            ]
            if column.figures and column.figures.is_change:
                cells[1:] = map(self._paint_change, cells[1:], values)
            columns.append(cells)
        header, *rows = ("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))
        yield self._paint(header, _DIM)
        yield from rows

    def _paint_change(self, cell: str, value: Value) -> str:
        if isinstance(value, str) or not value:
            return cell
        return self._paint(cell, _GREEN if value > 0 else _RED)
