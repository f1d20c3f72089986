"""Formats that list each game once, and the tournaments that such lists add up to."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple, TypeVar

from chessrate.formats.crosstables.mirror import check_size
from chessrate.formats.games.odd_dates import odd_date_notes
from chessrate.formats.repeats import overlap_notes, repeated_games
from chessrate.formats.results import Outcomes, is_penalty, penalty_note
from chessrate.model import tournament as model
from chessrate.model.ids import FIDE, ids_of
from chessrate.model.names import is_bye, is_placeholder, name_key, without_rating
from chessrate.model.notes import Note, assumption
from chessrate.model.place import Place
from chessrate.model.pool import are_strangers, unclear_players
from chessrate.model.tournament import (
    EARLIEST_RATING,
    AsPlayed,
    Cell,
    Listing,
    Player,
    Tournament,
    group_of,
)

Value = TypeVar("Value")


class Side(NamedTuple):
    name: str
    rating: float | None = None
    fide_id: int | None = None
    title: str | None = None
    federation: str | None = None
    number: int | None = None

    def with_plain_name(self) -> "Side":
        name, rating = without_rating(self.name)
        return self._replace(name=name, rating=self.rating or rating) if rating else self


class Pairing(NamedTuple):
    where: Place
    first: Side
    second: Side
    outcomes: Outcomes
    round: int | None = None
    day: date | None = None
    first_colour: str | None = model.WHITE
    has_unequal_clocks: bool = False

    @property
    def identity(self) -> tuple[object, ...]:
        names = name_key(self.first.name), name_key(self.second.name)
        # With no colours, each player's own sheet names them first.
        step = -1 if self.first_colour is None and names[0] > names[1] else 1
        return (*names[::step], self.outcomes[::step], self.round, self.day)


class GameList(NamedTuple):
    """Games of one event. Lists with one name are joined, even from several files."""

    event: Tournament
    pairings: list[Pairing]


def join_game_lists(lists: Sequence[GameList]) -> Tournament:
    notes = [note for part in lists for note in (*part.event.notes, *_on_dates(part.pairings))]
    pairings = list(_without_repeats(lists, notes)) if len(lists) > 1 else lists[0].pairings
    if repeats := sum([len(part.pairings) for part in lists]) - len(pairings):
        notes.append(repeated_games(repeats))
    days = [pairing.day for pairing in pairings if pairing.day]
    event = lists[0].event._replace(
        start=min([*days, *filter(None, (part.event.start for part in lists))], default=None),
        end=max(days, default=None),
        round_dates={each.round: each.day for each in pairings[::-1] if each.round and each.day},
        notes=tuple(notes),
    )
    return with_pairings(event, pairings)


def _without_repeats(lists: Sequence[GameList], notes: list[Note]) -> Iterator[Pairing]:
    """People do play twice, so a game repeats only as often as an earlier list has it.

    With no day or round to go by, only a whole list can be seen to repeat.
    """
    distinct = {tuple(each.identity for each in part.pairings): part for part in lists}
    dated = [any(each.day or each.round for each in part.pairings) for part in distinct.values()]
    if not all(dated):
        notes += overlap_notes([[each[:3] for each in part] for part in distinct], dated)
    seen: Counter[tuple[object, ...]] = Counter()
    for identities, part in distinct.items():
        here: Counter[tuple[object, ...]] = Counter()
        for identity, pairing in zip(identities, part.pairings, strict=True):
            here[identity] += 1
            if not (pairing.day or pairing.round) or here[identity] > seen[identity]:
                yield pairing
        seen |= here


def _on_dates(pairings: Sequence[Pairing]) -> Iterator[Note]:
    dated = [(pairing.day.toordinal(), pairing) for pairing in pairings if pairing.day]
    return odd_date_notes(
        [day for day, _ in groupby(day for day, _ in dated)],
        max((day for day, pairing in dated if pairing.outcomes[0].played), default=0),
        lambda wanted: next(pairing.where for day, pairing in dated if day == wanted),
    )


def with_pairings(tournament: Tournament, pairings: Sequence[Pairing]) -> Tournament:
    if all(pairing.day for pairing in pairings):
        pairings = sorted(pairings, key=lambda pairing: (pairing.day, pairing.round or 0))
    owners: dict[int, str] = {}
    doubts: dict[str, None] = {}

    def settled(side: Side) -> Side:
        side = side.with_plain_name()
        if side.fide_id and not (side.number or is_placeholder(side.name)):
            owner = owners.setdefault(side.fide_id, side.name)
            if name_key(owner) != name_key(side.name) and are_strangers(owner, side.name):
                doubts[side.name] = None
                return side._replace(fide_id=None)
        return side

    pairings = [
        each._replace(first=settled(each.first), second=settled(each.second)) for each in pairings
    ]
    entries = _Entries(side for pairing in pairings for side in (pairing.first, pairing.second))
    for pairing in pairings:
        _add(entries, pairing)
    tournament = tournament.noting(*unclear_players(doubts | entries.doubts))
    has_titles = any(side.title is not None for entry in entries.all for side in entry.sides)
    players = tuple(entry.player(has_titles=has_titles) for entry in entries.all)
    check_size(players)
    if group := group_of(p for p, e in zip(players, entries.all, strict=True) if e.rating_changes):
        text = f"The rating differs from game to game for {group}; the earliest is used."
        remedy = "To update ratings after every game, use {chessrate history}."
        tournament = tournament.noting(assumption(EARLIEST_RATING, text, remedy))
    if penalties := sum([is_penalty(*pairing.outcomes) for pairing in pairings]):
        tournament = tournament.noting(penalty_note(penalties))
    return tournament._replace(players=players)


def _add(entries: "_Entries", pairing: Pairing) -> None:
    sides = (pairing.first, pairing.second)
    byes = [is_bye(side.name) for side in sides]
    if any(byes):
        for side, outcome, is_absent in zip(sides, pairing.outcomes, byes, strict=True):
            if not is_absent:
                cell = Cell(pairing.round, None, None, model.BYE_BY_POINTS[outcome.points])
                entries.find(side, pairing.where).cells.append(cell)
        return

    nameless = [_is_nameless(side) for side in sides]
    if all(nameless):
        sides = (Side("?"), Side("?"))
    first, second = (entries.find(side, pairing.where) for side in sides)
    left_out = None
    if any(unnamed and not side.rating for unnamed, side in zip(nameless, sides, strict=True)):
        left_out = "a player has no name"
    elif first is second:
        left_out = "both sides have the same name"
    colour = pairing.first_colour
    other_colour = colour and (model.BLACK if colour == model.WHITE else model.WHITE)
    for own, other, at, its_colour in (
        (first, second, 0, colour),
        (second, first, 1, other_colour),
    ):
        cell = Cell(
            pairing.round,
            other.number,
            its_colour,
            pairing.outcomes[at],
            left_out,
            has_unequal_clocks=pairing.has_unequal_clocks,
            as_played=AsPlayed(pairing.day, sides[at].rating, sides[1 - at].rating),
        )
        own.cells.append(cell)


def _is_nameless(side: Side) -> bool:
    return is_placeholder(side.name) and not (side.fide_id or side.number)


def _first(values: Iterable[Value | None]) -> Value | None:
    return next(filter(None, values), None)


class _Entry(NamedTuple):
    """One player, while their games are being collected."""

    number: int
    where: Place
    sides: list[Side]
    cells: list[Cell]

    @property
    def rating_changes(self) -> bool:
        return len({side.rating for side in self.sides} - {None}) > 1

    def player(self, *, has_titles: bool) -> Player:
        cells, rounds = self.cells, {cell.round for cell in self.cells} - {None}
        if len(rounds) == len(cells):
            cells = sorted(cells, key=lambda cell: cell.round or 0)
        return Player(
            self.number,
            "?" if _is_nameless(self.sides[0]) else self.sides[0].name,
            self.where,
            Listing(_first(side.rating for side in self.sides)),
            tuple(cells),
            ids=ids_of(FIDE, _first(side.fide_id for side in self.sides)),
            # Where titles are recorded at all, a player with none is untitled, and not unknown.
            title=_first(side.title for side in self.sides) or ("" if has_titles else None),
            federation=_first(side.federation for side in self.sides),
        )


class _Entries:
    """Finds the player behind each side: by number, else by FIDE ID, else by name."""

    def __init__(self, sides: Iterable[Side]) -> None:
        self._by_key: dict[object, _Entry] = {}
        self.all = self._by_key.values()
        self.doubts: dict[str, None] = {}
        """The names that several IDs have, where they came with none."""
        self._last_number = 0
        # An ID given in one game holds for that name in the others.
        self._ids: dict[str, set[int]] = {}
        for side in sides:
            self._last_number = max(self._last_number, side.number or 0)
            if side.fide_id:
                self._ids.setdefault(name_key(side.name), set()).add(side.fide_id)

    def find(self, side: Side, where: Place) -> _Entry:
        key = self._key(side)
        if key not in self._by_key:
            self._last_number += side.number is None
            self._by_key[key] = _Entry(side.number or self._last_number, where, [], [])
        self._by_key[key].sides.append(side)
        return self._by_key[key]

    def _key(self, side: Side) -> object:
        if side.number:
            return ("number", side.number)
        if _is_nameless(side):
            # Two rated players with no name need not be the same person.
            return object() if side.rating else "?"
        ids = self._ids.get(name_key(side.name), set())
        if len(ids) > 1 and not side.fide_id:
            self.doubts[side.name] = None
        return side.fide_id or (min(ids) if len(ids) == 1 else name_key(side.name))
