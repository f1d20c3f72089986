"""One event of an established player (handbook 414, with the bonus of July 2012)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from math import sqrt
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption
from chessrate.model.numbers import round_half_up
from chessrate.model.results import Result, Step
from chessrate.model.words import figure
from chessrate.systems.cfc.editions import Rules, rules_on
from chessrate.systems.cfc.system import SYSTEM
from chessrate.systems.expected_table import expected_hundredths
from chessrate.systems.national import (
    Entrant,
    Totals,
    not_covered,
    on_unrated_opponents,
    totals_of,
    without_figure,
)

_CLAUSE = "CFC handbook 414"
_BONUS_CLAUSE = "CFC motion on bonus points (July 2012)"
_SEEN_NOT_TO_FALL_BELOW = 800
_NOT_ESTABLISHED = not_covered(
    "the formula that is known for newcomers and provisional players, with under 25 games, "
    "does not reproduce the CFC's figures"
)
_BEFORE_THE_BONUS = not_covered("the CFC's rules before July 2012 are not known here")
_UNKNOWN_PEAK = assumption(
    "unknown-peak",
    "Assumed no new lifetime high, which earns a further bonus.",
    "{peak} gives the highest rating so far.",
)
_TOP = assumption(
    "unconfirmed", "No published result confirms K from 2200, or what happens on crossing 2200."
)
_LOW = assumption(
    "unconfirmed", "The CFC may not let a rating under 800 fall, but no such rule was found."
)


class Bonus(NamedTuple):
    lifetime_high: float = 0
    jump: float = 0
    threshold: float = 0


def rate(player: Entrant, games: Sequence[Game], day: date, *, explain: bool = False) -> Result:
    rating, rules = player.rating, rules_on(day)
    if rules is None:
        return without_figure("cfc", rating, games, _BEFORE_THE_BONUS)
    games_so_far = rules.established_games if player.prior_games is None else player.prior_games
    if rating is None or player.category == "p" or games_so_far < rules.established_games:
        return without_figure("cfc", rating, games, _NOT_ESTABLISHED)

    totals = totals_of(
        rating, games, lambda gap: expected_hundredths(gap, rules.largest_gaps) / 100
    )
    k = rules.k if rating < rules.top_rating else rules.k_top
    # Published jumps show that the rating is rounded before the bonus.
    plain = max(round_half_up(round(rating + k * totals.surplus, 9)), 1)
    bonus = bonus_for(rating, plain, player.peak, len(totals.opponents), k, rules)
    exact = plain + bonus.lifetime_high + bonus.jump
    new = round_half_up(exact)

    result = replace(
        totals.result("cfc", rating, k, exact, new),
        bonus=exact - plain,
        performance=SYSTEM.performance(totals.opponents, totals.score),
        messages=tuple(_notes(player, rating, new, totals, rules)),
    )
    if explain:
        return replace(result, steps=tuple(_working(totals, k, plain, bonus, exact, rules)))
    return result


def bonus_for(
    before: float, after: int, peak: float | None, games: int, k: int, rules: Rules
) -> Bonus:
    if games < rules.bonus_games:
        return Bonus()
    scale = k / rules.k
    is_high = peak is not None and after > max(peak, before)
    threshold = rules.jump_threshold * scale * sqrt(games)
    jump = rules.jump_factor * scale * max(0, after - before - threshold)
    return Bonus(rules.lifetime_high_bonus * scale * is_high, jump, threshold)


def _notes(
    player: Entrant, rating: float, new: int, totals: Totals, rules: Rules
) -> Iterator[Note]:
    yield from on_unrated_opponents(totals.games, "the CFC counts those at their first ratings")
    if player.peak is None and new > rating and len(totals.opponents) >= rules.bonus_games:
        yield _UNKNOWN_PEAK
    if max(rating, new) >= rules.top_rating:
        yield _TOP
    if new < min(rating, _SEEN_NOT_TO_FALL_BELOW):
        yield _LOW


def _working(
    totals: Totals, k: int, plain: int, bonus: Bonus, exact: float, rules: Rules
) -> Iterator[Step]:
    yield totals.expected_step(f"{_CLAUSE}: the table of expected scores, with no cap")
    side = "below" if k == rules.k else "from"
    yield Step("K", f"{k}, for a rating {side} {rules.top_rating}.", _CLAUSE)
    yield Step("Change", f"{totals.change_text(k)}. Rounded, that gives {plain}.", _CLAUSE)
    text = f"None, with fewer than {rules.bonus_games} games."
    if bonus.threshold:
        text = (
            f"{figure(bonus.lifetime_high)} for a lifetime high, and {figure(bonus.jump)} for a "
            f"jump: {figure(rules.jump_factor * k / rules.k, 3)} x any gain above "
            f"{figure(rules.jump_threshold * k / rules.k)} x sqrt({len(totals.opponents)}) = "
            f"{bonus.threshold:.2f}."
        )
    yield Step("Bonus", text, _BONUS_CLAUSE)
    text = f"{plain} + {exact - plain:.2f} = {exact:.2f}, rounded to {round_half_up(exact)}."
    yield Step("New rating", text, _BONUS_CLAUSE)
