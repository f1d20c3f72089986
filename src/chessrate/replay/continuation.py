"""Carrying on from an earlier list, so that no game is rated twice."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date

from chessrate.formats.people.starting_list import StartingList, StartingRow
from chessrate.model.errors import InputError
from chessrate.model.history_results import PoolGame
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.pool import DAY, Batch, Identity, Roster, moment, without_id
from chessrate.model.words import count

# An online archive has millions of games in a day, and its list is not carried on.
_MOST_GAMES_KEPT = 20_000


class Continuation:
    """Drops the games that the starting list has rated, and keeps those of the last day."""

    def __init__(self, start: StartingList, roster: Roster) -> None:
        self._start, self._roster = start, roster
        rows: dict[int, StartingRow] = {}
        for row in start.rows:
            fide_id = row.initial.fide_id
            earlier = rows.setdefault(roster.player(without_id(row.name, fide_id), fide_id), row)
            if earlier is not row:
                raise InputError(
                    f"{row.name} and {earlier.name}, on line {earlier.where.line}, are one player "
                    "by an alias or an ID: keep one of the two rows.",
                    "initial",
                    place=row.where,
                )
        self.initial = {player: row.initial for player, row in rows.items()}

        players = {row.name: player for player, row in rows.items()}

        def side(name: str) -> int:
            return players[name] if name in players else roster.side(name)

        self._day = moment(start.last_day) // DAY
        self._games = [
            (side(g.first), side(g.second), g.score, moment(start.last_day, g.time))
            for g in start.last_day_games
        ]
        self._unmatched: dict[Identity, list[int]] = {}
        """The times of the list's last games, until each is found in the record."""
        self._dropped: Counter[int] = Counter()
        self._games_dropped = 0
        self._has_undated = False

    def new_games(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        """Each of `batches` is in order."""
        end = moment(self._start.last_day, DAY)
        if self._games:
            rated = Batch(*zip(*self._games, strict=True))
            for index, when in enumerate(rated.when):
                self._unmatched.setdefault(rated.identity(index), []).append(when % DAY)
        for batch in self._after_covered(batches):
            if batch.when[0] < end and not self._start.games_covered:
                batch = batch.picked(i for i in range(len(batch.when)) if self._is_new(batch, i))
            if batch.when:
                self._keep_last_day(batch)
                yield batch

    def _after_covered(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        left = self._start.games_covered
        for batch in batches:
            size = len(batch.when)
            if left:
                self._keep_last_day(batch.part(0, left))
            if left < size:
                yield batch.part(left, size) if left else batch
            left = max(0, left - size)

    def _is_new(self, batch: Batch, index: int) -> bool:
        identity = batch.identity(index)
        self._has_undated |= not identity[0]
        times, time = self._unmatched.get(identity, []), batch.when[index] % DAY
        if times and (time in times or 0 in times or not time):
            times.remove(time if time in times else min(times))
        elif not 0 < batch.when[index] < moment(self._start.last_day):
            return True
        self._games_dropped += 1
        self._dropped.update(self._roster.members(identity[1]) + self._roster.members(identity[2]))
        return False

    def _keep_last_day(self, batch: Batch) -> None:
        day = batch.when[-1] // DAY
        if day > self._day:
            self._day, self._games = day, []
        if day and day == self._day and len(self._games) <= _MOST_GAMES_KEPT:
            tail = batch.part(bisect_left(batch.when, day * DAY), len(batch.when))
            self._games += zip(*tail[:4], strict=True)

    def last_day(self) -> tuple[date | None, tuple[PoolGame, ...]]:
        if not 0 < len(self._games) <= _MOST_GAMES_KEPT:
            return None, ()
        names = self._roster.names
        games = (
            PoolGame(names[first], names[second], score, when % DAY)
            for first, second, score, when in self._games
        )
        return date.fromordinal(self._day), tuple(games)

    def notes(self) -> Iterator[Note]:
        day = self._start.last_day
        if covered := self._start.games_covered:
            text = f"Left out: the first {count(covered, 'game')}, which the list's totals count."
            yield assumption("already-rated", text)
        elif self._start.rows and day is None:
            text = "The starting ratings do not say which games they cover, so every game is rated."
            yield assumption("no-last-day", text)
        if self._has_undated:
            text = "Games with no date are rated, though the starting list may cover them."
            yield assumption("undated-games", text)
        if not self._games_dropped:
            return
        games = count(self._games_dropped, "game")
        text = f"Left out: {games} up to {day}, the starting list's last day."
        has_more = any(
            player not in self.initial or dropped > self.initial[player].games
            for player, dropped in self._dropped.items()
        )
        if has_more or sum(map(len, self._unmatched.values())) == len(self._start.last_day_games):
            doubt = "The list seems to lack some of them."
            remedy = "To rate them, replay the whole record without {initial}."
            yield warning("before-last-day", f"{text} {doubt}", remedy)
        else:
            yield assumption("already-rated", text)
