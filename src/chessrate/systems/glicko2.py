"""Glickman's Glicko-2: a rating, its deviation, and a volatility. Steps are numbered as he does.

>>> player = Rating(1500, 200, 0.06)
>>> games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
>>> each_game = [evidence(1500 - other.rating, other.deviation, score) for other, score in games]
>>> round(updated(player, tuple(map(sum, zip(*each_game))), tau=0.5).rating, 2)
1464.05

These functions run twice for every game, so they compare where `min` and `max` would read better.
"""

import math
from datetime import date
from typing import NamedTuple

_SCALE = 173.7178
DEFAULT_TAU = 0.5
PROVISIONAL_FROM = 110
_IN_G = 3 / (_SCALE * math.pi) ** 2
_TOLERANCE, _MOST_ITERATIONS = 1e-6, 1000


class Rating(NamedTuple):
    rating: float = 1500
    deviation: float = 350
    volatility: float = 0.06


Evidence = tuple[float, float]
"""What games say of a player: 1 / v, and the surprise. A period's is the sum of its games'."""


def evidence(lead: float, opponent_deviation: float, score: float) -> Evidence:
    """Steps 3 and 4, for one game in which the player is rated `lead` above the opponent."""
    g = 1.0 / math.sqrt(1.0 + _IN_G * opponent_deviation * opponent_deviation)
    odds = g * lead / _SCALE
    # Held short of certainty, where v would be infinite.
    expected = 1.0 / (1.0 + math.exp(-odds if -25.0 < odds < 25.0 else math.copysign(25.0, -odds)))
    return g * g * expected * (1.0 - expected), g * (score - expected)


def expected_score(lead: float, deviation: float, opponent_deviation: float) -> float:
    """A forecast of one game, which allows for the doubt in both ratings."""
    g = 1 / math.sqrt(1 + 3 * (deviation**2 + opponent_deviation**2) / (_SCALE * math.pi) ** 2)
    return 1 / (1 + math.exp(-max(-25, min(25, g * lead / _SCALE))))


def aged_deviation(deviation: float, volatility: float, periods: float) -> float:
    """Step 6 alone: the deviation grows while a player is idle."""
    growth = volatility * _SCALE
    return math.sqrt(deviation * deviation + periods * growth * growth)


def updated(player: Rating, games: Evidence, tau: float) -> Rating:
    change, deviation, volatility = _update(player, games, tau, 1.0)
    return Rating(player.rating + change, deviation, volatility)


def _update(
    player: Rating, games: Evidence, tau: float, periods: float
) -> tuple[float, float, float]:
    """Steps 5 to 8: the change, the new deviation and the new volatility."""
    (_, deviation, volatility), (information, surprise) = player, games
    phi, v = deviation / _SCALE, 1.0 / information
    volatility = _new_volatility(volatility, v * surprise, phi * phi + v, tau)
    variance = 1.0 / (1.0 / (phi * phi + periods * volatility * volatility) + information)
    return _SCALE * variance * surprise, _SCALE * math.sqrt(variance), volatility


def _slope(x: float, start: float, delta_squared: float, spread: float, tau: float) -> float:
    """Glickman's f, which is 0 at the new volatility."""
    variance = math.exp(x)
    w = spread + variance
    return variance * (delta_squared - w) / (2.0 * w * w) - (x - start) / (tau * tau)


def _new_volatility(volatility: float, delta: float, spread: float, tau: float) -> float:
    """Step 5, by the Illinois method. `spread` is phi squared, plus v."""
    delta_squared, start = delta * delta, math.log(volatility * volatility)
    is_surprising = delta_squared > spread
    a, b = start, math.log(delta_squared - spread) if is_surprising else start - tau
    f_a, f_b = (
        _slope(a, start, delta_squared, spread, tau),
        _slope(b, start, delta_squared, spread, tau),
    )
    while f_b < 0.0 and not is_surprising:
        b -= tau
        f_b = _slope(b, start, delta_squared, spread, tau)
    for _ in range(_MOST_ITERATIONS):
        if abs(b - a) <= _TOLERANCE or f_a == f_b:
            break
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = _slope(c, start, delta_squared, spread, tau)
        if f_c * f_b <= 0.0:
            a, f_a = b, f_b
        else:
            f_a *= 0.5
        b, f_b = c, f_c
    return math.exp(0.5 * a)


# Lichess rates each game as a period of its own, and lets the deviation grow with the clock.
# These values are from its source code, as of August 2026.
LICHESS_NEW = Rating(1500, 500, 0.09)
LICHESS_TAU = 0.75
LICHESS_ADVANTAGE, LICHESS_ADVANTAGE_FROM = 11.782457, date(2025, 12, 1)
"""White's. The day on which the site began to use it is inferred from its ratings."""
LICHESS_GAIN_MULTIPLIERS = {
    "ultrabullet": 1.013,
    "bullet": 1.015,
    "blitz": 1.005,
    "rapid": 1.015,
    "classical": 1.015,
}
_PERIODS_PER_DAY = 0.21436
_LEAST_DEVIATION, _MOST_DEVIATION, _MOST_VOLATILITY = 45.0, 500.0, 0.1
_LEAST_RATING, _MOST_CHANGE = 400.0, 700.0


def lichess_aged(player: Rating, days: float) -> Rating:
    rating, deviation, volatility = player
    aged = aged_deviation(deviation, volatility, days * _PERIODS_PER_DAY) if days else deviation
    if not _LEAST_DEVIATION <= aged <= _MOST_DEVIATION:
        aged = min(max(aged, _LEAST_DEVIATION), _MOST_DEVIATION)
    return player if aged == deviation else Rating(rating, aged, volatility)


def lichess_updated(
    player: Rating, game: Evidence, tau: float, gain_multiplier: float = 1
) -> Rating:
    change, deviation, volatility = _update(player, game, tau, 0.0)
    if change > 0.0:
        change *= gain_multiplier
    rating = player.rating + (
        change if abs(change) < _MOST_CHANGE else math.copysign(_MOST_CHANGE, change)
    )
    if not (0.0 < rating < 4000.0 and volatility < 0.2):
        return LICHESS_NEW
    if rating < _LEAST_RATING or volatility > _MOST_VOLATILITY:
        rating, volatility = max(rating, _LEAST_RATING), min(volatility, _MOST_VOLATILITY)
    return lichess_aged(Rating(rating, deviation, volatility), 0.0)
