"""A tournament as a file records it. Readers fill these in, and overrides amend them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from chessrate.model.dates import Birth
from chessrate.model.other_rating import OtherRating
from chessrate.model.time_control import TimeControl

WHITE, BLACK = "white", "black"


class Outcome(NamedTuple):
    name: str
    points: float
    played: bool = False


WIN = Outcome("win", 1.0, played=True)
DRAW = Outcome("draw", 0.5, played=True)
LOSS = Outcome("loss", 0.0, played=True)
FORFEIT_WIN = Outcome("forfeit win", 1.0)
FORFEIT_LOSS = Outcome("forfeit loss", 0.0)
UNPLAYED_WIN = Outcome("win with no move made", 1.0)
UNPLAYED_DRAW = Outcome("draw with no move made", 0.5)
UNPLAYED_LOSS = Outcome("loss with no move made", 0.0)
FULL_BYE = Outcome("full-point bye", 1.0)
PAIRING_BYE = Outcome("pairing-allocated bye", 1.0)
HALF_BYE = Outcome("half-point bye", 0.5)
ABSENT = Outcome("absent", 0.0)
PENDING = Outcome("not yet played", 0.0)

BY_SCORE = {1.0: WIN, 0.5: DRAW, 0.0: LOSS}
BYE_BY_POINTS = {1.0: FULL_BYE, 0.5: HALF_BYE, 0.0: ABSENT}


class Cell(NamedTuple):
    """One player's side of one round."""

    round: int | None
    opponent: int | None
    """The opponent's number."""
    colour: str | None
    outcome: Outcome
    left_out: str | None = None
    """Why a game that was played cannot be rated under any system."""
    one_sided: bool = False
    """The file says that this result need not mirror the opponent's."""


class Official(NamedTuple):
    """The federation's own result. It is shown beside ours, and never rated from."""

    new_rating: float | None = None
    change: float | None = None
    has_decimals: bool = False


@dataclass(slots=True)
class Listing:
    """A player's standing on one rating list before the event."""

    rating: float | None = None
    k: float | None = None
    prior_games: int | None = None
    peak: float | None = None
    floor: float | None = None
    record: str | None = None
    initial_rating: float | None = None
    official: Official | None = None


@dataclass(slots=True)
class Player:
    number: int
    name: str
    where: str
    """The place in the file, for messages: "line 12"."""
    listing: Listing = field(default_factory=Listing)
    cells: list[Cell] = field(default_factory=list)
    lists: dict[str, Listing] = field(default_factory=dict)
    """By US Chess system, where the file has one. `listing` is then one of these."""
    fide_id: int | None = None
    national_id: str | None = None
    title: str | None = None
    """Empty for an untitled player, and None where the file does not say."""
    womens_title: str | None = None
    federation: str | None = None
    sex: str | None = None
    born: Birth | None = None
    points: float | None = None
    """As the file's standings give them, which may include byes that the cells lack."""
    place: int | None = None
    standard_rating: int | None = None
    other_ratings: tuple[OtherRating, ...] = ()

    @property
    def label(self) -> str:
        return self.name or f"number {self.number}"

    @property
    def standing_points(self) -> float:
        if self.points is not None:
            return self.points
        return sum([cell.outcome.points for cell in self.cells])


@dataclass(slots=True)
class Tournament:
    name: str
    players: list[Player]
    system: str
    """The rating system that this kind of file is usually for."""
    file: str = ""
    kind: str | None = None
    start: date | None = None
    rough_start: date | None = None
    """Where the file gives only a year or a month: its first day."""
    end: date | None = None
    time_control: TimeControl | None = None
    notes: list[str] = field(default_factory=list)
    is_match: bool = False
    is_round_robin: bool = False
    is_online: bool = False
    federation: str | None = None
    city: str | None = None
    is_named: bool = True
    """False where the name is only that of the file."""
    planned_rounds: int = 0
    round_dates: dict[int, date] = field(default_factory=dict)
    trf_records: list[str] = field(default_factory=list)
    """A TRF's lines other than the players', kept so that it can be written again."""

    @property
    def rounds_paired(self) -> int:
        last = [
            max([c.round or 0 for c in p.cells], default=0) or len(p.cells) for p in self.players
        ]
        return max(last, default=0)

    @property
    def rounds_to_pair(self) -> int:
        return max(0, self.planned_rounds - self.rounds_paired) if self.planned_rounds else 0


def placed(players: Sequence[Player]) -> Iterator[tuple[int, Player]]:
    """By points. Ties share a place, unless the file has broken them."""
    keys = {p.number: (-p.standing_points, p.place or len(players)) for p in players}
    place, previous = 0, None
    for position, player in enumerate(sorted(players, key=lambda p: keys[p.number]), start=1):
        if keys[player.number] != previous:
            place, previous = position, keys[player.number]
        yield place, player
