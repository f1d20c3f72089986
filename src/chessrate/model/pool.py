"""A pool's long record: who is who, and its games in batches that can be handled at speed."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from chessrate.model import limits
from chessrate.model.errors import over_limit
from chessrate.model.names import name_key, name_words, tidy, without_fraction
from chessrate.model.notes import Note, warning
from chessrate.model.words import first_few

# A smaller number is more likely a starting rank, which another file gives to someone else.
_LOWEST_ID = 1000
_SMALL_POOL = 100


class Roster:
    """Gives each side an index.

    A FIDE ID says who a player is. Without one, names that differ only in case or spacing match.
    """

    def __init__(self, aliases: Mapping[str, str], spare: Mapping[str, str] | None = None) -> None:
        """`spare` are more aliases, which are not reported if they fit nobody."""
        self.names: list[str] = []
        self.ids: dict[int, int] = {}
        """By index."""
        self.teams: dict[int, tuple[int, ...]] = {}
        """The members of each side that is a team."""
        self.namesakes: dict[str, str] = {}
        """The names that several IDs have, by their keys."""
        self.doubts: dict[str, None] = {}
        """The names that could not be put to one person for certain."""
        self.unused_aliases = {name_key(alias): tidy(alias) for alias in aliases}
        every = {**(spare or {}), **aliases}
        self._aliases = {name_key(alias): tidy(name) for alias, name in every.items()}
        self._indexes: dict[object, int] = {}
        # The keys of names that came both with an ID and without one.
        self._partly_identified: set[str] = set()

    @property
    def is_small(self) -> bool:
        return len(self.names) <= _SMALL_POOL

    def player(self, name: str, fide_id: int | None = None) -> int:
        key = name_key(name)
        for _ in self._aliases:  # An alias may lead to another, but not for ever.
            self.unused_aliases.pop(key, None)
            if key not in self._aliases or name == self._aliases[key]:
                break
            name, fide_id = self._aliases[key], None
            key = name_key(name)
        if fide_id and fide_id >= _LOWEST_ID:
            return self._with_id(key, name, fide_id)
        index = self._index(key, name)
        if index in self.ids:
            self._partly_identified.add(key)
        if key in self.namesakes:
            self.doubts[name] = None
        return index

    def side(self, text: str, fide_id: int | None = None) -> int:
        """A player, or a team written `Ann+Bob`."""
        names = text.split("+")
        if len(names) == 1 or not all(map(str.strip, names)) or name_key(text) in self._indexes:
            return self.player(text, fide_id)
        members = tuple(sorted({self.player(name) for name in names}))
        index = self._index(members, "+".join(self.names[member] for member in members))
        self.teams[index] = members
        return index

    def close(self) -> None:
        """No name will be looked up again. In a large pool the keys are a fifth of the memory."""
        self._indexes.clear()

    def members(self, side: int) -> tuple[int, ...]:
        return self.teams.get(side) or (side,)

    def _with_id(self, key: str, name: str, fide_id: int) -> int:
        by_id, by_name = self._indexes.get(fide_id), self._indexes.get(key)
        if by_id is not None:
            if by_name != by_id and are_strangers(name, self.names[by_id]):
                self.doubts[name] = None
                return self._index(key, name)
            if self._indexes.setdefault(key, by_id) != by_id and by_name not in self.ids:
                self.doubts[name] = None
            return by_id
        if by_name in self.ids:
            self.namesakes[key] = name
            if key in self._partly_identified:
                self.doubts[name] = None
            self.names[by_name] = _with_suffix(self.names[by_name], self.ids[by_name])
            index = self._index(fide_id, _with_suffix(name, fide_id))
        else:
            if by_name is not None:
                self._partly_identified.add(key)
            index = self._indexes[fide_id] = self._index(key, name)
        self.ids[index] = fide_id
        return index

    def _index(self, key: object, name: str) -> int:
        index = self._indexes.setdefault(key, len(self.names))
        if index == len(self.names):
            if index >= limits.HISTORY_PLAYERS:
                raise over_limit(limits.HISTORY_PLAYERS, "players and teams")
            self.names.append(without_fraction(tidy(name)))
        return index


def are_strangers(name: str, other: str) -> bool:
    """If two such names have one ID, a slip in the ID is likelier than a change of name."""
    return set(name_words(name)).isdisjoint(name_words(other))


def unclear_players(names: Collection[str]) -> Iterator[Note]:
    if names:
        text = f"The name and the ID leave it unclear who played: {first_few(list(names))}."
        yield warning("unclear-player", text)


def _with_suffix(name: str, fide_id: int) -> str:
    return f"{without_id(name, fide_id)} (ID {fide_id})"


def without_id(name: str, fide_id: int | None) -> str:
    """Namesakes are listed with their IDs."""
    return name.removesuffix(f" (ID {fide_id})")


DAY = 86_400
Identity = tuple[int, int, int, float]


class Batch(NamedTuple):
    """A run of games, held by column."""

    first: Sequence[int]
    """Each side is its index in a Roster."""
    second: Sequence[int]
    score: Sequence[float]
    """The first side's: 1, 0.5 or 0."""
    when: Sequence[int]
    """The day's ordinal times DAY, plus the second of the day; 0 where there is no date."""
    margin: Sequence[float] | None = None
    neutral: Sequence[bool] | None = None
    season: Sequence[str] | None = None
    withheld: Sequence[float] | None = None
    """What an arbiter's penalty keeps from the second side, which otherwise scores the rest."""
    ratings: Sequence[tuple[float | None, float | None]] | None = None
    """Both sides', as the file gives them, where they were asked for."""

    def identity(self, index: int) -> Identity:
        """A game's day, sides and score, the same whichever side is written first."""
        day, first, second = self.when[index] // DAY, self.first[index], self.second[index]
        if first < second:
            return day, first, second, self.score[index]
        return day, second, first, self.second_score(index)

    def second_score(self, index: int) -> float:
        return 1 - self.score[index] - (self.withheld[index] if self.withheld else 0)

    def picked(self, indexes: Iterable[int]) -> "Batch":
        indexes = list(indexes)
        return Batch._make(column and list(map(column.__getitem__, indexes)) for column in self)

    def part(self, start: int, end: int) -> "Batch":
        return Batch._make(column and column[start:end] for column in self)

    def in_parts(self, size: int) -> Iterator["Batch"]:
        return (self.part(start, start + size) for start in range(0, len(self.when), size))


def moment(day: date | None, second: int = 0) -> int:
    return day.toordinal() * DAY + second if day else 0


def day_at(when: int) -> date | None:
    return date.fromordinal(when // DAY) if when >= DAY else None


class Initial(NamedTuple):
    """What a player brings from an earlier list."""

    rating: float
    games: int = 0
    deviation: float | None = None
    volatility: float | None = None
    fide_id: int | None = None
    peak: float | None = None
    record: tuple[int, ...] = (0, 0, 0)
    """Wins, draws and losses."""
    saved_state: str | None = None
