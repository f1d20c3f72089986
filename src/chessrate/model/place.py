"""A place in the input."""

from typing import NamedTuple


class Place(NamedTuple):
    file: str | None = None
    sheet: str | None = None
    part: str | None = None
    """A section, a player or a JSON path, where a line would not help."""
    line: int | None = None
    row: int | None = None
    """Among records that are not lines of text."""

    def within(self, outer: "Place") -> "Place":
        return Place._make(own or other for own, other in zip(self, outer, strict=True))

    def __str__(self) -> str:
        file, sheet, part, line, row = self
        parts = (
            file,
            sheet and f"sheet {sheet}",
            part,
            line and f"line {line}",
            row and f"row {row}",
        )
        return ": ".join([each for each in parts if each])


NOWHERE = Place()
