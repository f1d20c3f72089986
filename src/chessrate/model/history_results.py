"""What replaying a record of games returns. The field names are the JSON keys."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from chessrate.model.fit_results import Match
from chessrate.model.notes import Note
from chessrate.model.results import Noted, Serializable, Step
from chessrate.model.tabular import Tabular


@dataclass(frozen=True)
class CoursePoint(Serializable):
    """A player's rating after one game. Within a Glicko-2 period it moves after the last."""

    game: int
    """The game's place in the whole record, from 1."""
    date: datetime.date | None
    opponent: str
    score: float
    change: float
    rating: float


@dataclass(frozen=True, kw_only=True)
class Standing(Serializable):
    place: int
    name: str
    rating: float
    games: int
    wins: int
    draws: int
    losses: int
    career_games: int
    """Includes those that came with a starting rating."""
    peak: float
    recent_change: float
    """Over the record's last 30 days, or its last 30 games if it has no dates."""
    deviation: float | None = None
    volatility: float | None = None
    provisional: bool = False
    course: tuple[CoursePoint, ...] = ()
    """The rating history, where it was asked for."""
    fide_id: int | None = None
    career_wins: int = 0
    career_draws: int = 0
    career_losses: int = 0
    places_gained: int | None = None
    """With `points_gained` and `idle`, since the day that was asked for."""
    points_gained: float | None = None
    idle: bool = False
    saved_state: str | None = None
    """What a later run needs, beyond these figures, to carry on exactly."""

    def __repr__(self) -> str:
        return self._repr("place", "name", "rating", "games")


class RatedGame(NamedTuple):
    """A game, with both ratings before it. The rest is the first player's."""

    date: datetime.date | None
    player1: str
    player2: str
    score: float
    rating1: float
    rating2: float
    expected: float
    change: float | None
    """None under Glicko-2 by period, where no single game has one."""
    line: int | None
    """The game's row in its file, or the first line of its tags."""
    deviation1: float | None
    deviation2: float | None
    """Under Glicko-2."""


@dataclass(frozen=True)
class PoolGame(Serializable):
    first: str
    second: str
    score: float
    time: int = 0
    """The second of the day, or 0 if it is not known."""


@dataclass(frozen=True)
class LongMatch(Match):
    """The difference that `fit` gives from one pair's games, whatever their order."""

    opponent: str
    games: int


@dataclass(frozen=True)
class KTrial(Serializable):
    """How well the ratings under one K predicted each next game. Lower is better."""

    k: float
    log_loss: float
    brier: float


@dataclass(frozen=True, kw_only=True)
class HistoryResult(Noted, Tabular):
    system: str
    games: int
    players: tuple[Standing, ...]
    k_trials: tuple[KTrial, ...] = ()
    best_k: float | None = None
    steps: tuple[Step, ...]
    messages: tuple[Note, ...] = ()
    last_day: datetime.date | None = None
    last_day_games: tuple[PoolGame, ...] = ()
    """With `last_day`, what a later run needs to rate no game twice."""
    unranked: tuple[Standing, ...] = ()
    """Those with too few games for the list. Their place is 0."""
    title: str | None = None
    since: datetime.date | None = None
    hidden: tuple[Standing, ...] = ()
    """Those who were asked to be left off the list. Their place is 0."""
    until: datetime.date | None = None
    matches: tuple[LongMatch, ...] = ()

    def __repr__(self) -> str:
        return self._repr("system", "games", "players")

    def _records(self) -> Iterable[dict[str, Any]]:
        return map(vars, self.players)

    def _other_records(self) -> Iterable[Iterable[dict[str, Any]]]:
        course = self.players[0].course if len(self.players) == 1 else ()
        return map(vars, self.k_trials), map(vars, course)

    def everyone(self) -> tuple[Standing, ...]:
        """The unranked and the hidden too."""
        return (*self.players, *self.unranked, *self.hidden)
