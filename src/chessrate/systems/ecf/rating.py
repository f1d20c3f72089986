"""One month's games on one list (K rating, 1 July 2020)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import round_half_up
from chessrate.model.results import Result, Step
from chessrate.model.words import figure
from chessrate.systems.ecf.editions import Rules, rules_on
from chessrate.systems.expected_table import expected_hundredths
from chessrate.systems.national import (
    Entrant,
    Totals,
    not_covered,
    on_unrated_opponents,
    totals_of,
    without_figure,
)

_CLAUSE = "ECF K rating (1 July 2020)"
_HIGHEST_GRADE = 300
_NOT_FULLY_RATED = not_covered(
    "the ECF rates a newcomer, or a player with a P rating, together with everyone else's results "
    "of the month"
)
_BEFORE_MONTHLY_RATINGS = not_covered("before July 2020 the ECF had grades, by other rules")
_ADULT = assumption(
    "assumed-adult", "Assumed an adult: under 18, a gain is doubled.", "{born} gives the age."
)
_TURNS_18 = assumption(
    "assumed-junior", "Taken as still under 18 in that year.", "Give the whole date with {born}."
)
_GRADE = warning(
    "old-grade", "A rating under 300 may be an old grade, which converts as 7.5 x grade + 700."
)


class _K(NamedTuple):
    value: float
    reason: str
    notes: Sequence[Note] = ()


def rate(player: Entrant, games: Sequence[Game], day: date, *, explain: bool = False) -> Result:
    rating, rules = player.rating, rules_on(day)
    if rules is None:
        return without_figure("ecf", rating, games, _BEFORE_MONTHLY_RATINGS)
    if rating is None or player.category == "p":
        return without_figure("ecf", rating, games, _NOT_FULLY_RATED)

    totals = totals_of(
        rating, games, lambda gap: expected_hundredths(gap, rules.largest_gaps) / 100
    )
    k = _limited(_k_factor(player, totals, day, rules), len(totals.opponents), rules)
    exact = round(rating + k.value * totals.surplus, 9)
    # No source says how the total is rounded.
    new = max(round_half_up(exact), rules.floor)

    notes = [*k.notes, *on_unrated_opponents(games, "the ECF counts them once it has rated those")]
    notes += [_GRADE] * (min([rating, *totals.opponents]) < _HIGHEST_GRADE)
    result = totals.result("ecf", rating, k.value, exact, new).with_messages(notes)
    return replace(result, steps=tuple(_working(totals, k, exact, new))) if explain else result


def _k_factor(player: Entrant, totals: Totals, day: date, rules: Rules) -> _K:
    if totals.surplus <= 0:
        return _K(rules.k, "at any age, in a month with no gain")
    if player.born is None:
        return _K(rules.k, "for an adult", [_ADULT])
    # The sources name no day for the age. This is the first of the month.
    birthday, age = player.born.day, day.year - player.born.year
    if birthday and (birthday.month, birthday.day) > (day.month, 1):
        age -= 1
    is_unsure = birthday is None and age == rules.adult_age
    if age < rules.adult_age or is_unsure:
        reason = f"for a player under {rules.adult_age}, in a month with a gain"
        return _K(rules.k_gaining_junior, reason, [_TURNS_18] * is_unsure)
    return _K(rules.k, "for an adult")


def _limited(k: _K, games: int, rules: Rules) -> _K:
    if k.value * games <= rules.k_limit:
        return k
    reason = f"since K x {games} games may not exceed {rules.k_limit}"
    return k._replace(value=rules.k_limit / games, reason=reason)


def _working(totals: Totals, k: _K, exact: float, new: int) -> Iterator[Step]:
    yield totals.expected_step(f"{_CLAUSE}: FIDE's table, held at 0.92 from a gap of 392")
    yield Step("K", f"{figure(k.value)}, {k.reason}.", _CLAUSE)
    how = "rounded to" if new == round_half_up(exact) else "raised to the floor of"
    yield Step(
        "New rating",
        f"{totals.change_text(k.value)}. That gives {exact:.2f}, {how} {new}.",
        f"{_CLAUSE}. Rounding the month's total once, with halves going up, is assumed",
    )
