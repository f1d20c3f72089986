"""Stored games are the rows of a log, and are read as a file's would be."""

from collections.abc import Collection, Sequence

from chessrate.careers.sharing import entry_under, home_of, under
from chessrate.careers.sides import listed_sides
from chessrate.formats.files.source import Reading
from chessrate.formats.games.dates import DAY_FIRST
from chessrate.formats.games.layout import find_layout
from chessrate.formats.games.log_writer import LOG_HEADINGS, headings_of, log_row, terms_of
from chessrate.formats.games.table import GameTable
from chessrate.formats.tables.grid import Row, grid_of
from chessrate.games.reading import by_list
from chessrate.model.errors import InputError
from chessrate.model.game_record import ANY_SYSTEM, MARKED_UNRATED, GameRecord, SystemEntry
from chessrate.model.identity import People
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note
from chessrate.model.place import NOWHERE
from chessrate.player_record.record import (
    FURTHER_HEADINGS,
    Cells,
    PlayerRecord,
    StoredGame,
    cells_of,
    only,
)
from chessrate.systems import system_names
from chessrate.systems.base import System

_READING = Reading(both_sides=False, date_order=DAY_FIRST, takes_logs=True)
OPPONENTS_RATINGS = [headings_of(name)[0] for name in (ANY_SYSTEM, *system_names())]


def _table(games: Sequence[Cells], needed: Collection[str] = ()) -> list[list[str]]:
    """The headings, and then a row for each game."""
    used = {*needed, *(name for cells in games for name in cells)}
    headings = [*LOG_HEADINGS, *(heading for heading in FURTHER_HEADINGS if heading in used)]
    return [headings, *([cells.get(heading, "") for heading in headings] for cells in games)]


def exported_log(record: PlayerRecord) -> list[list[str]]:
    """Beside other systems' columns, the main system's must say whose they are too."""
    games = [game.cells for game in record.games]
    own = headings_of(record.system.name)
    if record.others and own[0] in FURTHER_HEADINGS:
        names = dict(zip(headings_of(ANY_SYSTEM), own, strict=False))
        names |= zip(terms_of(ANY_SYSTEM), terms_of(record.system.name), strict=True)
        games = [
            cells if "online_site" in cells else {names.get(n, n): t for n, t in cells.items()}
            for cells in games
        ]
    return _table(games)


def as_kept(game: LoggedGame, record: PlayerRecord) -> LoggedGame:
    """With the ratings under the record's main system in the cells that name none."""
    system, home = record.system, home_of(game, record.systems)
    if home != system.name and not (game.by_system or game.online):
        return under(game, home)
    entry = entry_under(game, system.name)
    others = [
        each
        for each in game.by_system
        if each.system not in (ANY_SYSTEM, system.name) and each.is_rated is not None
    ]
    if entry is None:
        return game._replace(by_system=tuple(others))
    own, opponent = entry.ratings
    game = game._replace(own_rating=own, opponent_rating=opponent, **entry.terms.given())
    is_unrated = entry.is_rated is False
    if not others:
        return game._replace(by_system=(), left_out=MARKED_UNRATED if is_unrated else game.left_out)
    mark = [SystemEntry(system.name, (None, None), False)] * is_unrated
    return game._replace(by_system=(entry._replace(system=ANY_SYSTEM), *others, *mark))


def game_records(
    games: Sequence[StoredGame], notes: list[Note], others: Sequence[System] = ()
) -> list[GameRecord]:
    """Each record, and any error, has its stored game's place."""
    # A further system rates only the games that name it, even while none does.
    rows = _table([game.cells for game in games], [headings_of(each.name)[0] for each in others])
    header = Row(0, rows[0])
    layout = find_layout([header], systems=system_names())
    assert layout
    grid = grid_of([header, *(Row(*each) for each in enumerate(rows[1:], 1))])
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
    rating = next(iter(only(cells, OPPONENTS_RATINGS).values()), "unrated").removesuffix(".0")
    opponent = f"{cells['opponent']} ({rating})" if "opponent" in cells else rating
    days = " to ".join(dict.fromkeys(only(cells, ("start", "end")).values()))
    about = ", ".join(filter(None, (cells.get("event"), cells.get("date", days))))
    return f"{cells.get('result', 'to play')} against {opponent}{f' ({about})' * bool(about)}"


def cells_for(game: LoggedGame) -> dict[str, str]:
    return cells_of(log_row(game))
