"""The special formula, for players with few games (section 4.1, 26 July 2025)."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from math import copysign, fsum

HIGHEST = 2700
_EPSILON = 1e-7


def winning_expectancy(rating: float, opponent: float) -> float:
    """PWe: a straight line, held between 0 and 1."""
    return min(1.0, max(0.0, 0.5 + (rating - opponent) / 800))


def anchor_and_target(
    rating: float, effective_games: float, score: float, record: str | None
) -> tuple[float, float]:
    """The earlier games count as N' games against the anchor."""
    if record == "all-wins":
        return rating - 400, score + effective_games
    if record == "all-losses":
        return rating + 400, score
    return rating, score + effective_games / 2


def special_rating(
    rating: float,
    effective_games: float,
    opponents: Sequence[float],
    score: float,
    record: str | None = None,
) -> float:
    """The rating nearest the anchor at which the expected score equals the target."""
    anchor, target = anchor_and_target(rating, effective_games, score, record)

    def excess(candidate: float) -> float:
        earlier = effective_games * winning_expectancy(candidate, anchor)
        return earlier + fsum(winning_expectancy(candidate, each) for each in opponents) - target

    knots = sorted({each + side for each in (anchor, *opponents) for side in (-400, 400)})
    if excess(anchor) > 0:
        ahead = [knot for knot in reversed(knots) if knot < anchor]
    else:
        ahead = [knot for knot in knots if knot > anchor]
    # The paper's last step moves a root that is over 400 from everyone. A walk that starts at
    # the anchor stops at the first root, which is never such a one.
    return min(_first_root(excess, anchor, ahead), HIGHEST)


def _first_root(excess: Callable[[float], float], start: float, knots: Sequence[float]) -> float:
    """Find the first knot at or past a root. From the knot before, the function is straight."""
    at_start = excess(start)
    if abs(at_start) <= _EPSILON:
        return start
    side = copysign(1, at_start)
    index = bisect_left(knots, True, key=lambda knot: side * excess(knot) <= _EPSILON)
    near, far = knots[index - 1] if index else start, knots[index]
    if abs(excess(far)) <= _EPSILON:
        return far
    return near - excess(near) * (far - near) / (excess(far) - excess(near))
