"""Who each mention in a set of games is."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from chessrate.model import limits
from chessrate.model.errors import InputError, over_limit
from chessrate.model.game_record import GameRecord, Side
from chessrate.model.identity.spelling import (
    LOWEST_ID,
    are_strangers,
    is_somebody,
    person_key,
    spellings,
    with_id,
)
from chessrate.model.names import (
    is_placeholder,
    name_key,
    tidy,
    without_fraction,
    without_rating,
)
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.place import NOWHERE, Place
from chessrate.model.words import count, first_few, quoted, series

Answer = TypeVar("Answer")

_WITH_ID = re.compile(r"(.*) \(ID (\d{1,11})\)")


@dataclass
class Evidence:
    """What the games show about names. A late game can change who an early one was about."""

    usual_keys: dict[str, str] = field(default_factory=dict)
    """By the key of another spelling."""
    shared_keys: set[str] = field(default_factory=set)
    """Those of two people who played each other."""
    ids: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By key."""
    holders: dict[int, str] = field(default_factory=dict)
    """The first name of each ID."""
    shared_ids: dict[int, str] = field(default_factory=dict)
    """Those that two people have, with the second one's name."""
    clues: dict[tuple[str, object], set[int]] = field(default_factory=dict)
    """The IDs of the namesakes who had an event or a rating, by their key and that."""
    small_ids_event: object = None
    are_ranks: bool = False
    """Whether the small IDs are of several events, and so say nothing of who is who."""

    def trusts(self, fide_id: int) -> bool:
        return not self.are_ranks if fide_id < LOWEST_ID else fide_id not in self.shared_ids


class People:
    """Gives each person an index, in the order of their first mentions.

    It answers at once, so that a long file can be streamed. If `has_erred` at the end, the games
    must be gone through again with the same evidence, which `identified` does.
    """

    def __init__(self, aliases: Mapping[str, str] = {}, evidence: Evidence | None = None) -> None:
        self.names: list[str] = []
        self.ids: dict[int, int] = {}
        """By index."""
        self.teams: dict[int, tuple[int, ...]] = {}
        """The members of each side that is a team."""
        self.unclear: dict[int, InputError] = {}
        """For each index that stands for one of several namesakes, the question to ask."""
        self.has_erred = False
        self.unused_aliases = {person_key(alias): tidy(alias) for alias in aliases}
        self._aliases = {person_key(alias): tidy(name) for alias, name in aliases.items()}
        self._evidence = evidence or Evidence()
        self._indexes: dict[object, int] = {}
        self._namesakes: dict[str, str] = {}
        self._respelt: dict[int, str] = {}
        self._brackets: defaultdict[int, set[str]] = defaultdict(set)

    def pair(self, game: GameRecord, *, has_teams: bool = False) -> tuple[int | None, int | None]:
        """None for a bye or a missing name. One index twice where nothing tells them apart."""
        find = self.side if has_teams else self.player
        first, second = (
            find(own, game.event, other.fide_id, game.where) if is_somebody(own) else None
            for own, other in (game.sides, game.sides[::-1])
        )
        if first == second is not None:
            self._tell_apart(game.first, game.second)
        return first, second

    def keep_apart(self, sides: Iterable[Side]) -> None:
        """The rows of one list are different people, however alike their names."""
        seen: dict[str, Side] = {}
        for side in map(_with_written_id, sides):
            for key in spellings(without_rating(side.name)[0]):
                other = seen.setdefault(key, side)
                is_respelt = name_key(other.name) != name_key(side.name)
                if is_respelt and not (side.fide_id and other.fide_id):
                    keys = [
                        self._key(each)[0] for each in (other, side, other)
                    ]  # One may change the other's.
                    self._evidence.shared_keys.update(keys[1:] if keys[1] == keys[2] else ())

    def player(
        self, side: Side, event: str = "", opponent_id: int | None = None, where: Place = NOWHERE
    ) -> int:
        side = _with_written_id(side)
        key, name = self._key(side)
        if where.file and 0 < (side.fide_id or 0) < LOWEST_ID:
            evidence, here = self._evidence, (where.file, where.sheet, event)
            evidence.small_ids_event = evidence.small_ids_event or here
            if evidence.small_ids_event != here and not evidence.are_ranks:
                evidence.are_ranks = self.has_erred = True
        fide_id = self._trusted_id(name, side.fide_id)
        ids = self._ids_of(key, fide_id, name)
        # Among namesakes, an alias says who the one with no ID is.
        if self._aliases and not (fide_id and len(ids) > 1) and (alias := self._alias(side)):
            key, name = self._key(alias)
            fide_id = self._trusted_id(name, alias.fide_id)
            ids = self._ids_of(key, fide_id, name)
        if len(ids) > 1:
            self._namesakes[key] = name
            clues = [each for each in (event, self.rating_of(side)) if each]
            fide_id = self._namesake(key, fide_id, clues, set(ids) - {opponent_id})
        elif ids and not fide_id:
            (fide_id,) = ids
            self._indexes.setdefault(key, self._index(fide_id, name))
        index = self._index(fide_id or key, name or f"ID {fide_id}")
        if fide_id:
            self.ids[index] = fide_id
        elif ids:
            self.unclear.setdefault(index, _which_namesake(name, ids, where))
        for each in ids if len(ids) > 1 else ():
            if each in self._indexes:
                self.names[self._indexes[each]] = with_id(self.names[self._indexes[each]], each)
        if (
            name != self.names[index]
            and len(ids) < 2
            and name_key(name) != name_key(self.names[index])
        ):
            self._respelt.setdefault(index, name)
        if side.name.startswith(name) and side.name != name:
            self._brackets[index].add(side.name)
        return index

    def side(
        self, side: Side, event: str = "", opponent_id: int | None = None, where: Place = NOWHERE
    ) -> int:
        """A player, or a team written `Ann+Bob`."""
        names = side.name.split("+")
        if len(names) == 1 or not all(map(str.strip, names)) or self._key(side)[0] in self._indexes:
            return self.player(side, event, opponent_id, where)
        members = tuple(sorted({self.player(Side(name.strip())) for name in names}))
        index = self._index(members, "+".join(self.names[member] for member in members))
        self.teams[index] = members
        return index

    def known(self, name: str) -> int | None:
        """The person of this name, if they have been met."""
        side = _with_written_id(Side(name))
        side = (self._aliases and self._alias(side)) or side
        key = self._key(side)[0]
        ids = [side.fide_id] if side.fide_id else self._evidence.ids.get(key, ())
        return self._indexes.get(ids[0] if len(ids) == 1 and ids[0] in self._indexes else key)

    def members(self, side: int) -> tuple[int, ...]:
        return self.teams.get(side) or (side,)

    def rating_of(self, side: Side) -> float | None:
        """A figure in brackets is a rating, unless it tells two people apart."""
        in_brackets = None if side.rating else without_rating(side.name)[1]
        return in_brackets if in_brackets and self._key(side)[1] != side.name else side.rating

    def by_name_alone(self, side: Side, *, has_teams: bool) -> int | None:
        """Who this is in every game, or None if that depends on the rest of the game."""
        if (
            without_rating(side.name)[1]
            or not is_somebody(side)
            or 0 < (side.fide_id or 0) < LOWEST_ID
        ):
            return None
        if self._evidence.ids and len(self._evidence.ids.get(self._key(side)[0], ())) > 1:
            return None
        return self.side(side) if has_teams and "+" in side.name else self.player(side)

    def check(self) -> None:
        if self.unclear:
            raise next(iter(self.unclear.values()))

    def notes(self) -> Iterator[Note]:
        if self._respelt:
            pairs = [f"{self.names[index]} and {name}" for index, name in self._respelt.items()]
            yield assumption("one-player", f"Taken as one player: {first_few(pairs)}.")
        if self._namesakes:
            names = first_few(list(self._namesakes.values()))
            yield assumption("namesakes", f"Told apart by their IDs: players called {names}.")
        if varied := [self.names[index] for index, each in self._brackets.items() if len(each) > 1]:
            text = (
                f"A figure in brackets is taken for a rating, and not as part of a name: "
                f"{first_few(varied)}. If those are different players, leave the brackets out."
            )
            yield assumption("bracketed-names", text)
        if unused := [quoted(alias) for alias in self.unused_aliases.values()]:
            yield warning("unused-alias", f"An alias fits nobody: {first_few(unused)}.")
        if self.teams:
            teams = count(len(self.teams), "team")
            yield assumption("teams", f"Rated from their members' mean: {teams}, written with +.")
        if shared := self._evidence.shared_ids:
            pairs = [f"{self._evidence.holders[each]} and {shared[each]}" for each in shared]
            text = f"An ID is not used, because two players have it: {first_few(pairs)}."
            yield warning("shared-id", text, "If they are one player, {alias} joins them.")

    def _key(self, side: Side) -> tuple[str, str]:
        """With the name to show. Those who share a key are told apart by what is written."""
        name, evidence = without_rating(side.name)[0], self._evidence
        keys = spellings(name)
        key, others = keys[0], keys[1:]
        if others and "," in name and evidence.usual_keys.get(key) in set(others) - {key}:
            # Martin, Thomas is not Thomas, Martin, though each may lose its comma.
            evidence.usual_keys[key], self.has_erred = key, True
        key = evidence.usual_keys.get(key, key)
        for other in others:
            if other != key and other not in evidence.usual_keys:
                evidence.usual_keys[other] = key
                self.has_erred |= other in self._indexes or other in evidence.ids
        if key in evidence.shared_keys:
            key, name = f"={name_key(side.name)}", side.name
        if key in evidence.shared_keys:
            key += "#" if side.fide_id else "?"
        return key, name

    def _alias(self, side: Side) -> Side | None:
        """An alias may lead to another, but not for ever."""
        name, found = side.name, None
        for _ in self._aliases:
            keys = [person_key(name), *spellings(without_rating(name)[0])]
            key = next((each for each in keys if each in self._aliases), None)
            if key is None:
                break
            self.unused_aliases.pop(key, None)
            if self._aliases[key] == name:
                break
            found = name = self._aliases[key]
        return _with_written_id(Side(found)) if found else None

    def _trusted_id(self, name: str, fide_id: int | None) -> int | None:
        if not fide_id or not self._evidence.trusts(fide_id):
            return None
        if not is_placeholder(name) and not (self._aliases and self._alias(Side(name))):
            holder = self._evidence.holders.setdefault(fide_id, name)
            if holder != name and are_strangers(holder, name):
                self._distrust(fide_id, name)
                return None
        return fide_id

    def _distrust(self, fide_id: int, name: str) -> None:
        if fide_id < LOWEST_ID:
            self._evidence.are_ranks = True
        else:
            self._evidence.shared_ids[fide_id] = name
        self.has_erred = True

    def _ids_of(self, key: str, fide_id: int | None, name: str) -> tuple[int, ...]:
        """An ID that one game gives holds for that name in the others."""
        evidence = self._evidence
        if not (fide_id or key in evidence.ids) or is_placeholder(name):
            return ()
        ids = tuple(each for each in evidence.ids.get(key, ()) if evidence.trusts(each))
        if fide_id and fide_id not in ids:
            ids = evidence.ids[key] = (*ids, fide_id)
            if len(ids) == 1 and key in self._indexes and fide_id not in self._indexes:
                self._indexes[fide_id] = self._indexes[key]
            else:
                self.has_erred |= key in self._indexes or (len(ids) > 1 and key in self._aliases)
        return ids

    def _namesake(
        self, key: str, fide_id: int | None, clues: Iterable[object], possible: set[int]
    ) -> int | None:
        """One with no ID is the only one who had that event or that rating."""
        evidence = self._evidence
        if fide_id:
            for clue in clues:
                known = evidence.clues.setdefault((key, clue), set())
                self.has_erred |= fide_id not in known and (key, None) in evidence.clues
                known.add(fide_id)
            return fide_id
        if (key, None) not in evidence.clues:
            # Clues are gathered only from the time that a name is known to be shared.
            evidence.clues[key, None], self.has_erred = set(), True
        for clue in clues:
            possible = possible & evidence.clues.get((key, clue), set()) or possible
        return possible.pop() if len(possible) == 1 else None

    def _tell_apart(self, one: Side, other: Side) -> None:
        is_alike = name_key(one.name) == name_key(other.name)
        if (is_alike and one.fide_id == other.fide_id) or self._alias(one) or self._alias(other):
            return
        keys = {self._key(side)[0] for side in (one, other)}
        if len(keys) == 1 and not keys <= self._evidence.shared_keys:
            self._evidence.shared_keys |= keys
            self.has_erred = True
        elif fide_id := self.ids.get(self.player(one)):
            holder = self._evidence.holders.setdefault(fide_id, one.name)
            self._distrust(fide_id, other.name if holder == one.name else one.name)

    def _index(self, key: object, name: str) -> int:
        index = self._indexes.setdefault(key, len(self.names))
        if index == len(self.names):
            if index >= limits.HISTORY_PLAYERS:
                raise over_limit(limits.HISTORY_PLAYERS, "players and teams")
            self.names.append(without_fraction(tidy(name)))
        return index


def identified(read: Callable[[People], Answer], aliases: Mapping[str, str] = {}) -> Answer:
    """What `read` returns once it has been told who everyone is with all the evidence in."""
    evidence = Evidence()
    while True:
        answer = read(people := People(aliases, evidence))
        if not people.has_erred:
            return answer


def _with_written_id(side: Side) -> Side:
    written = _WITH_ID.fullmatch(side.name) if side.name.endswith(")") else None
    return side._replace(name=written[1], fide_id=int(written[2])) if written else side


def _which_namesake(name: str, ids: Iterable[int], where: Place) -> InputError:
    choices = series([f"ID {each}" for each in ids], "or")
    return InputError(
        f"{quoted(name)} has no ID here, and may be {choices}: add the ID.",
        "alias",
        place=where,
        remedy="Or say who it is with {alias}, written like Ada Alder=Ada Alder (ID 1234567).",
    )
