"""The cell in which an exported list keeps what its figures do not show.

It is JSON, so that a spreadsheet neither rounds its numbers nor reads a season as a date.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple

from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.pool import Initial

Figures = tuple[float, float, float, float]
"""A rating, its deviation, its volatility and its peak."""

# A long record can carry a rating well past the range of chess, and it must load again.
RATINGS, DEVIATIONS, VOLATILITIES = (-20_000, 20_000), (1, 10_000), (0.001, 1)
_FIGURES = (RATINGS, DEVIATIONS, VOLATILITIES, RATINGS)
_INFORMATION, _SURPRISE, _TIME = (1e-30, 1e9), (-1e9, 1e9), (0, 1e7)
# A spreadsheet that is saved as CSV keeps only the digits that it shows.
_ROUNDING = (0.5, 0.5, 0.00005, 0.5)


class OpenPeriod(NamedTuple):
    """A player in Glicko-2's last period, which a later run may add games to."""

    period: str
    time: float | None
    """Which period it is; or the day, with its fraction, if each game is a period."""
    seasons: tuple[str, ...]
    """All so far, if they are the periods."""
    listed: Figures
    """As exported, which shows whether they have been edited since."""
    start: Figures
    evidence: tuple[float, float] | None

    def edits(self, row: Initial) -> list[bool]:
        """For each of the figures."""
        written = (row.rating, row.deviation, row.volatility, row.peak)
        return [
            figure is not None and abs(figure - listed) > rounding
            for figure, listed, rounding in zip(written, self.listed, _ROUNDING, strict=True)
        ]


class SavedState(NamedTuple):
    season: str | None = None
    """Under Elo, that of the player's latest game. It is empty if they have had none."""
    open_period: OpenPeriod | None = None


def write_state(state: SavedState) -> str:
    fields = state.open_period._asdict() if state.open_period else {}
    season = {} if state.season is None else {"season": state.season}
    return json.dumps(season | fields, ensure_ascii=False)


def read_state(cell: str | None) -> SavedState:
    try:
        fields = dict(json.loads(cell or "{}"))
        season = str(fields["season"]) if "season" in fields else None
        if "period" not in fields:
            return SavedState(season)
        time, evidence = fields["time"], fields["evidence"]
        open_period = OpenPeriod(
            str(fields["period"]),
            None if time is None else _number(time, _TIME),
            tuple(map(str, fields["seasons"])),
            _figures(fields["listed"]),
            _figures(fields["start"]),
            (_number(evidence[0], _INFORMATION), _number(evidence[1], _SURPRISE))
            if evidence
            else None,
        )
    except (InputError, ValueError, TypeError, LookupError, RecursionError):
        raise InputError("The saved state was altered: export the list again.") from None
    return SavedState(season, open_period)


def _figures(values: Iterable[object]) -> Figures:
    rating, deviation, volatility, peak = (
        _number(value, bounds) for value, bounds in zip(values, _FIGURES, strict=True)
    )
    return rating, deviation, volatility, peak


def _number(value: object, bounds: tuple[float, float]) -> float:
    return checks.number(value, "A saved figure", *bounds)
