"""One game between two rated players, as tables that the page reads before Python has loaded."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from chessrate.model.limits import HIGHEST_RATING
from chessrate.systems.logistic import SCALE

Steps = Sequence[tuple[int, float | None]]
"""Each value, after the least whole number that has it."""


class QuickTable(NamedTuple):
    """The change is K x (score - expected score). It covers whole ratings and whole values of K."""

    lowest: int
    """Under this rating, the answer needs a warning or a rule that is not here."""
    k: Steps
    """By rating, where none is given."""
    highest_k: int | None = None
    """None where K cannot be given."""
    highest: int = HIGHEST_RATING
    cap: Steps = ()
    """By rating: the most that a gap counts as."""
    expected: Steps = ()
    """By the lead in rating, in hundredths. With none, it is the logistic curve of `scale`."""
    scale: int = SCALE
    floor: Steps = ()
    """By rating: where a fall stops."""
    unrated_below: int | None = None
    is_exact: bool = False
    """The change is in hundredths, and is rounded by itself, with halves away from zero."""
    since: date = date.min
    until: date = date.max
    """The first day of other rules."""


def steps(value_at: Callable[[int], float | None], lowest: int) -> Steps:
    runs = groupby(range(lowest, HIGHEST_RATING + 1), value_at)
    return [(next(numbers), value) for value, numbers in runs]


def days_around(day: date, amendments: Iterable[date]) -> tuple[date, date]:
    """`since` and `until`, for the rules of `day`."""
    days = [date.min, *amendments, date.max]
    return max(each for each in days if each <= day), min(each for each in days if each > day)
