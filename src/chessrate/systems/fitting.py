"""Ratings at which each player's expected score equals their real one: the Bradley-Terry fit.

>>> ratings = fitted({0: {1: Meetings(4, 3, 3)}, 1: {0: Meetings(4, 1, 1)}})
>>> round(ratings[0] - ratings[1])
191
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import erf, log, log10, sqrt
from operator import mul
from typing import NamedTuple

from chessrate.systems.logistic import expected_score

_POINTS_PER_UNIT = 400 / log(10)
_Z_95 = 1.959964
_TOLERANCE, _MOST_SWEEPS = 1e-9, 20_000
MOST_FOR_EXACT_MARGINS = 300
# A pair's own variance is drawn towards the pool's, as if by this many more games.
_POOLED_GAMES = 10


class Meetings(NamedTuple):
    """One player's games against another."""

    games: int
    score: float
    squares: float
    """The sum of each game's score, squared."""


Results = Mapping[int, Mapping[int, Meetings]]


def among(results: Results, players: Iterable[int]) -> Results:
    members = set(players)
    return {
        a: {b: met for b, met in results[a].items() if b in members}
        for a in results
        if a in members
    }


def perfect_scorers(results: Results) -> list[int]:
    """Those who won or lost everything, and then those who did among the rest, and so on."""
    won = {a: sum([met.score for met in own.values()]) for a, own in results.items()}
    lost = {a: sum([met.games for met in own.values()]) - won[a] for a, own in results.items()}
    aside = dict.fromkeys(
        [*(a for a in results if not lost[a]), *(a for a in results if not won[a])]
    )
    waiting = list(aside)
    for player in waiting:
        for other, met in results[player].items():
            won[other] -= met.games - met.score
            lost[other] -= met.score
            if other not in aside and not (won[other] and lost[other]):
                aside[other] = None
                waiting.append(other)
    return waiting


def groups(results: Results) -> list[list[int]]:
    """In each, points have gone both ways between any two parts. The largest is first."""

    def reached(start: int, seen: set[int], *, by_scoring: bool) -> Iterator[int]:
        """Depth first, with each player after all whom they lead to."""
        seen.add(start)
        path = [(start, iter(results[start].items()))]
        while path:
            links = (
                b
                for b, met in path[-1][1]
                if b not in seen and met.score != (0 if by_scoring else met.games)
            )
            if (other := next(links, None)) is None:
                yield path.pop()[0]
            else:
                seen.add(other)
                path.append((other, iter(results[other].items())))

    seen: set[int] = set()
    order = [
        each
        for player in results
        if player not in seen
        for each in reached(player, seen, by_scoring=True)
    ]
    seen = set()
    found = [
        list(reached(player, seen, by_scoring=False))
        for player in reversed(order)
        if player not in seen
    ]
    return sorted(found, key=len, reverse=True)


def fitted(results: Results) -> dict[int, float]:
    """For one group, with a mean of 0, by Newman's iteration (2023)."""
    strength = dict.fromkeys(results, 1.0)
    rows = [
        (a, [(b, met.score, met.games - met.score) for b, met in own.items()])
        for a, own in results.items()
        if own
    ]
    for _ in range(_MOST_SWEEPS):
        largest = 0.0
        for player, row in rows:
            own, up, down = strength[player], 0.0, 0.0
            for other, won, lost in row:
                theirs = strength[other]
                up += won * theirs / (own + theirs)
                down += lost / (own + theirs)
            strength[player] = up / down
            largest = max(largest, abs(up / down / own - 1))
        if largest < _TOLERANCE:
            break
    ratings = {player: 400 * log10(each) for player, each in strength.items()}
    mean = sum(ratings.values()) / len(ratings)
    return {player: rating - mean for player, rating in ratings.items()}


def margins(results: Results, ratings: Mapping[int, float], anchor: int | None) -> dict[int, float]:
    """At 95%, from the anchor or else the mean. The variance is the results' own."""
    players = sorted(results, key=lambda player: player == anchor)
    weights = _weights(results, ratings)
    information = {player: sum(own.values()) for player, own in weights.items()}
    if len(players) > MOST_FOR_EXACT_MARGINS:
        variances = [0.0 if player == anchor else 1 / information[player] for player in players]
    else:
        held = players[:-1]
        matrix = [
            [information[a] if a == b else -weights[a].get(b, 0.0) for b in held] for a in held
        ]
        variances = _variances(matrix, is_from_mean=anchor is None)
    return {
        p: _Z_95 * _POINTS_PER_UNIT * sqrt(max(0.0, v))
        for p, v in zip(players, variances, strict=True)
    }


def _weights(results: Results, ratings: Mapping[int, float]) -> dict[int, dict[int, float]]:
    """What each pair's games tell of their difference. Some pairs draw far more than others."""
    pairs = []
    for player, own in results.items():
        for other, met in own.items():
            chance = expected_score(ratings[player], ratings[other])
            observed = max(0.0, met.squares - 2 * chance * met.score + met.games * chance**2)
            pairs.append((player, other, met.games, chance * (1 - chance), observed))
    # Both sides of one even, decisive game are added, so that draws alone leave some doubt.
    pooled = (sum([pair[4] for pair in pairs]) + 0.5) / (
        sum([games * coin for _, _, games, coin, _ in pairs]) + 0.5
    )
    weights: dict[int, dict[int, float]] = {player: {} for player in results}
    for player, other, games, coin, observed in pairs:
        variance = (observed + _POOLED_GAMES * pooled * coin) / (games + _POOLED_GAMES)
        weights[player][other] = games * coin**2 / variance
    return weights


def _variances(information: Sequence[Sequence[float]], *, is_from_mean: bool) -> list[float]:
    """The diagonal of its inverse, by Cholesky's method, and last that of the player held still."""
    lower: list[list[float]] = []
    for index, row in enumerate(information):
        own: list[float] = []
        for value, earlier in zip(row, lower, strict=False):
            own.append((value - sum(map(mul, own, earlier))) / earlier[-1])
        lower.append([*own, sqrt(row[index] - sum(map(mul, own, own)))])
    columns = []
    for start in range(len(lower)):
        column = [1 / lower[start][-1]]
        for row in lower[start + 1 :]:
            column.append(-sum(map(mul, row[start:], column)) / row[-1])
        columns.append([0.0] * start + column)
    columns.append([0.0] * len(lower))
    centre = [
        sum(row) / len(columns) if is_from_mean else 0.0 for row in zip(*columns, strict=True)
    ]
    return [sum([(a - b) ** 2 for a, b in zip(column, centre, strict=True)]) for column in columns]


def match_figures(met: Meetings) -> tuple[float | None, float | None, float]:
    """The difference, its margin, and the likelihood of superiority, as fastchess gives them."""
    mean = met.score / met.games
    error = sqrt(max(0.0, met.squares / met.games - mean**2) / met.games)
    likelihood = (
        (1 + erf((mean - 0.5) / error / sqrt(2))) / 2
        if error
        else 0.5
        if mean == 0.5
        else float(mean > 0.5)
    )

    def lead(share: float) -> float | None:
        return 400 * log10(share / (1 - share)) if 0 < share < 1 else None

    low, high = lead(mean - _Z_95 * error), lead(mean + _Z_95 * error)
    return lead(mean), None if low is None or high is None else (high - low) / 2, likelihood
