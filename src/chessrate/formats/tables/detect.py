"""Which reader a table goes to, and which of a workbook's sheets are read."""

from collections import Counter
from collections.abc import Callable, Sequence

from chessrate.formats.crosstables.crosstable import read_crosstable
from chessrate.formats.crosstables.pasted import repaired_grid
from chessrate.formats.crosstables.player_card import read_player_card
from chessrate.formats.crosstables.player_list import read_player_list
from chessrate.formats.crosstables.round_pairings import read_round_pairings
from chessrate.formats.crosstables.several import without_player_lists
from chessrate.formats.files.source import Hints, Unrecognised
from chessrate.formats.games.game_list import read_game_list
from chessrate.formats.games.layout import find_layout, sheets_of_fixtures
from chessrate.formats.games.pairings import GameList
from chessrate.formats.logs.table import refuse_log
from chessrate.formats.repeats import repeated_games
from chessrate.formats.tables.delimited import delimited_grid
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Grid, grid_of
from chessrate.formats.tables.workbook import skipped_sheet, workbook_sheets
from chessrate.model.errors import InputError, located
from chessrate.model.names import name_key
from chessrate.model.notes import Note
from chessrate.model.place import Place
from chessrate.model.tournament import Tournament

Table = Tournament | GameList
Results = Counter[tuple[str, str, float]]
"""How often a player had each score against each opponent."""

TABLE_FORMATS: Sequence[Callable[[Grid], Sequence[Table] | None]] = (
    read_player_card,
    read_round_pairings,
    read_crosstable,
    read_player_list,
)


def read_table(table: str | Grid, hints: Hints) -> Sequence[Table]:
    grid = (repaired_grid(table) or delimited_grid(table)) if isinstance(table, str) else table
    grid = without_player_lists(grid)
    if not hints.columns and (parts := _known_table(grid)):
        return parts
    games = grid.rows and read_game_list(grid, hints.columns, both_sides=hints.both_sides)
    if not games:
        refuse_log(grid.rows)
    return games or []


def is_tournament_table(grid: Grid) -> bool:
    return any(map(_has_games, _known_table(grid)))


def is_pasted(text: str) -> bool:
    """Whether its rows must be put together again, which streaming does not do."""
    text = "\n".join(text.split("\n", HEADER_SEARCH_ROWS)[:HEADER_SEARCH_ROWS]) + "\n"
    if repaired_grid(text):
        return True
    # A table that is refused for what it is gets its reason. Other faults are for its reader.
    try:
        _known_table(grid := delimited_grid(text))
    except InputError as error:
        return isinstance(error, Unrecognised)
    return without_player_lists(grid) is not grid


def read_workbook(data: bytes, name: str, hints: Hints, notes: list[Note]) -> list[Table]:
    """Beside a sheet of games, a list of players is neither an event nor an error."""
    sheets: list[tuple[str, Sequence[Table]]] = []
    refusals, layouts = [], {}
    for title, rows in workbook_sheets(data, notes):
        try:
            with located(Place(sheet=title)):
                if (grid := grid_of(rows)).rows:
                    sheets.append((title, parts := read_table(grid, hints)))
                    is_list = any(isinstance(part, GameList) for part in parts)
                    if is_list and (layout := find_layout(grid.rows, hints.columns)):
                        layouts[title] = layout
        except Unrecognised as refusal:
            refusals.append(refusal)
            sheets.append((title, []))
    fixtures = sheets_of_fixtures(layouts)
    sheets = [(title, [] if title in fixtures else parts) for title, parts in sheets]
    if any(_has_games(part) for _, parts in sheets for part in parts):
        sheets = [(title, list(filter(_has_games, parts))) for title, parts in sheets]
    elif refusals:
        raise refusals[0]
    notes += [skipped_sheet(title, name) for title, parts in sheets if not parts]
    return _without_summaries([part for _, parts in sheets for part in parts], notes)


def _without_summaries(parts: list[Table], notes: list[Note]) -> list[Table]:
    """A crosstable may only show again the games that other sheets list."""
    if all(isinstance(part, GameList) for part in parts):
        return parts
    listed = sum((_results(part) for part in parts if isinstance(part, GameList)), Results())
    kept = []
    for part in parts:
        if isinstance(part, Tournament) and (own := _results(part)) and own <= listed:
            notes.append(repeated_games(own.total() // 2))
        else:
            kept.append(part)
    return kept


def _results(part: Table) -> Results:
    if isinstance(part, GameList):
        games = [
            (sides[at].with_plain_name().name, sides[1 - at].with_plain_name().name, outcome)
            for pairing in part.pairings
            for sides in [(pairing.first, pairing.second)]
            for at, outcome in enumerate(pairing.outcomes)
        ]
    else:
        names = {player.number: player.name for player in part.players}
        games = [
            (player.name, names.get(cell.opponent or 0, ""), cell.outcome)
            for player in part.players
            for cell in player.cells
        ]
    return Counter(
        (name_key(own), name_key(other), outcome.points)
        for own, other, outcome in games
        if outcome.played and other
    )


def _known_table(grid: Grid) -> Sequence[Table]:
    return next(filter(None, (read(grid) for read in TABLE_FORMATS)), [])


def _has_games(part: Table) -> bool:
    if isinstance(part, Tournament):
        return any(cell.opponent for player in part.players for cell in player.cells)
    return True
