"""What `forecast` returns. The field names are the JSON keys, and chances run from 0 to 1."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from chessrate.model.notes import Note
from chessrate.model.results import Noted, Serializable
from chessrate.model.tabular import Tabular


@dataclass(frozen=True, kw_only=True)
class PlayerChances(Serializable):
    """A chance is exactly 0 or 1 only where arithmetic has settled it."""

    name: str
    number: int
    rating: float | None
    points: float
    first: float
    top: float
    prize: float | None
    """None where the event has no prizes."""
    expected_points: float
    points_low: float
    points_high: float
    """With `points_low`, the 10th and 90th percentiles of the final score."""
    first_by_round: tuple[float, ...] = ()
    """Before round 1 and after each round since, where that was asked for."""


@dataclass(frozen=True)
class Scenario(Serializable):
    first: float
    top: float
    prize: float | None
    expected_points: float


@dataclass(frozen=True)
class NextGame(Serializable):
    """One player's chances after each result."""

    name: str
    number: int
    opponent: str | None
    """None until the round is paired."""
    win: Scenario
    draw: Scenario
    loss: Scenario


@dataclass(frozen=True, kw_only=True)
class ForecastResult(Noted, Tabular):
    name: str
    after: int
    in_mid_round: bool
    """Some games of round `after` have no result yet."""
    rounds: int
    round_robin: bool
    places: int
    """How many `top` covers."""
    simulations: int
    players: tuple[PlayerChances, ...]
    """The likeliest winner is first."""
    next_game: NextGame | None = None
    messages: tuple[Note, ...] = ()

    def __repr__(self) -> str:
        return self._repr("name", "after", "rounds", "players")

    def _records(self) -> Iterable[dict[str, Any]]:
        return ({k: v for k, v in vars(p).items() if k != "first_by_round"} for p in self.players)
