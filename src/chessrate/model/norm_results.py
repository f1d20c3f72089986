"""What checking for title norms returns. The field names are the JSON keys."""

from dataclasses import dataclass

from chessrate.model.results import Record, Step


@dataclass(frozen=True)
class NormTest(Record):
    name: str
    needed: str
    has: str
    passed: bool | None
    """None where it turns on a title or a federation that is not known."""


@dataclass(frozen=True, kw_only=True)
class NormVerdict(Record):
    """One norm. With games to come, `tests` assume `score_needed`, or else a perfect finish."""

    title: str
    achieved: bool | None
    summary: str
    performance: int | None
    average: int | None
    games_used: int
    dropped: tuple[int, ...]
    """The rounds whose games are best left out."""
    tests: tuple[NormTest, ...]
    depends_on: tuple[str, ...]
    score_needed: float | None = None
    """From all the games still to come, however it is made."""
    rating_for_win: int | None = None
    """The least rating that an unknown last opponent must have for a win to be enough."""
    rating_for_draw: int | None = None


@dataclass(frozen=True)
class NormResult(Record):
    norms: tuple[NormVerdict, ...]
    notes: tuple[str, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class UsChessNorm(Record):
    """The highest level at which a norm was made, and the mark that crosstables print for it."""

    level: int
    title: str
    mark: str
