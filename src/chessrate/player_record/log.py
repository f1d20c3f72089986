"""Stored games are the rows of a log, and are read as a file's would be."""

from collections.abc import Sequence

from chessrate.careers.sides import listed_sides
from chessrate.formats.files.source import Reading
from chessrate.formats.games.dates import DAY_FIRST
from chessrate.formats.games.layout import find_layout
from chessrate.formats.games.log_writer import LOG_HEADINGS, log_row
from chessrate.formats.games.table import GameTable
from chessrate.formats.tables.grid import Row, grid_of
from chessrate.games.reading import by_list
from chessrate.model.errors import InputError
from chessrate.model.game_record import GameRecord
from chessrate.model.identity import People
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note
from chessrate.model.place import NOWHERE
from chessrate.player_record.record import Cells, StoredGame, cells_of, only

_READING = Reading(both_sides=False, date_order=DAY_FIRST, takes_logs=True)


def log_rows(games: Sequence[StoredGame]) -> list[list[str]]:
    """Under `LOG_HEADINGS`."""
    return [[game.cells.get(heading, "") for heading in LOG_HEADINGS] for game in games]


def game_records(games: Sequence[StoredGame], notes: list[Note]) -> list[GameRecord]:
    """Each record, and any error, has its stored game's place."""
    header = Row(0, list(LOG_HEADINGS))
    layout = find_layout([header])
    assert layout
    grid = grid_of([header, *(Row(*each) for each in enumerate(log_rows(games), 1))])
    table = GameTable(layout, grid.rows, lambda: [grid], NOWHERE, _READING, notes)
    places = {line: game.where for line, game in enumerate(games, 1)}
    try:
        found = [record for each in by_list(table.game_lists()) for record in each]
    except InputError as error:
        raise InputError(error.cause, place=places.get(error.place.line or 0, NOWHERE)) from None
    return [record._replace(where=places[record.where.line or 0]) for record in found]


def logged_games(games: Sequence[StoredGame]) -> list[tuple[StoredGame, LoggedGame]]:
    """Without the byes."""
    stored = {game.where: game for game in games}
    return [(stored[game.where], game) for game in listed_sides(game_records(games, []), People())]


def spans(event: Cells, game: Cells) -> bool:
    """Whether the game's day, if it has one, is among the event's."""
    day = game.get("date", "")
    return not day or event.get("start", day) <= day <= event.get("end", day)


def joined(weaker: Cells, stronger: Cells) -> dict[str, str]:
    """Two accounts of one game. Its day must stay among its event's, so the weaker gives way."""
    cells = {**weaker, **stronger}
    if spans(cells, cells):
        return cells
    return {
        n: text for n, text in cells.items() if n in stronger or n not in ("date", "start", "end")
    }


def line_of(cells: Cells) -> str:
    """The game, in a few words."""
    rating = cells.get("opponent_rating", "unrated").removesuffix(".0")
    opponent = f"{cells['opponent']} ({rating})" if "opponent" in cells else rating
    days = " to ".join(dict.fromkeys(only(cells, ("start", "end")).values()))
    about = ", ".join(filter(None, (cells.get("event"), cells.get("date", days))))
    return f"{cells.get('result', 'to play')} against {opponent}{f' ({about})' * bool(about)}"


def cells_for(game: LoggedGame) -> dict[str, str]:
    return cells_of(log_row(game))
