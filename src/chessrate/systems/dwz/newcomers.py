"""First ratings, found for all of an event's newcomers together (3.4, Anhang 1.1, 8 June 2026)."""

from collections.abc import Mapping, Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.model.numbers import round_half_up
from chessrate.systems.dwz.curve import expected_score
from chessrate.systems.dwz.editions import LEAST_GAMES, Rules

_CURVE = NormalDist(0, 200 * 2**0.5)
# No source gives the stopping rule. This goes on until nothing moves.
_SMALLEST_STEP, _MOST_STEPS = 0.001, 2000


class FirstRating(NamedTuple):
    stage: int
    games: int
    score: float
    start: float
    iterated: int
    exact: float

    @property
    def rating(self) -> int:
        return round_half_up(self.exact)


def first_ratings(games: Mapping[int, Sequence[Game]], rules: Rules) -> dict[int, FirstRating]:
    """By number, for those who earn one. `games` are the newcomers', stored ones included."""
    starts: dict[int, float] = {}
    stages: dict[int, int] = {}
    # Stage 1 counts games against rated players. Stage 2 adds those against stage 1.
    for stage in (1, 2):
        earlier = dict(starts)
        for number in games.keys() - earlier.keys():
            opponents, score = _results(games[number], earlier)
            may_be_rated = rules.rates_perfect_newcomer or score < len(opponents)
            if len(opponents) >= LEAST_GAMES and score >= 0.5 and may_be_rated:
                starts[number] = fmean(opponents) + _lead_for(score / len(opponents))
                stages[number] = stage

    found = {}
    for number, exact in _iterated(games, starts).items():
        opponents, score = _results(games[number], starts)
        # The regulations' example corrects the rounded value.
        value = round_half_up(exact)
        found[number] = FirstRating(
            stages[number], len(opponents), score, starts[number], value, rules.first_rating(value)
        )
    return found


def _iterated(games: Mapping[int, Sequence[Game]], starts: dict[int, float]) -> dict[int, float]:
    """Until each newcomer's expected score is their score."""
    means = {number: fmean(_results(games[number], starts)[0]) for number in starts}
    values = starts
    for _ in range(_MOST_STEPS):
        steps = {}
        for number, value in values.items():
            opponents, score = _results(games[number], values)
            if score == len(opponents):
                # 3.4.1.3: one more game, a draw against the opponents' mean at the start.
                opponents, score = [*opponents, means[number]], score + 0.5
            expected = sum([expected_score(value - each) for each in opponents])
            steps[number] = _lead_for(0.5 + (score - expected) / len(opponents))
        values = {number: value + steps[number] for number, value in values.items()}
        if all(abs(step) < _SMALLEST_STEP for step in steps.values()):
            break
    return values


def _results(games: Sequence[Game], newcomers: Mapping[int, float]) -> tuple[list[float], float]:
    """The opponents' ratings and the score, against rated players and these newcomers."""
    opponents, score = [], 0.0
    for game in games:
        rating = game.opponent or newcomers.get(game.opponent_number or 0)
        if rating is not None and not game.left_out:
            opponents.append(rating)
            score += game.points
    return opponents, score


def _lead_for(share: float) -> float:
    return _CURVE.inv_cdf(min(max(share, 0.005), 0.995))
