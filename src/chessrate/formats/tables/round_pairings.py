"""chess-results.com's pairings and results for one round, or for several."""

import re

from chessrate.formats import fields
from chessrate.formats.pairings import GameList, Pairing, Side
from chessrate.formats.results import read_result, unknown_result
from chessrate.formats.source import cut_off
from chessrate.formats.tables import headings
from chessrate.formats.tables.grid import (
    HEADER_SEARCH_ROWS,
    Grid,
    Row,
    find_column,
    label,
    vocabulary,
)
from chessrate.model.errors import located
from chessrate.model.names import read_title
from chessrate.model.notes import assumption
from chessrate.model.numbers import read_number

_BOARD = vocabulary("bo br brett mesa ech доска")
_PLAYER = vocabulary("white black weiß weiss schwarz blancas negras blancs noirs белые черные")
_ROUND = re.compile(r"^(?:round|runde|ronda|ronde) (\d{1,3})\b|^(\d{1,3})\. ?(?:r|тур)", re.I)
_NOTE = "The file holds only some rounds' pairings, so the changes are for those games alone."


def read_round_pairings(grid: Grid) -> list[GameList] | None:
    for index, header in enumerate(grid.rows[:HEADER_SEARCH_ROWS]):
        labels = [label(cell) for cell in header.cells]
        result = find_column(labels, headings.RESULT)
        if result is None or labels[0] not in _BOARD:
            continue
        first, second = _half(labels, 1, result), _half(labels, result + 1, len(labels))
        if "name" in first and "name" in second:
            event = headings.event_above(grid.rows[:index]).noting(assumption("some-rounds", _NOTE))
            return [GameList(event, _pairings(grid, index, result, (first, second)))]
    return None


def _half(labels: list[str], start: int, end: int) -> dict[str, int]:
    """The columns on one side of the result."""
    roles = {
        "name": _PLAYER + headings.NAME,
        "rating": headings.RATING,
        "number": headings.NUMBER,
        "federation": headings.FEDERATION,
    }
    found = {role: find_column(labels[start:end], words) for role, words in roles.items()}
    columns = {role: start + column for role, column in found.items() if column is not None}
    if "name" in columns and not labels[columns["name"] - 1]:
        columns["title"] = columns["name"] - 1
    return columns


def _pairings(
    grid: Grid, header: int, result: int, halves: tuple[dict[str, int], dict[str, int]]
) -> list[Pairing]:
    pairings, round_number = [], None
    for index, row in enumerate(grid.rows):
        if row.is_caption and (match := _ROUND.match(max(row.cells, key=len))):
            round_number = int(match[1] or match[2])
        elif read_number(row.cells[0]) is not None and (index > header or row.cell(result)):
            is_cut = row is grid.rows[-1] and len(row.cells) < len(grid.rows[header].cells)
            if len(row.cells) <= halves[1]["name"] or (
                is_cut and grid.ends_abruptly and _has_game(row, result)
            ):
                raise cut_off(row.where)
            with located(row.where):
                pairings.append(_pairing(row, result, halves, round_number))
    return pairings


def _has_game(row: Row, result: int) -> bool:
    return read_number(row.cell(result)) is None


def _pairing(
    row: Row, result: int, halves: tuple[dict[str, int], dict[str, int]], round_number: int | None
) -> Pairing:
    outcomes = read_result(row.cell(result))
    if outcomes is None:
        raise unknown_result(row.cell(result))
    first, second = (_side(row, columns) for columns in halves)
    # A lone score is a bye, whatever the page's language calls it.
    if not _has_game(row, result) and not second.number and not second.rating:
        second = Side("bye")
    return Pairing(row.where, first, second, outcomes, round_number)


def _side(row: Row, columns: dict[str, int]) -> Side:
    return Side(
        row.cell(columns["name"]),
        fields.read_rating(row.cell(columns.get("rating"))),
        title=read_title(row.cell(columns["title"])) if "title" in columns else None,
        federation=fields.read_federation(row.cell(columns.get("federation"))),
        number=fields.read_serial(row.cell(columns.get("number"))),
    )
