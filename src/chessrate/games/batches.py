"""One pass over a pool's files: their rows as batches of games between known people."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, groupby
from operator import eq
from typing import cast

from chessrate.formats.columns import Memo
from chessrate.formats.games.odd_dates import odd_date_notes
from chessrate.formats.results import is_penalty, penalty_note
from chessrate.model.game_record import DAY, GameColumns, GameRecord, GameSource, Mention, Side
from chessrate.model.identity import People
from chessrate.model.names import is_bye, without_rating
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.pool import Batch
from chessrate.model.tournament import PENDING
from chessrate.model.words import count, first_few, quoted

_MOST_DAYS_KEPT = 50_000


class BatchReader:
    def __init__(self, people: People, *, has_teams: bool, with_occasions: bool) -> None:
        self.people, self._has_teams, self._with_occasions = people, has_teams, with_occasions
        self.notes: list[Note] = []
        self.unplayed = 0
        """Byes, forfeits and unfinished games."""
        self.days: list[int] = []
        """Those of all the rows of the last source that was read, as ordinals."""
        self._left_out: dict[str, list[GameRecord]] = {}
        self._nameless: Counter[str] = Counter()
        self._penalties = 0

    def batches(self, source: GameSource, *, to_compare: bool = False) -> Iterator[Batch]:
        """To compare files, a game that does not count is kept: another file may lack the mark."""
        known: Memo[Mention, int | None] | None = None
        days: list[int] = []
        lines: dict[int, int] = {}
        latest = last_played = 0
        for columns in source.columns():
            if not columns.when:
                continue
            if 0 in columns.when:
                # A row with no date has that of the row above.
                _, *when = accumulate(columns.when, lambda above, own: own or above, initial=latest)
                columns = columns._replace(when=when)
            latest = columns.when[-1]
            if len(days) < _MOST_DAYS_KEPT:
                _add_days(days, lines, columns)
            known = known or Memo(partial(self._player, columns.read_mention))
            batch = self._batch(columns, known.column(columns.mentions), to_compare=to_compare)
            if batch.when:
                last_played = max(last_played, max(batch.when) // DAY)
                yield batch
        self.days = days
        self.notes += odd_date_notes(
            days, last_played, lambda day: source.place._replace(line=lines.get(day))
        )

    def all_notes(self) -> Iterator[Note]:
        yield from self.notes
        if self.unplayed:
            text = f"Left out as byes, forfeits or unfinished: {count(self.unplayed, 'game')}."
            yield info("unplayed-games", text)
        for reason, games in self._left_out.items():
            text = (
                f"Not rated ({reason}): {count(len(games), 'game')}, the first at {games[0].where}."
            )
            yield assumption("games-not-rated", text, place=games[0].where)
        if self._nameless:
            names = first_few([quoted(name) for name in self._nameless if name])
            games_lost = count(self._nameless.total(), "game")
            text = f"Left out for a missing name, or one on both sides: {games_lost}."
            yield warning("nameless-games", f"{text} Not names: {names}." if names else text)
        if self._penalties:
            yield penalty_note(self._penalties)

    def _player(self, read: Callable[[Mention], Side | None], mention: Mention) -> int | None:
        side = read(mention)
        return side and self.people.by_name_alone(side, has_teams=self._has_teams)

    def _batch(
        self, columns: GameColumns, players: Sequence[int | None], *, to_compare: bool
    ) -> Batch:
        with_occasions = to_compare or self._with_occasions
        first, second = players[::2], players[1::2]
        batch = Batch(
            cast("Sequence[int]", first),
            cast("Sequence[int]", second),
            cast("Sequence[float]", columns.scores),
            columns.when,
            columns.margins,
            columns.neutral,
            columns.seasons,
            None,
            columns.ratings[0],
            columns.ratings[1],
            columns.lines if with_occasions else None,
            columns.occasions() if with_occasions else None,
        )
        is_odd = None in players or None in columns.scores or self.people.teams
        return (
            self._row_by_row(batch, columns, to_compare=to_compare)
            if is_odd or any(map(eq, first, second))
            else batch
        )

    def _row_by_row(self, batch: Batch, columns: GameColumns, *, to_compare: bool) -> Batch:
        """A row is looked at whole if it has anything but two plain names and a plain result."""
        size = len(batch.when)
        first, second, scores = list(batch.first), list(batch.second), list(batch.score)
        ratings = [list(column or [None] * size) for column in columns.ratings]
        withheld, occasions, kept = [0.0] * size, list(batch.occasion or ()), []
        for at in range(size):
            if columns.scores[at] is None or not self._are_two(first[at], second[at]):
                game = columns.record(at)
                if game is None:
                    continue
                players = self.people.pair(game, has_teams=self._has_teams)
                if not self._is_kept(game, players, to_compare=to_compare):
                    continue
                first[at], second[at] = cast("tuple[int, int]", players)
                ratings[0][at], ratings[1][at] = map(self.people.rating_of, game.sides)
                scores[at] = game.outcomes[0].points
                withheld[at] = 1 - scores[at] - game.outcomes[1].points
                if occasions:
                    occasions[at] = game.occasion
            kept.append(at)
        batch = batch._replace(
            first=first,
            second=second,
            score=scores,
            withheld=withheld if any(withheld) else None,
            first_rating=ratings[0] if any(ratings[0]) else None,
            second_rating=ratings[1] if any(ratings[1]) else None,
            occasion=occasions or None,
        )
        return batch if len(kept) == size else batch.picked(kept)

    def _are_two(self, first: int | None, second: int | None) -> bool:
        if first is None or second is None or first == second:
            return False
        return not self.people.teams or set(self.people.members(first)).isdisjoint(
            self.people.members(second)
        )

    def _is_kept(
        self, game: GameRecord, players: tuple[int | None, int | None], *, to_compare: bool
    ) -> bool:
        names = [without_rating(side.name)[0] for side in game.sides]
        is_pair = self._are_two(*players)
        if not game.outcomes[0].played or (not is_pair and any(map(is_bye, names))):
            self.unplayed += 1
        elif not is_pair:
            self._nameless[names[players.index(None)] if None in players else ""] += 1
        elif game.left_out:
            self._left_out.setdefault(game.left_out, []).append(game)
        else:
            self._penalties += is_penalty(*game.outcomes)
            return True
        return is_pair and to_compare and game.outcomes[0] is not PENDING


def _add_days(days: list[int], lines: dict[int, int], columns: GameColumns) -> None:
    """Each day once for every run of games on it, and the first line of each."""
    at = 0
    for when, _ in groupby(columns.when):
        if (day := when // DAY) and (not days or days[-1] != day):
            at = columns.when.index(when, at)
            days.append(day)
            lines.setdefault(day, columns.lines[at])
