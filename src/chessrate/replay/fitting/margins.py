"""How sure a group's ratings are. The variance is that of the results themselves."""

import math
from array import array
from collections.abc import Collection, Sequence

from chessrate.replay.fitting.meetings import Rows
from chessrate.replay.fitting.ratings import POINTS_PER_UNIT

MOST_FOR_EXACT_MARGINS = 300
# A pair's own variance is drawn towards the pool's, as if by this many more games.
_POOLED_GAMES = 10.0


class Errors:
    """Standard errors in rating points, from the anchors or else from the mean."""

    def __init__(self, rows: Rows, ratings: Sequence[float], anchors: Collection[int]) -> None:
        players = range(len(ratings))
        weights, self._information = rows.games[:], array("d", [0.0]) * len(ratings)
        _weigh(rows, array("d", ratings), weights, self._information)
        self._anchors = anchors
        self._points: list[Sequence[float]] = []
        """One for each player. The distance between two is the error of their difference."""
        if len(ratings) <= MOST_FOR_EXACT_MARGINS:
            free = [player for player in players if player not in (anchors or (0,))]
            seats, size = {player: seat for seat, player in enumerate(free)}, len(free)
            matrix, inverse = (array("d", [0.0]) * size**2 for _ in range(2))
            for player, seat in seats.items():
                matrix[seat * size + seat] = self._information[player]
            for first, second, weight in zip(rows.first, rows.second, weights, strict=True):
                if first in seats and second in seats:
                    matrix[seats[second] * size + seats[first]] = -weight
            _invert_factor(matrix, inverse, size)
            self._points = [
                inverse[seats[p] * size :][:size].tolist() if p in seats else [0.0] * size
                for p in players
            ]
        columns = zip(*self._points, strict=True)
        self._centre = [0.0 if anchors else sum(column) / len(ratings) for column in columns]

    def of(self, player: int) -> float:
        if self._points:
            return POINTS_PER_UNIT * math.dist(self._points[player], self._centre)
        return (
            0.0
            if player in self._anchors
            else POINTS_PER_UNIT / math.sqrt(self._information[player])
        )

    def between(self, player: int, other: int) -> float:
        if self._points:
            return POINTS_PER_UNIT * math.dist(self._points[player], self._points[other])
        return math.sqrt(self.of(player) ** 2 + self.of(other) ** 2)


def _weigh(
    rows: Rows, ratings: "array[float]", weights: "array[float]", information: "array[float]"
) -> None:
    """What each row's games tell of its difference. Some pairs draw far more than others."""
    first, second = rows.first, rows.second
    games, score, squares = rows.games, rows.score, rows.squares
    coins, observed = rows.games[:], rows.games[:]
    # One even, decisive game is added, so that draws alone leave some doubt.
    all_observed = all_expected = 0.25
    for row in range(len(games)):
        chance = 1.0 / (1.0 + 10.0 ** ((ratings[second[row]] - ratings[first[row]]) / 400.0))
        coins[row] = max(chance * (1.0 - chance), 1e-30)
        observed[row] = max(0.0, squares[row] - chance * (2.0 * score[row] - games[row] * chance))
        all_observed += observed[row]
        all_expected += games[row] * coins[row]
    for row in range(len(games)):
        pooled = _POOLED_GAMES * coins[row] * all_observed / all_expected
        variance = (observed[row] + pooled) / (games[row] + _POOLED_GAMES)
        weights[row] = games[row] * coins[row] * coins[row] / variance
        information[first[row]] += weights[row]
        information[second[row]] += weights[row]


def _invert_factor(matrix: "array[float]", inverse: "array[float]", size: int) -> None:
    """Cholesky's factor replaces the lower half, and its inverse is written by columns."""
    for row in range(size):
        own = row * size
        for column in range(row + 1):
            other, rest = column * size, matrix[own + column]
            for at in range(column):
                rest -= matrix[own + at] * matrix[other + at]
            if column < row:
                matrix[own + column] = rest / matrix[other + column]
            else:
                # Rounding can leave nothing of a link between two far-apart parts.
                matrix[own + row] = math.sqrt(max(rest, 1e-14 * matrix[own + row]))
    for column in range(size):
        own = column * size
        for row in range(column, size):
            other, rest = row * size, 1.0 if row == column else 0.0
            for at in range(column, row):
                rest -= matrix[other + at] * inverse[own + at]
            inverse[own + row] = rest / matrix[other + row]
