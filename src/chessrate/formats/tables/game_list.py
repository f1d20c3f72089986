"""A plain list of games, as a tournament."""

from collections.abc import Sequence

from chessrate.formats import fields
from chessrate.formats.pairings import GameList, Pairing, Side
from chessrate.formats.source import cut_off
from chessrate.formats.tables.game_dates import DAY_FIRST, game_day, settle_order
from chessrate.formats.tables.game_rows import ResultReader, is_game_row
from chessrate.formats.tables.grid import Grid, Row
from chessrate.formats.tables.layout import Layout, find_layout
from chessrate.model.errors import InputError, located
from chessrate.model.numbers import read_number
from chessrate.model.tournament import WHITE, Tournament


def read_game_list(grid: Grid, columns: str | None = None) -> list[GameList] | None:
    layout = find_layout(grid.rows, columns)
    if layout is None:
        return None
    rows = [row for row in grid.rows[layout.first_row :] if is_game_row(row, layout)]
    check_last_row(grid.rows[-1], layout, rows, ends_abruptly=grid.ends_abruptly)
    if not rows:
        raise InputError("The table has headings, but no games.")
    notes = [layout.note] if layout.note else []
    try:
        order = settle_order((row.line, row.cell(layout.columns.get("date"))) for row in rows)
    except InputError:
        # Within one event the dates only choose the edition of the rules.
        order = DAY_FIRST
        notes.append("The dates could be read two ways, and are read day first; --date overrides.")

    reader = ResultReader(layout, rows)
    events: dict[str, GameList] = {}
    for row in rows:
        name = row.cell(layout.columns.get("event"))
        if name not in events:
            events[name] = GameList(Tournament(name, [], "elo", notes=list(notes)), [])
        round_number = read_number(row.cell(layout.columns.get("round")))
        with located(row.where):
            pairing = Pairing(
                row.where,
                _side(row, layout, "1"),
                _side(row, layout, "2"),
                reader.outcomes(row),
                int(round_number) if round_number and round_number >= 1 else None,
                game_day(row.cell(layout.columns.get("date")), order),
                WHITE if layout.has_colours else None,
            )
        events[name].pairings.append(pairing)
    return list(events.values())


def check_last_row(row: Row, layout: Layout, others: Sequence[Row], *, ends_abruptly: bool) -> None:
    """A last line with no newline was cut if it lacks a cell, or ends in the stump of one."""
    if not ends_abruptly or not (is_game_row(row, layout) or row.cells[0][:1].isdigit()):
        return
    at, last = layout.columns, len(row.cells) - 1
    roles = ("player1", "player2", "result", "score1", "score2", "rating1", "rating2")
    column = {other.cell(last) for other in others if other.line != row.line} - {""}
    is_stump = False
    if column and last == at.get("result"):
        is_stump = row.cells[last] in ("0", "1", "1/2") and all("-" in text for text in column)
    elif column and last in (at.get("rating1"), at.get("rating2")):
        is_stump = 0 < (read_number(row.cells[last]) or 0) < 400 and min(map(len, column)) > 3
    if is_stump or last < max(at.get(role, 0) for role in roles):
        raise cut_off(row.where)


def _side(row: Row, layout: Layout, which: str) -> Side:
    return Side(
        row.cell(layout.columns[f"player{which}"]),
        fields.read_rating(row.cell(layout.columns.get(f"rating{which}"))),
        fields.read_fide_id(row.cell(layout.columns.get(f"id{which}"))),
    )
