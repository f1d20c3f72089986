"""Numbers as people type them and spreadsheets save them."""

import math
import re

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}(?:[,' ]\d{3})+(?:\.\d+)?", re.ASCII)
_GROUPED_BY_POINTS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[. ]\d{3})+,\d+", re.ASCII)
_PLAIN = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d{1,2})?", re.ASCII)
_HALF = re.compile(r"(\d*) ?(?:½|(?<!\d)1/2)", re.ASCII)


def read_number(value: object) -> float | None:
    """The finite number that `value` spells, as an int where it is whole; else None.

    `1,500` is fifteen hundred, and `7,5` is seven and a half.
    """
    if isinstance(value, bool) or (isinstance(value, int) and value.bit_length() > 53):
        return None
    if isinstance(value, int):
        return value
    number = value if isinstance(value, float) else _written_number(str(value))
    if number is None or not math.isfinite(number):
        return None
    return int(number) if number.is_integer() else float(number)


def _written_number(text: str) -> float | None:
    text = " ".join(text.replace("\N{MINUS SIGN}", "-").split())
    if len(text) > 30:
        return None
    if _GROUPED.fullmatch(text):
        return float(re.sub("[,' ]", "", text))
    if _GROUPED_BY_POINTS.fullmatch(text):
        return float(re.sub("[. ]", "", text).replace(",", "."))
    if _PLAIN.fullmatch(text):
        return float(text.replace(",", "."))
    if half := _HALF.fullmatch(text):
        return int(half[1] or 0) + 0.5
    return None


def round_half_up(value: float) -> int:
    """Python's round() takes halves to the even number, which no federation does."""
    return math.floor(value + 0.5)


def ungrouped_rating(text: str) -> str:
    """`1.650` is how much of Europe writes 1650, and is never a rating of under two points."""
    return text[0] + text[2:] if re.fullmatch(r"[1-3][.,]\d{3}", text) else text
