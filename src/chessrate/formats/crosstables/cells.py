"""A round's cell in a Swiss crosstable, as each program spells it."""

import re
from collections.abc import Iterable

from chessrate.model import tournament as model
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Cell, Outcome

_SYMBOLS = {
    "1": model.WIN,
    "0": model.LOSS,
    "+": model.FORFEIT_WIN,
    "1k": model.FORFEIT_WIN,
    "-": model.FORFEIT_LOSS,
    "0k": model.FORFEIT_LOSS,
    "": model.PENDING,
} | dict.fromkeys(("½", "=", "0.5", "0,5", ".5", "1/2"), model.DRAW)
_LETTERS = {"w": model.WIN, "d": model.DRAW, "l": model.LOSS}

_CHESS_RESULTS = re.compile(r"(\d{1,5})([^\W\d_½]|-)(.{0,3})")
_SWISS_PERFECT = re.compile(r"(\d{0,5}):(.?)")
_VEGA = re.compile(r"([-+=]?)([wbf])(\d{1,5})")
_PAPI = re.compile(r"([-+=<>])(\d{1,5})([bn])")
_PAPI_SIGNS = {"+": "1", "-": "0", ">": "+", "<": "-"}
_NAMED_BYE = re.compile(r"([-+=]?)(pab|exe|hpb|fpb|zpb|bye|-+)|([+=])")
_WITH_COLOUR = re.compile(r"\d+ ?([^\W\d_½]) ?(?:[-+10½=]|0?[.,]5|1/2)")
_ANY_GAME = re.compile(r"\d+ ?[^\W\d_½] ?[10½]|\d+:[WDL]|[-+=][WB]\d+|[-+=] ?\d+[BN]")
_DIAGONAL = re.compile(r"[*xX\u0425\u0445\u00d7\u25a0-\u25ff\u2654-\u2666 ]+")
_WHITES, _BLACKS = "wvhб", "sznpcčjч"

Colours = dict[str, str | None]


def read_symbol(text: str) -> Outcome | None:
    """One side's result: 1, ½, 0, + or -."""
    text = text.lower()
    number = read_number(text) if text[:1].isdigit() else None
    return (
        _SYMBOLS.get(text)
        or _LETTERS.get(text)
        or model.BY_SCORE.get(-1 if number is None else number)
    )


def is_game(text: str) -> bool:
    """Whether a cell names an opponent and a result."""
    return bool(_ANY_GAME.fullmatch(text))


def is_diagonal(text: str) -> bool:
    """The mark where a player's row meets their own column."""
    return bool(_DIAGONAL.fullmatch(text))


def read_grid_cell(text: str) -> list[Outcome] | None:
    """A double round robin has two results in a cell. `1-0` does not say whose win it is."""
    if text in ("", "."):
        return [model.PENDING]
    if re.fullmatch(r"[01½=]{2,4}|[-+01½=]{2}", text):
        text = " ".join(text)
    outcomes = [read_symbol(symbol) for symbol in text.split()]
    if None in outcomes or text.split()[1:-1] == ["-"]:
        return None
    return list(filter(None, outcomes))


def colour_letters(texts: Iterable[str]) -> Colours:
    """The letters follow the language. Beside n, for noir or negras, b is White."""
    used = {match[1] for text in texts if (match := _WITH_COLOUR.fullmatch(text.lower()))}
    # Two letters of an unknown language are still colours, which change no rating.
    letters: Colours = dict.fromkeys(used if len(used) <= 2 else ())
    letters |= dict.fromkeys("b" + _BLACKS, model.BLACK)
    whites = _WHITES + ("b" if used & set(_BLACKS) else "")
    return letters | dict.fromkeys(whites, model.WHITE) | {"-": None}


def read_swiss_cell(text: str, round_number: int, colours: Colours) -> Cell | None:
    """None for a spelling that is not known."""
    text = "".join(text.lower().replace("\N{MINUS SIGN}", "-").split())
    if match := _PAPI.fullmatch(text):
        colour: str | None = model.WHITE if match[3] == "b" else model.BLACK
        outcome: Outcome | None = _SYMBOLS[_PAPI_SIGNS.get(match[1], match[1])]
        return _cell(round_number, int(match[2]), colour, outcome)
    if (match := _CHESS_RESULTS.fullmatch(text)) and match[2] in colours:
        return _cell(round_number, int(match[1]), colours[match[2]], _SYMBOLS.get(match[3]))
    if match := _SWISS_PERFECT.fullmatch(text):
        return _cell(round_number, int(match[1] or 0), None, read_symbol(match[2]))
    if match := _VEGA.fullmatch(text):
        points = {"+": 1.0, "=": 0.5, "-": 0.0}.get(match[1])
        outcome = _SYMBOLS[match[1]] if match[2] == "f" and points != 0.5 else None
        if match[2] != "f":
            outcome = model.PENDING if points is None else model.BY_SCORE[points]
        colour = {"w": model.WHITE, "b": model.BLACK}.get(match[2])
        return _cell(round_number, int(match[3]), colour, outcome)
    return _bye(text, round_number)


def _cell(
    round_number: int, opponent: int, colour: str | None, outcome: Outcome | None
) -> Cell | None:
    if outcome is None:
        return None
    if not opponent:
        return Cell(round_number, None, None, model.BYE_BY_POINTS[outcome.points])
    return Cell(round_number, opponent, colour, outcome)


def _bye(text: str, round_number: int) -> Cell | None:
    outcome: Outcome | None
    if match := _NAMED_BYE.fullmatch(text):
        sign = match[1] or match[3]
        outcome = {"+": model.FULL_BYE, "=": model.HALF_BYE}.get(sign, model.ABSENT)
        outcome = model.PAIRING_BYE if match[2] in ("pab", "exe") else outcome
    elif text.startswith("-") or read_number(text or "0") == 0:
        # On chess-results.com -1 is the bye of the player left over, and not a loss.
        points = read_number(text.removeprefix("-") or "0")
        outcome = (
            model.PAIRING_BYE
            if points == 1
            else model.BYE_BY_POINTS.get(-1 if points is None else points)
        )
    else:
        outcome = None
    return outcome and Cell(round_number, None, None, outcome)
