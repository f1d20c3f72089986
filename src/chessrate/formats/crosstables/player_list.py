"""A table of players with no games: a starting list is read, and the others are refused."""

from collections.abc import Sequence

from chessrate.formats.crosstables import headings
from chessrate.formats.crosstables.captions import event_above
from chessrate.formats.crosstables.columns import name_column
from chessrate.formats.crosstables.crosstable import player_rows, read_players
from chessrate.formats.files.source import Unrecognised
from chessrate.formats.games.layout import find_layout
from chessrate.formats.people import headings as people
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Grid, Row, label
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Tournament

_STANDINGS = (
    "These are standings, which hold no games. Give the crosstable (on chess-results.com, "
    '"Final Ranking crosstable" or "Starting rank crosstable"), or the pairings of each round.'
)
_ROSTER = "This is a team's roster, which holds no games. Give the board pairings of each round."


def read_player_list(grid: Grid) -> list[Tournament] | None:
    for index, header in headings.possible_headers(grid):
        columns = headings.player_columns(header)
        if not columns:
            continue
        labels = [label(cell) for cell in header.cells]
        has_details = bool({"rating", "federation", "fide_id"} & set(columns))
        has_places = bool(set(labels) & set(people.RANK))
        is_numbered = has_places or bool(set(labels) & set(people.NUMBER))
        is_by_board = labels[0] in headings.BOARD
        if not (has_details and (is_numbered or is_by_board)) and not has_places:
            continue
        if set(labels) & set(headings.SIGNS_OF_GAMES) or find_layout([header]):
            return None
        name = columns.get("name")
        if name is None:
            name = name_column(header, grid.rows[index + 1 : index + HEADER_SEARCH_ROWS], ())
        if name is None:
            continue
        rows = list(player_rows(grid, index, name, []))
        # In a list of games the names come again and again.
        repeats = len({row.cell(name) for row in rows}) < 0.9 * len(rows)
        if repeats or any({"1-0", "0-1"} & set(row.cells) for row in rows):
            return None
        if is_by_board and "name" in columns:
            raise Unrecognised(_ROSTER)
        if _has_points(header, rows, columns.get("points")):
            raise Unrecognised(_STANDINGS)
        if "name" in columns and has_details:
            return [read_players(event_above(grid.rows[:index]), header, rows, [])]
    return None


def _has_points(header: Row, rows: Sequence[Row], points: int | None) -> bool:
    """Under a heading that is not known, points are small numbers that have halves or only fall."""
    for at, heading in enumerate(header.cells):
        numbers = [read_number(row.cell(at)) or 0 for row in rows]
        if any(numbers) and (at == points or label(heading) == "tb1"):
            return True
        has_halves = any(number % 1 == 0.5 for number in numbers)
        only_falls = len(set(numbers)) > 2 and numbers == sorted(numbers, reverse=True)
        is_serial = label(heading) in people.NUMBER + people.RANK
        if (has_halves or only_falls) and max(numbers) < 100 and not is_serial:
            return True
    return False
