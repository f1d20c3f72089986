"""A table with a row for each game, read whole: the events that it holds."""

from chessrate.formats import fields
from chessrate.formats.crosstables.mirror import too_many_games
from chessrate.formats.files.source import Unrecognised
from chessrate.formats.games.both_sides import both_sides_notes, once_each
from chessrate.formats.games.dates import DAY_FIRST, game_day, settle_order
from chessrate.formats.games.layout import Layout, find_layout
from chessrate.formats.games.pairings import GameList, Pairing, Side
from chessrate.formats.games.rows import ResultReader, check_last_row, is_game_row
from chessrate.formats.tables.grid import Grid, Row
from chessrate.model import limits
from chessrate.model.errors import InputError, located
from chessrate.model.notes import assumption
from chessrate.model.numbers import read_number
from chessrate.model.tournament import WHITE, Tournament


def read_game_list(
    grid: Grid, columns: str | None = None, *, both_sides: bool = False
) -> list[GameList] | None:
    layout = find_layout(grid.rows, columns)
    if layout is None:
        return None
    rows = [row for row in grid.rows[layout.first_row :] if is_game_row(row, layout)]
    check_last_row(grid.rows[-1], layout, rows, ends_abruptly=grid.ends_abruptly)
    if not rows:
        raise Unrecognised("The table has headings, but no games.")
    if len(rows) > limits.TOURNAMENT_GAMES * (2 if both_sides else 1):
        raise too_many_games()
    reader = ResultReader(layout, rows)
    notes = [*layout.notes, *(() if both_sides else both_sides_notes(rows, layout, reader))]
    try:
        order = settle_order((row.line, row.cell(layout.columns.get("date"))) for row in rows)
    except InputError:
        # Within one event the dates only choose the edition of the rules.
        order = DAY_FIRST
        text = "The dates could be read two ways, and are read day first."
        notes.append(assumption("date-order", text, "{date} sets the first day."))

    events: dict[str, GameList] = {}
    for row in once_each(rows, layout, reader) if both_sides else rows:
        name = row.cell(layout.columns.get("event"))
        if name not in events:
            events[name] = GameList(Tournament(name, (), "elo", notes=tuple(notes)), [])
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


def _side(row: Row, layout: Layout, which: str) -> Side:
    return Side(
        row.cell(layout.columns[f"player{which}"]),
        fields.read_rating(row.cell(layout.columns.get(f"rating{which}"))),
        fields.read_fide_id(row.cell(layout.columns.get(f"id{which}"))),
    )
