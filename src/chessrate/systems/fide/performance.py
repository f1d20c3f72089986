"""The performance rating Rp = Ra + dp (B.01 1.4.7 to 1.4.9, 1 January 2024)."""

from collections.abc import Iterable
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.systems.fide import tables
from chessrate.systems.fide.rounding import halves_up


class Performance(NamedTuple):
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
        return tables.dp(self.percentage)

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
