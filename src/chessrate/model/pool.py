"""A pool's games in batches, as its engines take them, and what a player brings to it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from chessrate.model.game_record import Occasion


class Batch(NamedTuple):
    """A run of games, held by column."""

    first: Sequence[int]
    """Each side is its index among the People."""
    second: Sequence[int]
    score: Sequence[float]
    """The first side's: 1, 0.5 or 0."""
    when: Sequence[int]
    """The day's ordinal times DAY, plus the second of the day; 0 where there is no date."""
    margin: Sequence[float] | None = None
    neutral: Sequence[bool] | None = None
    season: Sequence[str] | None = None
    withheld: Sequence[float] | None = None
    """What an arbiter's penalty keeps from the second side, which otherwise scores the rest."""
    first_rating: Sequence[float | None] | None = None
    second_rating: Sequence[float | None] | None = None
    """With `first_rating`, as the file gives them."""
    line: Sequence[int] | None = None
    occasion: Sequence[Occasion] | None = None
    """With `line`, only where games are to be compared with others."""

    def second_score(self, index: int) -> float:
        return 1 - self.score[index] - (self.withheld[index] if self.withheld else 0)

    def picked(self, indexes: Iterable[int]) -> "Batch":
        indexes = list(indexes)
        return Batch._make(column and list(map(column.__getitem__, indexes)) for column in self)

    def part(self, start: int, end: int) -> "Batch":
        return Batch._make(column and column[start:end] for column in self)

    def in_parts(self, size: int) -> Iterator["Batch"]:
        return (self.part(start, start + size) for start in range(0, len(self.when), size))


class Initial(NamedTuple):
    """What a player brings from an earlier list."""

    rating: float
    games: int = 0
    deviation: float | None = None
    volatility: float | None = None
    fide_id: int | None = None
    peak: float | None = None
    record: tuple[int, ...] = (0, 0, 0)
    """Wins, draws and losses."""
    saved_state: str | None = None
