"""A page or a sheet with several tables: where each begins, and which of them hold games."""

import re
from collections.abc import Iterator, Sequence

from chessrate.formats.crosstables import headings
from chessrate.formats.crosstables.cells import is_game
from chessrate.formats.crosstables.game_columns import may_head_a_grid, round_columns
from chessrate.formats.games.layout import find_layout
from chessrate.formats.people import headings as people
from chessrate.formats.tables.grid import Grid, Row, label

_FIRST_WORDS = frozenset(people.NAME + headings.RESULT)
_HEADINGS = _FIRST_WORDS.union(
    headings.SIGNS_OF_GAMES, people.RANK, people.NUMBER, headings.POINTS, people.RATING
)
_RESULT = re.compile(r"(?:[01½]|1/2) ?[-:\u2013\u2212] ?(?:[01½]|1/2)")


def without_player_lists(grid: Grid) -> Grid:
    """Beside a table of games, a ranking or a list of entries adds nothing."""
    kept = list(_outside_player_lists(grid.rows))
    if len(kept) == len(grid.rows) or not (any(map(holds_game, kept)) or find_layout(kept)):
        return grid
    return Grid(kept, grid.ends_abruptly and kept[-1] is grid.rows[-1])


def table_end(rows: Sequence[Row], header: int) -> int:
    """The index at which the next table begins, with its captions."""
    for index in range(header + 2, len(rows) - 1):
        # A long table repeats its header, but does not start again from its first number.
        restarts = rows[index + 1].cells[0] == rows[header + 1].cells[0] != ""
        if _is_header(rows[index]) and (restarts or rows[index].cells != rows[header].cells):
            return next(at for at in range(index, header, -1) if not rows[at - 1].is_caption)
    return len(rows)


def holds_game(row: Row) -> bool:
    return any(is_game(text) or _RESULT.fullmatch(text) for text in row.cells)


def _is_header(row: Row) -> bool:
    # The first test is quick, and spares a long list of games the others.
    if _FIRST_WORDS.isdisjoint(map(str.lower, row.cells)) or holds_game(row):
        return False
    return len(_HEADINGS.intersection(map(label, row.cells))) > 1


def _outside_player_lists(rows: Sequence[Row]) -> Iterator[Row]:
    width = 0
    for index, row in enumerate(rows):
        if _is_header(row):
            width = 0 if _heads_games(row, rows[index + 1 : index + 3]) else len(row.cells)
        elif width and not row.is_caption:
            has_figures = any(text[:1].isdigit() for text in row.cells)
            width *= len(row.cells) == width and has_figures and not holds_game(row)
        if not width or row.is_caption:
            yield row


def _heads_games(header: Row, below: Sequence[Row]) -> bool:
    return bool(
        set(map(label, header.cells)) & set(headings.SIGNS_OF_GAMES)
        or any(map(holds_game, below))
        or round_columns(header, below, has_names=True)
        or may_head_a_grid(header, below)
        or find_layout([header])
    )
