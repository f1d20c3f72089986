"""Which of a file's games a club has already, which have changed, and which have gone from it.

An imported game remembers how it was `seen` in its file, and an id for that file, its `source`.
So it is known again after a correction, a rename or its deletion. This module chooses which games
to compare with the rows, and `games.repeats` compares them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from chessrate.club.state import Club, Game
from chessrate.games import repeats
from chessrate.games.repeats import Likeness, Meeting
from chessrate.model.names import name_key
from chessrate.model.place import NOWHERE

_LEAST_FOR_A_PATTERN = 5


def meeting_of(game: Game, who: Callable[[str], str] = str) -> Meeting:
    """No date is day 0, which fits no other day."""
    white, black = who(game.white), who(game.black)
    step = 1 if white <= black else -1
    day = game.day.toordinal() if game.day else 0
    players, points = (white, black)[::step], game.points[::step]
    return Meeting(NOWHERE, players, points, day, game.second or None, white)


def pairing(game: Meeting) -> Hashable:
    """Who played, and with what result."""
    return game.players, game.score


def _dated(game: Meeting) -> Hashable:
    return game.day, pairing(game)


class Matching:
    """`member_of` gives a name's member. Rows are known by their indexes, and games by ids."""

    def __init__(self, club: Club, rows: Sequence[Game], member_of: Callable[[str], str]) -> None:
        self._club, self._entries = club, (entries := club.entries)
        self._given, self._member_of = rows, member_of
        seen = {key: entry.seen for key, entry in entries.items() if entry.seen}
        self._written = [meeting_of(row, name_key) for row in rows]
        self._written_before = {key: meeting_of(row, name_key) for key, row in seen.items()}
        self.rows = [meeting_of(row, member_of) for row in rows]
        self.before = {key: meeting_of(row, member_of) for key, row in seen.items()}
        self.now = {k: meeting_of(e.game, club.survivor) for k, e in entries.items() if e.game}
        self._first_known = self.now | self.before
        self._sources: dict[str, list[str]] = defaultdict(list)
        for key in seen:
            self._sources[entries[key].source].append(key)
        self._sources.pop("", None)
        self._in_same_order = set(filter(self._runs_alike, self._sources))

        self.same: dict[int, str] = {}
        self.changed: dict[int, str] = {}
        self.missing: list[str] = []
        """Games that came from this file, and are no longer in it."""
        self.sources: list[str] = []
        """The files of which this is a later version, the largest first."""

    def undated_lookalikes(self) -> int:
        undated = {index: row for index, row in enumerate(self.rows) if not row.day}
        return len(repeats.paired(self._first_known, undated, repeats.ANY_COLOURS))

    def seems_to_repeat_undated(self) -> bool:
        return any(self._is_undated(source) for source in self._in_same_order)

    def match(self, *, are_undated_known: bool, is_own_workbook: bool) -> None:
        rows = [i for i, row in enumerate(self.rows) if row.day or are_undated_known]
        has_source = self.seems_to_repeat_undated()
        # An undated game is like many others, so it is sought only in the file that it came from.
        keys = [
            key
            for key, entry in self._entries.items()
            if self._first_known[key].day or entry.source in self._in_same_order or not has_source
        ]
        # Of two games that look alike, a row stands for the one from the file that is most like
        # this one, and then for the one that is still as it came.
        shares = self._shares()
        keys.sort(
            key=lambda key: (key not in self.now, not self.is_as_seen(key, self.now.get(key)))
        )
        keys.sort(key=lambda key: -shares.get(self._entries[key].source, 0))
        tests = [
            (self._written, self._written_before, repeats.ANY_TIME),
            (self.rows, self.before, repeats.ANY_COLOURS),
        ]
        tests.insert(0 if is_own_workbook else 2, (self.rows, self.now, repeats.ANY_COLOURS))
        for offered, games, likeness in tests:
            left = {index: offered[index] for index in rows if index not in self.same}
            free = {key: games[key] for key in self._free(keys) if key in games}
            self.same |= repeats.paired(free, left, likeness)
        self._find_sources(are_undated_known=are_undated_known)
        for index, key in list(self.same.items()):
            if self._entries[key].source in self.sources and self._is_swapped(index, key):
                self.changed[index] = self.same.pop(index)
        self._find_changes(rows)

    def is_as_seen(self, key: str, game: Meeting | None) -> bool:
        seen = self.before.get(key)
        return bool(seen and game and repeats.are_alike(seen, game, repeats.ANY_COLOURS))

    def corrected_since(self) -> Iterator[int]:
        """The rows whose games the club has in another form. Gaining a date is no correction."""
        for index, key in self.same.items():
            row = self.rows[index]
            likeness = repeats.ANY_COLOURS if row.day else repeats.ANY_DAY
            if key in self.now and not repeats.are_alike(self.now[key], row, likeness):
                yield index

    def in_other_files(self) -> list[int]:
        """The rows that are like games from another file. People may have played again."""
        return [
            index
            for index, key in sorted(self.same.items())
            if self.rows[index].day
            and key in self.now
            and self._entries[key].source not in ("", *self.sources)
        ]

    def seem_other_games(self, rows: Sequence[int]) -> bool:
        """Whether they are all of one day, and each has the other colours or another time."""
        days = {self.rows[index].day for index in rows}
        return len(days) == 1 and all(self._differs(index, self.same[index]) for index in rows)

    def _differs(self, index: int, key: str) -> bool:
        times = {self.rows[index].second, self.now[key].second if key in self.now else None}
        return len(times - {None}) > 1 or self._is_swapped(index, key)

    def _is_swapped(self, index: int, key: str) -> bool:
        whites = [games[key].white for games in (self.before, self.now) if key in games]
        return len(whites) == 2 and self.rows[index].white not in whites

    def _shares(self) -> dict[str, float]:
        """How much of each earlier file this one has."""
        rows = Counter(map(_dated, self.rows))
        return {
            source: (Counter(_dated(self.before[key]) for key in keys) & rows).total() / len(keys)
            for source, keys in self._sources.items()
        }

    def _free(self, keys: Iterable[str]) -> list[str]:
        taken = {*self.same.values(), *self.changed.values()}
        return [key for key in keys if key not in taken]

    def _is_undated(self, source: str) -> bool:
        return not self.before[self._sources[source][0]].day

    def _runs_alike(self, source: str) -> bool:
        """Whether its games follow one another here as they did there, whatever their dates."""
        theirs = [pairing(self.before[key]) for key in self._sources[source]]
        ours = list(map(pairing, self.rows))
        least = min(len(theirs), len(ours))
        if not self._is_undated(source):
            least = len(theirs) if len(theirs) >= _LEAST_FOR_A_PATTERN else 0
        if least < 3:
            return least > 0 and theirs[:least] == ours[:least]
        shared = Counter(pairwise(theirs)) & Counter(pairwise(ours))
        return 2 * shared.total() > least - 1

    def _find_sources(self, *, are_undated_known: bool) -> None:
        alike = (key for index, key in self.same.items() if not self._differs(index, key))
        found = Counter(self._entries[key].source for key in alike)
        is_dated = any(row.day for row in self.rows)
        self.sources = [
            source
            for source, keys in sorted(self._sources.items(), key=lambda pair: -len(pair[1]))
            if 2 * found[source] >= len(keys)
            or (source in self._in_same_order and (is_dated or are_undated_known))
        ]

    def _find_changes(self, rows: Sequence[int]) -> None:
        def paired(
            keys: Iterable[str],
            likeness: Likeness,
            among: Iterable[int] = rows,
            known: Mapping[str, Meeting] = self._first_known,
        ) -> Mapping[int, str]:
            left = {i: self.rows[i] for i in among if i not in self.same and i not in self.changed}
            games = {key: known[key] for key in self._free(keys)}
            return repeats.paired(games, left, likeness)

        gone = [key for each in self.sources for key in self._sources[each] if key in self.now]
        self.changed |= paired(gone, repeats.ANY_RESULT)
        redated = paired(gone, repeats.ANY_DAY)
        # Old games may have been cut from the top of a sheet, and a new one may look like them.
        if len(redated) < len(self._free(gone)):
            days = [row.day or 0 for row in self.rows] or [0]
            first, last = min(days), max(days)
            inside = [key for key in gone if first <= (self.before[key].day or first) <= last]
            redated = paired(inside, repeats.ANY_DAY)
        self.changed |= redated
        self.changed |= paired(gone, repeats.ONE_PLAYER)
        self.changed |= paired([k for k, game in self.now.items() if game.day], repeats.ANY_RESULT)
        by_hand = [key for key in self.now if key not in self.before]
        self.missing = self._free(gone)
        # Its day is still the one that was typed, if no file has agreed with it.
        own = (key for key, game in self.now.items() if game.day and not self.is_as_seen(key, game))
        typed = [key for key in own if self._entries[key].source not in self.sources]
        uncorrected = {
            key: meeting_of(self._club.games[key]._replace(result=seen.result))
            for key in typed
            if (seen := self._entries[key].seen)
        }
        for known in (self.now, uncorrected):
            self.changed |= paired(filter(known.__contains__, typed), repeats.NEARBY, known=known)
        # A game that was entered by hand has a date, though its row may have none.
        undated = [index for index, row in enumerate(self.rows) if not row.day]
        self.changed |= paired(by_hand, repeats.ANY_DAY, undated)
        self._find_misspelt(self._free(by_hand))

    def _find_misspelt(self, keys: Sequence[str]) -> None:
        """Only a name that is new to the club can be a slip."""
        club, taken = self._club, self.same | self.changed
        entered = {key: meeting_of(club.with_names(club.games[key])) for key in keys}

        def name(written: str) -> str:
            member = self._member_of(written)
            return club.name(member) if member in club.members else written

        rows = {
            index: meeting_of(row, name)
            for index, row in enumerate(self._given)
            if index not in taken
            and not {self._member_of(row.white), self._member_of(row.black)} <= club.members.keys()
        }
        self.changed |= repeats.paired(entered, rows, repeats.MISSPELT)

    def unmatched_by_hand(self) -> list[str]:
        """Of the days that the file covers."""
        days = [row.day for row in self.rows if row.day] or [-1]
        first, last = min(days), max(days)
        by_hand = self._free(key for key in self.now if key not in self.before)
        return [key for key in by_hand if first <= (self.now[key].day or 0) <= last]
