"""The DWZ's rules by date. An amendment is one entry here, and one test."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from chessrate.model.numbers import round_half_up
from chessrate.systems.dwz.k_factor import KFactor, Standing, k_from_2026, k_until_2026

REFORM = date(2026, 6, 8)
INDEX_OF_ANOTHER_RATING = 6
"""For a player who starts from a FIDE rating, or from an approved national one."""
LEAST_GAMES = 5
"""For a first DWZ (3.4.1), and for a performance (3.6.1)."""
YEARS_STORED = 2
"""A newcomer's games are kept this long (4.1.1)."""


def _first_rating_until_2026(performance: float) -> float:
    return performance if performance >= 800 else 700 + performance / 8


def _first_rating_from_2026(performance: float) -> float:
    """Anhang 1.2.2."""
    if performance >= 2000:
        return performance
    if performance >= 1100:
        return performance + 0.08 * (2000 - performance)
    return 1100 + 0.72 * max(performance, 0) / 11


class Rules(NamedTuple):
    """What applies to an event that ends on or after `since`."""

    since: date
    name: str
    k_factor: Callable[[Standing], KFactor]
    first_rating: Callable[[float], float]
    rates_perfect_newcomer: bool = False
    floor: int = 1
    special_margin: int | None = None
    """Sonderwertung (3.6.3): opponents use a performance that is more than this above R0."""
    is_numbered: bool = False
    """Whether the clause numbers that are cited here are this edition's."""

    def cite(self, clause: str) -> str:
        return f"{self.name}, {clause}" if self.is_numbered else self.name


_OLD = Rules(date.min, "Wertungsordnung until 7 June 2026", k_until_2026, _first_rating_until_2026)
EDITIONS = (
    _OLD,
    _OLD._replace(since=date(2016, 8, 1), special_margin=300),
    Rules(
        REFORM,
        "Wertungsordnung of 8 June 2026",
        k_from_2026,
        _first_rating_from_2026,
        rates_perfect_newcomer=True,
        floor=1100,
        special_margin=300,
        is_numbered=True,
    ),
)


def rules_on(day: date) -> Rules:
    return next(rules for rules in reversed(EDITIONS) if rules.since <= day)


def raised(rating: float) -> int:
    """The one-off rise on the day of the reform (Anhang 4)."""
    if rating <= 1000:
        return round_half_up(rating + 400)
    return round_half_up(0.64 * rating + 760 if rating <= 2110 else rating)
