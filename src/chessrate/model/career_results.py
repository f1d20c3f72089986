"""What following one player's record returns. The field names are the JSON keys."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from chessrate.model.notes import Note
from chessrate.model.results import Noted, Outlook, PendingGame, Serializable, Step
from chessrate.model.tabular import Tabular


@dataclass(frozen=True, kw_only=True)
class CareerPeriod(Serializable):
    """A list, an event, or a day online. The figures are ours, whatever was published."""

    list: str
    date: datetime.date | None
    """The list's first day, or the event's last."""
    events: tuple[str, ...] = ()
    games: int = 0
    k: float | None = None
    change: float | None
    new_rating: int | None
    new_rating_exact: float | None
    published: float | None = None
    cause: str | None = None
    """Why the published figure is likely to differ."""
    is_estimate: bool = False
    steps: tuple[Step, ...] = ()

    @property
    def official(self) -> float | None:
        return self.published or self.new_rating


@dataclass(frozen=True)
class CareerGame(Serializable):
    """A finished game, with what it did to the rating."""

    date: datetime.date | None
    event: str
    opponent: str
    opponent_rating: float | None
    colour: str | None
    score: float
    rating: float | None
    """The player's own, from which the game was rated."""
    change: float | None
    list: str | None
    reason: str | None
    """Why it is not rated, if it is not."""
    where: str


@dataclass(frozen=True)
class Tally(Serializable):
    """The games of an event, a year, a colour, or against stronger or weaker opponents."""

    name: str
    games: int
    score: float
    performance: float | None
    change: float | None
    date: datetime.date | None = None


@dataclass(frozen=True)
class Milestone(Serializable):
    """The next round hundred."""

    rating: int
    name: str | None
    points: float
    """From the live rating."""


@dataclass(frozen=True, kw_only=True)
class Career(Serializable):
    """A player's record on one list."""

    system: str
    """A rating system, or the site whose own ratings these are."""
    kind: str | None
    first_rating: float | None
    """In force at the first game."""
    rating: int | None
    live_rating: float | None
    next_list: datetime.date | None
    next_rating: int | None
    is_estimate: bool
    games: int
    score: float
    peak: float | None
    peak_list: str | None
    """The month of the peak: that of FIDE's list, or else of the event's last day."""
    milestone: Milestone | None
    periods: tuple[CareerPeriod, ...]
    upcoming: tuple[CareerPeriod, ...]
    """The lists that are not out yet, or an event that is not over."""
    by_event: tuple[Tally, ...]
    by_year: tuple[Tally, ...]
    splits: tuple[Tally, ...]
    best_wins: tuple[CareerGame, ...]
    log: tuple[CareerGame, ...]
    pending: tuple[PendingGame, ...]
    outlook: Outlook | None
    is_covered: bool = True
    """False where chessrate does not have the system's rules for such a player."""

    def __repr__(self) -> str:
        return self._repr("kind", "rating", "live_rating", "games", "periods")


@dataclass(frozen=True, kw_only=True)
class CareerResult(Noted, Tabular):
    """A player's record on every list, as of `date`. The main list comes first."""

    system: str
    """That of the first career."""
    player: str | None
    date: datetime.date
    careers: tuple[Career, ...]
    messages: tuple[Note, ...] = ()

    def __repr__(self) -> str:
        return self._repr("system", "player", "careers")

    def _records(self) -> Iterable[dict[str, Any]]:
        return (
            {"system": each.system, "kind": each.kind} | vars(period)
            for each in self.careers
            for period in each.periods
        )
