"""A TRF has one cell for each player and round. This finds a round for games that lack one."""

from collections.abc import Sequence
from itertools import count

from chessrate.formats.mirror import NOT_IN_FILE
from chessrate.model.tournament import Cell, Player

Rounds = dict[int, Cell]


def lay_out_rounds(players: Sequence[Player]) -> tuple[dict[int, Rounds], bool]:
    """Each player's cells by round, and whether any round had to be chosen here."""
    laid: dict[int, Rounds] = {player.number: {} for player in players}
    seats = {player.number: seat for seat, player in enumerate(players)}
    is_grid = all(len({c.opponent for c in p.cells} - {None}) == len(players) - 1 for p in players)
    was_chosen = False
    for sides in sorted(_games(players), key=lambda sides: sides[0][1].round is None):
        own_round = sides[0][1].round
        first, step = own_round or 1, 1
        if own_round is None and is_grid and len(sides) == 2:
            first, step = _round_robin_slot(seats[sides[0][0]], seats[sides[1][0]], len(players))
        free = next(n for n in count(first, step) if all(n not in laid[own] for own, _ in sides))
        was_chosen = was_chosen or free != own_round
        for number, cell in sides:
            laid[number][free] = cell
    return laid, was_chosen


def _games(players: Sequence[Player]) -> list[list[tuple[int, Cell]]]:
    """The one or two cells of each game, with their players' numbers."""
    games: list[list[tuple[int, Cell]]] = []
    waiting: dict[tuple[int, int | None, int | None], list[list[tuple[int, Cell]]]] = {}
    for player in players:
        for cell in player.cells:
            if cell.left_out not in (None, NOT_IN_FILE):
                continue
            halves = waiting.get((cell.opponent or 0, player.number, cell.round), [])
            if halves:
                game = min(halves, key=lambda half: not _mirrors(half[0][1], cell))
                halves.remove(game)
                game.append((player.number, cell))
            else:
                games.append([(player.number, cell)])
                waiting.setdefault((player.number, cell.opponent, cell.round), []).append(games[-1])
    return games


def _mirrors(one: Cell, other: Cell) -> bool:
    return (
        one.outcome.played == other.outcome.played
        and one.outcome.points + other.outcome.points == 1
    )


def _round_robin_slot(seat: int, other: int, players: int) -> tuple[int, int]:
    """The round in which two seats meet under the circle method, and the length of a cycle."""
    cycle = players if players % 2 else players - 1
    low, high = sorted((seat, other))
    return (low + (low if high == cycle else high)) % cycle + 1, cycle
