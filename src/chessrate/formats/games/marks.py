"""What the cells beside a result say: a colour, a forfeit, or that a game is not rated."""

import re

from chessrate.model.errors import InputError
from chessrate.model.tournament import BLACK, WHITE
from chessrate.model.words import quoted

NO_WORDS = frozenset({"", "0", "0.0", "n", "no", "false", "f", "-", "nein", "non", "nee"})
TICKS = frozenset({"x", "\N{CHECK MARK}", "\N{HEAVY CHECK MARK}", "*"})
_YES_WORDS = TICKS | {"1", "1.0", "y", "yes", "true", "t", "ja", "j", "oui", "si", "sí"}
_COLOURS = dict.fromkeys(
    ("w", "white", "weiß", "weiss", "blancas", "blancs"), WHITE
) | dict.fromkeys(("b", "black", "s", "schwarz", "n", "negras", "noirs"), BLACK)

_UNRATED = r"(?:un|not?[ -]|non-?)(?:rated|graded)|friendly|casual|ungewertet|void(?:ed)?|annulled"
_FORFEIT = (
    r"forfeit(?:s|ed)?|default(?:s|ed)?|walk.?over|w/o|no.?show|unplayed|not played|kampflos"
    r"|forfait|did(?: not|n't) (?:show|turn) ?(?:up)?"
)
# A remark counts only where a clause of it says just that. "Nearly forfeited" was played.
_SAYS_UNRATED = re.compile(rf"(?:game |an? )?(?:{_UNRATED})(?: game| match)?")
_SAYS_FORFEIT = re.compile(
    rf"(?:\S+ ){{0,4}}?(?:{_FORFEIT})(?: (?:win|loss|game|the game|(?:win )?(?:by|for) .*))?"
)
_PLAYED_ALL_THE_SAME = re.compile(
    r"\b(?:time|flag|clock|near|almost|avoid|replay|phone|not? (?!show|played|turn))"
    r"|n't (?!show|turn)"
)


def read_colour(text: str) -> str | None:
    return _COLOURS.get(text.lower())


def says_yes(text: str) -> bool | None:
    """None for anything that is neither yes nor no."""
    text = text.lower()
    return True if text in _YES_WORDS else False if text and text in NO_WORDS else None


def says_rated(text: str) -> bool | None:
    """For a cell under `rated`."""
    if text.lower() in ("rated", "graded"):
        return True
    return False if remarks_unrated(text) else says_yes(text)


def read_rated(text: str) -> bool:
    if (is_rated := says_rated(text)) is None:
        raise InputError(f"{quoted(text)} does not say if the game is rated: write yes or no.")
    return is_rated


def remarks_unrated(remark: str) -> bool:
    return any(map(_SAYS_UNRATED.fullmatch, _clauses(remark)))


def remarks_forfeit(remark: str) -> bool:
    """A forfeit on time, or for a ringing phone, is a game that was played."""
    is_said = any(map(_SAYS_FORFEIT.fullmatch, _clauses(remark)))
    return is_said and not _PLAYED_ALL_THE_SAME.search(remark.lower())


def _clauses(remark: str) -> list[str]:
    return [each.strip() for each in re.split(r"[,;:.!()]| - ", remark[:200].lower())]
