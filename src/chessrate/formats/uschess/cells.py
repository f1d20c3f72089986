"""A round's cell as US Chess and its directors' programs write it: `W12`, `D---9`, `L3B`, `-H-`."""

import re

from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.tournament import Cell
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
    if match is None or match[1] not in CODES or (match[2].strip("0") and not match[1]):
        return None
    outcome = CODES[match[1]]
    opponent = None if match[1] in "BHUN" else int(match[2] or 0) or column
    if opponent is None and (outcome.played or outcome is model.PENDING):
        return None
    return Cell(round_number, opponent, COLOURS.get(match[3]) if opponent else None, outcome)


def read_uschess_cells(texts: list[str], *, is_grid: bool = False) -> list[Cell]:
    cells = []
    for column, text in enumerate(texts, start=1):
        cell = read_uschess_cell(text, *((None, column) if is_grid else (column,)))
        if cell is None and text.strip()[:1] in ("$", "#", "%"):
            raise InputError(
                f"{quoted(text.strip())} stands for two games at once, which cannot be read: "
                "export each game as a round of its own."
            )
        if cell is None:
            raise InputError(
                f"{quoted(text.strip())} in round {column} is not a result: "
                "write it like W12, D3, L7, H or U."
            )
        if not (is_grid and cell.outcome is model.ABSENT):
            cells.append(cell)
    return cells
