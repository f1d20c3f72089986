"""One pass over one player's games, by whichever formula applies (section 1, 26 July 2025)."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.systems.logistic import expected_score
from chessrate.systems.uschess import standard
from chessrate.systems.uschess.entrant import Conditions
from chessrate.systems.uschess.floors import ABSOLUTE_FLOOR
from chessrate.systems.uschess.special import special_rating
from chessrate.systems.uschess.start import Start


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
    effective = standard.effective_games(start.rating, start.games, conditions.start)
    score = sum(game.points for game in games)

    # The choice goes by N, not N'. With no earlier game there is no record of wins or losses.
    if record or (start.games is not None and start.games <= 8):
        record = record if effective else None
        rating = special_rating(start.rating, effective, opponents, score, record)
        return Pass(max(rating, ABSOLUTE_FLOOR), opponents, effective, score)

    k = standard.k_factor(start.rating, effective, len(games), conditions)
    expected = [expected_score(start.rating, opponent) for opponent in opponents]
    gain = k * (score - fsum(expected))
    bonus = max(0.0, gain - standard.bonus_hurdle(len(games), conditions))
    if bonus and standard.why_no_bonus(games, conditions):
        bonus = 0.0
    rating = max(start.rating + gain + bonus, ABSOLUTE_FLOOR)
    return Pass(rating, opponents, effective, score, k, expected, gain, bonus)
