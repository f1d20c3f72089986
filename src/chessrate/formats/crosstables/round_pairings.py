"""Pairings and results for one round or several, from chess-results.com or Vega."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from chessrate.formats import fields
from chessrate.formats.crosstables import headings
from chessrate.formats.crosstables.captions import event_above, read_round_caption
from chessrate.formats.crosstables.columns import find_player_columns
from chessrate.formats.files.source import cut_off
from chessrate.formats.people import headings as people
from chessrate.formats.people.headings import Columns
from chessrate.formats.results import read_result, unknown_result
from chessrate.formats.schedule import with_dates
from chessrate.formats.tables.grid import (
    HEADER_SEARCH_ROWS,
    Grid,
    Row,
    find_column,
    label,
    vocabulary,
)
from chessrate.model.errors import located
from chessrate.model.game_record import GameList, GameRecord, Side
from chessrate.model.names import read_title
from chessrate.model.notes import Note, assumption
from chessrate.model.numbers import read_number
from chessrate.model.tournament import BLACK, WHITE, Tournament

_WHITE = vocabulary("white whiteplayer weiß weiss blancas blancs белые")
_BLACK = vocabulary("black blackplayer schwarz negras noirs черные")
_SPACED_RESULT = re.compile(r"[-+01½] - [-+01½]")
_NUMBERED_NAME = re.compile(r"(\d{1,4}) (\D+(?:\(\d+\))?)")
# In a team match a mark before each name gives the colour.
_COLOURS = {"w ": WHITE, "s ": BLACK}
_NOTE = "The file holds only some rounds' pairings, so the changes are for those games alone."


class _Layout(NamedTuple):
    result: int
    first: Columns
    second: Columns
    is_for_teams: bool


def read_round_pairings(grid: Grid) -> list[GameList] | None:
    for index, header in headings.possible_headers(grid):
        if read_number(header.cells[0]) is not None:
            continue
        notes: list[Note] = []
        if layout := _layout(header, grid.rows[index + 1 : index + HEADER_SEARCH_ROWS], notes):
            event = event_above(grid.rows[:index])
            event = event.noting(assumption("some-rounds", _NOTE), *dict.fromkeys(notes))
            return [_games(event, grid, index, layout)]
    return None


def _layout(header: Row, below: Sequence[Row], notes: list[Note]) -> _Layout | None:
    """The two sides have the same headings, either side of the result or of a team's dash."""
    is_board = label(header.cells[0]) in headings.BOARD
    if not is_board and not any(map(_SPACED_RESULT.fullmatch, below[0].cells if below else ())):
        return None
    labels = [label(cell) for cell in header.cells]
    rows = [row for row in below if read_number(row.cells[0]) is not None]
    results = Counter(
        at for row in rows for at, text in enumerate(row.cells) if _SPACED_RESULT.fullmatch(text)
    )
    result = find_column(labels, headings.RESULT)
    result = max(results, key=results.__getitem__, default=None) if result is None else result
    is_for_teams = "-" in header.cells and all(row.cell(labels.index("-")) == "-" for row in rows)
    if is_for_teams and result is None:
        result = len(labels) - 1
    if result is None or not rows:
        return None
    middle = labels.index("-") if is_for_teams else result
    shared = set(labels[:middle]) & set(labels[middle + 1 :]) - {""}
    # A club's own list may repeat headings too, but it gives each game's date.
    is_dated = any(re.search(r"\d[/.-]\d\d?[/.-]\d", text) for text in rows[0].cells)
    is_known = is_board or is_for_teams or (len(shared) > 1 and not is_dated)
    if not is_known or set(labels[:middle]) & set(_BLACK):
        return None
    end = result if result > middle else len(labels)
    first = _half(header, rows, range(1, middle), notes)
    second = _half(header, rows, range(middle + 1, end), notes)
    if "name" not in first or "name" not in second:
        return None
    return _Layout(result, first, second, is_for_teams)


def _half(header: Row, rows: Sequence[Row], span: range, notes: list[Note]) -> Columns:
    """The columns of one side."""
    texts = [text if at in span else "" for at, text in enumerate(header.cells)]
    texts = ["Name" if label(text) in _WHITE + _BLACK else text for text in texts]
    others = [at for at in range(len(texts)) if at not in span]
    columns = find_player_columns(Row(header.line, texts), rows, others, notes)
    number = find_column([label(text) for text in texts], people.NUMBER)
    return columns if number is None else columns | {"number": number}


def _games(event: Tournament, grid: Grid, header: int, layout: _Layout) -> GameList:
    pairings, round_number, day = [], None, None
    teams = ("", "")
    for index, row in enumerate(grid.rows):
        if row.is_caption:
            if caption := read_round_caption(row, is_in_table=index >= header - 1):
                dated = with_dates(event._replace(start=None, notes=()), caption.date)
                round_number, day = caption.number, dated.start
                event = event.noting(*(note for note in dated.notes if note not in event.notes))
        elif layout.is_for_teams and label(row.cells[0]) in headings.BOARD:
            teams = row.cell(layout.first["name"]), row.cell(layout.second["name"])
        elif read_number(row.cells[0]) is not None and (index > header or row.cell(layout.result)):
            is_cut = row is grid.rows[-1] and len(row.cells) < len(grid.rows[header].cells)
            if len(row.cells) <= layout.second["name"] or (
                is_cut and grid.ends_abruptly and _has_game(row, layout.result)
            ):
                raise cut_off(row.where)
            with located(row.where):
                pairings.append(_pairing(row, layout, teams)._replace(round=round_number, day=day))
    return GameList(event, pairings)


def _has_game(row: Row, result: int) -> bool:
    return read_number(row.cell(result)) is None


def _pairing(row: Row, layout: _Layout, teams: tuple[str, str]) -> GameRecord:
    outcomes = read_result(row.cell(layout.result))
    if outcomes is None:
        raise unknown_result(row.cell(layout.result))
    sides = [_side(row, layout.first), _side(row, layout.second)]
    colour: str | None = WHITE
    board = None
    if layout.is_for_teams:
        colour = _COLOURS.get(sides[0].name[:2])
        names = (re.sub(r"^[ws](?: |$)", "", side.name) for side in sides)
        sides = [
            side._replace(name=name or "bye", team=team)
            for side, name, team in zip(sides, names, teams, strict=True)
        ]
        board = fields.read_serial(row.cells[0].rpartition(".")[2])
    # A lone score is a bye, whatever the page's language calls it.
    elif not _has_game(row, layout.result) and not sides[1].number and not sides[1].rating:
        sides[1] = Side("bye")
    return GameRecord(row.where, sides[0], sides[1], outcomes, first_colour=colour, board=board)


def _side(row: Row, columns: Columns) -> Side:
    """Vega puts the number and the title before the name, in its cell."""
    name, number = row.cell(columns["name"]), row.cell(columns.get("number"))
    if "number" not in columns and (numbered := _NUMBERED_NAME.fullmatch(name)):
        number, name = numbered.groups()
    title, name = fields.without_title(name)
    return Side(
        name,
        fields.read_rating(row.cell(columns.get("rating"))),
        title=title or (read_title(row.cell(columns["title"])) if "title" in columns else None),
        federation=fields.read_federation(row.cell(columns.get("federation"))),
        number=fields.read_serial(number),
    )
