"""A pool's long record: who is who, and its games in batches that can be handled at speed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from chessrate.model import limits
from chessrate.model.errors import over_limit
from chessrate.model.names import name_key, tidy


class Roster:
    """Gives each side an index. Names that differ only in case or spacing share one."""

    def __init__(self, aliases: Mapping[str, str]) -> None:
        self.names: list[str] = []
        self.teams: dict[int, tuple[int, ...]] = {}
        """The members of each side that is a team."""
        self._aliases = {name_key(alias): tidy(name) for alias, name in aliases.items()}
        self._indexes: dict[object, int] = {}

    def player(self, name: str) -> int:
        key = name_key(name)
        for _ in self._aliases:  # An alias may lead to another, but not for ever.
            if key not in self._aliases or name == self._aliases[key]:
                break
            name = self._aliases[key]
            key = name_key(name)
        return self._index(key, name)

    def side(self, text: str) -> int:
        """A player, or a team written `Ann+Bob`."""
        names = text.split("+")
        if len(names) == 1 or not all(map(str.strip, names)) or name_key(text) in self._indexes:
            return self.player(text)
        members = tuple(sorted({self.player(name) for name in names}))
        index = self._index(members, "+".join(self.names[member] for member in members))
        self.teams[index] = members
        return index

    def members(self, side: int) -> tuple[int, ...]:
        return self.teams.get(side) or (side,)

    def _index(self, key: object, name: str) -> int:
        index = self._indexes.setdefault(key, len(self.names))
        if index == len(self.names):
            if index >= limits.HISTORY_PLAYERS:
                raise over_limit(limits.HISTORY_PLAYERS, "players and teams")
            self.names.append(tidy(name))
        return index


DAY = 86_400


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
