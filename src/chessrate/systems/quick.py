"""A rated player's games, as tables that the page reads before Python has loaded."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from chessrate.model.limits import HIGHEST_RATING
from chessrate.systems.logistic import SCALE

Steps = Sequence[tuple[int, float | None]]
"""Each value, after the least whole number that has it."""


class QuickTable(NamedTuple):
    """The change is K x (score - expected score). It covers whole numbers only."""

    lowest: int
    """Under this rating, the answer needs a warning or a rule that is not here."""
    entries: Mapping[str, tuple[int, int]]
    """The options that may be given, each with its least and greatest value."""
    highest: int = HIGHEST_RATING
    k: Steps = ()
    """By rating, where none is given."""
    junior_k: Steps = ()
    """The same, until the end of the year in which the player reaches `junior_age`."""
    junior_age: int = 0
    k_limit: int | None = None
    """The most that K times the games may be."""
    effective_games: Steps = ()
    """By rating. With these, K is `k_numerator` over them plus the event's games."""
    k_numerator: float | None = None
    bonus_hurdle: Steps = ()
    """By the event's games, against different opponents: the gain above this is paid twice."""
    cap: Steps = ()
    """By rating: the most that a gap counts as."""
    expected: Steps = ()
    """By the lead in rating, in hundredths. With none, it is the logistic curve of `scale`."""
    scale: int = SCALE
    performance: Steps = ()
    """By percentage: the lead over the opponents' average. With none, the curve is solved."""
    unrated_opponent: str | None = None
    """Why such a game is left out. None where that needs a warning."""
    floor: Steps = ()
    """By rating: where a fall stops."""
    unrated_below: int | None = None
    is_exact: bool = False
    """The change is in hundredths, and is rounded by itself, with halves away from zero."""
    since: date = date.min
    until: date = date.max
    """The first day of other rules."""


def steps(
    value_at: Callable[[int], float | None], lowest: int, highest: int = HIGHEST_RATING
) -> Steps:
    runs = groupby(range(lowest, highest + 1), value_at)
    return [(next(numbers), value) for value, numbers in runs]


def days_around(day: date, amendments: Iterable[date]) -> tuple[date, date]:
    """`since` and `until`, for the rules of `day`."""
    days = [date.min, *amendments, date.max]
    return max(each for each in days if each <= day), min(each for each in days if each > day)
