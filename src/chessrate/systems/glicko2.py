"""Glickman's Glicko-2: a rating, its deviation, and a volatility. Steps are numbered as he does.

>>> player = Rating(1500, 200, 0.06)
>>> games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
>>> each_game = [evidence(1500 - other.rating, other.deviation, score) for other, score in games]
>>> round(updated(player, sum(each_game, Evidence()), tau=0.5).rating, 2)
1464.05
"""

from dataclasses import dataclass
from math import exp, log, pi, sqrt
from typing import NamedTuple

SCALE = 173.7178
DEFAULT_TAU = 0.5
PROVISIONAL_FROM = 110
_TOLERANCE, _MOST_ITERATIONS = 1e-6, 1000


class Rating(NamedTuple):
    rating: float = 1500
    deviation: float = 350
    volatility: float = 0.06


@dataclass(slots=True)
class Evidence:
    """What games say of a player. A period's is the sum of its games'."""

    information: float = 0
    """1 / v"""
    surprise: float = 0

    def __add__(self, other: "Evidence") -> "Evidence":
        return Evidence(self.information + other.information, self.surprise + other.surprise)


def evidence(lead: float, opponent_deviation: float, score: float) -> Evidence:
    """Steps 3 and 4, for one game in which the player is rated `lead` above the opponent."""
    g = 1 / sqrt(1 + 3 * (opponent_deviation / SCALE) ** 2 / pi**2)
    # Held short of certainty, where v would be infinite.
    expected = 1 / (1 + exp(-max(-25, min(25, g * lead / SCALE))))
    return Evidence(g * g * expected * (1 - expected), g * (score - expected))


def expected_score(lead: float, deviation: float, opponent_deviation: float) -> float:
    """A forecast of one game, which allows for the doubt in both ratings."""
    g = 1 / sqrt(1 + 3 * (deviation**2 + opponent_deviation**2) / (SCALE * pi) ** 2)
    return 1 / (1 + exp(-max(-25, min(25, g * lead / SCALE))))


def aged(player: Rating, periods: float) -> Rating:
    """Step 6 alone: the deviation grows while a player is idle."""
    deviation = sqrt(player.deviation**2 + periods * (player.volatility * SCALE) ** 2)
    return Rating(player.rating, deviation, player.volatility)


def updated(player: Rating, games: Evidence, tau: float, *, periods: float = 1) -> Rating:
    """Steps 5 to 8."""
    volatility = _new_volatility(player, games, tau)
    before = aged(Rating(player.rating, player.deviation, volatility), periods).deviation / SCALE
    phi = 1 / sqrt(1 / before**2 + games.information)
    return Rating(player.rating + SCALE * phi**2 * games.surprise, SCALE * phi, volatility)


def _new_volatility(player: Rating, games: Evidence, tau: float) -> float:
    """Step 5, by the Illinois method."""
    v = 1 / games.information
    delta_squared, spread = (v * games.surprise) ** 2, (player.deviation / SCALE) ** 2 + v
    start = log(player.volatility**2)

    def f(x: float) -> float:
        variance = exp(x)
        w = spread + variance
        return variance * (delta_squared - w) / (2 * w * w) - (x - start) / tau**2

    a, b = start, start - tau
    if delta_squared > spread:
        b = log(delta_squared - spread)
    else:
        while f(b) < 0:
            b -= tau
    f_a, f_b = f(a), f(b)
    for _ in range(_MOST_ITERATIONS):
        if abs(b - a) <= _TOLERANCE or f_a == f_b:
            break
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return exp(a / 2)


# Lichess rates each game as a period of its own, and lets the deviation grow with the clock.
# These values are from its source code, as of August 2026.
LICHESS_NEW = Rating(1500, 500, 0.09)
LICHESS_TAU = 0.75
LICHESS_GAIN_MULTIPLIERS = {
    "ultrabullet": 1.013,
    "bullet": 1.015,
    "blitz": 1.005,
    "rapid": 1.015,
    "classical": 1.015,
}
_PERIODS_PER_DAY = 0.21436
_LEAST_DEVIATION, _MOST_DEVIATION, _MOST_VOLATILITY = 45, 500, 0.1
_LEAST_RATING, _MOST_CHANGE = 400, 700


def lichess_aged(player: Rating, days: float) -> Rating:
    deviation = aged(player, days * _PERIODS_PER_DAY).deviation if days else player.deviation
    held = min(max(deviation, _LEAST_DEVIATION), _MOST_DEVIATION)
    return Rating(player.rating, held, player.volatility)


def lichess_updated(
    player: Rating, game: Evidence, tau: float, gain_multiplier: float = 1
) -> Rating:
    after = updated(player, game, tau, periods=0)
    change = after.rating - player.rating
    change = max(-_MOST_CHANGE, min(_MOST_CHANGE, change * (gain_multiplier if change > 0 else 1)))
    if not (0 < player.rating + change < 4000 and after.volatility < 0.2):
        return LICHESS_NEW
    rating = max(player.rating + change, _LEAST_RATING)
    return lichess_aged(Rating(rating, after.deviation, min(after.volatility, _MOST_VOLATILITY)), 0)
