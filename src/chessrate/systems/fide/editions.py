"""FIDE's rules by date. An amendment is one entry here, and one test."""

from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple


class Rules(NamedTuple):
    """What applies to an event that starts on or after `since`."""

    since: date
    cap: int
    """8.3.1: a larger rating gap counts as this much."""
    favourite_capped_once: bool = False
    uncapped_from: int | None = None
    """8.3.1: a player rated this or more has no cap."""
    mismatch_unrated: bool = False
    """Rapid and blitz 7.3.1: a gap of 600 or more is not rated if either side is above 2600."""
    k_new: int = 40
    k_junior: int | None = 40
    k_ordinary: int = 20
    k_top: int = 10
    k_flat: bool = False
    k_limit: int | None = 700
    """8.3.3: K times the games in a period may not exceed this."""
    floor: int = 1000
    """7.2.1: a player who drops below this is unrated."""
    first_rating: Literal["unknown", "half points", "two draws"] = "unknown"
    time_limits_known: bool = False
    caution: str | None = None


_BEFORE_2014 = (
    "FIDE's rules before July 2014 are only partly known here (K is taken as 15 or 10, and for "
    "a newcomer as 25, or 30 from July 2011), so this may not be the figure that was published."
)
_OLD_RAPID = (
    "FIDE's rapid and blitz rules before March 2024 are only partly known here, "
    "so this may not be the figure that was published."
)

_standard = [
    Rules(date.min, 350, k_new=25, k_junior=None, k_ordinary=15, k_limit=None, caution=_BEFORE_2014)
]
_rapid = [Rules(date.min, 735, k_flat=True, caution=_OLD_RAPID)]


def _amend(history: list[Rules], since: str, **changes: object) -> None:
    history.append(history[-1]._replace(since=date.fromisoformat(since), **changes))  # type: ignore[arg-type]


_amend(_standard, "2009-07-01", cap=400)
_amend(_standard, "2011-07-01", k_new=30)
_amend(_standard, "2014-07-01", k_new=40, k_junior=40, k_ordinary=20, caution=None)
_amend(_standard, "2017-07-01", k_limit=700)
_amend(_standard, "2022-01-01", favourite_capped_once=True, first_rating="half points")
_amend(
    _standard,
    "2024-03-01",
    favourite_capped_once=False,
    floor=1400,
    first_rating="two draws",
    time_limits_known=True,
)
_amend(_standard, "2025-10-01", uncapped_from=2650)

_amend(_rapid, "2022-01-01", cap=400, first_rating="half points")
_amend(_rapid, "2022-10-01", k_flat=False)
_amend(
    _rapid, "2024-03-01", floor=1400, first_rating="two draws", time_limits_known=True, caution=None
)
_amend(_rapid, "2024-12-01", mismatch_unrated=True)

# These go by the list on which the games are rated, and not by the event's date.
LAST_LIST_WITH_HALVES_UP = date(2018, 7, 1)
FIRST_LIST_WITH_HALVES_AWAY = date(2018, 11, 1)
LIST_OF_THE_RISE = date(2024, 3, 1)

# Pilot events at 45+30 were rated in 2025, and approvals began in January 2026.
FAST_STANDARD_FROM = date(2025, 1, 1)


def amendment_days(kind: str) -> list[date]:
    return [rules.since for rules in (_standard if kind == "standard" else _rapid)]


@lru_cache(1024)
def rules_on(day: date, kind: str) -> Rules:
    history = _standard if kind == "standard" else _rapid
    return next(rules for rules in reversed(history) if rules.since <= day)
