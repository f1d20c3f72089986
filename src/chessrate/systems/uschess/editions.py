"""US Chess's rules by date (section 8), and its six rating systems (footnote 1).

An amendment is one entry here, and one test.
"""

from datetime import date
from typing import TypeVar

from chessrate.model.time_control import TimeControl

Value = TypeVar("Value")
Dated = tuple[tuple[date, Value], ...]
"""Each value, with the first day on which a section that starts gets it."""

BONUS_THRESHOLD: Dated[int] = (
    (date.min, 10),
    (date(2008, 6, 6), 6),
    (date(2012, 8, 3), 8),
    (date(2014, 3, 20), 10),
    (date(2015, 6, 1), 12),
    (date(2017, 6, 1), 14),
    (date(2023, 2, 1), 12),
    (date(2025, 1, 1), 10),
)

Segment = tuple[float, float, float]
"""A piece of a conversion: the lowest foreign rating that it covers, an intercept and a slope."""

FIDE_CONVERSION: Dated[tuple[Segment, ...]] = (
    (date.min, ((0, 180, 0.94), (2001, 20, 1.02))),
    (date(2024, 3, 1), ((0, -1073, 1.5667), (2001, 20, 1.02))),
)
CFC_CONVERSION: Dated[tuple[Segment, ...]] = (
    (date.min, ((0, -90, 1), (1501, -240, 1.1))),
    (
        date(2025, 1, 1),
        ((0, -115, 0.815), (1150, -650, 1.28), (1610, -856, 1.41), (2000, -240, 1.1)),
    ),
)

NEW_EFFECTIVE_GAMES_FROM = date(2013, 5, 8)
DECIMAL_RATINGS_FROM = date(2014, 9, 1)
BLENDED_STARTS_FROM = date(2020, 6, 1)


def in_force(history: Dated[Value], day: date) -> Value:
    return next(value for since, value in reversed(history) if since <= day)


OVER_THE_BOARD = ("regular", "quick", "blitz")
ONLINE = ("online-regular", "online-quick", "online-blitz")
KINDS = (*OVER_THE_BOARD, "dual", *ONLINE)


def total_time(control: TimeControl) -> float:
    """The minutes of every period, plus the seconds of delay or increment."""
    return sum(period.minutes for period in control.periods) + control.seconds_per_move


def kind_of(control: TimeControl, *, online: bool = False) -> str | None:
    """One of KINDS, or None where US Chess does not rate the game."""
    total, first_period = total_time(control), control.periods[0].minutes
    # The least first period is from the rulebook, 5C.
    if total < 5 or first_period < (3 if total <= 10 else 5):
        return None
    if total <= 10:
        kind = "blitz"
    elif total < 30:
        kind = "quick"
    else:
        kind = "dual" if total <= 65 and not online else "regular"
    return f"online-{kind}" if online else kind
