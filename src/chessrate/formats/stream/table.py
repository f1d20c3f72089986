"""A table with a row for each game, from CSV or a workbook."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from chessrate.formats.fields import looks_like_rating, read_rating
from chessrate.formats.games.both_sides import both_sides_notes, once_each
from chessrate.formats.games.dates import settle_order
from chessrate.formats.games.layout import Layout
from chessrate.formats.games.rows import NO_WORDS, ResultReader, check_last_row, is_game_row
from chessrate.formats.stream.context import Context, Memo, Sides, through
from chessrate.formats.stream.moments import Moments, date_reader
from chessrate.formats.tables.chunks import Chunk
from chessrate.formats.tables.grid import Row, is_total, tidy_cell
from chessrate.model.errors import InputError
from chessrate.model.names import without_rating
from chessrate.model.place import NOWHERE, Place
from chessrate.model.pool import DAY, Batch

_ROWS_IN_BATCH = 5000


class TableReader:
    """`all_rows` reads the table afresh, for when one date must settle how the others are read."""

    def __init__(
        self,
        layout: Layout,
        sample: Sequence[Row],
        all_rows: Callable[[], Iterable[Row]],
        context: Context,
    ) -> None:
        self._layout, self._at, self._context = layout, layout.columns, context
        self._width = len(sample[min(layout.first_row, len(sample) - 1)].cells)
        self._sample = sample[layout.first_row :]
        self._results = ResultReader(layout, sample)
        self._result_columns = self._results.columns_used()
        self._scores = Memo(self._score)
        self._margins = Memo(self._margin)
        self._sides = Sides(context, tidy_cell, may_be_team=context.has_teams)
        self._seasons = Memo(tidy_cell)
        self._neutral = Memo[str, bool](lambda text: text.strip().lower() not in NO_WORDS)

        def order() -> int:
            if context.date_order is not None:
                return context.date_order
            return settle_order((row.line, row.cell(self._at["date"])) for row in all_rows())

        self._moments = Moments(date_reader(order, context.notes))
        self._all_rows = all_rows
        context.has_ratings |= any(
            looks_like_rating("rating", (row.cell(self._at.get(role)) for row in self._sample))
            for role in ("rating1", "rating2")
        )

    def batches(self, chunks: Iterable[Chunk] | None = None) -> Iterator[Batch]:
        """`chunks` are the text below the header, which is quicker to read than rows."""
        context, layout = self._context, self._layout
        context.notes += layout.notes
        if context.both_sides:
            batches = self._from_rows(once_each(self._game_rows(), layout, self._results))
        else:
            context.notes += both_sides_notes(self._game_rows(), layout, self._results)
            if chunks is None:
                batches = self._from_rows(self._game_rows())
            else:
                batches = chain.from_iterable(map(self._from_chunk, chunks))
        yield from self._moments.checked(batches, self._place_of, context.notes)

    def _game_rows(self) -> Iterator[Row]:
        for row in islice(self._all_rows(), self._layout.first_row, None):
            if is_game_row(row, self._layout):
                yield row

    def _place_of(self, day: int) -> Place:
        for row in self._game_rows():
            with suppress(InputError):
                if self._moments.dates[row.cell(self._at["date"])] // DAY == day:
                    return row.where
        return NOWHERE

    def _from_chunk(self, chunk: Chunk) -> Iterator[Batch]:
        columns = chunk.columns(self._width) if max(self._at.values()) < self._width else None
        if columns and self._holds_only_games(columns):
            try:
                batch = self._batch(columns)
            except InputError:
                pass  # The plain way finds the row at fault.
            else:
                yield batch
                return
        rows = list(chunk.rows())
        if rows:
            check_last_row(
                rows[-1], self._layout, self._sample, ends_abruptly=not chunk.text.endswith("\n")
            )
        yield from self._from_rows(rows)

    def _from_rows(self, rows: Iterable[Row]) -> Iterator[Batch]:
        width = max(self._at.values()) + 1
        games = (row for row in rows if is_game_row(row, self._layout) and self._is_sound(row))
        while run := list(islice(games, _ROWS_IN_BATCH)):
            yield self._batch([[row.cell(column) for row in run] for column in range(width)])

    def _holds_only_games(self, columns: Sequence[Sequence[str]]) -> bool:
        """Totals come last. A repeated header, or a row with no names, could pass for a game."""
        names, header = columns[self._at["player1"]], self._layout.header
        if header and any(map(any, columns[len(header.cells) :])):
            return False
        if is_total(Row(0, [column[-1] for column in columns])):
            return False
        is_repeated = (
            header and self._layout.winner_first and header.cell(self._at["player1"]) in names
        )
        return "" not in names and not is_repeated

    def _is_sound(self, row: Row) -> bool:
        try:
            self._results.outcomes(row)
            self._moments.dates[row.cell(self._at.get("date"))]
            for role in ("rating1", "rating2") if self._context.wants_ratings else ():
                read_rating(row.cell(self._at.get(role)))
        except InputError as error:
            self._context.bad_row(row.where, error)
            return False
        return True

    def _batch(self, columns: Sequence[Sequence[str]]) -> Batch:
        def column(role: str) -> Sequence[str] | None:
            return columns[self._at[role]] if role in self._at else None

        used = [columns[at] for at in self._result_columns]
        results: Sequence[str | tuple[str, ...]] = (
            used[0] if len(used) == 1 else list(zip(*used, strict=True))
        )
        first, second = columns[self._at["player1"]], columns[self._at["player2"]]
        dates, seasons, neutral = map(column, ("date", "season", "neutral"))
        try:
            scores = through(self._scores, results) if used else [1.0] * len(first)
        except InputError:
            # A result such as "Ada won" cannot be read without the names beside it.
            rows = (Row(0, list(map(tidy_cell, cells))) for cells in zip(*columns, strict=True))
            scores = [self._context.score_of(self._results.outcomes(row)) for row in rows]
        when = self._moments.of(dates, column("time")) if dates else [0] * len(first)
        batch = Batch(
            *self._sides.of((first, second), (column("id1"), column("id2"))),
            scores,
            when,
            through(self._margins, results) if "score1" in self._at else None,
            through(self._neutral, neutral) if neutral else None,
            through(self._seasons, seasons) if seasons else None,
        )
        if self._context.wants_ratings:
            ratings = _ratings(first, column("rating1")), _ratings(second, column("rating2"))
            batch = batch._replace(ratings=list(zip(*ratings, strict=True)))
        return self._context.rated_only(batch)

    def _as_row(self, texts: str | tuple[str, ...]) -> Row:
        cells = [""] * (max(self._at.values()) + 1)
        for at, text in zip(
            self._result_columns, [texts] if isinstance(texts, str) else texts, strict=True
        ):
            cells[at] = tidy_cell(text)
        return Row(0, cells)

    def _score(self, texts: str | tuple[str, ...]) -> float:
        return self._context.score_of(self._results.outcomes(self._as_row(texts)))

    def _margin(self, texts: str | tuple[str, ...]) -> float:
        first, second = self._results.scores(self._as_row(texts)) or (0, 0)
        return abs(first - second)


def _ratings(names: Sequence[str], texts: Sequence[str] | None) -> list[float | None]:
    pairs = zip(names, texts or [""] * len(names), strict=True)
    return [read_rating(text) or without_rating(tidy_cell(name))[1] for name, text in pairs]
