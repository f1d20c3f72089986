"""A report's content, apart from its medium. Text, CSV, xlsx and HTML all render this."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from chessrate.model.notes import Note
from chessrate.model.results import Step
from chessrate.model.words import chance, figure, signed
from chessrate.systems import find_system

Value = str | float | None


class Figures(NamedTuple):
    """How a column's numbers look, in text and in a spreadsheet."""

    spell: Callable[[float], str]
    spreadsheet_format: str
    is_change: bool = False


PLAIN = Figures(figure, "General")
WHOLE = Figures(lambda value: f"{value:z.0f}", "0")
CHANCE = Figures(chance, "0%")
TWO_PLACES = Figures(lambda value: f"{value:.2f}", "0.00")
THREE_PLACES = Figures(lambda value: f"{value:.3f}", "0.000")
CHANGE = Figures(signed, "+0.0;-0.0;0.0", is_change=True)
# An event's change is whole, though one game's share of it need not be.
WHOLE_CHANGE = Figures(lambda value: signed(value).removesuffix(".0"), "+0;-0;0", is_change=True)


def change_figures(system: str) -> Figures:
    places = find_system(system).exact_decimals
    if places is None:
        return CHANGE
    if places == 0:
        return WHOLE_CHANGE
    # The second place is shown whenever it is used.
    return Figures(lambda value: signed(value, 2).removesuffix("0"), "+0.0#;-0.0#;0.0", True)


_PHONE_CHARACTERS, _HEADING_SCALE = 37, 0.85
"""How many fit across 320 pixels, and the width of a heading's letter against a cell's."""


class Column(NamedTuple):
    title: str
    figures: Figures | None = None
    """None for a column of text."""
    is_date: bool = False
    """It is never broken over two lines."""
    is_minor: bool = False
    """A page leaves it out on a phone."""

    def spell(self, value: Value) -> str:
        if value is None or isinstance(value, str):
            return value or ""
        return (self.figures or PLAIN).spell(value)


class Table(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Value]]
    latest: int | None = None
    """A terminal shows only so many rows, from the end."""

    @property
    def is_too_wide_for_a_phone(self) -> bool:
        """Even with its minor columns left out, and a line break after every word."""
        needed = 0.0
        for at, column in enumerate(self.columns):
            if not column.is_minor:
                words = (word for row in self.rows for word in column.spell(row[at]).split())
                title = max(map(len, column.title.split()), default=0) * _HEADING_SCALE
                needed += max(title, max(map(len, words), default=0)) + 1
        return needed > _PHONE_CHARACTERS

    def without_empty_columns(self) -> "Table":
        used = [i for i in range(len(self.columns)) if any(row[i] is not None for row in self.rows)]
        rows = [[row[i] for i in used] for row in self.rows]
        return self._replace(columns=[self.columns[i] for i in used], rows=rows)


class Heading(NamedTuple):
    text: str
    starts_page: bool = False
    """In print."""


class Line(NamedTuple):
    text: str


class Notes(NamedTuple):
    """Each medium moves the warnings among these to the top of the document."""

    notes: Sequence[Note]


class Working(NamedTuple):
    steps: Sequence[Step]


class Bars(NamedTuple):
    """A chart of gains and losses. Only HTML shows it."""

    title: str
    values: Sequence[tuple[str, float]]
    figures: Figures


class LineChart(NamedTuple):
    """Already laid out, in pixels. Only HTML shows it."""

    title: str
    size: tuple[int, int]
    lines: Sequence[tuple[str, Sequence[tuple[float, float]]]]
    x_marks: Sequence[tuple[float, str]]
    y_marks: Sequence[tuple[float, str]]
    dots: Sequence[tuple[float, float, str]] = ()


class Details(NamedTuple):
    """Detail that only HTML has room for, and so is made only when asked for."""

    title: str
    blocks: Callable[[], Sequence["Block"]]


Block = Heading | Line | Table | Notes | Working | Bars | LineChart | Details


class Document(NamedTuple):
    title: str
    blocks: Sequence[Block]
    sheets: Callable[[], Sequence[Table]]
    """Makes the tables for a spreadsheet. A CSV file holds the first."""
    explains: bool = False
    """Whether text should show the notes that are only information."""

    @property
    def notes(self) -> list[Note]:
        blocks = (block for block in self.blocks if isinstance(block, Notes))
        return list(dict.fromkeys(note for block in blocks for note in block.notes))
