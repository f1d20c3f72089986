"""A run of games from a long record, held by column so that it can be handled at speed."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

DAY = 86_400


class Batch(NamedTuple):
    first: Sequence[int]
    """Each side is its index in a Roster."""
    second: Sequence[int]
    score: Sequence[float]
    """The first side's: 1, 0.5 or 0."""
    when: Sequence[int]
    """The day's ordinal times DAY, plus the second of the day; 0 where there is no date."""
    margin: Sequence[float] | None = None
    neutral: Sequence[bool] | None = None
    season: Sequence[str] | None = None

    def picked(self, indexes: Iterable[int]) -> "Batch":
        indexes = list(indexes)
        return Batch._make(column and list(map(column.__getitem__, indexes)) for column in self)

    def part(self, start: int, end: int) -> "Batch":
        return Batch._make(column and column[start:end] for column in self)

    def in_parts(self, size: int) -> Iterator["Batch"]:
        return (self.part(start, start + size) for start in range(0, len(self.when), size))


def moment(day: date | None, second: int = 0) -> int:
    return day.toordinal() * DAY + second if day else 0


def day_at(when: int) -> date | None:
    return date.fromordinal(when // DAY) if when >= DAY else None
