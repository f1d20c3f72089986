"""What fitting ratings to a whole record returns. The field names are the JSON keys."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from chessrate.model.notes import Note
from chessrate.model.results import Noted, Serializable
from chessrate.model.tabular import Tabular


@dataclass(frozen=True)
class FittedPlayer(Serializable):
    name: str
    rating: float | None
    margin: float | None
    games: int
    score: float
    bound: str | None
    """`at least` or `at most`, where the results allow no finite rating."""
    group: int | None
    """From 1. Ratings can be compared only within a group."""
    place: int
    percentage: float
    likelihood: float | None
    """Of being better than the next player."""


@dataclass(frozen=True)
class Match(Serializable):
    leader: str
    difference: float | None
    margin: float | None
    likelihood: float | None
    """None, like the margin, where every result was the same."""


@dataclass(frozen=True)
class SequentialTest(Serializable):
    model: str
    elo0: float
    elo1: float
    llr: float
    lower: float
    upper: float
    verdict: str
    """`H0` accepts `elo0`, `H1` accepts `elo1`, and `continue` needs more games."""


@dataclass(frozen=True, kw_only=True)
class EngineMatch(Match):
    """The differences are the leader's. The counts and the test are those of `first`."""

    first: str
    wins: int
    draws: int
    losses: int
    pairs: tuple[int, ...] | None
    """How many pairs of games gave 0, 0.5, 1, 1.5 and 2 points."""
    normalized: float | None
    normalized_margin: float | None
    sprt: SequentialTest | None


@dataclass(frozen=True, kw_only=True)
class FitResult(Noted, Tabular):
    games: int
    players: tuple[FittedPlayer, ...]
    match: EngineMatch | None
    advantage: float | None
    """White's, in rating points. The ratings themselves are fitted without it."""
    draw_rate: float | None
    messages: tuple[Note, ...] = ()

    def __repr__(self) -> str:
        return self._repr("games", "players")

    def _records(self) -> Iterable[dict[str, Any]]:
        return map(vars, self.players)

    def _other_records(self) -> Iterable[Iterable[dict[str, Any]]]:
        if not self.match:
            return []
        figures = {
            key: own for key, own in vars(self.match).items() if key not in ("pairs", "sprt")
        }
        return [[figures | (vars(self.match.sprt) if self.match.sprt else {})]]
