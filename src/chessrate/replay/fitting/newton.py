"""The likeliest strengths, by Newton's method, with conjugate gradients for each step.

A strength is in natural units: a lead of 1 makes the odds e to 1. The last unknown is White's
advantage. The loops go by index over flat arrays, so that they can be compiled as they stand.
"""

import math
from array import array
from typing import NamedTuple

# A step that changes no lead by more than 1.79 always raises the likelihood.
_LONGEST_STEP = 1.5
_CONVERGED = 1e-6
_LOOSEST, _TIGHTEST = 0.1, 1e-3


class Games(NamedTuple):
    """By row."""

    first: "array[int]"
    second: "array[int]"
    games: "array[float]"
    colour: "array[float]"
    """1 where the first player had White, -1 for Black, and 0 where it plays no part."""


def solve(
    rows: Games,
    scores: "array[float]",
    start: "array[float]",
    is_free: "array[float]",
    most_steps: int,
) -> "array[float] | None":
    """Those at which the free unknowns' expected scores are their real ones, if it converges."""
    strengths, weights, tolerance = start[:], rows.games[:], _LOOSEST
    for _ in range(most_steps):
        surplus, diagonal = scores[:], array("d", [0.0]) * len(scores)
        _measure(
            rows.first, rows.second, rows.games, rows.colour, strengths, weights, surplus, diagonal
        )
        scales = [free / own if own else 0.0 for free, own in zip(is_free, diagonal, strict=True)]
        step, is_solved = _conjugate_gradients(
            rows, weights, surplus, array("d", scales), tolerance
        )
        longest = _longest_change(rows.first, rows.second, rows.colour, step)
        _combine(strengths, 1.0, step, _LONGEST_STEP / max(longest, _LONGEST_STEP))
        largest = max(map(abs, step))
        if is_solved and largest < _CONVERGED and tolerance == _TIGHTEST:
            return strengths
        tolerance = min(_LOOSEST, max(_TIGHTEST, largest))
    return None


def _conjugate_gradients(
    rows: Games,
    weights: "array[float]",
    residual: "array[float]",
    scales: "array[float]",
    tolerance: float,
) -> tuple["array[float]", bool]:
    """The step that would leave no `residual`, and whether it was found to within `tolerance`."""
    zeros = array("d", [0.0]) * len(residual)
    step, direction, scaled = zeros[:], zeros[:], zeros[:]
    size = first_size = _scale(residual, scales, scaled)
    keep = 0.0
    for _ in range(10 * len(residual)):
        if math.sqrt(size) <= tolerance * math.sqrt(first_size):
            return step, True
        _combine(direction, keep, scaled, 1.0)
        effect = zeros[:]
        curvature = _effect(rows.first, rows.second, rows.colour, weights, direction, effect)
        if not curvature > 0.0:
            break
        _combine(step, 1.0, direction, size / curvature)
        _combine(residual, 1.0, effect, -size / curvature)
        earlier, size = size, _scale(residual, scales, scaled)
        keep = size / earlier
    return step, False


def _measure(
    first: "array[int]",
    second: "array[int]",
    games: "array[float]",
    colour: "array[float]",
    strengths: "array[float]",
    weights: "array[float]",
    surplus: "array[float]",
    diagonal: "array[float]",
) -> None:
    """Takes the expected scores from `surplus`, and notes how fast they move."""
    last = len(strengths) - 1
    for row in range(len(games)):
        a, b, side = first[row], second[row], colour[row]
        lead = strengths[a] - strengths[b] + side * strengths[last]
        # Each chance is worked out by itself, since 1 less the other would lose a small one.
        odds = math.exp(-abs(lead))
        ours, theirs = 1.0 / (1.0 + odds), odds / (1.0 + odds)
        if lead < 0.0:
            ours, theirs = theirs, ours
        weights[row] = weight = games[row] * ours * theirs
        surplus[a] -= games[row] * ours
        surplus[b] -= games[row] * theirs
        diagonal[a] += weight
        diagonal[b] += weight
        if side:
            surplus[last] -= games[row] * (ours if side > 0.0 else theirs)
            diagonal[last] += weight


def _effect(
    first: "array[int]",
    second: "array[int]",
    colour: "array[float]",
    weights: "array[float]",
    direction: "array[float]",
    effect: "array[float]",
) -> float:
    """Adds what a move in `direction` does to the expected scores. Gives the curvature along it."""
    last = len(direction) - 1
    advantage, on_white, curvature = direction[last], 0.0, 0.0
    for row in range(len(weights)):
        a, b, side = first[row], second[row], colour[row]
        change = direction[a] - direction[b] + side * advantage
        gain = weights[row] * change
        effect[a] += gain
        effect[b] -= gain
        on_white += side * gain
        curvature += gain * change
    effect[last] += on_white
    return curvature


def _longest_change(
    first: "array[int]", second: "array[int]", colour: "array[float]", step: "array[float]"
) -> float:
    longest, advantage = 0.0, step[len(step) - 1]
    for row in range(len(colour)):
        change = abs(step[first[row]] - step[second[row]] + colour[row] * advantage)
        if change > longest:
            longest = change
    return longest


def _scale(values: "array[float]", scales: "array[float]", scaled: "array[float]") -> float:
    """Gives the sum of the values times their scaled selves."""
    total = 0.0
    for at in range(len(values)):
        scaled[at] = values[at] * scales[at]
        total += scaled[at] * values[at]
    return total


def _combine(target: "array[float]", keep: float, other: "array[float]", share: float) -> None:
    for at in range(len(target)):
        target[at] = keep * target[at] + share * other[at]
