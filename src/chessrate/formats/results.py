"""A game's result, written once for both players: `1-0`, `½`, `draw`, `+/-`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from chessrate.model import tournament as model
from chessrate.model.dates import MONTHS, read_date
from chessrate.model.errors import InputError
from chessrate.model.game_record import Outcomes
from chessrate.model.identity import person_key
from chessrate.model.names import tidy
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Outcome
from chessrate.model.words import count, quoted

FIRST_WINS: Outcomes = (model.WIN, model.LOSS)
DRAWN: Outcomes = (model.DRAW, model.DRAW)
SECOND_WINS: Outcomes = (model.LOSS, model.WIN)
UNFINISHED: Outcomes = (model.PENDING, model.PENDING)
FIRST_BY_FORFEIT: Outcomes = (model.FORFEIT_WIN, model.FORFEIT_LOSS)
BOTH_FORFEIT: Outcomes = (model.FORFEIT_LOSS, model.FORFEIT_LOSS)
BOTH_LOSE: Outcomes = (model.LOSS, model.LOSS)
PLAYED_0_0 = "0-0 played"
"""How a reader that has seen the moves spells BOTH_LOSE. A bare 0-0 is a double forfeit."""
_BY_FIRST_SCORE = {1.0: FIRST_WINS, 0.5: DRAWN, 0.0: SECOND_WINS}

_FORFEITS = {1.0: model.FORFEIT_WIN, 0.5: model.UNPLAYED_DRAW, 0.0: model.FORFEIT_LOSS}
_SPELLINGS: dict[str, Outcomes] = {
    spelling: outcomes
    for outcomes, spellings in {
        FIRST_WINS: "win won white whitewins whitewon h home sieg gewonnen",
        DRAWN: "draw drawn drew d tie remis stalemate = =-=",
        SECOND_WINS: "loss lost lose l black blackwins blackwon a away niederlage verloren",
        UNFINISHED: "* ? - pending postponed adjourned adj cancelled canceled",
        FIRST_BY_FORFEIT: "forfeit walkover +-- +/- +- + 1-0f 1f-0f 1f-0 1-0ff 1-f 1k-0k",
        (model.FORFEIT_LOSS, model.FORFEIT_WIN): "--+ -/+ -+ 0-1f 0f-1f 0-1ff 0f-1 f-1 0k-1k",
        BOTH_LOSE: "0-0played",
        BOTH_FORFEIT: "0-0 --- -/- -- 0f-0f 0-0f 0k-0k",
    }.items()
    for spelling in spellings.split()
} | {"": UNFINISHED, "w": FIRST_WINS, "b": SECOND_WINS}
PENALTIES: dict[tuple[float, float], Outcomes] = {
    (0.5, 0): (model.DRAW, model.LOSS),
    (0, 0.5): (model.LOSS, model.DRAW),
}
_DRAW_WORDS = re.compile(
    r"\b(?:draw|drawn|drew|tied?|remis|patt|stalemate|repetition|perpetual)\b|½|\b1/2\b", re.I
)
_NOT_QUITE = re.compile(r"\b(?:no|not|near|almost|offer|declin|refus|miss|avoid|should)", re.I)
_WINS = r"(?:won|wins?|beat|beats|defeated|defeats|mated|checkmated)"
# "Ada flagged" lost on time, but "Ada flagged Bruno" won.
_LOSES = r"(?:lost|loses|resigned|resigns|forfeit(?:s|ed)?|defaulted|flagged$)"
_VERDICT = re.compile(rf"(.+?) (?:({_WINS})|{_LOSES})\b(.*)")
_NOT_PLAYED = re.compile(r"forfeit|default|walkover|no.show")
_PLAINLY_A_RESULT = re.compile(r"\d ?[-:/] ?\d|½|[.,]5|(?i:draw)")
# Only after a score, a win or a loss: in "White forfeit", White may have lost.
_BY_FORFEIT = re.compile(
    r"([01] ?\W ?[01]|win|won|loss|lost)[ (]+"
    r"(?:by )?(?:ff?|def|default|forfeit|w/o|walkover)\.?\)?",
    re.IGNORECASE,
)
_DASHES = re.compile("[\u2010-\u2015\u2212:]")


@lru_cache(maxsize=1024)
def read_result(text: str) -> Outcomes | None:
    spelling = _DASHES.sub("-", "".join(text.split()).lower().lstrip("'"))
    # A spreadsheet takes a typed 1:0 for one o'clock.
    spelling = re.sub(r"^0?([01])-0([01])-00$", r"\1-\2", spelling)
    if spelling in _SPELLINGS:
        return _SPELLINGS[spelling]
    if (marked := _BY_FORFEIT.fullmatch(text)) and (outcomes := read_result(marked[1])):
        return unplayed(outcomes)
    first, *others = [read_number(part) for part in spelling.split("-")]
    if first is None:
        return read_verdict(text, "white", "black")
    if first in _BY_FIRST_SCORE and others in ([], [1 - first]):
        return _BY_FIRST_SCORE[first]
    return next((each for scores, each in PENALTIES.items() if (first, *others) == scores), None)


def read_verdict(text: str, first: str, second: str) -> Outcomes | None:
    """A result in words, such as `Ada won on time`, `Ada` or `Draw by repetition`."""
    text = tidy(text).lower()[:200]
    match = _VERDICT.fullmatch(text)
    sides = [
        person_key(match[1] if match else text) == person_key(name) for name in (first, second)
    ]
    if sides[0] == sides[1]:
        return (
            DRAWN
            if not match and re.match("(?:game )?draw", text) and tells_of_draw(text)
            else None
        )
    first_wins = sides[0] == (not match or bool(match[2]))
    if tells_of_forfeit(text):
        return _SPELLINGS["+-" if first_wins else "-+"]
    return FIRST_WINS if first_wins else SECOND_WINS


def unplayed(outcomes: Outcomes) -> Outcomes:
    """The same points, given without a game."""
    ours, theirs = (_FORFEITS[each.points] if each.played else each for each in outcomes)
    return ours, theirs


def tells_of_draw(remark: str) -> bool:
    return bool(_DRAW_WORDS.search(remark)) and not _NOT_QUITE.search(remark)


def tells_of_forfeit(remark: str) -> bool:
    """A forfeit on time is a game that was played."""
    return bool(_NOT_PLAYED.search(remark.lower())) and "time" not in remark.lower()


def are_results(texts: Sequence[str]) -> bool:
    """Whether a column can only be results. Ones and noughts could be anything."""
    is_plain = any(_PLAINLY_A_RESULT.search(text) for text in texts)
    return is_plain and all(map(read_result, texts))


def is_penalty(ours: Outcome, theirs: Outcome) -> bool:
    """A game that was played, for which the arbiter gave less than a point in all."""
    return ours.played and theirs.played and ours.points + theirs.points < 1


def penalty_note(games: int, *, is_doubtful: bool = False) -> Note:
    # FIDE B.02 5.1 (1 March 2024)
    text = (
        f"Taken as an arbiter's penalty, with each side's own score rated: {count(games, 'game')} "
        "in which less than a point was given."
    )
    if is_doubtful:
        return warning("penalty", f"{text} The points column disagrees, so it may be a slip.")
    return assumption("penalty", text)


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
