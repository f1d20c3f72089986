"""Which reader a file goes to. A new format is one module, and one line in a list here."""

from collections.abc import Callable, Sequence

from chessrate.formats.decoding import whole_text
from chessrate.formats.json_fields import is_json, read_json
from chessrate.formats.other_files import refuse_other_file, refuse_rating_list
from chessrate.formats.pairings import GameList
from chessrate.formats.pgn import read_pgn
from chessrate.formats.pgn_scan import is_pgn
from chessrate.formats.source import Hints, Source, Unrecognised
from chessrate.formats.tables.crosstable import read_crosstable
from chessrate.formats.tables.delimited import delimited_grid
from chessrate.formats.tables.game_list import read_game_list
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Grid, grid_of
from chessrate.formats.tables.pasted import repaired_grid
from chessrate.formats.tables.player_card import read_player_card
from chessrate.formats.tables.player_list import read_player_list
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
    read_player_list,
)

_UNKNOWN = (
    "This is not a kind of file that is known. Give a TRF, a PGN, a crosstable, a US Chess report, "
    "or a table of games with columns such as white, black and result."
)


def read_parts(source: Source, hints: Hints, notes: list[Note]) -> Sequence[Part]:
    refuse_rating_list(source)
    name, data = source.name, source.read()
    if is_dbf(data):
        return [read_dbf(data, name)]
    if is_workbook(data):
        parts = _from_workbook(data, name, hints, notes)
    else:
        parts = list(_from_text(whole_text(source, hints.encoding, notes), name, hints))
    if not parts:
        raise Unrecognised(_UNKNOWN, remedy="{columns} names other columns.")
    return parts


def holds_a_tournament(start: str | Grid) -> bool:
    """Whether the start of a file is that of a tournament, and not of a plain list of games.

    Text that `read_parts` can say what is wrong with counts as one. A table of players does not.
    """
    try:
        if isinstance(start, str):
            if (
                is_json(start)
                or is_webpage(start)
                or any(is_it(start) for is_it, _ in TEXT_FORMATS)
            ):
                return True
            refuse_other_file(start)
            lines = start.split("\n", HEADER_SEARCH_ROWS)[:HEADER_SEARCH_ROWS]
            return _is_pasted("\n".join(lines) + "\n")
        return any(map(_has_games, _known_table(start)))
    except Unrecognised:
        return isinstance(start, str)
    except InputError:
        return True


def _is_pasted(text: str) -> bool:
    """Whether its rows must be put together again, which streaming does not do."""
    if repaired_grid(text):
        return True
    # A table that is refused for what it is gets its reason. Other faults are for its reader.
    try:
        _known_table(delimited_grid(text))
    except InputError as error:
        return isinstance(error, Unrecognised)
    return False


def _has_games(part: Part) -> bool:
    if isinstance(part, Tournament):
        return any(cell.opponent for player in part.players for cell in player.cells)
    return True


def _from_text(text: str, name: str, hints: Hints) -> Sequence[Part]:
    refuse_other_file(text)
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
    return _from_table(page.grid if page else repaired_grid(text) or delimited_grid(text), hints)


def _known_table(grid: Grid) -> Sequence[Part]:
    return next(filter(None, (read(grid) for read in TABLE_FORMATS)), [])


def _from_table(grid: Grid, hints: Hints) -> Sequence[Part]:
    if not hints.columns and (parts := _known_table(grid)):
        return parts
    return (grid.rows and read_game_list(grid, hints.columns, both_sides=hints.both_sides)) or []


def _from_workbook(data: bytes, name: str, hints: Hints, notes: list[Note]) -> list[Part]:
    """Beside a sheet of games, a list of players is neither an event nor an error."""
    sheets: list[tuple[str, Sequence[Part]]] = []
    refusals = []
    for title, rows in workbook_sheets(data, notes):
        try:
            with located(Place(sheet=title)):
                if (grid := grid_of(rows)).rows:
                    sheets.append((title, _from_table(grid, hints)))
        except Unrecognised as refusal:
            refusals.append(refusal)
            sheets.append((title, []))
    if any(_has_games(part) for _, parts in sheets for part in parts):
        sheets = [(title, list(filter(_has_games, parts))) for title, parts in sheets]
    elif refusals:
        raise refusals[0]
    notes += [skipped_sheet(title, name) for title, parts in sheets if not parts]
    return [part for _, parts in sheets for part in parts]
