"""A table with a row for each game, of any length: a pool's list, or one player's log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import islice

from chessrate.formats.columns import Memo, Value, with_times
from chessrate.formats.faults import RowFaults
from chessrate.formats.files.source import Reading
from chessrate.formats.games import both_sides
from chessrate.formats.games.dates import DateColumn, seconds_of_day
from chessrate.formats.games.layout import Layout
from chessrate.formats.games.rows import (
    RowReader,
    check_last_row,
    is_game_row,
    is_neutral,
    read_rating_cell,
    read_round,
)
from chessrate.formats.games.system_columns import systems_in
from chessrate.formats.games.team_cells import (
    filled_down,
    is_match_row,
    placed_by_colour,
    without_headings,
)
from chessrate.formats.results import UNFINISHED
from chessrate.formats.schedule import with_time_control
from chessrate.formats.tables.chunks import Chunk
from chessrate.formats.tables.grid import Grid, Row, is_total, tidy_cell
from chessrate.model import limits
from chessrate.model.errors import InputError, located, over_limit
from chessrate.model.game_record import (
    GameColumns,
    GameList,
    GameRecord,
    Mention,
    Occasion,
    Side,
    columns_of,
    mentions_of,
    plain_score,
    side_mentioned,
)
from chessrate.model.notes import Note, info, warning
from chessrate.model.place import Place
from chessrate.model.tournament import Tournament
from chessrate.model.words import quoted

_ROWS_AT_A_TIME = 5000
Cells = Sequence[Sequence[str]]
"""A chunk's, by column and untidied."""


class GameTable:
    """`content` reads the table afresh, from its very top."""

    def __init__(
        self,
        layout: Layout,
        sample: Sequence[Row],
        content: Callable[[], Iterable[Chunk | Grid]],
        place: Place,
        reading: Reading,
        notes: list[Note],
    ) -> None:
        self.layout, self.place = layout, place
        self._content, self._reading, self._notes = content, reading, notes
        self._sample = sample[layout.first_row :]
        self._faults = RowFaults(reading)
        self._dates = DateColumn(self._date_cells, reading, notes)
        self._reader = RowReader(layout, self._sample, self._dates, self._faults)
        self._result_columns = self._reader.results.columns_used()
        self._scores, self._margins = Memo(self._score), Memo(self._margin)
        self._moments = Memo[str, int](lambda text: self._dates.read(text).moment)
        self._ratings = Memo[str, float | None](lambda text: read_rating_cell(tidy_cell(text)))
        self._neutral, self._texts = Memo(is_neutral), Memo(tidy_cell)

    def game_lists(self) -> Iterator[GameList]:
        """Read whole, by event."""
        events: dict[str, list[GameRecord]] = {}
        with located(self.place):
            games = self._once_each
            if games is None:
                rows = filled_down(filter(None, map(self._game_or_match, self._rows())))
                games = without_headings(list(_at_most(rows, limits.TOURNAMENT_GAMES)), self._notes)
            if self.layout.has_teams_apart_from_colours:
                games = placed_by_colour(games, self._notes)
            for game in games:
                events.setdefault(game.event, []).append(game)
        if not events:
            text = f"{self.place} has headings, but no games."
            self._notes.append(info("empty-table", text, place=self.place))
        self._notes += [*self.layout.notes, *self._faults.notes()]
        if self._reading.takes_logs and (unread := next(iter(self._reader.unread_clocks), None)):
            text = f"The time control {quoted(unread)} could not be read, so it chooses no list."
            self._notes.append(warning("clock-not-used", text))
        for name, own in events.items():
            clocks = {game.time_control.text for game in own if game.time_control}
            event = Tournament(name, (), "elo", self.place.file or "")
            event = event._replace(systems_shown=tuple(systems_in(self.layout.columns, "rating")))
            yield GameList(with_time_control(event, [*clocks, *self._reader.unread_clocks]), own)

    def columns(self) -> Iterator[GameColumns]:
        with located(self.place):
            if self._once_each is not None:
                yield columns_of(self._once_each)
            else:
                for part in self._body():
                    if isinstance(part, Chunk) and (columns := self._split(part)):
                        yield columns
                    else:
                        yield columns_of(list(self._games(self._rows_of(part))))
        self._notes += [*self.layout.notes, *self._faults.notes()]

    @cached_property
    def _once_each(self) -> Sequence[GameRecord] | None:
        """None for the usual table, in which each row is a game."""
        is_said, aliases = self._reading.both_sides, self._reading.aliases
        if is_said is False or not (is_said or both_sides.has_even_sides(self.layout)):
            return None
        games = _at_most(self._games(self._rows()), limits.SORTED_GAMES)
        if is_said:
            return both_sides.once_each(list(games), self.layout, aliases)
        sample = list(islice(games, both_sides.ROWS_SAMPLED))
        if not both_sides.may_be_mirrored(sample, self.layout, aliases):
            return None
        return both_sides.once_if_mirrored([*sample, *games], self.layout, aliases, self._notes)

    def _body(self) -> Iterator[Chunk | Grid]:
        """What lies below the header."""
        above = self.layout.first_row
        for part in self._content() if self._sample else ():
            if isinstance(part, Chunk):
                yield part.from_line(self._sample[0].line)
            else:
                yield part._replace(rows=part.rows[above:])
                above = max(0, above - len(part.rows))

    def _rows(self) -> Iterator[Row]:
        return (row for part in self._body() for row in self._rows_of(part))

    def _rows_of(self, part: Chunk | Grid) -> Sequence[Row]:
        rows, ends_abruptly = part.grid() if isinstance(part, Chunk) else part
        if rows and ends_abruptly:
            check_last_row(rows[-1], self.layout, self._sample)
        return rows

    def _date_cells(self) -> Iterator[tuple[int, str]]:
        at = self.layout.columns
        columns = [at[role] for role in ("date", "start", "end") if role in at]
        return ((row.line, row.cell(column)) for row in self._rows() for column in columns)

    def _games(self, rows: Iterable[Row]) -> Iterator[GameRecord]:
        return filter(None, map(self._game, rows))

    def _game(self, row: Row) -> GameRecord | None:
        return self._read(row, self._reader.game) if is_game_row(row, self.layout) else None

    def _game_or_match(self, row: Row) -> GameRecord | None:
        is_match = not self.layout.is_log and is_match_row(row, self.layout.columns)
        return self._read(row, self._reader.match) if is_match else self._game(row)

    def _read(self, row: Row, read: Callable[[Row, Place], GameRecord | None]) -> GameRecord | None:
        where = Place(self.place.file, self.place.sheet, line=row.line)
        try:
            return read(row, where)
        except InputError as error:
            self._faults.skip(where, error)
            return None

    def _split(self, chunk: Chunk) -> GameColumns | None:
        """The quick way, for a chunk with nothing odd in it. A test holds it to `_game`."""
        header, at = self.layout.header, self.layout.columns
        width = len((header or self._sample[0]).cells)
        cells = chunk.columns(width) if max(at.values()) < width and "colour" not in at else None
        try:
            return self._columns(cells, chunk.first_line) if cells and cells[0] else None
        except InputError:
            return None

    def _columns(self, cells: Cells, first_line: int) -> GameColumns:
        column = {role: cells[at] for role, at in self.layout.columns.items()}
        size = len(cells[0])
        used = [cells[at] for at in self._result_columns] or [[""] * size]
        results = used[0] if len(used) == 1 else list(zip(*used, strict=True))
        when = self._moments.column(column["date"]) if "date" in column else [0] * size

        def record(index: int) -> GameRecord | None:
            return self._game(Row(first_line + index, [tidy_cell(each[index]) for each in cells]))

        def read(memo: Memo[str, Value], role: str) -> Sequence[Value] | None:
            return memo.column(column[role]) if role in column else None

        return GameColumns(
            record,
            range(first_line, first_line + size),
            mentions_of(
                [column["player1"], column["player2"]], [column.get("id1"), column.get("id2")]
            ),
            self._read_mention,
            self._scores.column(results),
            with_times(when, seconds_of_day(column["time"])) if "time" in column else when,
            partial(self._occasions, column.get("event"), column.get("round"), size),
            [read(self._ratings, "rating1"), read(self._ratings, "rating2")],
            self._margins.column(results) if "score1" in column else None,
            read(self._neutral, "neutral"),
            read(self._texts, "season"),
        )

    def _read_mention(self, mention: Mention) -> Side | None:
        """A repeated header, or a row of totals, can have what passes for a result."""
        side, header = side_mentioned(mention, tidy_cell), self.layout.header
        is_heading = header and side.name in header.cells
        return None if is_heading or is_total(Row(0, [side.name])) else side

    def _occasions(
        self, events: Sequence[str] | None, rounds: Sequence[str] | None, size: int
    ) -> Sequence[Occasion]:
        memo = Memo[tuple[str, str], Occasion](
            lambda texts: Occasion(
                tidy_cell(texts[0]), read_round(tidy_cell(texts[1])), self.layout.has_colours
            )
        )
        return memo.column(list(zip(events or [""] * size, rounds or [""] * size, strict=True)))

    def _as_row(self, texts: str | tuple[str, ...]) -> Row:
        cells = [""] * (max(self.layout.columns.values()) + 1)
        for at, text in zip(
            self._result_columns, [texts] if isinstance(texts, str) else texts, strict=False
        ):
            cells[at] = tidy_cell(text)
        return Row(0, cells)

    def _score(self, texts: str | tuple[str, ...]) -> float | None:
        row, results = self._as_row(texts), self._reader.results
        return plain_score(UNFINISHED if results.left_out(row) else results.outcomes(row))

    def _margin(self, texts: str | tuple[str, ...]) -> float:
        return self._reader.margin(self._as_row(texts))


def in_grids(rows: Iterable[Row]) -> Iterator[Grid]:
    rows = iter(rows)
    while run := list(islice(rows, _ROWS_AT_A_TIME)):
        yield Grid(run)


def _at_most(games: Iterator[GameRecord], most: int) -> Iterator[GameRecord]:
    yield from islice(games, most)
    if next(games, None):
        raise over_limit(most, "games", "Use {chessrate history}.")
