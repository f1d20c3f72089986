"""Which of a file's games a club has already, which have changed, and which have gone from it.

An imported game remembers how it was `seen` in its file, and an id for that file, its `source`.
So it is known again after a correction, a rename or its deletion. People do play twice in a
night, so each game answers for one row only.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from chessrate.model.names import name_key
from chessrate.web.club.kept import REVERSED, Club, Json

_LEAST_FOR_A_PATTERN = 5
_DAYS_LATE = 3
"""A game that was entered by hand may have the day of its entering."""


class Played(NamedTuple):
    date: str
    one: str
    other: str
    result: str


def played(day: str, white: str, black: str, result: str) -> Played:
    """The same whichever player is written first."""
    if white <= black:
        return Played(day, white, black, result)
    return Played(day, black, white, REVERSED[result])


def _spelling(seen: Sequence[str]) -> Played:
    """With White first, unlike the others."""
    return Played(seen[0], name_key(seen[1]), name_key(seen[2]), seen[3])


def seen_as(row: Json) -> list[str]:
    return [row.get("date", ""), row["white"], row["black"], row["result"]]


class Matching:
    """`member_of` gives a name's member. Rows are known by their indexes, and games by keys."""

    def __init__(self, club: Club, rows: Sequence[Json], member_of: Callable[[str], str]) -> None:
        self._games = games = club.games
        seen = {key: game["seen"] for key, game in games.items() if game.get("seen")}
        offered = list(map(seen_as, rows))

        def by(who: Callable[[str], str], game: Sequence[str]) -> Played:
            return played(game[0], who(game[1]), who(game[2]), game[3])

        self._written = list(map(_spelling, offered))
        self._written_before = {key: _spelling(game) for key, game in seen.items()}
        self._times = [row.get("time") for row in rows]
        self._whites = [member_of(row["white"]) for row in rows]
        self._whites_so_far = {
            key: (member_of(seen[key][1]), club.survivor(games[key]["white"]))
            for key in seen
            if not games[key].get("deleted")
        }
        self.rows = [by(member_of, row) for row in offered]
        self.before = {key: by(member_of, game) for key, game in seen.items()}
        self.now = {
            key: by(club.survivor, seen_as(game))
            for key, game in games.items()
            if not game.get("deleted")
        }
        self._sources: dict[str, list[str]] = defaultdict(list)
        for key in seen:
            self._sources[games[key].get("source", "")].append(key)
        self._sources.pop("", None)
        self._in_same_order = set(filter(self._runs_alike, self._sources))

        self.same: dict[int, str] = {}
        self.changed: dict[int, str] = {}
        self.missing: list[str] = []
        """Games that came from this file, and are no longer in it."""
        self.sources: list[str] = []
        """The files of which this is a later version, the largest first."""

    def undated_lookalikes(self) -> int:
        known = Counter(self.before.get(key) or self.now[key] for key in self._games)
        return (Counter(row for row in self.rows if not row.date) & known).total()

    def seems_to_repeat_undated(self) -> bool:
        return any(self._is_undated(source) for source in self._in_same_order)

    def match(self, *, are_undated_known: bool, is_own_workbook: bool) -> None:
        rows = [i for i, row in enumerate(self.rows) if row.date or are_undated_known]
        has_source = self.seems_to_repeat_undated()
        # An undated game is like many others, so it is sought only in the file that it came from.
        keys = [
            key
            for key, game in self._games.items()
            if (self.before.get(key) or self.now[key]).date
            or game.get("source") in self._in_same_order
            or not has_source
        ]
        # Of two games that look alike, a row stands for the one from the file that is most like
        # this one, and then for the one that is still as it came.
        shares = self._shares()
        keys.sort(key=lambda k: (k not in self.now, self.now.get(k) != self.before.get(k)))
        keys.sort(key=lambda k: -shares.get(self._games[k].get("source", ""), 0))
        tests = [(self._written, self._written_before), (self.rows, self.before)]
        tests.insert(0 if is_own_workbook else 2, (self.rows, self.now))
        for offered, kept in tests:
            left = [index for index in rows if index not in self.same]
            free = self._free(key for key in keys if key in kept)
            self.same |= _pairs({i: offered[i] for i in left}, {key: kept[key] for key in free})
        self._find_sources(are_undated_known=are_undated_known)
        self._find_swapped_colours()
        self._find_changes([index for index in rows if index not in self.same])
        self._find_undated_entries()

    def corrected_since(self) -> Iterator[int]:
        """The rows whose games the club has in another form. Gaining a date is no correction."""
        for index, key in self.same.items():
            row, game = self.rows[index], self.now.get(key)
            if game and row._replace(date=row.date or game.date) != game:
                yield index

    def in_other_files(self) -> list[int]:
        """The rows that are like games from another file. People may have played again."""
        return [
            index
            for index, key in sorted(self.same.items())
            if self.rows[index].date
            and key in self.now
            and self._games[key].get("source", "") not in ("", *self.sources)
        ]

    def seem_other_games(self, rows: Sequence[int]) -> bool:
        """Whether they are all of one day, and each has the other colours or another time."""
        days = {self.rows[index].date for index in rows}
        return len(days) == 1 and all(self._differs(index, self.same[index]) for index in rows)

    def _differs(self, index: int, key: str) -> bool:
        times = {self._times[index], self._games[key].get("time")} - {None}
        return len(times) > 1 or self._is_swapped(index, key)

    def _is_swapped(self, index: int, key: str) -> bool:
        return key in self._whites_so_far and self._whites[index] not in self._whites_so_far[key]

    def _shares(self) -> dict[str, float]:
        """How much of each earlier file this one has."""
        rows = Counter(self.rows)
        return {
            source: (Counter(self.before[key] for key in keys) & rows).total() / len(keys)
            for source, keys in self._sources.items()
        }

    def _free(self, keys: Iterable[str]) -> list[str]:
        taken = {*self.same.values(), *self.changed.values()}
        return [key for key in keys if key not in taken]

    def _is_undated(self, source: str) -> bool:
        return not self.before[self._sources[source][0]].date

    def _runs_alike(self, source: str) -> bool:
        """Whether its games follow one another here as they did there, whatever their dates."""
        theirs = [self.before[key][1:] for key in self._sources[source]]
        ours = [row[1:] for row in self.rows]
        least = min(len(theirs), len(ours))
        if not self._is_undated(source):
            least = len(theirs) if len(theirs) >= _LEAST_FOR_A_PATTERN else 0
        if least < 3:
            return least > 0 and theirs[:least] == ours[:least]
        shared = Counter(pairwise(theirs)) & Counter(pairwise(ours))
        return 2 * shared.total() > least - 1

    def _find_sources(self, *, are_undated_known: bool) -> None:
        alike = (key for index, key in self.same.items() if not self._differs(index, key))
        found = Counter(self._games[key].get("source") for key in alike)
        is_dated = any(row.date for row in self.rows)
        self.sources = [
            source
            for source, keys in sorted(self._sources.items(), key=lambda pair: -len(pair[1]))
            if 2 * found[source] >= len(keys)
            or (source in self._in_same_order and (is_dated or are_undated_known))
        ]

    def _find_swapped_colours(self) -> None:
        for index, key in list(self.same.items()):
            if self._games[key].get("source") in self.sources and self._is_swapped(index, key):
                self.changed[index] = self.same.pop(index)

    def _find_changes(self, rows: Sequence[int]) -> None:
        gone = self._free([key for source in self.sources for key in self._sources[source]])
        days = [row.date for row in self.rows] or [""]
        first, last = min(days), max(days)

        def pair_up(
            keys: Collection[str], likeness: Callable[[Played], Hashable]
        ) -> dict[int, str]:
            offered = {i: likeness(self.rows[i]) for i in rows if i not in self.changed}
            kept = {k: self.before.get(k) or self.now[k] for k in self._free(keys) if k in self.now}
            return _pairs(offered, {key: likeness(game) for key, game in kept.items()})

        self.changed |= pair_up(gone, lambda game: game[:3])
        redated = pair_up(gone, lambda game: game[1:])
        # Old games may have been cut from the top of a sheet, and a new one may look like them.
        if len(redated) < len([key for key in self._free(gone) if key in self.now]):
            inside = [key for key in gone if first <= (self.before[key].date or first) <= last]
            redated = pair_up(inside, lambda game: game[1:])
        self.changed |= redated
        self._find_other_players(rows, gone)
        dated = [key for key, game in self.now.items() if game.date]
        self.changed |= pair_up(dated, lambda game: game[:3])
        self._find_late_entries(rows, [key for key in dated if key not in self.before])
        self.missing = [key for key in self._free(gone) if key in self.now]

    def _find_other_players(self, rows: Sequence[int], keys: Collection[str]) -> None:
        """The same day, and the same result for one of the two."""

        def sides(game: Played) -> list[Hashable]:
            day, one, other, result = game
            return [(day, one, result), (day, other, REVERSED[result])]

        self._pair_loosely(rows, {k: sides(self.before[k]) for k in keys if k in self.now}, sides)

    def _find_late_entries(self, rows: Sequence[int], keys: Collection[str]) -> None:
        def days_after(game: Played, most: int) -> list[Hashable]:
            try:
                day = date.fromisoformat(game.date).toordinal()
            except ValueError:
                return []
            return [(day + late, *game[1:]) for late in range(most + 1)]

        kept = {key: days_after(self.now[key], 0) for key in keys}
        self._pair_loosely(rows, kept, lambda row: days_after(row, _DAYS_LATE))

    def _find_undated_entries(self) -> None:
        """A game that was entered by hand has a date, though its row may have none."""
        known = self.same.keys() | self.changed.keys()
        rows = {i: row[1:] for i, row in enumerate(self.rows) if not row.date and i not in known}
        entered = self._free(key for key in self.now if key not in self.before)
        self.changed |= _pairs(rows, {key: self.now[key][1:] for key in entered})

    def _pair_loosely(
        self,
        rows: Sequence[int],
        kept: dict[str, list[Hashable]],
        likenesses: Callable[[Played], list[Hashable]],
    ) -> None:
        free = set(self._free(kept))
        waiting: dict[Hashable, list[str]] = defaultdict(list)
        for key, own in kept.items():
            for likeness in own:
                waiting[likeness].append(key)
        for index in (index for index in rows if free and index not in self.changed):
            keys = (key for each in likenesses(self.rows[index]) for key in waiting[each])
            if found := next((key for key in keys if key in free), None):
                self.changed[index] = found
                free.remove(found)


def _pairs(offered: Mapping[int, Hashable], kept: Mapping[str, Hashable]) -> dict[int, str]:
    waiting: dict[Hashable, deque[str]] = defaultdict(deque)
    for key, likeness in kept.items():
        waiting[likeness].append(key)
    return {i: waiting[likeness].popleft() for i, likeness in offered.items() if waiting[likeness]}
