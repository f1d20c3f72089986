"""The CFC's rules by date. An amendment is one entry here, and one test."""

from datetime import date
from typing import NamedTuple

from chessrate.systems.expected_table import LARGEST_GAPS


class Rules(NamedTuple):
    """What applies to an event that ends on or after `since`."""

    since: date
    established_games: int = 25
    k: int = 32
    k_top: int = 16
    top_rating: int = 2200
    largest_gaps: tuple[int, ...] = (*LARGEST_GAPS[:-1], 734)
    """FIDE's table, but 735 already gives 1.00."""
    bonus_games: int = 4
    lifetime_high_bonus: int = 20
    jump_threshold: int = 13
    """Times the square root of the number of games."""
    jump_factor: float = 1.75


# The bonus dates from the middle of 2012. The one before it is not known here.
EDITIONS = (Rules(date(2012, 7, 1)),)


def rules_on(day: date) -> Rules | None:
    return next((rules for rules in reversed(EDITIONS) if rules.since <= day), None)
