"""The ECF's rules by date. An amendment is one entry here, and one test."""

from datetime import date
from typing import NamedTuple

from chessrate.systems.expected_table import LARGEST_GAPS

# FIDE's table, but 290 gives 0.85, and any gap from 392 gives 0.92.
_LARGEST_GAPS = tuple(289 if gap == 290 else gap for gap in LARGEST_GAPS if gap < 392)


class Rules(NamedTuple):
    """The K rating, for games from `since`."""

    since: date
    k: int = 20
    k_gaining_junior: int = 40
    adult_age: int = 18
    k_limit: int = 700
    """K times the month's games may not exceed this."""
    floor: int = 100
    largest_gaps: tuple[int, ...] = _LARGEST_GAPS


# Monthly ratings took over from three-digit grades, at 7.5 x grade + 700.
EDITIONS = (Rules(date(2020, 7, 1)),)


def rules_on(day: date) -> Rules | None:
    return next((rules for rules in reversed(EDITIONS) if rules.since <= day), None)
