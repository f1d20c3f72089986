"""The development factor K. It depends on the whole event's result, under either edition."""

from math import exp
from typing import NamedTuple

from chessrate.model.numbers import round_half_up
from chessrate.model.words import figure

YOUTH, JUNIOR = 20, 25
"""The last year of each band. Age is the year in which the event ends minus the year of birth."""

# fmt: off
# Anhang 1.3: K0 at index     1   2   3   4   5   6   7   8   9  10  over 10
_UP_TO_25_BELOW_2200 =      (60, 60, 48, 46, 44, 42, 40, 38, 36, 34, 32)
_OVER_25_BELOW_2000 =       (60, 60, 44, 42, 40, 38, 36, 34, 32, 30, 28)
_EVERYBODY_ELSE =           (60, 60, 41, 39, 37, 35, 33, 31, 29, 27, 25)
# fmt: on
SETTLED_INDEX = 11


class Standing(NamedTuple):
    rating: float
    events: int
    """The index."""
    age: int
    games: int
    is_below_expected: bool


class KFactor(NamedTuple):
    value: float
    working: str


def k_from_2026(player: Standing) -> KFactor:
    """K = K0 x b + a, to one decimal, and at most 80 (3.5.1 and Anhang 1.3, 8 June 2026)."""
    rating, age = player.rating, player.age
    if age <= JUNIOR and rating < 2200:
        row, who = _UP_TO_25_BELOW_2200, "up to 25 and below 2200"
    elif age > JUNIOR and rating < 2000:
        row, who = _OVER_25_BELOW_2000, "over 25 and below 2000"
    else:
        row, who = _EVERYBODY_ELSE, f"from {2200 if age <= JUNIOR else 2000}"
    base = row[min(player.events, SETTLED_INDEX) - 1]

    addition, brake = 0.0, 1.0
    if player.is_below_expected:
        if rating < 1600:
            brake = (rating + 800) / 2400
    elif age <= YOUTH and rating < 2000:
        addition = (2000 - rating) / 30
    elif rating < 1600:
        addition = 4

    k = min(round_half_up(round(10 * (base * brake + addition), 9)) / 10, 80)
    index = "over 10" if player.events >= SETTLED_INDEX else player.events
    return KFactor(
        k,
        f"K0 is {base} at index {index}, for a player {who}. K0 x brake + addition for success = "
        f"{base} x {figure(brake, 3)} + {figure(addition)}, and at most 80: {figure(k)}.",
    )


def k_until_2026(player: Standing) -> KFactor:
    """K = 800 / (E + n), where E = ((R0 / 1000)^4 + J) x fB + SBr (until 7 June 2026)."""
    rating, age = player.rating, player.age
    by_age = 5 if age <= YOUTH else 10 if age <= JUNIOR else 15

    acceleration, brake = 1.0, 0.0
    if age <= YOUTH and not player.is_below_expected:
        acceleration = min(max(rating / 2000, 0.5), 1)
    if rating < 1300 and player.is_below_expected:
        brake = exp((1300 - rating) / 150) - 1

    exact = ((rating / 1000) ** 4 + by_age) * acceleration + brake
    most = 150 if brake else min(30, 5 * player.events)
    coefficient = max(5, min(round_half_up(exact), most))
    k = 800 / (coefficient + player.games)
    return KFactor(
        k,
        f"E = (({figure(rating)} / 1000)^4 + {by_age}) x {figure(acceleration, 3)} + "
        f"{figure(brake)} = {exact:.2f}. Rounded, and held to 5 to {most}, it is {coefficient}. "
        f"K = 800 / ({coefficient} + {player.games}) = {figure(k)}.",
    )
