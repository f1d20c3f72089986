"""Which way each file of a player's record is read."""

from collections.abc import Iterable, Iterator, Sequence

from chessrate.formats.files.archives import unpack
from chessrate.formats.files.decoding import whole_text
from chessrate.formats.files.source import Hints, Source, Unrecognised, without_repeats
from chessrate.formats.logs.table import read_log
from chessrate.formats.pgn.detect import is_pgn
from chessrate.formats.tables.delimited import delimited_grid
from chessrate.formats.tables.grid import Grid, grid_of
from chessrate.formats.tables.workbook import is_workbook, skipped_sheet, workbook_sheets
from chessrate.model.errors import InputError, located
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note
from chessrate.model.place import Place

_HOW = "A log needs columns headed opponent_rating and result, and usually date and event."


def read_logs(
    sources: Iterable[Source], encoding: str | None, date_order: int | None, notes: list[Note]
) -> list[list[LoggedGame]]:
    """The games of each tournament, file or sheet. Tournaments come first, as they know most."""
    logs: list[list[LoggedGame]] = []
    others = []
    for source in without_repeats(unpack(sources), notes):
        with located(Place(source.name)):
            found = list(_own_logs(source, encoding, date_order, notes))
        logs += found
        others += [] if found else [source]
    return [*_tournaments(others, encoding, notes), *logs] if others else logs


def _own_logs(
    source: Source, encoding: str | None, date_order: int | None, notes: list[Note]
) -> Iterator[list[LoggedGame]]:
    data, skipped, has_log = source.read(), [], False
    grids: dict[str, Grid] = {}
    if is_workbook(data):
        grids = {title: grid_of(rows) for title, rows in workbook_sheets(data, notes)}
    else:
        try:
            text = whole_text(source, encoding, notes)
            grids = {} if is_pgn(text) else {"": _grid(text)}
        except InputError:
            return  # It may be a tournament's file, whose own reader says what is wrong.
        if not grids:
            from chessrate.formats.logs.sides import pgn_sides

            yield list(pgn_sides(text, source.name))
    for title, grid in grids.items():
        with located(Place(sheet=title)):
            games = read_log(grid, Place(source.name, title), date_order, notes)
        if games is None:
            skipped += [skipped_sheet(title, source.name)] if grid.rows else []
        else:
            has_log = True
            yield games
    notes += skipped if has_log else []


def _grid(text: str) -> Grid:
    if text.lstrip()[:1] != "<":
        return delimited_grid(text)
    from chessrate.formats.tables.webpage import read_webpage

    return read_webpage(text).grid


def _tournaments(
    sources: Sequence[Source], encoding: str | None, notes: list[Note]
) -> Iterator[list[LoggedGame]]:
    # A log alone is answered without the wait for these.
    from chessrate.formats.games.pairings import GameList
    from chessrate.formats.logs.sides import listed_sides, tournament_sides
    from chessrate.formats.reading import join_parts, parts_of

    try:
        parts = [part for source in sources for part in parts_of(source, Hints(encoding), notes)]
    except Unrecognised as error:
        error.cause, error.remedy = f"{error.cause} {_HOW}", ""
        raise
    for tournament in join_parts([part for part in parts if not isinstance(part, GameList)]):
        yield list(tournament_sides(tournament))
    lists: dict[str, list[LoggedGame]] = {}
    for part in parts:
        if isinstance(part, GameList):
            lists.setdefault(part.event.file, []).extend(listed_sides(part))
    yield from lists.values()
