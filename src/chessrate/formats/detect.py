"""Which reader a file goes to, whatever the command. A new format is a module and a line here."""

from collections.abc import Callable, Sequence
from functools import partial

from chessrate.formats.crosstables import vega
from chessrate.formats.files.decoding import text_pieces, whole_text
from chessrate.formats.files.source import Reading, Source, Unrecognised
from chessrate.formats.games.layout import HOW_TO_NAME_COLUMNS
from chessrate.formats.games.table import GameTable
from chessrate.formats.json_fields import is_json, read_json
from chessrate.formats.other_files import refuse_other_file, refuse_rating_list
from chessrate.formats.pgn.file import PgnFile
from chessrate.formats.pgn.tags import is_pgn
from chessrate.formats.tables.detect import TableReader, is_pasted
from chessrate.formats.tables.webpage import is_webpage, read_webpage
from chessrate.formats.tables.workbook import is_workbook
from chessrate.formats.trf.reader import is_trf, read_trf
from chessrate.formats.typed_results import is_typed_results, read_typed_results
from chessrate.formats.uschess import msa, rating_report, wintd
from chessrate.formats.uschess.dbf import DbfFile, is_dbf, read_dbf
from chessrate.formats.uschess.standings import StandingsPage, is_standings, read_page
from chessrate.formats.uschess.swisssys import is_swisssys, read_swisssys
from chessrate.model import limits
from chessrate.model.game_record import GameList
from chessrate.model.notes import Note
from chessrate.model.place import Place
from chessrate.model.tournament import Tournament

LongList = GameTable | PgnFile
"""Not read yet: it can be streamed, or taken whole."""
Part = Tournament | GameList | LongList | StandingsPage | DbfFile
"""A whole tournament, or a piece that other files may complete."""

_TEXT_FORMATS: Sequence[tuple[Callable[[str], bool], Callable[[str], Sequence[Part]]]] = (
    (is_trf, read_trf),
    (vega.is_vega, vega.read_vega),
    (msa.is_msa, msa.read_msa),
    (rating_report.is_rating_report, rating_report.read_rating_report),
    (wintd.is_wintd, wintd.read_wintd),
)
_UNKNOWN = (
    "This is not a kind of file that is known, and no columns were found for two players and a "
    "result. Give a TRF, a PGN, a crosstable, a US Chess report, or a table with columns such as "
    "white, black and result, or in a log of your own games opponent_rating and result."
)
# Small enough for a piece's cells to stay in the processor's cache.
PIECE_BYTES = 128 * 1024


def read_parts(source: Source, reading: Reading, notes: list[Note]) -> Sequence[Part]:
    if parts := _parts(source, reading, notes):
        return parts
    raise Unrecognised(_UNKNOWN, remedy=HOW_TO_NAME_COLUMNS)


def _parts(source: Source, reading: Reading, notes: list[Note]) -> Sequence[Part]:
    refuse_rating_list(source)
    place, start = Place(source.name), source.head(64)
    tables = TableReader(place, reading, notes)
    if is_dbf(start):
        return [read_dbf(source.read(), source.name)]
    if is_workbook(start):
        return tables.from_workbook(source.read())
    pieces = partial(text_pieces, source, reading.encoding, notes, PIECE_BYTES)
    head = next(pieces())
    refuse_other_file(head)
    is_markup = is_json(head) or is_webpage(head)
    if is_pgn(head) and not is_markup:
        return [PgnFile(pieces, place, reading, notes)]
    is_text = is_markup or any(is_it(head) for is_it, _ in _TEXT_FORMATS) or is_typed_results(head)
    if not (is_text or is_pasted(head)):
        if table := tables.from_delimited(head, pieces):
            return [table]
        if source.size > limits.TOURNAMENT_BYTES:
            return []
    return _from_text(whole_text(source, reading.encoding, notes), tables)


def _from_text(text: str, tables: TableReader) -> Sequence[Part]:
    place, reading, notes = tables
    if is_json(text):
        return _from_json(text, place.file or "")
    page = read_webpage(text) if is_webpage(text) else None
    text = page.text if page else text
    if is_pgn(text):
        return [PgnFile(lambda: [text], place, reading, notes)]
    for recognises, read in _TEXT_FORMATS:
        if recognises(text):
            return read(text)
    if is_typed_results(text):
        return read_typed_results(text, reading)
    return tables.from_whole(page.grid if page else text)


def _from_json(text: str, name: str) -> Sequence[Part]:
    root = read_json(text)
    if is_standings(root):
        return [read_page(root, name)]
    if is_swisssys(root):
        return read_swisssys(root)
    raise Unrecognised(
        "This kind of JSON is not known. Give a TRF, a PGN or a table of games, or from US Chess's "
        "API a section's standings."
    )
