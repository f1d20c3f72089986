"""A table with a row for each game, from CSV or a workbook."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from chessrate.formats.stream.chunks import Chunk
from chessrate.formats.stream.context import Context, Memo, through
from chessrate.formats.stream.moments import Moments, date_reader
from chessrate.formats.tables.game_dates import settle_order
from chessrate.formats.tables.game_list import NO_WORDS, ResultReader, check_last_row, is_game_row
from chessrate.formats.tables.grid import Row, is_total, tidy_cell
from chessrate.formats.tables.layout import Layout
from chessrate.model.errors import InputError
from chessrate.model.pool import Batch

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
        self._sides = Memo[str, int](lambda text: context.side(tidy_cell(text), may_be_team=True))
        self._seasons = Memo(tidy_cell)
        self._neutral = Memo[str, bool](lambda text: text.strip().lower() not in NO_WORDS)

        def order() -> int:
            if context.date_order is not None:
                return context.date_order
            return settle_order((row.line, row.cell(self._at["date"])) for row in all_rows())

        self._moments = Moments(date_reader(order))

    def from_chunk(self, chunk: Chunk) -> Iterator[Batch]:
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
        yield from self.from_rows(rows)

    def from_rows(self, rows: Iterable[Row]) -> Iterator[Batch]:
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
        first, dates, seasons, neutral = (
            columns[self._at["player1"]],
            *map(column, ("date", "season", "neutral")),
        )
        scores = through(self._scores, results) if used else [1.0] * len(first)
        when = self._moments.of(dates, column("time")) if dates else [0] * len(first)
        batch = Batch(
            through(self._sides, first),
            through(self._sides, columns[self._at["player2"]]),
            scores,
            when,
            through(self._margins, results) if "score1" in self._at else None,
            through(self._neutral, neutral) if neutral else None,
            through(self._seasons, seasons) if seasons else None,
        )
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
