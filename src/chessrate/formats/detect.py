"""Which reader a file goes to. A new format is one module, and one line in a list here."""

from collections.abc import Callable, Iterator, Sequence

from chessrate.formats.decoding import whole_text
from chessrate.formats.json_fields import is_json, read_json
from chessrate.formats.pairings import GameList
from chessrate.formats.pgn import read_pgn
from chessrate.formats.pgn_scan import is_pgn
from chessrate.formats.source import Hints, Source, Unrecognised
from chessrate.formats.tables.crosstable import read_crosstable
from chessrate.formats.tables.delimited import delimited_grid
from chessrate.formats.tables.game_list import read_game_list
from chessrate.formats.tables.grid import Grid, grid_of
from chessrate.formats.tables.player_card import read_player_card
from chessrate.formats.tables.round_pairings import read_round_pairings
from chessrate.formats.tables.webpage import is_webpage, read_webpage
from chessrate.formats.tables.workbook import is_workbook, skipped_sheet, workbook_sheets
from chessrate.formats.trf import is_trf, read_trf
from chessrate.formats.uschess.dbf import DbfFile, is_dbf, read_dbf
from chessrate.formats.uschess.msa import is_msa, read_msa
from chessrate.formats.uschess.rating_report import is_rating_report, read_rating_report
from chessrate.formats.uschess.standings import StandingsPage, is_standings, read_page
from chessrate.formats.uschess.swisssys import is_swisssys, read_swisssys
from chessrate.formats.uschess.wintd import is_wintd, read_wintd
from chessrate.formats.vega import is_vega, read_vega
from chessrate.model.errors import InputError, Place, located
from chessrate.model.notes import Note
from chessrate.model.tournament import Tournament

Part = Tournament | GameList | StandingsPage | DbfFile
"""A whole tournament, or a piece that other files may complete."""

TEXT_FORMATS: Sequence[tuple[Callable[[str], bool], Callable[[str], Sequence[Part]]]] = (
    (is_pgn, read_pgn),
    (is_trf, read_trf),
    (is_vega, read_vega),
    (is_msa, read_msa),
    (is_rating_report, read_rating_report),
    (is_wintd, read_wintd),
)
TABLE_FORMATS: Sequence[Callable[[Grid], Sequence[Part] | None]] = (
    read_player_card,
    read_round_pairings,
    read_crosstable,
)

_UNKNOWN = (
    "This is not a kind of file that is known. Give a TRF, a PGN, a crosstable, a US Chess report, "
    "or a table of games with columns such as white, black and result."
)


def read_parts(source: Source, hints: Hints, notes: list[Note]) -> Sequence[Part]:
    name, data = source.name, source.read()
    if is_dbf(data):
        return [read_dbf(data, name)]
    if is_workbook(data):
        parts = list(_from_workbook(data, name, hints, notes))
    else:
        parts = list(_from_text(whole_text(source, hints.encoding, notes), name, hints))
    if not parts:
        raise Unrecognised(_UNKNOWN, remedy="{columns} names other columns.")
    return parts


def holds_a_tournament(start: str | Grid) -> bool:
    """Whether the start of a file is that of a tournament, and not of a plain list of games."""
    if isinstance(start, str):
        return is_json(start) or is_webpage(start) or any(is_it(start) for is_it, _ in TEXT_FORMATS)
    try:
        return any(read(start) for read in TABLE_FORMATS)
    except InputError:
        return True


def _from_text(text: str, name: str, hints: Hints) -> Sequence[Part]:
    if is_json(text):
        root = read_json(text)
        if is_standings(root):
            return [read_page(root, name)]
        if is_swisssys(root):
            return read_swisssys(root)
        raise Unrecognised(
            "This JSON holds no games. From US Chess's API, save a section's standings."
        )
    page = read_webpage(text) if is_webpage(text) else None
    text = page.text if page else text
    for recognises, read in TEXT_FORMATS:
        if recognises(text):
            return read(text)
    return _from_table(page.grid if page else delimited_grid(text), hints)


def _from_table(grid: Grid, hints: Hints) -> Sequence[Part]:
    for read in () if hints.columns else TABLE_FORMATS:
        if parts := read(grid):
            return parts
    return (grid.rows and read_game_list(grid, hints.columns, both_sides=hints.both_sides)) or []


def _from_workbook(data: bytes, name: str, hints: Hints, notes: list[Note]) -> Iterator[Part]:
    for title, rows in workbook_sheets(data, notes):
        with located(Place(sheet=title)):
            grid = grid_of(rows)
            parts = _from_table(grid, hints)
        if grid.rows and not parts:
            notes.append(skipped_sheet(title, name))
        yield from parts
