"""Which way each file of a record is read."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from chessrate.formats.decoding import text_pieces
from chessrate.formats.detect import Hints, Part, holds_a_tournament
from chessrate.formats.pgn_scan import is_pgn
from chessrate.formats.reading import join_parts, parts_of, skipped_file
from chessrate.formats.source import Source, Unrecognised
from chessrate.formats.stream.chunks import chunks_of
from chessrate.formats.stream.context import Context
from chessrate.formats.stream.pgn import pgn_batches
from chessrate.formats.stream.table import TableReader
from chessrate.formats.tables.delimited import find_delimiter
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Grid, Row, tidy_rows
from chessrate.formats.tables.layout import Layout, find_layout, no_layout
from chessrate.formats.tables.workbook import is_workbook, skipped_sheet, workbook_sheets
from chessrate.formats.uschess.dbf import is_dbf
from chessrate.model.errors import Place, located
from chessrate.model.notes import warning
from chessrate.model.pool import Batch, moment
from chessrate.model.tournament import BLACK, WHITE, Tournament

# Small enough for a piece's cells to stay in the processor's cache.
_PIECE_BYTES = 128 * 1024


class GameFile(NamedTuple):
    name: str
    batches: Iterator[Batch]


def game_files(sources: Sequence[Source], context: Context) -> list[GameFile]:
    """Lists of games are streamed. A tournament is read whole, perhaps from several files."""
    files: list[tuple[int, GameFile]] = []
    parts: list[Part] = []
    for position, source in enumerate(sources):
        try:
            with located(Place(source.name)):
                batches = _streamed(source, context)
        except Unrecognised:
            if not source.bundled:
                raise
            context.notes.append(skipped_file(source))
            continue
        if batches is None:
            parts += parts_of(source, Hints(context.encoding), context.notes)
        else:
            files.append((position, GameFile(source.name, _located(Place(source.name), batches))))

    positions = {source.name: position for position, source in enumerate(sources)}
    batches_by_file: dict[str, list[Batch]] = {}
    for tournament in join_parts(parts):
        batches_by_file.setdefault(tournament.file, []).append(
            tournament_batch(tournament, context)
        )
    files += [
        (positions[name], GameFile(name, iter(each))) for name, each in batches_by_file.items()
    ]
    return [file for _, file in sorted(files, key=lambda pair: pair[0])]


def _located(place: Place, batches: Iterator[Batch]) -> Iterator[Batch]:
    with located(place):
        yield from batches


def _pieces(source: Source, context: Context) -> Iterator[str]:
    return text_pieces(source, context.encoding, context.notes, _PIECE_BYTES)


def _streamed(source: Source, context: Context) -> Iterator[Batch] | None:
    start = source.head(64)
    if is_dbf(start):
        return None
    if is_workbook(start):
        return _from_workbook(source, context)
    head = next(_pieces(source, context))
    if is_pgn(head):
        return pgn_batches(partial(_pieces, source, context), context)
    if holds_a_tournament(head):
        return None
    delimiter = find_delimiter(head)

    def all_rows() -> Iterator[Row]:
        for chunk in chunks_of(_pieces(source, context), delimiter):
            yield from chunk.rows()

    sample = list(islice(all_rows(), HEADER_SEARCH_ROWS))
    layout = _layout(sample, context)
    if layout is None:
        return None
    reader = TableReader(layout, sample, all_rows, context)
    first_line = (
        sample[layout.first_row].line if layout.first_row < len(sample) else sample[-1].line + 1
    )
    chunks = (each.from_line(first_line) for each in chunks_of(_pieces(source, context), delimiter))
    return chain.from_iterable(map(reader.from_chunk, chunks))


def _layout(sample: list[Row], context: Context) -> Layout | None:
    """None for a crosstable."""
    if not sample:
        raise Unrecognised("The file is empty.")
    if context.columns is None and holds_a_tournament(Grid(sample)):
        return None
    layout = find_layout(sample, context.columns)
    if layout is None:
        raise no_layout()
    if layout.note:
        context.notes.append(layout.note)
    return layout


def _from_workbook(source: Source, context: Context) -> Iterator[Batch] | None:
    data = source.read()

    def rows_of(title: str) -> Iterator[Row]:
        return tidy_rows(dict(workbook_sheets(data, []))[title])

    sheets, skipped = [], []
    for title, raw_rows in workbook_sheets(data, context.notes):
        rows = tidy_rows(raw_rows)
        sample = list(islice(rows, HEADER_SEARCH_ROWS))
        skipped += [title] if sample else []
        with suppress(Unrecognised):
            if (layout := _layout(sample, context)) is None:
                return None
            reader = TableReader(layout, sample, partial(rows_of, title), context)
            sheets.append(
                _located(
                    Place(sheet=skipped.pop()),
                    reader.from_rows(chain(sample[layout.first_row :], rows)),
                )
            )
    if not sheets:
        raise no_layout()
    context.notes += [skipped_sheet(title, source.name) for title in skipped]
    return chain.from_iterable(sheets)


def tournament_batch(tournament: Tournament, context: Context) -> Batch:
    sides = {
        player.number: context.side(player.name, may_be_team=False) for player in tournament.players
    }
    if len(set(sides.values())) < len(sides):
        text = f"Players of {tournament.name} who share a name are taken as one."
        context.notes.append(warning("shared-name", text))
    colours = {
        (p.number, c.opponent, c.round): c.colour for p in tournament.players for c in p.cells
    }
    games = []
    for player in tournament.players:
        for cell in player.cells:
            if cell.opponent is None or cell.opponent not in sides:
                continue
            # Each game has two cells. White's is used, or else that of the lower number.
            is_coloured = {
                cell.colour,
                colours.get((cell.opponent, player.number, cell.round)),
            } == {WHITE, BLACK}
            if cell.colour == WHITE if is_coloured else player.number < cell.opponent:
                score = context.score_of((cell.outcome, cell.outcome))
                games.append(
                    (
                        cell.round or 0,
                        sides[player.number],
                        sides[cell.opponent],
                        score,
                        not is_coloured,
                    )
                )
    games.sort(key=lambda game: game[0])
    # A round with no date of its own has the latest date before it, which keeps the order.
    when, latest = [], moment(tournament.start)
    for game in games:
        latest = max(latest, moment(tournament.round_dates.get(game[0])))
        when.append(latest)
    _, first, second, scores, neutral = zip(*games, strict=True) if games else ((),) * 5
    return context.rated_only(Batch(first, second, scores, when, neutral=neutral))
