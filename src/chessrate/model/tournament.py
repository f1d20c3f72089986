"""A tournament, as a value. A reader builds it, and each correction gives a new one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from chessrate.model.dates import Birth
from chessrate.model.ids import FIDE, UNNAMED, ids_of
from chessrate.model.notes import Note
from chessrate.model.place import NOWHERE, Place
from chessrate.model.time_control import TimeControl
from chessrate.model.words import count, first_few

if TYPE_CHECKING:
    from chessrate.model.league import League

WHITE, BLACK = "white", "black"
EARLIEST_RATING = "earliest-rating"
"""The code of a reader's note that it kept one of a player's several ratings."""
TEAMS_UNCLEAR = "teams-unclear"
"""The code of a reader's note that it could not make out a team event's matches."""
_EMPTY: Mapping[Any, Any] = MappingProxyType({})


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


class AsPlayed(NamedTuple):
    """What a file that lists each game says of that one game."""

    day: date | None
    rating: float | None
    opponent_rating: float | None
    time_control: TimeControl | None = None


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
    has_unequal_clocks: bool = False
    as_played: AsPlayed | None = None

    @property
    def opponent_rating(self) -> float | None:
        return self.as_played.opponent_rating if self.as_played else None


class Official(NamedTuple):
    """The federation's own result. It is shown beside ours, and never rated from."""

    new_rating: float | None = None
    change: float | None = None
    has_decimals: bool = False


class Listing(NamedTuple):
    """A player's standing on one rating list before the event."""

    rating: float | None = None
    k: float | None = None
    prior_games: int | None = None
    peak: float | None = None
    floor: float | None = None
    record: str | None = None
    initial_rating: float | None = None
    official: Official | None = None
    index: int | None = None  # type: ignore[assignment]
    """The number of events behind a DWZ."""
    category: str | None = None
    """The letter after an ECF rating."""

    @property
    def marks(self) -> tuple[tuple[str, int | str], ...]:
        """What players write after the rating: the items of `Marks`."""
        marks = {"index": self.index, "category": self.category, "prior_games": self.prior_games}
        return tuple((name, mark) for name, mark in marks.items() if mark is not None)


class Deduction(NamedTuple):
    """Points that the arbiter took from a score. Below zero, they were added to it."""

    round: int | None
    """It counts from the end of this round. With None, it counts in the standings alone."""
    points: float


class Player(NamedTuple):
    number: int
    name: str
    where: Place = NOWHERE
    listing: Listing = Listing()
    cells: tuple[Cell, ...] = ()
    lists: Mapping[tuple[str, str], Listing] = _EMPTY
    """By federation and list, where the file gives more than `listing`. A list may have no name."""
    ids: Mapping[str, str] = _EMPTY
    """By federation."""
    title: str | None = None
    """Empty for an untitled player, and None where the file does not say."""
    womens_title: str | None = None
    federation: str | None = None
    sex: str | None = None
    club: str | None = None
    born: Birth | None = None
    points: float | None = None
    """As the file's standings give them, which may include byes that the cells lack."""
    place: int | None = None
    standard_rating: int | None = None
    corrections: Mapping[str, Any] = _EMPTY
    """What the players table gave, by column. Nothing overrules these."""
    team: str | None = None
    """In a team event, the one that they played for most."""
    withdrawn: bool = False
    grade: int | None = None
    """At school. Kindergarten is 0."""
    deductions: tuple[Deduction, ...] = ()

    @property
    def label(self) -> str:
        return self.name or f"number {self.number}"

    @property
    def fide_id(self) -> int | None:
        return int(self.ids[FIDE]) if FIDE in self.ids else None

    @property
    def id_numbers(self) -> set[str]:
        """To compare with an ID that is given with no federation."""
        return {each.lstrip("0") for each in self.ids.values()}

    def id_in(self, federation: str) -> str | None:
        return self.ids.get(federation) or (None if federation == FIDE else self.ids.get(UNNAMED))

    def with_id(self, federation: str, value: str | None) -> "Player":
        replaced = (FIDE,) if federation == FIDE else (federation, UNNAMED)
        others = {key: each for key, each in self.ids.items() if key not in replaced}
        return self._replace(ids=others | ids_of(federation, value))

    def lists_of(self, federation: str) -> dict[str, Listing]:
        return {kind: each for (owner, kind), each in self.lists.items() if owner == federation}

    def with_lists(self, federation: str, lists: Mapping[str, Listing]) -> "Player":
        others = {key: each for key, each in self.lists.items() if key[0] != federation}
        return self._replace(lists=others | {(federation, k): each for k, each in lists.items()})

    @property
    def scored_points(self) -> float:
        return sum([cell.outcome.points for cell in self.cells])

    @property
    def deducted(self) -> float:
        return round(sum(each.points for each in self.deductions), 2)

    @property
    def standing_points(self) -> float:
        return self.scored_points if self.points is None else self.points


class Tournament(NamedTuple):
    name: str
    players: tuple[Player, ...]
    system: str
    """The rating system that this kind of file is usually for."""
    file: str = ""
    kind: str | None = None
    start: date | None = None
    rough_start: date | None = None
    """Where the file gives only a year or a month: its first day."""
    end: date | None = None
    written_dates: tuple[str, ...] = ()
    """The first and the last day, where they can be read in more than one way."""
    time_control: TimeControl | None = None
    clock_problem: str = ""
    """Why the file's time control could not be used, if it gives one."""
    notes: tuple[Note, ...] = ()
    is_match: bool = False
    is_round_robin: bool = False
    rated_by: str = FIDE
    """The federation whose ratings the players' `listing`s are."""
    federation: str | None = None
    city: str | None = None
    is_named: bool = True
    """False where the name is only that of the file."""
    planned_rounds: int = 0
    round_dates: Mapping[int, date] = _EMPTY
    trf_records: tuple[str, ...] = ()
    """A TRF's lines other than the players', kept so that it can be written again."""
    legend: str = ""
    """The codes of the tie-breaks that a crosstable lists, unchecked."""
    league: "League | None" = None
    """Where teams meet in matches."""
    systems_shown: tuple[str, ...] = ()
    """Those for which its table has columns of ratings."""

    def noting(self, *notes: Note) -> "Tournament":
        return self._replace(notes=(*self.notes, *notes))

    @property
    def rounds_paired(self) -> int:
        last = [
            max([c.round or 0 for c in p.cells], default=0) or len(p.cells) for p in self.players
        ]
        return max(last, default=0)

    @property
    def rounds_lacking(self) -> int:
        """Those before the first of which it has anything."""
        return min([c.round or 1 for p in self.players for c in p.cells], default=1) - 1

    @property
    def rounds_to_pair(self) -> int:
        return max(0, self.planned_rounds - self.rounds_paired) if self.planned_rounds else 0


def placed(players: Sequence[Player]) -> Iterator[tuple[int, Player]]:
    """The file's own places stand. Otherwise by points, and ties share a place."""
    official = sorted((p for p in players if p.place), key=lambda player: player.place or 0)
    if not _are_final_places(official, len(players)):
        official = []
    yield from ((player.place or 0, player) for player in official)

    others = [player for player in players if not (official and player.place)]
    keys = {p.number: (-p.standing_points, p.place or len(players)) for p in others}
    place, previous = 0, None
    first = max(len(official), official[-1].place or 0) + 1 if official else 1
    for position, player in enumerate(sorted(others, key=lambda p: keys[p.number]), start=first):
        if keys[player.number] != previous:
            place, previous = position, keys[player.number]
        yield place, player


def _are_final_places(ranked: Sequence[Player], players: int) -> bool:
    """Programs also leave the starting rank there. An arbiter may move a player or two."""
    rises = sum([a.standing_points < b.standing_points for a, b in pairwise(ranked)])
    is_starting_rank = all(player.place == player.number for player in ranked)
    is_filled = len({player.place for player in ranked}) > 1 and 2 * len(ranked) > players
    return is_filled and rises <= (0 if is_starting_rank else len(ranked) // 10)


def group_of(players: Iterable[Player]) -> str:
    """For a note: "4 players (Ann; Bob; Cy; and 1 more)". Empty if there is nobody."""
    names = [player.label for player in players]
    return f"{count(len(names), 'player')} ({first_few(names)})" if names else ""
