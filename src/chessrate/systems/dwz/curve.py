"""The expected score (3.3) and the performance (3.6), which are the same in both editions."""

from collections.abc import Sequence
from math import erf

_HIGHEST_PERFORMANCE = 6000.0


def expected_score(lead: float) -> float:
    """The normal curve, with no cap. The federation's figures follow it, and not its table."""
    return (1 + erf(lead / 400)) / 2


def performance(opponents: Sequence[float], score: float) -> float | None:
    """The rating at which We equals W, and at least 0. There is none at 0%."""
    if not score:
        return None
    if score == len(opponents):
        # 3.6.2: one more game, a draw against the opponents' mean.
        opponents, score = [*opponents, sum(opponents) / len(opponents)], score + 0.5
    low, high = 0.0, _HIGHEST_PERFORMANCE
    while high - low > 0.001:
        middle = (low + high) / 2
        is_low = sum([expected_score(middle - each) for each in opponents]) < score
        low, high = (middle, high) if is_low else (low, middle)
    return low
