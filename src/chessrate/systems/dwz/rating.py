"""One player's event: a new DWZ (3.5), or a first one (3.4)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import round_half_up
from chessrate.model.results import Result, Step
from chessrate.model.words import figure
from chessrate.systems.dwz.curve import expected_score, performance
from chessrate.systems.dwz.editions import LEAST_GAMES, Rules, rules_on
from chessrate.systems.dwz.k_factor import JUNIOR, SETTLED_INDEX, KFactor, Standing
from chessrate.systems.dwz.newcomers import FirstRating, first_ratings
from chessrate.systems.national import Entrant, Totals, totals_of, without_figure

_ADULT = assumption("assumed-adult", "Assumed an age over 25.", "{born} gives the age.")
_SETTLED = assumption(
    "assumed-index", "Assumed an index over 10.", "Write the DWZ like 1887-4, or give {index}."
)
_NOT_RAISED = warning(
    "below-the-floor",
    "Since the rise of 8 June 2026 the lowest DWZ is 1100, so a lower one may be from before it.",
    "For an earlier event give {date}.",
)
_NO_FIRST_RATING = assumption(
    "no-first-rating",
    "No DWZ yet: a first one needs 5 games against rated players, and half a point. The games are "
    "stored for two years.",
    "Add earlier ones with {stored_games}.",
)
_NO_OLD_FIRST_RATING = _NO_FIRST_RATING._replace(
    text="No DWZ yet: a first one needed 5 games against rated players, and neither 0% nor 100%."
)
_FIRST_RATING = assumption("unconfirmed", "No real result confirms the rules for a first DWZ.")


def rate(player: Entrant, games: Sequence[Game], day: date, *, explain: bool = False) -> Result:
    rules, rating = rules_on(day), player.rating
    if rating is None:
        first = first_ratings({-1: [*player.stored_games, *games]}, rules).get(-1)
        return newcomers_result(first, games, rules, explain=explain)

    totals = totals_of(rating, games, expected_score)
    age = day.year - player.born.year if player.born else JUNIOR + 1
    played = len(totals.opponents)
    k = rules.k_factor(
        Standing(rating, player.index or SETTLED_INDEX, age, played, totals.surplus < 0)
    )
    exact = rating + k.value * totals.surplus
    # The text names no rule for a half.
    new = max(round_half_up(exact), rules.floor) if played else round_half_up(rating)

    result = replace(
        totals.result("dwz", rating, k.value, exact, new),
        performance=event_performance(totals),
        messages=tuple(_notes(player, totals, rules)),
    )
    if explain and played:
        return replace(result, steps=tuple(_working(player, totals, k, exact, new, rules)))
    return result


def event_performance(totals: Totals) -> int | None:
    opponents = totals.opponents
    found = performance(opponents, totals.score) if len(opponents) >= LEAST_GAMES else None
    return None if found is None else round_half_up(found)


def newcomers_result(
    first: FirstRating | None, games: Sequence[Game], rules: Rules, *, explain: bool
) -> Result:
    if first is None:
        why = _NO_FIRST_RATING if rules.rates_perfect_newcomer else _NO_OLD_FIRST_RATING
        return without_figure("dwz", None, games, why)
    return replace(
        without_figure("dwz", None, games, _FIRST_RATING),
        new_rating=first.rating,
        new_rating_exact=first.exact,
        performance=max(first.iterated, 0),
        steps=tuple(_first_working(first, rules)) if explain else (),
    )


def _notes(player: Entrant, totals: Totals, rules: Rules) -> Iterator[Note]:
    if player.born is None:
        yield _ADULT
    if player.index is None:
        yield _SETTLED
    if min([player.rating or 0, *totals.opponents]) < rules.floor:
        yield _NOT_RAISED


def _working(
    player: Entrant, totals: Totals, k: KFactor, exact: float, new: int, rules: Rules
) -> Iterator[Step]:
    yield totals.expected_step(f"{rules.cite('3.3')}: the normal curve, with no cap", 3)
    yield Step("K", k.working, rules.cite("3.5.1 and Anhang 1.3"))
    how = "rounded to" if new == round_half_up(exact) else "raised to the floor of"
    written = f" With its index it is {new}-{player.index + 1}." if player.index else ""
    yield Step(
        "New DWZ",
        f"{totals.change_text(k.value, 3)}. That gives {exact:.2f}, {how} {new}.{written}",
        rules.cite("3.5.2"),
    )


def _first_working(first: FirstRating, rules: Rules) -> Iterator[Step]:
    against = "rated players" + " and newcomers of stage 1" * (first.stage == 2)
    yield Step(
        "Start",
        f"Stage {first.stage}: the games against {against} give a start of {first.start:.0f}.",
        rules.cite("3.4.1 and Anhang 1.1.1"),
    )
    yield Step(
        "Iteration",
        f"A score of {figure(first.score)} from {first.games}, stored games included, is expected "
        f"at {first.iterated}."
        + " That is with one more draw, since it is 100%."
        * (first.score == first.games),
        rules.cite("Anhang 1.1"),
    )
    yield Step(
        "First DWZ",
        f"The correction for low ratings adds {first.exact - first.iterated:.1f}, "
        f"which gives {first.rating}-1.",
        rules.cite("Anhang 1.2.2"),
    )
