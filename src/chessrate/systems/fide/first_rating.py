"""An unrated player's first rating (7.1.4 and 8.2, 1 March 2024)."""

from typing import NamedTuple

from chessrate.model.dates import months_between
from chessrate.model.game import Game
from chessrate.systems.fide.counting import reasons_left_out
from chessrate.systems.fide.editions import Rules, rules_on
from chessrate.systems.fide.period import Period
from chessrate.systems.fide.tables import Performance, halves_up, performance

LEAST_GAMES = 5
HIGHEST = 2200
_POOL_MONTHS = 26
_ADDED_DRAWS = [Game(1800, 0.5)] * 2


class FirstRating(NamedTuple):
    rules: Rules
    games: list[tuple[Game, str | None]]
    """Each game, with the reason if it is left out."""
    pool: list[Game]
    basis: Performance | None = None
    """The average and the percentage that the rating comes from."""
    adjustment: int = 0
    reached: int | None = None

    @property
    def new_rating(self) -> int | None:
        return self.reached if self.reached and self.reached >= self.rules.floor else None


def first_rating(period: Period) -> FirstRating:
    rules = period.closing_rules
    games = _pooled(period)
    pool = [game for game, reason in games if reason is None]
    if len(pool) < LEAST_GAMES or rules.first_rating == "unknown":
        return FirstRating(rules, games, pool)

    if rules.first_rating == "two draws":
        # 8.2.2 and 8.2.3: two draws against 1800 are added, and there is no cap on the gap.
        basis = performance(pool + _ADDED_DRAWS)
        assert basis
        return FirstRating(rules, games, pool, basis, basis.dp, min(basis.rating, HIGHEST))

    # 8.2 (1 January 2022): 20 points for each half point above 50%, and dp below it.
    basis = performance(pool)
    assert basis
    halves_above = basis.half_points - basis.games
    adjustment = 20 * halves_above if halves_above >= 0 else basis.dp
    reached = halves_up(basis.total, basis.games) + adjustment
    return FirstRating(rules, games, pool, basis, adjustment, reached)


def _pooled(period: Period) -> list[tuple[Game, str | None]]:
    reasons = [
        reasons_left_out(event, None, period.kind, rules_on(event.start, period.kind))
        for event in period.events
    ]
    is_first = True
    for index, event in sorted(enumerate(period.events), key=lambda pair: pair[1].start):
        scores = [
            game.points
            for game, reason in zip(event.games, reasons[index], strict=True)
            if not reason
        ]
        dropped = None
        if months_between(event.start, period.likely_list) > _POOL_MONTHS:  # 7.1.4
            dropped = f"more than {_POOL_MONTHS} months old"
        elif is_first and scores and not any(scores):  # 8.2.1
            dropped = "no score in a first event"
        is_first = is_first and not scores
        reasons[index] = [reason or dropped for reason in reasons[index]]
    return [
        pair
        for event, event_reasons in zip(period.events, reasons, strict=True)
        for pair in zip(event.games, event_reasons, strict=True)
    ]
