"""A US Chess calculation, as the result that every system returns."""

from collections.abc import Sequence
from math import fsum

from chessrate.model.game import UNRATED_OPPONENT, Game
from chessrate.model.numbers import round_half_up
from chessrate.model.results import Result, counted_row, uncounted_row
from chessrate.systems.logistic import performance
from chessrate.systems.uschess import notes, working
from chessrate.systems.uschess.entrant import Conditions, Entrant
from chessrate.systems.uschess.formulas import one_pass
from chessrate.systems.uschess.section import Calculation
from chessrate.systems.uschess.start import starting_point


def result_of(outcome: Calculation, games: Sequence[Game], *, explain: bool) -> Result:
    """With `explain` the result carries the working and what was assumed."""
    last, before, after = outcome.last_pass, outcome.entrant.rating, outcome.rating
    chances = iter(last.expected)
    rows = []
    for game in games:
        if game.left_out:
            rows.append(uncounted_row(game, game.left_out))
        elif last.k is None:
            rows.append(counted_row(game, None, None))
        else:
            chance = next(chances)
            rows.append(counted_row(game, chance, last.k * (game.points - chance)))
    # A newcomer has no rating from before the event, so counts at the one used for them.
    faced = [
        game.opponent or used for game, used in zip(outcome.games, last.opponents, strict=True)
    ]
    return Result(
        system="uschess",
        kind=outcome.conditions.kind,
        rating=before,
        change=None if before is None else after - before,
        # Section 8 (1 September 2014): stored with decimals, and shown as a whole number.
        new_rating=round_half_up(after),
        new_rating_exact=after,
        k=last.k,
        score=last.score,
        expected=None if last.k is None else fsum(last.expected),
        performance=performance(faced, last.score),
        bonus=last.bonus,
        games=tuple(rows),
        messages=tuple(notes.on_outcome(outcome)) if explain else (),
        steps=tuple(working.of_outcome(outcome)) if explain else (),
    )


def unchanged(entrant: Entrant, games: Sequence[Game], conditions: Conditions) -> Result:
    """The result for a player with no rated game."""
    rating = entrant.rating
    return Result(
        system="uschess",
        kind=conditions.kind,
        rating=rating,
        change=None if rating is None else 0.0,
        new_rating=None if rating is None else round_half_up(rating),
        new_rating_exact=rating,
        k=None,
        score=0,
        expected=None,
        performance=None,
        games=tuple(uncounted_row(game, game.left_out) for game in games if game.left_out),
    )


def estimate(
    entrant: Entrant, games: Sequence[Game], conditions: Conditions, *, explain: bool = False
) -> Result:
    """One player's estimate: a single pass, against the opponents' ratings as given."""
    games = without_unrated(games)
    outcome = single_pass(entrant, games, conditions)
    return (
        result_of(outcome, games, explain=explain)
        if outcome
        else unchanged(entrant, games, conditions)
    )


def without_unrated(games: Sequence[Game]) -> list[Game]:
    """An unrated opponent's rating comes from their other games, which one player's list lacks."""
    return [
        game if game.opponent or game.left_out else game._replace(left_out=UNRATED_OPPONENT)
        for game in games
    ]


def single_pass(
    entrant: Entrant, games: Sequence[Game], conditions: Conditions
) -> Calculation | None:
    rated = [game for game in games if not game.left_out]
    if not rated:
        return None
    start = starting_point(entrant, conditions)
    opponents = [game.opponent for game in rated if game.opponent]
    return Calculation(
        entrant,
        conditions,
        start,
        rated,
        one_pass(start, entrant.record, rated, opponents, conditions),
    )
