"""A game's result, written once for both players: `1-0`, `½`, `draw`, `+/-`."""

import re
from functools import lru_cache

from chessrate.model import tournament as model
from chessrate.model.dates import MONTHS, read_date
from chessrate.model.errors import InputError
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Outcome
from chessrate.model.words import quoted

Outcomes = tuple[Outcome, Outcome]
"""For the first player, and for the second."""

FIRST_WINS: Outcomes = (model.WIN, model.LOSS)
DRAWN: Outcomes = (model.DRAW, model.DRAW)
SECOND_WINS: Outcomes = (model.LOSS, model.WIN)
UNFINISHED: Outcomes = (model.PENDING, model.PENDING)
BOTH_FORFEIT: Outcomes = (model.FORFEIT_LOSS, model.FORFEIT_LOSS)
_BY_FIRST_SCORE = {1.0: FIRST_WINS, 0.5: DRAWN, 0.0: SECOND_WINS}

_SPELLINGS: dict[str, Outcomes] = {
    spelling: outcomes
    for outcomes, spellings in {
        FIRST_WINS: "win won white whitewins whitewon h home",
        DRAWN: "draw drawn drew d tie remis stalemate = =-=",
        SECOND_WINS: "loss lost lose l black blackwins blackwon a away",
        UNFINISHED: "* ? - pending",
        (
            model.FORFEIT_WIN,
            model.FORFEIT_LOSS,
        ): "forfeit walkover +-- +/- +- + 1-0f 1f-0f 1f-0 1-0ff 1-f 1k-0k",
        (model.FORFEIT_LOSS, model.FORFEIT_WIN): "--+ -/+ -+ 0-1f 0f-1f 0-1ff 0f-1 f-1 0k-1k",
        BOTH_FORFEIT: "0-0 --- -/- -- 0f-0f 0-0f 0k-0k",
    }.items()
    for spelling in spellings.split()
} | {"": UNFINISHED, "w": FIRST_WINS, "b": SECOND_WINS}
_DASHES = re.compile("[\u2010-\u2015\u2212:]")


@lru_cache(maxsize=1024)
def read_result(text: str) -> Outcomes | None:
    spelling = _DASHES.sub("-", "".join(text.split()).lower().lstrip("'"))
    if spelling in _SPELLINGS:
        return _SPELLINGS[spelling]
    scores = [read_number(part) for part in spelling.split("-")]
    first = scores[0]
    if first is None or first not in _BY_FIRST_SCORE or scores[1:] not in ([], [1 - first]):
        return None
    return _BY_FIRST_SCORE[first]


def is_spreadsheet_date(text: str) -> bool:
    """Excel turns a typed 1-0 into January 2000, and 1/2 into a day of January or February."""
    parts = re.findall(r"[a-z]+|\d+", text.lower())
    is_short_date = len(parts) == 2 and any(part in MONTHS for part in parts)
    return is_short_date or read_date(text).likeliest is not None


def unknown_result(text: str) -> InputError:
    if is_spreadsheet_date(text):
        return InputError(
            f"The result {quoted(text)} is a date: a spreadsheet converted a score such as 1-0. "
            "Format the column as text and type it again, or write 1, 0.5 or 0."
        )
    return InputError(f"{quoted(text)} is not a result: write 1-0, 1/2-1/2 or 0-1.")
