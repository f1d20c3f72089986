"""Individual matches (section 7, 26 July 2025)."""

from collections.abc import Sequence

from chessrate.model.words import figure
from chessrate.systems.uschess.entrant import Entrant

_PER_MATCH = 50
_IN_180_DAYS = 100
_IN_3_YEARS = 200
_WIDEST_GAP = 400


def why_not_a_match(entrant: Entrant, opponents: Sequence[float | None]) -> str | None:
    if entrant.rating is None or not entrant.is_established or None in opponents:
        return "both players need established ratings"
    gap = max((abs(entrant.rating - opponent) for opponent in opponents if opponent), default=0)
    if gap > _WIDEST_GAP:
        return f"the players may be {_WIDEST_GAP} points apart at most, not {figure(gap)}"
    return None


def limit_change(change: float, entrant: Entrant) -> float:
    """The paper does not say in which pass the limits apply. Here they apply at the end."""
    for limit, used in (
        (_PER_MATCH, 0),
        (_IN_180_DAYS, entrant.match_change_180_days),
        (_IN_3_YEARS, entrant.match_change_3_years),
    ):
        change = max(min(0, -limit - used), min(change, max(0, limit - used)))
    return change
