"""Formats that list each game once, and the tournaments that such lists add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from chessrate.formats.mirror import check_size
from chessrate.formats.results import Outcomes
from chessrate.model import tournament as model
from chessrate.model.names import name_key
from chessrate.model.tournament import Cell, Listing, Player, Tournament
from chessrate.model.words import count, first_few

NO_NAMES = frozenset({"", "?", "??", "nn", "n.n.", "-"})
BYE_NAMES = frozenset({"bye", "-bye-", "(bye)", "notpaired", "spielfrei", "nichtausgelost"})


class Side(NamedTuple):
    name: str
    rating: float | None = None
    fide_id: int | None = None
    title: str | None = None
    federation: str | None = None
    number: int | None = None


class Pairing(NamedTuple):
    where: str
    first: Side
    second: Side
    outcomes: Outcomes
    round: int | None = None
    day: date | None = None
    first_colour: str | None = model.WHITE

    @property
    def identity(self) -> tuple[object, ...]:
        names = name_key(self.first.name), name_key(self.second.name)
        return (*names, self.outcomes, self.round, self.day)


class GameList(NamedTuple):
    """Games of one event. Lists with one name are joined, even from several files."""

    event: Tournament
    pairings: list[Pairing]


def join_game_lists(lists: Sequence[GameList]) -> Tournament:
    tournament = lists[0].event
    pairings: list[Pairing] = []
    seen: Counter[tuple[object, ...]] = Counter()
    repeats = 0
    for part in lists:
        here: Counter[tuple[object, ...]] = Counter()
        for pairing in part.pairings:
            identity = pairing.identity if len(lists) > 1 else ()
            here[identity] += 1
            if here[identity] > seen[identity]:
                pairings.append(pairing)
            else:
                repeats += 1
        seen |= here
    tournament.notes = list(dict.fromkeys(note for part in lists for note in part.event.notes))
    if repeats:
        tournament.notes.append(f"Read once: {count(repeats, 'game')} found in more than one file.")
    days = [pairing.day for pairing in pairings if pairing.day]
    tournament.start = min(
        [*days, *filter(None, (part.event.start for part in lists))], default=None
    )
    tournament.end = max(days, default=None)
    for pairing in pairings:
        if pairing.round and pairing.day:
            tournament.round_dates.setdefault(pairing.round, pairing.day)
    return add_pairings(tournament, pairings)


def add_pairings(tournament: Tournament, pairings: Sequence[Pairing]) -> Tournament:
    if all(pairing.day for pairing in pairings):
        pairings = sorted(pairings, key=lambda pairing: (pairing.day, pairing.round or 0))
    roster = _Roster(side for pairing in pairings for side in (pairing.first, pairing.second))
    for pairing in pairings:
        _add(roster, pairing)
    tournament.players = list(roster.players.values())
    check_size(tournament.players)
    has_titles = any(player.title is not None for player in tournament.players)
    for player in tournament.players:
        # Where titles are recorded at all, a player with none is untitled, and not unknown.
        player.title = player.title or ("" if has_titles else None)
        if all(cell.round for cell in player.cells):
            rounds = [cell.round for cell in player.cells]
            if len(set(rounds)) == len(rounds):
                player.cells.sort(key=lambda cell: cell.round or 0)
    if roster.changing:
        names = list(roster.changing.values())
        tournament.notes.append(
            f"The rating differs from game to game for {count(len(names), 'player')} "
            f"({first_few(names)}); the earliest is used. To update ratings after every game, "
            "use chessrate history."
        )
    return tournament


def _add(roster: "_Roster", pairing: Pairing) -> None:
    sides = (pairing.first, pairing.second)
    byes = [name_key(side.name) in BYE_NAMES for side in sides]
    if any(byes):
        for side, outcome, is_bye in zip(sides, pairing.outcomes, byes, strict=True):
            if not is_bye:
                cell = Cell(pairing.round, None, None, model.BYE_BY_POINTS[outcome.points])
                roster.find(side, pairing.where).cells.append(cell)
        return

    nameless = [_is_nameless(side) for side in sides]
    if all(nameless):
        sides = (Side("?"), Side("?"))
    first, second = (roster.find(side, pairing.where) for side in sides)
    left_out = None
    if any(unnamed and not side.rating for unnamed, side in zip(nameless, sides, strict=True)):
        left_out = "a player has no name"
    elif first is second:
        left_out = "both sides have the same name"
    colour = pairing.first_colour
    other_colour = colour and (model.BLACK if colour == model.WHITE else model.WHITE)
    first.cells.append(Cell(pairing.round, second.number, colour, pairing.outcomes[0], left_out))
    second.cells.append(
        Cell(pairing.round, first.number, other_colour, pairing.outcomes[1], left_out)
    )


def _is_nameless(side: Side) -> bool:
    return name_key(side.name) in NO_NAMES and not (side.fide_id or side.number)


class _Roster:
    """Finds the player behind each side: by number, else by FIDE ID, else by name."""

    def __init__(self, sides: Iterable[Side]) -> None:
        self.players: dict[object, Player] = {}
        self.changing: dict[int, str] = {}
        self._last_number = 0
        # An ID given in one game holds for that name in the others.
        self._ids: dict[str, set[int]] = {}
        for side in sides:
            self._last_number = max(self._last_number, side.number or 0)
            if side.fide_id:
                self._ids.setdefault(name_key(side.name), set()).add(side.fide_id)

    def find(self, side: Side, where: str) -> Player:
        key = self._key(side)
        player = self.players.get(key)
        if player is None:
            self._last_number += side.number is None
            name = "?" if _is_nameless(side) else side.name
            player = Player(side.number or self._last_number, name, where, Listing())
            self.players[key] = player
        if side.rating and player.listing.rating not in (None, side.rating):
            self.changing[player.number] = player.name
        player.listing.rating = player.listing.rating or side.rating
        player.fide_id = player.fide_id or side.fide_id
        player.title = player.title or side.title
        player.federation = player.federation or side.federation
        return player

    def _key(self, side: Side) -> object:
        if side.number:
            return ("number", side.number)
        if _is_nameless(side):
            # Two rated players with no name need not be the same person.
            return object() if side.rating else "?"
        ids = self._ids.get(name_key(side.name), set())
        return side.fide_id or (min(ids) if len(ids) == 1 else name_key(side.name))
