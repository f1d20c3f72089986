"""Reads what is typed for a tournament's steps: pairs, points and byes."""

import re
from collections.abc import Callable

from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.options import ValueType
from chessrate.model.words import quoted
from chessrate.running.results import BYES
from chessrate.tournament.teams.settings import read_match_points

_MOST_POINTS = 9


def each_word(read: Callable[[str], object]) -> ValueType:
    """A list, or one text with spaces between its items."""

    def check(value: object, what: str) -> list[object]:
        items = value if isinstance(value, (list, tuple)) else [value]
        return [
            read(word)
            for item in items
            for word in re.split(r"[\s,]+", checks.text(item, what).strip())
        ]

    return ValueType(check, entry="list")


def read_pair(text: str) -> tuple[str, str]:
    if not (pair := re.fullmatch(r"(\d+)[-:](\d+)", text)):
        raise InputError(
            f"{quoted(text)} is not a pair: give White's number and Black's, like 1-4."
        )
    return pair[1], pair[2]


def yes_no_or(choices: dict[str, str]) -> ValueType:
    """`yes` and `no` are read as True and False."""

    def read(value: object, what: str) -> bool | str:
        word = value if isinstance(value, bool) else checks.choice(value, what, choices)
        return word == "yes" if word in ("yes", "no") else word

    return ValueType(read, "|".join(choices), choices=choices)


def read_tenths(value: object, what: str) -> float:
    """A TRF has room for one decimal."""
    points = checks.number(0.5 if value == "1/2" else value, what, 0, _MOST_POINTS)
    if round(points, 1) != points:
        raise checks.refusal(what, "a number with one decimal at most", value)
    return float(points)


def read_scoring(value: object, what: str) -> tuple[float, ...]:
    return tuple(read_tenths(each, what) for each in read_match_points(value, what, "1,0.5,0"))


def read_deduction(value: object, what: str) -> float:
    points = 0 if is_none(value) else read_tenths(value, what)
    if not (points or is_none(value)):
        raise checks.refusal(what, "more than 0, or none to take deductions back", value)
    return points


def read_bye(value: object, what: str) -> str:
    words = {
        "0": "zero",
        "z": "zero",
        "0.5": "half",
        "1/2": "half",
        "h": "half",
        "1": "full",
        "f": "full",
    }
    return checks.choice(words.get(str(value).lower(), value), what, BYES)


def is_none(value: object) -> bool:
    return isinstance(value, str) and value.strip().lower() == "none"
