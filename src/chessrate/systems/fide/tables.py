"""FIDE's table of rating differences, its rounding, and the performance rating that they give.

The tables (8.1) are unchanged since 2003 or earlier. No formula reproduces them. That of expected
scores is in `systems/expected_table.py`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from chessrate.model.game import Game

# fmt: off
# 8.1.1: the rating difference dp for each percentage from 50. Below 50 it is mirrored.
_DP = (
    # +0   +1   +2   +3   +4   +5   +6   +7   +8   +9
       0,   7,  14,  21,  29,  36,  43,  50,  57,  65,  # 50%
      72,  80,  87,  95, 102, 110, 117, 125, 133, 141,  # 60%
     149, 158, 166, 175, 184, 193, 202, 211, 220, 230,  # 70%
     240, 251, 262, 273, 284, 296, 309, 322, 336, 351,  # 80%
     366, 383, 401, 422, 444, 470, 501, 538, 589, 677,  # 90%
     800,                                               # 100%
)
# fmt: on


def dp(percentage: int) -> int:
    return _DP[percentage - 50] if percentage >= 50 else -_DP[50 - percentage]


def halves_up(numerator: int, denominator: int) -> int:
    """2.5 gives 3, and -2.5 gives -2."""
    return (2 * numerator + denominator) // (2 * denominator)


def halves_away(numerator: int, denominator: int) -> int:
    """2.5 gives 3, and -2.5 gives -3."""
    size = halves_up(abs(numerator), denominator)
    return size if numerator >= 0 else -size


class Performance(NamedTuple):
    """Rp = Ra + dp (B.01 1.4.7 to 1.4.9, 1 January 2024)."""

    games: int
    total: int
    """The sum of the opponents' ratings."""
    half_points: int

    @property
    def average(self) -> int:
        return halves_up(self.total, self.games)

    @property
    def percentage(self) -> int:
        return halves_up(50 * self.half_points, self.games)

    @property
    def dp(self) -> int:
        return dp(self.percentage)

    @property
    def rating(self) -> int:
        return self.average + self.dp


def performance(games: Iterable[Game], unrated_as: int | None = None) -> Performance | None:
    """No cap applies. Unrated opponents are left out, unless `unrated_as` gives them a rating."""
    number = total = half_points = 0
    for game in games:
        if not game.left_out and (opponent := game.opponent or unrated_as):
            number += 1
            total += int(opponent)
            half_points += int(2 * game.points)
    return Performance(number, total, half_points) if number else None
