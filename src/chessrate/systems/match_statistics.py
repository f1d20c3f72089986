"""What a match between two says of their difference, as fastchess and fishtest work it out."""

from collections.abc import Sequence
from math import erf, log, log10, sqrt
from operator import mul
from typing import NamedTuple

from chessrate.systems.logistic import expected_score

Z_95 = 1.959964
LOGISTIC, NORMALIZED = "logistic", "normalized"
WIDEST_HYPOTHESIS = 200
"""The normalised model's iteration breaks down a little beyond this."""
_NORMALIZED_POINTS = 800 / log(10)
_FOR_NO_COUNT = 0.001


class Meetings(NamedTuple):
    """One player's games against another, or their pairs of games. Each scores from 0 to 1."""

    games: int
    score: float
    squares: float
    """The sum of each score, squared."""

    @property
    def mean(self) -> float:
        return self.score / self.games

    @property
    def variance(self) -> float:
        return max(0.0, self.squares / self.games - self.mean**2)


def _scores(counts: Sequence[float]) -> list[float]:
    return [at / (len(counts) - 1) for at in range(len(counts))]


def counted(counts: Sequence[int]) -> Meetings:
    """From the losses, draws and wins, or from the five counts of pairs."""
    scores = _scores(counts)
    squares = sum(count * score**2 for count, score in zip(counts, scores, strict=True))
    return Meetings(sum(counts), sum(map(mul, counts, scores)), squares)


def normal_chance(deviations: float) -> float:
    return (1 + erf(deviations / sqrt(2))) / 2


def lead_for(share: float) -> float | None:
    return 400 * log10(share / (1 - share)) if 0 < share < 1 else None


def match_figures(met: Meetings) -> tuple[float | None, float | None, float | None]:
    """The difference, its margin, and the likelihood of superiority.

    >>> [round(each, 2) for each in match_figures(counted([96, 111, 136]))]
    [40.7, 30.43, 1.0]
    """
    error = sqrt(met.variance / met.games)
    if not error:
        return lead_for(met.mean), None, None
    low, high = lead_for(met.mean - Z_95 * error), lead_for(met.mean + Z_95 * error)
    margin = None if low is None or high is None else (high - low) / 2
    return lead_for(met.mean), margin, normal_chance((met.mean - 0.5) / error)


def normalized_figures(met: Meetings, games_in_each: int) -> tuple[float | None, float | None]:
    """The difference in units of the results' own spread, and its margin."""
    if not met.variance:
        return None, None
    difference = _NORMALIZED_POINTS * (met.mean - 0.5) / sqrt(games_in_each * met.variance)
    return difference, Z_95 * _NORMALIZED_POINTS / sqrt(games_in_each * met.games)


def sprt_bounds(alpha: float, beta: float) -> tuple[float, float]:
    return log(beta / (1 - alpha)), log((1 - beta) / alpha)


def log_likelihood_ratio(counts: Sequence[int], elo0: float, elo1: float, model: str) -> float:
    """Of the likeliest chances that obey `elo1`, against those that obey `elo0`."""
    filled = [count or _FOR_NO_COUNT for count in counts]
    shares = [count / sum(filled) for count in filled]
    likeliest = _logistic_chances if model == LOGISTIC else _normalized_chances
    chances = zip(filled, likeliest(shares, elo0), likeliest(shares, elo1), strict=True)
    return sum(count * log(second / first) for count, first, second in chances)


def _logistic_chances(shares: Sequence[float], elo: float) -> list[float]:
    return _nearest(shares, [score - expected_score(elo, 0) for score in _scores(shares)])


def _normalized_chances(shares: Sequence[float], elo: float) -> list[float]:
    scores = _scores(shares)
    lead = elo / _NORMALIZED_POINTS * sqrt(len(shares) // 2)
    chances = [1 / len(shares)] * len(shares)
    for _ in range(10):
        mean = sum(map(mul, chances, scores))
        spread = sqrt(
            sum(p * (score - mean) ** 2 for p, score in zip(chances, scores, strict=True))
        )
        gaps = [s - 0.5 - lead * spread * (1 + ((s - mean) / spread) ** 2) / 2 for s in scores]
        chances = _nearest(shares, gaps)
    return chances


def _nearest(shares: Sequence[float], gaps: Sequence[float]) -> list[float]:
    """The chances nearest to `shares` under which the mean of `gaps` is 0."""
    low, high = -1 / max(gaps), -1 / min(gaps)
    for _ in range(60):
        middle = (low + high) / 2
        chances = [share / (1 + middle * gap) for share, gap in zip(shares, gaps, strict=True)]
        low, high = (middle, high) if sum(map(mul, chances, gaps)) > 0 else (low, middle)
    return chances
