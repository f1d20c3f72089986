"""What each step of running a tournament returns. The field names are the JSON keys."""

from dataclasses import dataclass

from chessrate.model.notes import Note
from chessrate.model.results import Noted, Serializable


@dataclass(frozen=True)
class Board(Serializable):
    board: int
    white: int
    black: int
    result: str | None


@dataclass(frozen=True)
class Bye(Serializable):
    round: int
    points: float


@dataclass(frozen=True, kw_only=True)
class EnteredPlayer(Serializable):
    number: int
    name: str
    rating: float | None
    id: str | None
    title: str | None
    federation: str | None
    born: str | None
    sex: str | None
    club: str | None
    grade: str | None
    k: float | None
    prior_games: int | None
    points: float
    points_before: float
    """Before the round that is shown."""
    deducted: float
    """It has been taken from the points already."""
    withdrawn: bool
    checked_in: bool
    byes: tuple[Bye, ...]
    """The rounds with no opponent, and those requested."""
    apart_from: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class TournamentState(Noted):
    name: str
    section: str | None
    system: str
    pairing: str
    """swiss, accelerated-swiss, round-robin or double-round-robin."""
    scoring: tuple[float, ...]
    """For a win, a draw and a loss."""
    bye_points: float
    rounds: int
    paired: int
    round: int
    """The one that `boards` and `bye` are of. 0 before the first is paired."""
    boards: tuple[Board, ...]
    bye: int | None
    players: tuple[EnteredPlayer, ...]
    done: str | None
    """What this step did."""
    undo: str | None
    """What undoing would take back."""
    text: str
    """The TRF."""
    other_sections: tuple["TournamentState", ...] = ()
    """Where the step concerned several."""
    messages: tuple[Note, ...] = ()

    def __repr__(self) -> str:
        return self._repr("name", "round", "boards", "players")
