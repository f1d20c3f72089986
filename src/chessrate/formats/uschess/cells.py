"""Cells and ratings as US Chess and its directors' programs write them: `W12`, `L3B`, `-H-`."""

import re
from collections.abc import Sequence

from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.ids import USA
from chessrate.model.tournament import Cell, Listing, Official, Tournament
from chessrate.model.words import quoted

CODES = {
    "W": model.WIN,
    "D": model.DRAW,
    "L": model.LOSS,
    "X": model.FORFEIT_WIN,
    "F": model.FORFEIT_LOSS,
    "Z": model.UNPLAYED_DRAW,
    "B": model.FULL_BYE,
    "H": model.HALF_BYE,
    "U": model.ABSENT,
    "N": model.ABSENT,
    "A": model.PENDING,
    "": model.ABSENT,
}
# A result that the opponent's cell need not mirror. The letters are unconfirmed.
_ONE_SIDED = {"N": model.WIN, "S": model.LOSS, "R": model.DRAW}
COLOURS = {"W": model.WHITE, "B": model.BLACK}
_CELL = re.compile(r"([A-Z]?)(\d{0,5})([WB]?)")
SYSTEM_LETTERS = {
    "R": "regular",
    "Q": "quick",
    "B": "blitz",
    "OR": "online-regular",
    "OQ": "online-quick",
    "OB": "online-blitz",
}


def read_uschess_cell(
    text: str, round_number: int | None, column: int | None = None
) -> Cell | None:
    """None for an unknown spelling. In a round robin's grid, `column` is the opponent."""
    match = _CELL.fullmatch(re.sub(r"[-\s*]", "", text.upper()))
    if match and match[1] in _ONE_SIDED and int(match[2] or 0):
        outcome = _ONE_SIDED[match[1]]
        return Cell(round_number, int(match[2]), COLOURS.get(match[3]), outcome, one_sided=True)
    if match is None or match[1] not in CODES or (match[2].strip("0") and not match[1]):
        return None
    outcome = CODES[match[1]]
    opponent = None if match[1] in "BHUN" else int(match[2] or 0) or column
    if opponent is None and (outcome.played or outcome is model.PENDING):
        return None
    return Cell(round_number, opponent, COLOURS.get(match[3]) if opponent else None, outcome)


def read_uschess_cells(texts: list[str], *, is_grid: bool = False) -> tuple[Cell, ...]:
    cells = []
    for column, text in enumerate(texts, start=1):
        cell = read_uschess_cell(text, *((None, column) if is_grid else (column,)))
        if cell is None:
            raise InputError(
                f"{quoted(text.strip())} in round {column} is not a result: "
                "write it like W12, D3, L7, H or U."
            )
        if not (is_grid and cell.outcome is model.ABSENT):
            cells.append(cell)
    return tuple(cells)


def make_listing(
    cells: Sequence[Cell],
    before: float | None,
    games_before: int | None,
    official: Official | None,
    games_after: int | None,
) -> Listing:
    """A count of games is printed only while a rating is provisional."""
    if games_before is None and games_after is not None:
        games_before = max(0, games_after - sum(cell.outcome.played for cell in cells))
    return Listing(before, prior_games=games_before, official=official)


def as_us_chess(tournament: Tournament) -> Tournament:
    return tournament._replace(system="uschess", rated_by=USA)


def us_chess_event(*names: str | None) -> Tournament:
    return as_us_chess(Tournament(": ".join(filter(None, names)), (), ""))


def with_lists(tournament: Tournament) -> Tournament:
    """Name the section's system from its players' lists, and lead with the first of those."""
    present = {kind for player in tournament.players for kind in player.lists_of(USA)}
    kinds = [kind for kind in SYSTEM_LETTERS.values() if kind in present]
    if not kinds:
        return tournament
    players = (
        player._replace(
            listing=player.lists.get((USA, kinds[0]), Listing()),
            lists={(USA, kind): player.lists.get((USA, kind), Listing()) for kind in kinds},
        )
        for player in tournament.players
    )
    kind = "dual" if kinds[:2] == ["regular", "quick"] else kinds[0]
    return tournament._replace(kind=kind, players=tuple(players))
