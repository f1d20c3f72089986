"""Carrying on from an earlier list, so that no game is rated twice."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import date

from chessrate.formats.people.starting_list import StartingList, StartingRow
from chessrate.games.order import joined, meetings_in
from chessrate.games.repeats import meeting, unrepeated
from chessrate.model.errors import InputError
from chessrate.model.game_record import DAY, Occasion, Side, moment
from chessrate.model.history_results import PoolGame
from chessrate.model.identity import People
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.place import NOWHERE
from chessrate.model.pool import Batch
from chessrate.model.words import count

# An online archive has millions of games in a day, and its list is not carried on.
_MOST_GAMES_KEPT = 20_000


class Continuation:
    """Drops the games that the starting list has rated, and keeps those of the last day."""

    def __init__(self, start: StartingList, people: People) -> None:
        self._start, self._people = start, people
        rows: dict[int, StartingRow] = {}
        for row in start.rows:
            fide_id = row.initial.fide_id
            earlier = rows.setdefault(people.player(Side(row.name, fide_id=fide_id)), row)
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
            return players[name] if name in players else people.side(Side(name))

        self._day = moment(start.last_day) // DAY
        self._listed_games = [
            (side(g.first), side(g.second), g.score, moment(start.last_day, g.time))
            for g in start.last_day_games
        ]
        self._games = list(self._listed_games)
        self._not_found = len(self._games)
        """Of the list's last games, in the record."""
        self._dropped: Counter[int] = Counter()
        self._games_dropped = 0
        self._has_undated = False

    def new_games(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        """Each of `batches` is in order."""
        is_covered = self._start.games_covered
        for batch in self._after_covered(batches) if is_covered else self._after_last_day(batches):
            if batch.when:
                self._keep_last_day(batch)
                yield batch

    def _after_last_day(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        first = moment(self._start.last_day)
        on_the_day: list[Batch] = []
        for batch in batches:
            if not first or (batch.when[0] >= first + DAY and not on_the_day):
                yield batch
                continue
            dated, start, end = (bisect_left(batch.when, at) for at in (1, first, first + DAY))
            self._has_undated |= dated > 0
            yield batch.part(0, dated)
            self._drop(batch, range(dated, start))
            on_the_day += [batch.part(start, end)] if start < end else []
            if end < len(batch.when):
                yield from self._not_rated(on_the_day)
                yield batch.part(end, len(batch.when))
                on_the_day = []
        yield from self._not_rated(on_the_day)

    def _not_rated(self, batches: Sequence[Batch]) -> Iterator[Batch]:
        """Among the games of the list's last day."""
        if not batches:
            return
        games = joined(batches)
        rated = [
            meeting(NOWHERE, (first, second), (score, 1 - score), when, Occasion(has_colours=True))
            for first, second, score, when in self._listed_games
        ]
        # A list has only the first side's score.
        offered = list(meetings_in(NOWHERE, games._replace(withheld=None))) if rated else []
        new, self._not_found = unrepeated(rated, offered, has_all=self._games_dropped > 0)
        new = new if rated else list(range(len(games.when)))
        self._drop(games, set(range(len(games.when))).difference(new))
        yield games.picked(new)

    def _after_covered(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        left = self._start.games_covered
        for batch in batches:
            size = len(batch.when)
            if left:
                self._keep_last_day(batch.part(0, left))
            if left < size:
                yield batch.part(left, size) if left else batch
            left = max(0, left - size)

    def _drop(self, batch: Batch, games: Collection[int]) -> None:
        self._games_dropped += len(games)
        for game in games:
            for side in batch.first[game], batch.second[game]:
                self._dropped.update(self._people.members(side))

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
        names = self._people.names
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
        if has_more or self._not_found == len(self._start.last_day_games):
            doubt = "The list seems to lack some of them."
            remedy = "To rate them, replay the whole record without {initial}."
            yield warning("before-last-day", f"{text} {doubt}", remedy)
        else:
            yield assumption("already-rated", text)
