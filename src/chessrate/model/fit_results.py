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


@dataclass(frozen=True)
class Match(Serializable):
    leader: str
    difference: float | None
    margin: float | None
    likelihood: float


@dataclass(frozen=True, kw_only=True)
class FitResult(Noted, Tabular):
    games: int
    players: tuple[FittedPlayer, ...]
    match: Match | None
    messages: tuple[Note, ...] = ()

    def __repr__(self) -> str:
        return self._repr("games", "players")

    def _records(self) -> Iterable[dict[str, Any]]:
        return map(vars, self.players)

    def _other_records(self) -> Iterable[Iterable[dict[str, Any]]]:
        return [[vars(self.match)]] if self.match else []
