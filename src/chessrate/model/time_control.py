"""Time controls as directors and arbiters write them."""

import re
from typing import NamedTuple

LIST_KINDS = ("standard", "rapid", "blitz")
"""The speeds of play for which FIDE keeps a list."""

_NUMBER = r"(\d{1,4}(?:\.\d+)?)"
_SECONDS = r"(?:seconds?|secs?|s(?!d)|\")?"
_EXTRA = re.compile(
    rf"(?:\+|(?<![a-z])(?:t?d|delay|inc|increment|i))\s*/?\s*(\d{{1,3}})\s*{_SECONDS}"
    rf"|(?<=[;, ])(\d{{1,3}})\s*{_SECONDS}\s*(?:delay|increment|inc)"
)
_PERIOD = re.compile(
    rf"(?:(?:game|g|sd)\s*(?:/|in)?|(\d{{1,3}})\s*/)?\s*{_NUMBER}\s*(?:minutes?|mins?|m|')?"
)


class ClockPeriod(NamedTuple):
    minutes: float
    moves: int | None = None
    """None for the rest of the game."""


class TimeControl(NamedTuple):
    text: str
    periods: tuple[ClockPeriod, ...]
    seconds_per_move: float = 0
    """The increment or the delay: both federations count them alike."""


def read_time_control(text: str) -> TimeControl | None:
    """Read `G/45;d5`, `40/90,SD/30;+30`, `G/5d0` or `90+30`. None if it is anything else."""
    if len(text) > 100:
        return None
    lowered = text.lower()
    extras = {int(before or after) for before, after in _EXTRA.findall(lowered)}
    rest = _EXTRA.sub(",", lowered)
    periods, position = [], 0
    for match in _PERIOD.finditer(rest):
        if rest[position : match.start()].strip(" ,;:"):
            return None
        periods.append(ClockPeriod(float(match[2]), int(match[1]) if match[1] else None))
        position = match.end()
    if not periods or rest[position:].strip(" ,;") or len(extras) > 1:
        return None
    if not all(period.moves for period in periods[:-1]) or not periods[0].minutes:
        return None
    return TimeControl(text.strip(), tuple(periods), max(extras, default=0))


def minutes_for_60_moves(control: TimeControl) -> float:
    minutes, moves = control.seconds_per_move, 0
    for period in control.periods:
        if moves < 60:
            minutes += period.minutes
        moves += period.moves or 60
    return minutes
