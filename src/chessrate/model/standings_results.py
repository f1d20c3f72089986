"""What `standings` returns. The field names are the JSON keys."""

import datetime
from dataclasses import dataclass

from chessrate.model.notes import Note
from chessrate.model.results import Noted, Serializable, Step


@dataclass(frozen=True, kw_only=True)
class StandingsRound(Serializable):
    """One player's side of one round."""

    round: int | None
    """None where the file gives the game no round of its own."""
    opponent: int | None
    """The opponent's number."""
    colour: str | None
    result: str
    """Such as `win`, `forfeit loss`, `half-point bye` or `not yet played`."""
    points: float


@dataclass(frozen=True, kw_only=True)
class Standing(Serializable):
    """One player's row. Those whom no tie-break separates share a place."""

    place: int
    number: int
    name: str
    points: float
    tiebreaks: tuple[float | None, ...]
    """In the order of the codes. None where there is nothing to work one out from."""
    prize: float | None = None
    prize_names: tuple[str, ...] = ()
    """The prizes that were won or shared."""
    rating: float | None
    title: str | None
    federation: str | None
    club: str | None
    rounds: tuple[StandingsRound, ...]
    decided_by: str | None = None
    """The tie-break that puts this player above the next one."""
    steps: tuple[Step, ...] = ()

    def __repr__(self) -> str:
        return self._repr("place", "name", "points")


@dataclass(frozen=True, kw_only=True)
class CategoryPlace(Serializable):
    place: int
    number: int
    name: str
    points: float
    prize: float | None
    """All that the player won, in whichever category."""


@dataclass(frozen=True)
class CategoryList(Serializable):
    """Everyone who qualifies for a category of prizes, best first."""

    name: str
    players: tuple[CategoryPlace, ...]


@dataclass(frozen=True, kw_only=True)
class StandingsResult(Noted):
    """One section's standings, best first."""

    name: str
    system: str
    date: datetime.date | None
    after: int | None
    """The last round counted: 0 before the first, and None where the file has no rounds."""
    round_robin: bool
    pending: int
    """How many games up to that round have no result yet."""
    tiebreaks: tuple[str, ...]
    tiebreak_names: tuple[str, ...]
    players: tuple[Standing, ...]
    categories: tuple[CategoryList, ...] = ()
    fund: float | None = None
    """The players' prizes and `unawarded` add up to this."""
    unawarded: float | None = None
    steps: tuple[Step, ...] = ()
    messages: tuple[Note, ...] = ()

    def __repr__(self) -> str:
        return self._repr("name", "after", "players")
