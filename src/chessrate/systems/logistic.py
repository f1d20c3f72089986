"""The logistic curve, which plain Elo and the US Chess standard formula share."""

import math
from collections.abc import Sequence
from functools import lru_cache

SCALE = 400
_SLOPE = math.log(10) / SCALE


def expected_score(rating: float, opponent: float) -> float:
    return 1 / (1 + math.pow(10, (opponent - rating) / SCALE))


def performance(opponents: Sequence[float], score: float) -> float | None:
    """The rating whose expected score equals `score`. There is none at 0% or 100%."""
    if not 0 < score < len(opponents):
        return None
    return _solved(tuple(sorted(opponents)), score)


@lru_cache(1024)  # A career asks about each event twice: to rate it, and for its statistics.
def _solved(opponents: tuple[float, ...], score: float) -> float:
    lead = SCALE * math.log10(score / (len(opponents) - score))
    low, high = opponents[0] + lead, opponents[-1] + lead
    rating = sum(opponents) / len(opponents) + lead
    # Newton's method, which falls back on halving where a step would leave the bracket.
    for _ in range(100):
        chances = [expected_score(rating, opponent) for opponent in opponents]
        excess = sum(chances) - score
        step = excess / (_SLOPE * sum([chance * (1 - chance) for chance in chances]))
        if abs(step) < 1e-3:
            return rating - step
        low, high = (low, rating) if excess > 0 else (rating, high)
        rating = rating - step if low < rating - step < high else (low + high) / 2
    return rating
