"""How likely each result is. No federation has a rule for this: the model is fitted to real games.

One game follows Rao and Kupper's model of ties. A player's strength in an event is normal, and is
learnt from their games in it. docs/accuracy.md says how well it does.

>>> white, black = (STANDARD.strength(rating) for rating in (2000, 2200))
>>> [round(each, 3) for each in STANDARD.forecast(white, black, "white")]
[0.143, 0.278, 0.58]
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption

Chances = tuple[float, float, float]
"""Of a win, a draw and a loss."""
SCORES = (1.0, 0.5, 0.0)
UNSETTLED = 1e-6
"""No chance comes nearer than this to 0 or to 1, unless arithmetic has settled it."""

# The seven points of Gauss and Hermite, which stand in for a normal curve, and their weights.
_HALF = ((1.1544054, 0.24012318), (2.3667594, 0.03075712), (3.7504397, 0.00054827))
_POINTS = ((0.0, 16 / 35), *_HALF, *((-x, weight) for x, weight in _HALF))
_UNRATED_BELOW, _UNRATED_DEVIATION = 300, 270


class Strength(NamedTuple):
    rating: float
    mean: float
    variance: float


def _level(rating: float) -> float:
    """It is held to the range of the games that the model was fitted to."""
    return -2.0 if rating < 1200.0 else 2.25 if rating > 2900.0 else (rating - 2000.0) / 400.0


def for_white(rating: float, lead: float, scale: float, draws: float) -> Chances:
    """`rating` is the mean of the two, and `lead` is in strength."""
    level = _level(rating)
    odds = 10.0 ** ((lead + 22.0 + 12.0 * level) / scale)
    tie = 1.0 + math.exp(0.03 + 0.67 * level + draws)
    win, loss = odds / (odds + tie), 1.0 / (1.0 + odds * tie)
    return win, 1.0 - win - loss, loss


class Speed(NamedTuple):
    """The constants of one speed of play."""

    scale: float
    draws: float
    spread: float

    def strength(self, rating: float) -> Strength:
        return Strength(rating, rating, (77 * self.spread * math.exp(-0.27 * _level(rating))) ** 2)

    def chances(self, rating: float, lead: float, colour: str | None) -> Chances:
        """With no colour, it is the mean of the two."""
        if colour == "white":
            return for_white(rating, lead, self.scale, self.draws)
        loss, draw, win = for_white(rating, -lead, self.scale, self.draws)
        if colour:
            return win, draw, loss
        return _mixed([(0.5, (win, draw, loss)), (0.5, self.chances(rating, lead, "white"))])

    def forecast(self, own: Strength, other: Strength, colour: str | None) -> Chances:
        points = zip(_POINTS, self._at_each_point(own, other, colour), strict=True)
        return _mixed([(weight, chances) for (_, weight), chances in points])

    def learnt(
        self, own: Strength, other: Strength, colour: str | None, score: float
    ) -> tuple[Strength, Strength]:
        """Both strengths, after a game that was played."""
        points = zip(_POINTS, self._at_each_point(own, other, colour), strict=True)
        likely = [(x, weight * chances[SCORES.index(score)]) for (x, weight), chances in points]
        total = sum(weight for _, weight in likely)
        mean = sum(x * weight for x, weight in likely) / total
        spread = sum((x - mean) ** 2 * weight for x, weight in likely) / total
        both = own.variance + other.variance
        first, second = (
            Strength(
                each.rating,
                each.mean + sign * each.variance * mean / math.sqrt(both),
                each.variance * (1 - (1 - spread) * each.variance / both),
            )
            for each, sign in ((own, 1), (other, -1))
        )
        return first, second

    def _at_each_point(self, own: Strength, other: Strength, colour: str | None) -> list[Chances]:
        rating, deviation = (
            (own.rating + other.rating) / 2,
            math.sqrt(own.variance + other.variance),
        )
        return [
            self.chances(rating, own.mean - other.mean + x * deviation, colour) for x, _ in _POINTS
        ]


STANDARD, RAPID, BLITZ = Speed(350, 0, 1), Speed(425, -0.63, 1.33), Speed(425, -1.23, 1.33)


def speed_of(kind: str | None) -> Speed:
    """By the name of a rating list."""
    last_word = (kind or "").rpartition("-")[2]
    return {"rapid": RAPID, "quick": RAPID, "blitz": BLITZ}.get(last_word, STANDARD)


def unrated_strength(ratings: Iterable[float | None]) -> Strength:
    """Well below the lower quarter of an event's ratings."""
    known = sorted(filter(None, ratings))
    rating = known[len(known) // 4] - _UNRATED_BELOW if known else 1500
    return Strength(rating, rating, _UNRATED_DEVIATION**2)


def on_unrated(who: str, strength: Strength, remedy: str = "") -> Note:
    text = f"The chances start {who} at about {strength.rating:.0f}, for want of a rating."
    return assumption("assumed-strength", text, remedy)


def unsettled(chance: float) -> float:
    return min(max(chance, UNSETTLED), 1 - UNSETTLED)


def _mixed(weighted: Sequence[tuple[float, Chances]]) -> Chances:
    win, draw, loss = (sum(weight * each[at] for weight, each in weighted) for at in range(3))
    return win, draw, loss


class Prospects:
    """One player's chances in the games to come, after what their games so far have shown."""

    def __init__(
        self, rating: float | None, played: Sequence[Game], to_come: Sequence[Game], speed: Speed
    ) -> None:
        self.unrated = unrated_strength([rating, *(game.opponent for game in (*played, *to_come))])

        def strength(rating: float | None) -> Strength:
            return speed.strength(rating) if rating else self.unrated

        own = strength(rating)
        for game in played:
            own, _ = speed.learnt(own, strength(game.opponent), game.colour, game.points)
        # A strength lasts the whole event, so the games are independent only once it is fixed.
        self._cases = [
            (weight, [speed.forecast(fixed, strength(g.opponent), g.colour) for g in to_come])
            for x, weight in _POINTS
            for fixed in [Strength(own.rating, own.mean + x * math.sqrt(own.variance), 0)]
        ]

    def of_results(self, scores: Sequence[float]) -> float:
        return sum(
            weight * math.prod(g[SCORES.index(s)] for g, s in zip(games, scores, strict=True))
            for weight, games in self._cases
        )

    def by_score(self) -> list[float]:
        """The chance of each number of half points."""
        mixed = [0.0] * (2 * len(self._cases[0][1]) + 1)
        for weight, games in self._cases:
            chances = [weight]
            for win, draw, loss in games:
                ways = zip([0, 0, *chances], [0, *chances, 0], [*chances, 0, 0], strict=True)
                chances = [
                    win * lower + draw * middle + loss * same for lower, middle, same in ways
                ]
            mixed = [sum(pair) for pair in zip(mixed, chances, strict=True)]
        return [chance / sum(mixed) for chance in mixed]
