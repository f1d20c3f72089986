"""A table with a row for each player: a Swiss, a round robin's grid, or a starting list."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import count, takewhile

from chessrate.formats import fields
from chessrate.formats.mirror import check_crosstable, check_rounds, too_many_games
from chessrate.formats.source import cut_off
from chessrate.formats.tables import headings
from chessrate.formats.tables.cells import colour_letters, read_swiss_cell, read_symbol
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Grid, Row, is_total, label
from chessrate.formats.uschess.cells import as_us_chess, read_uschess_cell
from chessrate.model import limits
from chessrate.model import tournament as model
from chessrate.model.errors import InputError, located
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Cell, Player, Tournament
from chessrate.model.words import quoted

_ROUND_HEADING = re.compile(r"(\d{1,3})[^\W\d]{0,6}|(?:r|rd|rnd|round|runde|ronda)(\d{1,3})")
_ANY_GAME = re.compile(r"\d+ ?[wbsznбч] ?[10½]|\d+:[WDL]|[-+=][WB]\d+")
_DIAGONAL = re.compile(r"[*xX\u00d7 ]+")
_USCHESS_GAME = re.compile(r"[DL][ -]*\d+")


def read_crosstable(grid: Grid) -> list[Tournament] | None:
    for index, header in enumerate(grid.rows[:HEADER_SEARCH_ROWS]):
        columns = headings.player_columns(header)
        labels = [label(cell) for cell in header.cells]
        numbered = [i for i, text in enumerate(labels) if text in headings.NUMBER + headings.RANK]
        rounds = _round_columns(header)
        has_details = numbered and {"rating", "federation", "fide_id"} & set(columns)
        is_starting_list = has_details and not set(labels) & set(headings.RESULT)
        if "name" not in columns or not (rounds or is_starting_list):
            continue
        rows = list(_player_rows(grid, index, columns["name"], rounds))
        if not rows:
            raise InputError("The table has headings, but no players.", place=header.where)
        if len(rows) * len(rounds) > 2 * limits.TOURNAMENT_GAMES:
            raise too_many_games()
        players = []
        for number, row in enumerate(rows, start=1):
            with located(row.where):
                players.append(headings.read_player(row, columns, number))
        tournament = _with_games(headings.event_above(grid.rows[:index]), players, rows, rounds)
        players = list(tournament.players)
        if not tournament.is_round_robin:
            players = _renumbered(players, rows, numbered)
        _refuse_unread_games(header, rows, rounds)
        return [check_crosstable(tournament, players)]
    return None


def _round_columns(header: Row) -> list[int]:
    """The columns headed 1, 2, 3 and so on, in any of the usual spellings."""
    by_round: dict[float | None, int] = {}
    for column, text in enumerate(header.cells):
        match = _ROUND_HEADING.fullmatch(label(text))
        by_round.setdefault(read_number(text) or (match and int(match[1] or match[2])), column)
    columns = [by_round[number] for number in takewhile(by_round.__contains__, count(1))]
    check_rounds(len(columns))
    return columns


def _player_rows(grid: Grid, header_index: int, name: int, rounds: list[int]) -> Iterator[Row]:
    header, below = grid.rows[header_index], grid.rows[header_index + 1 :]
    last_heading = max(column for column, text in enumerate(header.cells) if text)
    for row in below:
        if row.cells == header.cells or is_total(row) or len(set(row.cells) - {""}) == 1:
            if row is below[-1] and grid.ends_abruptly and row.cells[0].isdigit():
                raise cut_off(row.where)
            continue
        is_short = len(row.cells) <= max([name, *rounds])
        starts_like_player = read_number(row.cells[0].rstrip(".")) is not None
        if row is below[-1] and grid.ends_abruptly and len(row.cells) <= last_heading:
            widths = {len(other.cells) for other in below[:-1]}
            if (starts_like_player or not row.cells[0]) and len(row.cells) < min(widths, default=0):
                raise cut_off(row.where)
        if is_short and not starts_like_player and not row.cell(rounds[0] if rounds else None):
            continue
        if row.cell(name) or starts_like_player:
            yield row


def _with_games(
    tournament: Tournament, players: Sequence[Player], rows: Sequence[Row], rounds: list[int]
) -> Tournament:
    texts = [[row.cell(column) for column in rounds] for row in rows]
    everything = [text for line in texts for text in line]
    diagonal = [line[index] for index, line in enumerate(texts[: len(rounds)])]
    is_grid = bool(diagonal) and all(map(_DIAGONAL.fullmatch, diagonal))
    if any(":" in text for text in everything):
        tournament = tournament._replace(system="elo")
    if is_uschess := any(map(_USCHESS_GAME.fullmatch, everything)):
        tournament = as_us_chess(tournament)
    colours = colour_letters(everything)

    def cells_of(player: Player, line: Sequence[str]) -> Iterator[Cell]:
        for column, text in enumerate(line, start=1):
            cells: Sequence[Cell | None]
            if is_grid:
                cells = [] if column == player.number else _grid_cells(text, column)
            elif is_uschess:
                cells = [read_uschess_cell(text, column)]
            else:
                cells = [read_swiss_cell(text, column, colours)]
            if None in cells:
                raise InputError(
                    f"{quoted(text)} under round {column} is not a result: "
                    "write it like the cells around it.",
                    place=player.where,
                )
            yield from filter(None, cells)

    pairs = zip(players, texts, strict=True)
    return tournament._replace(
        players=tuple(
            player._replace(cells=tuple(cells_of(player, line))) for player, line in pairs
        ),
        is_round_robin=is_grid,
    )


def _grid_cells(text: str, opponent: int) -> list[Cell | None]:
    """A double round robin has two results in a cell."""
    single = None if " " in text else read_symbol(text)
    outcomes = [single] if single else [read_symbol(symbol) for symbol in text.replace(" ", "")]
    if text == ".":
        outcomes = [model.PENDING]
    return [outcome and Cell(None, opponent, None, outcome) for outcome in outcomes]


def _renumbered(players: list[Player], rows: Sequence[Row], numbered: list[int]) -> list[Player]:
    """Cells refer to a numbered column or to the rows' order: take whichever mirrors best."""
    candidates: list[list[int]] = []
    for column in numbered:
        found = [fields.read_serial(row.cell(column)) or 0 for row in rows]
        if len(set(found) - {0}) == len(rows):
            candidates.append(found)
        elif found[0]:
            # A rank is blank or repeated in a tie, and a later page does not start at 1.
            candidates.append(list(range(found[0], found[0] + len(rows))))
    candidates.append(list(range(1, len(rows) + 1)))

    def mirrored(numbers: list[int]) -> int:
        sides = {
            (number, cell.round, cell.opponent)
            for number, player in zip(numbers, players, strict=True)
            for cell in player.cells
        }
        known = set(numbers)
        checked = [(other, round_, own) in sides for own, round_, other in sides if other in known]
        return checked.count(True) - checked.count(False)

    best = max(candidates, key=mirrored)
    return [player._replace(number=number) for player, number in zip(players, best, strict=True)]


def _refuse_unread_games(header: Row, rows: Sequence[Row], rounds: Collection[int]) -> None:
    """A round under a heading that is not known must not be lost."""
    for row in rows:
        for column, text in enumerate(row.cells):
            if column not in rounds and _ANY_GAME.fullmatch(text):
                raise InputError(
                    f"The column {quoted(header.cell(column))} holds games: "
                    "head the rounds 1, 2, 3 and so on, with none missing.",
                    place=header.where,
                )
