"""Which way each file of a record is read."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from chessrate.formats.crosstables.mirror import NOT_IN_FILE
from chessrate.formats.detect import Part, holds_a_tournament
from chessrate.formats.files.decoding import text_pieces
from chessrate.formats.files.source import Hints, Source, Unrecognised
from chessrate.formats.games.layout import Layout, find_layout, no_layout, sheets_of_fixtures
from chessrate.formats.logs.table import refuse_log
from chessrate.formats.pgn.detect import is_pgn
from chessrate.formats.reading import join_parts, parts_of, skipped_file
from chessrate.formats.stream.context import Context
from chessrate.formats.stream.pgn import pgn_batches
from chessrate.formats.stream.table import TableReader
from chessrate.formats.stream.tournament import tournament_batch
from chessrate.formats.tables.chunks import chunks_of
from chessrate.formats.tables.delimited import find_delimiter
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Grid, Row, tidy_rows
from chessrate.formats.tables.workbook import is_workbook, skipped_sheet, workbook_sheets
from chessrate.formats.uschess.dbf import is_dbf
from chessrate.model.errors import located
from chessrate.model.notes import Note
from chessrate.model.place import Place
from chessrate.model.pool import Batch
from chessrate.model.tournament import Tournament

# Small enough for a piece's cells to stay in the processor's cache.
_PIECE_BYTES = 128 * 1024


class GameFile(NamedTuple):
    """A file, or one sheet of a workbook."""

    name: str
    batches: Iterator[Batch]


def game_files(sources: Sequence[Source], context: Context) -> list[GameFile]:
    """Lists of games are streamed. A tournament is read whole, perhaps from several files."""
    files: list[tuple[int, GameFile]] = []
    parts: list[Part] = []
    for position, source in enumerate(sources):
        try:
            with located(Place(source.name)):
                lists = _streamed(source, context)
        except Unrecognised:
            if not source.bundled:
                raise
            context.notes.append(skipped_file(source))
            continue
        if lists is None:
            hints = Hints(context.encoding, both_sides=context.both_sides)
            own = parts_of(source, hints, context.notes)
            if all(map(_is_whole, own)):
                # Only its games are kept, so that a folder may hold any number of them.
                found = [tournament_batch(each, context) for each in join_parts(own)]
                files.append((position, GameFile(source.name, iter(found))))
            else:
                parts += own
        for batches in lists or ():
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


def _is_whole(part: Part) -> bool:
    """Whether no other file can add to it."""
    cells = (
        (cell for player in part.players for cell in player.cells)
        if isinstance(part, Tournament)
        else None
    )
    return cells is not None and all(cell.left_out != NOT_IN_FILE for cell in cells)


def _located(place: Place, batches: Iterator[Batch]) -> Iterator[Batch]:
    with located(place):
        yield from batches


def _pieces(source: Source, context: Context) -> Iterator[str]:
    return text_pieces(source, context.encoding, context.notes, _PIECE_BYTES)


def _streamed(source: Source, context: Context) -> list[Iterator[Batch]] | None:
    """The games of the file, or of each of its sheets. None for a tournament."""
    start = source.head(64)
    if is_dbf(start):
        return None
    if is_workbook(start):
        return _from_workbook(source, context)
    head = next(_pieces(source, context))
    if is_pgn(head):
        return [pgn_batches(partial(_pieces, source, context), context)]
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
    return [reader.batches(chunks)]


def _layout(sample: list[Row], context: Context) -> Layout | None:
    """None for a crosstable."""
    if not sample:
        raise Unrecognised("The file is empty.")
    if context.columns is None and holds_a_tournament(Grid(sample)):
        return None
    layout = find_layout(sample, context.columns)
    if layout is None:
        refuse_log(sample)
        raise no_layout()
    return layout


def _from_workbook(source: Source, context: Context) -> list[Iterator[Batch]] | None:
    data = source.read()

    def rows_of(title: str) -> Iterator[Row]:
        return tidy_rows(dict(workbook_sheets(data, []))[title])

    sheets, layouts, notes = {}, {}, list[Note]()
    refusal: Unrecognised | None = None
    for title, rows in workbook_sheets(data, notes):
        with located(Place(sheet=title)):
            sample = list(islice(tidy_rows(rows), HEADER_SEARCH_ROWS))
        try:
            if (layout := _layout(sample, context)) is None:
                return None
        except Unrecognised as error:
            refusal = refusal or (error if sample else None)
            notes += [skipped_sheet(title, source.name)] if sample else []
            continue
        reader = TableReader(layout, sample, partial(rows_of, title), context)
        sheets[title], layouts[title] = _located(Place(sheet=title), reader.batches()), layout
    if not sheets:
        raise refusal or no_layout()
    fixtures = sheets_of_fixtures(layouts)
    context.notes += notes + [skipped_sheet(title, source.name) for title in sorted(fixtures)]
    return [batches for title, batches in sheets.items() if title not in fixtures]
