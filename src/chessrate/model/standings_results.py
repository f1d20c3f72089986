"""What `standings` returns. The field names are the JSON keys."""

import datetime
from dataclasses import dataclass

from chessrate.model.notes import Note
from chessrate.model.results import Noted, Serializable, Step
from chessrate.model.team_results import BoardPrize, MatchCard, TeamStanding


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
    counts: bool = True
    """False for a game of someone who left a round robin early."""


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
    """The prizes that were won or shared, and the trophy."""
    rating: float | None
    title: str | None
    federation: str | None
    club: str | None
    team: str | None = None
    withdrawn: bool = False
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
    teams: tuple[TeamStanding, ...] | None = None
    """Best first, in a team event or where schools were asked for."""
    teams_ranked_by: str | None = None
    """`match` or `game` points, where teams meet in matches."""
    team_tiebreaks: tuple[str, ...] = ()
    team_tiebreak_names: tuple[str, ...] = ()
    matches: tuple[MatchCard, ...] = ()
    board_prizes: tuple[BoardPrize, ...] = ()
    categories: tuple[CategoryList, ...] = ()
    fund: float | None = None
    """The prizes won and `unawarded` add up to this."""
    unawarded: float | None = None
    steps: tuple[Step, ...] = ()
    messages: tuple[Note, ...] = ()

    def __repr__(self) -> str:
        return self._repr("name", "after", "players")
