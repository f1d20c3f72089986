"""Grades at school, as numbers. Kindergarten is 0."""

import re

from chessrate.model import checks

_BEFORE_FIRST = {"pk": -1, "prek": -1, "k": 0, "kg": 0, "kindergarten": 0}
_NUMBERED = re.compile(r"(?:grade|gr|year|yr|y)?(\d\d?)(?:st|nd|rd|th|[a-f])?(?:grade)?")
_HIGHEST = 13


def read_grade(text: str) -> int | None:
    """From `K`, `3`, `3rd` or `Grade 3`."""
    word = re.sub(r"\.0$|[\s.]|(?<=pre)-", "", text.lower())
    match = _NUMBERED.fullmatch(word)
    return int(match[1]) if match and int(match[1]) <= _HIGHEST else _BEFORE_FIRST.get(word)


def grade_name(grade: int) -> str:
    return {-1: "PK", 0: "K"}.get(grade, str(grade))


def check_grade(value: object, what: str) -> int:
    grade = read_grade(str(value))
    if grade is None:
        raise checks.refusal(what, f"K, or from 1 to {_HIGHEST}", value)
    return grade


def grade_range(text: str) -> range:
    """From `3` or `K-3`."""
    ends = [read_grade(each) for each in re.split(r"(?<!re)[-\N{EN DASH}]", text, maxsplit=1)]
    first, last = ends[0], ends[-1]
    if first is None or last is None or first > last:
        raise checks.refusal("The grade", "one like 3, or a range like K-3", text)
    return range(first, last + 1)
