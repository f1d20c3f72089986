"""One pass over one player's games, by the special formula or the standard one.

Sections 3, 4.1 and 4.2 (26 July 2025).
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from math import copysign, fsum, sqrt
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.systems.logistic import expected_score
from chessrate.systems.uschess import editions
from chessrate.systems.uschess.entrant import Conditions
from chessrate.systems.uschess.floors import ABSOLUTE_FLOOR
from chessrate.systems.uschess.start import Start

HIGHEST_SPECIAL_RATING = 2700
_EPSILON = 1e-7


def winning_expectancy(rating: float, opponent: float) -> float:
    """PWe: a straight line, held between 0 and 1."""
    return min(1.0, max(0.0, 0.5 + (rating - opponent) / 800))


def anchor_and_target(
    rating: float, effective_games: float, score: float, record: str | None
) -> tuple[float, float]:
    """The earlier games count as N' games against the anchor."""
    if record == "all-wins":
        return rating - 400, score + effective_games
    if record == "all-losses":
        return rating + 400, score
    return rating, score + effective_games / 2


def special_rating(
    rating: float,
    effective_games: float,
    opponents: Sequence[float],
    score: float,
    record: str | None = None,
) -> float:
    """4.1: the rating nearest the anchor at which the expected score equals the target."""
    anchor, target = anchor_and_target(rating, effective_games, score, record)

    def excess(candidate: float) -> float:
        earlier = effective_games * winning_expectancy(candidate, anchor)
        return earlier + fsum(winning_expectancy(candidate, each) for each in opponents) - target

    knots = sorted({each + side for each in (anchor, *opponents) for side in (-400, 400)})
    if excess(anchor) > 0:
        ahead = [knot for knot in reversed(knots) if knot < anchor]
    else:
        ahead = [knot for knot in knots if knot > anchor]
    # The paper's last step moves a root that is over 400 from everyone. A walk that starts at
    # the anchor stops at the first root, which is never such a one.
    return min(_first_root(excess, anchor, ahead), HIGHEST_SPECIAL_RATING)


def _first_root(excess: Callable[[float], float], start: float, knots: Sequence[float]) -> float:
    """Find the first knot at or past a root. From the knot before, the function is straight."""
    at_start = excess(start)
    if abs(at_start) <= _EPSILON:
        return start
    side = copysign(1, at_start)
    index = bisect_left(knots, True, key=lambda knot: side * excess(knot) <= _EPSILON)
    near, far = knots[index - 1] if index else start, knots[index]
    if abs(excess(far)) <= _EPSILON:
        return far
    return near - excess(near) * (far - near) / (excess(far) - excess(near))


def most_effective_games(rating: float, day: date) -> float:
    """3: N*, the most games that a rating of this size counts for."""
    if day < editions.NEW_EFFECTIVE_GAMES_FROM:
        return 50 / sqrt(1 + (2200 - rating) ** 2 / 100_000) if rating <= 2200 else 50
    return 50 / sqrt(0.662 + 0.00000739 * (2569 - rating) ** 2) if rating <= 2355 else 50


def effective_games(rating: float, games: int | None, day: date) -> float:
    most = most_effective_games(rating, day)
    return most if games is None else min(games, most)


def k_numerator(rating: float, conditions: Conditions) -> float:
    """4.2: 800, but less for the Regular rating of a player above 2200 in a dual-rated section."""
    if not (conditions.dual and conditions.kind == "regular" and rating > 2200):
        return 800
    return 800 * (6.5 - 0.0025 * rating) if rating < 2500 else 200


def k_factor(rating: float, effective: float, games: int, conditions: Conditions) -> float:
    return k_numerator(rating, conditions) / (effective + games)


def why_no_bonus(games: Sequence[Game], conditions: Conditions) -> str | None:
    if conditions.match:
        return "a match earns none"
    if len(games) < 3:
        return "it needs three games or more"
    meetings = Counter(game.opponent_number or game.opponent_name for game in games)
    most = max((times for who, times in meetings.items() if who is not None), default=1)
    if len(games) == 3 and most > 1:
        return "three games must be against three different opponents"
    return "an opponent was met more than twice" if most > 2 else None


def bonus_hurdle(games: int, conditions: Conditions) -> float:
    """The gain above this is paid a second time, as the bonus."""
    return conditions.bonus_threshold * sqrt(max(games, 4))


class Pass(NamedTuple):
    rating: float
    opponents: Sequence[float]
    effective_games: float
    score: float
    k: float | None = None
    """None under the special formula, which has no K and no bonus."""
    expected: Sequence[float] = ()
    gain: float = 0
    bonus: float = 0


def one_pass(
    start: Start,
    record: str | None,
    games: Sequence[Game],
    opponents: Sequence[float],
    conditions: Conditions,
) -> Pass:
    """Rate `games`, with each opponent counted at the matching one of `opponents`."""
    effective = effective_games(start.rating, start.games, conditions.start)
    score = sum(game.points for game in games)

    # The choice goes by N, not N'. With no earlier game there is no record of wins or losses.
    if record or (start.games is not None and start.games <= 8):
        record = record if effective else None
        rating = special_rating(start.rating, effective, opponents, score, record)
        return Pass(max(rating, ABSOLUTE_FLOOR), opponents, effective, score)

    k = k_factor(start.rating, effective, len(games), conditions)
    expected = [expected_score(start.rating, opponent) for opponent in opponents]
    gain = k * (score - fsum(expected))
    bonus = max(0.0, gain - bonus_hurdle(len(games), conditions))
    if bonus and why_no_bonus(games, conditions):
        bonus = 0.0
    rating = max(start.rating + gain + bonus, ABSOLUTE_FLOOR)
    return Pass(rating, opponents, effective, score, k, expected, gain, bonus)
