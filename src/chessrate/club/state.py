"""A club as frozen values.

Games name members by their ids, so a rename or a merge changes one member and no game.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from math import inf
from typing import NamedTuple

from chessrate.model.game_record import Outcomes, Side
from chessrate.model.identity import with_id
from chessrate.model.names import name_key
from chessrate.model.pool import Initial
from chessrate.model.tournament import DRAW, LOSS, WIN

VERSION = 2
"""In version 1, the files' ratings are used only if asked for, and then as starting ratings."""
RESULTS: Mapping[str, Outcomes] = {
    "1-0": (WIN, LOSS),
    "0-1": (LOSS, WIN),
    "1/2-1/2": (DRAW, DRAW),
    "1/2-0": (DRAW, LOSS),
    "0-1/2": (LOSS, DRAW),
    "0-0 played": (LOSS, LOSS),
}


class Member(NamedTuple):
    name: str
    aliases: tuple[str, ...] = ()
    start: Initial | None = None
    fide_id: int | None = None
    file_rating: float | None = None
    """The first that a file gave them."""
    is_hidden: bool = False
    into: str | None = None
    """The member whom they were merged into."""

    def joined_by(self, other: "Member") -> "Member":
        """This one's rating comes first, and the games of both count."""
        start = self.start or other.start
        if self.start and other.start:
            record = tuple(map(sum, zip(self.start.record, other.start.record, strict=True)))
            start = self.start._replace(games=self.start.games + other.start.games, record=record)
        return self._replace(
            aliases=(*self.aliases, other.name, *other.aliases),
            start=start,
            fide_id=self.fide_id or other.fide_id,
            file_rating=self.file_rating or other.file_rating,
        )


class Game(NamedTuple):
    day: date | None
    white: str
    black: str
    """With `white`, a member's id; or in a file's row, a name."""
    result: str
    second: int = 0
    """Of the day, or 0 if it is not known."""
    season: str | None = None
    is_neutral: bool = False

    @property
    def points(self) -> tuple[float, float]:
        white, black = RESULTS[self.result]
        return white.points, black.points

    def __str__(self) -> str:
        day = f" on {self.day}" if self.day else ""
        return f"{self.white} {self.result.replace('1/2', '½')} {self.black}{day}"


class Entry(NamedTuple):
    """A game that the club keeps under an id."""

    game: Game | None
    """None once an imported game is deleted, so that its file does not bring it back."""
    seen: Game | None = None
    """Its row in the file that it came from, without the details. None if entered by hand."""
    source: str = ""
    """An id for that file."""
    order: int | None = None
    """Within its day."""

    def seen_in(self, source: str, row: Game) -> "Entry":
        return self._replace(seen=Game(row.day, row.white, row.black, row.result), source=source)


class LastDay(NamedTuple):
    """The day up to which the starting list has rated, with that day's games."""

    day: date
    games: tuple[tuple[str, str, float], ...]
    """Two members, and the first one's score."""
    indexes: Mapping[str, int] = {}
    """Among those, of each game that the club has too, by its id."""


@dataclass(frozen=True)
class Club:
    members: Mapping[str, Member] = field(default_factory=dict)
    entries: Mapping[str, Entry] = field(default_factory=dict)
    """With `members`, by id and in the order of their adding."""
    last_day: LastDay | None = None
    version: int = VERSION

    def survivor(self, member: str) -> str:
        """The member whom this one has been merged into, or else this one."""
        passed = [member]
        while (own := self.members.get(passed[-1])) and own.into and own.into in self.members:
            if own.into in passed:  # Two tabs each merged one of a pair into the other.
                return min(passed[passed.index(own.into) :])
            passed.append(own.into)
        return passed[-1]

    @cached_property
    def present(self) -> Mapping[str, Member]:
        """Each joined by those who were merged into them."""
        present = {key: each for key, each in self.members.items() if self.survivor(key) == key}
        for key, merged in self.members.items():
            if (survivor := self.survivor(key)) != key:
                present[survivor] = present[survivor].joined_by(merged)
        return present

    @cached_property
    def sides(self) -> Mapping[str, Side]:
        """Those present, with no name or ID twice: two tabs can each add an Ann."""
        sides: dict[str, Side] = {}
        names, ids = Counter[str](), set[int | None]()
        for key, member in self.present.items():
            name, fide_id = member.name, None if member.fide_id in ids else member.fide_id
            ids.add(fide_id)
            names[name_key(name)] += 1
            if (number := names[name_key(name)]) > 1:
                name = with_id(name, fide_id) if fide_id else f"{name} (no. {number})"
            sides[key] = Side(name, fide_id=fide_id)
        return sides

    def name(self, member: str) -> str:
        return self.sides.get(self.survivor(member), Side("A deleted member")).name

    def with_names(self, game: Game) -> Game:
        return game._replace(white=self.name(game.white), black=self.name(game.black))

    @cached_property
    def games(self) -> Mapping[str, Game]:
        """By id, in the order of play, and between survivors.

        A game with no date comes first. One with no order or no time follows its day's others.
        One that was entered by hand is in the season of the game before it, unless it has its own.
        """
        games: dict[str, Game] = {}
        latest: dict[date | None, int] = {}
        for key in sorted(self.entries, key=lambda key: self.entries[key].order or inf):
            if game := self.entries[key].game:
                second = game.second or latest.get(game.day, 0)
                latest[game.day] = max(second, latest.get(game.day, 0))
                white, black = self.survivor(game.white), self.survivor(game.black)
                games[key] = game._replace(white=white, black=black, second=second)
        games = dict(sorted(games.items(), key=lambda i: (i[1].day or date.min, i[1].second)))
        season = None
        for key, game in games.items():
            season = game.season or season
            if season != game.season and not self.entries[key].seen:
                games[key] = game._replace(season=season)
        return games

    @cached_property
    def games_played(self) -> Counter[str]:
        return Counter(side for game in self.games.values() for side in (game.white, game.black))

    def is_covered(self, key: str) -> bool:
        """Whether the starting list has rated this game."""
        last, day = self.last_day, self.games[key].day
        return last is not None and (key in last.indexes or (day or date.max) < last.day)
