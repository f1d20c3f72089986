"""A US Chess calculation, step by step, with the sections of the rating paper."""

from collections.abc import Iterator
from math import fsum

from chessrate.model.numbers import round_half_up
from chessrate.model.results import Step
from chessrate.model.words import count, figure, signed
from chessrate.systems.uschess import formulas
from chessrate.systems.uschess.section import Calculation
from chessrate.systems.uschess.start import age_on


def _section(number: str) -> str:
    return f"The US Chess Rating System (26 July 2025), section {number}"


def _passes(outcome: Calculation) -> Iterator[Step]:
    if outcome.entrant.rating is None:
        yield Step("Starting rating", _start(outcome), _section("2"))
    yield Step("Effective games", _effective_games(outcome), _section("3"))
    if outcome.first_estimate is not None:
        text = f"In the first pass, opponents meet this newcomer at {outcome.first_estimate:.2f}."
        yield Step("First estimate", text, _section("1, step 3"))
    if outcome.first_pass:
        used = ", ".join(figure(rating) for rating in outcome.last_pass.opponents)
        yield Step(
            "First pass",
            f"Against the ratings before the event the result is {outcome.first_pass.rating:.2f}. "
            f"The second pass starts afresh, against the opponents' first-pass results: {used}.",
            _section("1, steps 4 and 5"),
        )
    if outcome.last_pass.k is None:
        yield Step("Special formula", _special(outcome), _section("4.1"))
    else:
        yield from _standard(outcome, outcome.last_pass.k)


def _gives_birthday_away(outcome: Calculation) -> bool:
    """A section's working is published, and each of its figures leads back to the age."""
    entrant = outcome.entrant
    is_by_age = entrant.rating is None and entrant.initial_rating is None and entrant.born
    return bool(outcome.first_pass and is_by_age and not outcome.start.blend)


def of_outcome(outcome: Calculation) -> Iterator[Step]:
    if _gives_birthday_away(outcome):
        text = "50 x the age, and 1300 at most. The figures are left out, to keep the age private."
        yield Step("Starting rating", text, _section("2 and 4.1"))
    else:
        yield from _passes(outcome)
    if outcome.conditions.match:
        yield Step(
            "Match",
            "The change may be 50 at most, and from all matches a net 100 in 180 days and 200 in "
            f"3 years. It is {signed(outcome.rating - outcome.start.rating, 2)}.",
            _section("7"),
        )
    else:
        floor = outcome.floor
        verdict = (
            "It holds the rating" if floor.rating > outcome.last_pass.rating else "Not reached"
        )
        text = f"The highest known is {figure(floor.rating)}, {floor.reason}. {verdict}."
        yield Step("Floor", text, _section("5"))
    text = f"{outcome.rating:.2f} is stored, and shown as {round_half_up(outcome.rating)}."
    yield Step("New rating", text, _section("8"))


def _start(outcome: Calculation) -> str:
    start = outcome.start
    total = f"R0 = {figure(start.rating)}, and N = {start.games}."
    if outcome.entrant.initial_rating is not None:
        return f"As given, {total}"
    if start.blend:
        sources = "; ".join(
            f"{source.other.source} {figure(source.other.rating)} counts as "
            f"{figure(source.converted)}, with weight {source.game_factor} x {source.staleness:.2f}"
            for source in start.blend
        )
        return f"The weighted mean of the other ratings ({sources}): {total}"
    age = age_on(outcome.entrant, outcome.conditions.end)
    if age is None:
        return f"With no age, an adult starts from 1300 and anyone else from 750: {total}"
    return f"50 x the age, and 1300 at most: {total}"


def _effective_games(outcome: Calculation) -> str:
    start = outcome.start
    most = formulas.most_effective_games(start.rating, outcome.conditions.start)
    behind = "an established player's count" if start.games is None else count(start.games, "game")
    return (
        f"A rating of {figure(start.rating)} counts for N* = {most:.2f} games at most. "
        f"N' is the lesser of that and {behind}: {outcome.last_pass.effective_games:.2f}."
    )


def _special(outcome: Calculation) -> str:
    last = outcome.last_pass
    record = outcome.entrant.record if last.effective_games else None
    anchor, target = formulas.anchor_and_target(
        outcome.start.rating, last.effective_games, last.score, record
    )
    why = f"a record of {record.replace('-', ' ')}" if record else "8 earlier games or fewer"
    return (
        f"It applies with {why}. The past counts as {figure(last.effective_games)} games against "
        f"{figure(anchor)}, beside this event's {len(outcome.games)}. Each game expects 0.5 + gap "
        f"/ 800, between 0 and 1, and these add up to the {figure(target)} scored at a rating of "
        f"{last.rating:.2f} (held between 100 and {formulas.HIGHEST_SPECIAL_RATING})."
    )


def _standard(outcome: Calculation, k: float) -> Iterator[Step]:
    last, rating, games = outcome.last_pass, outcome.start.rating, len(outcome.games)
    clause = _section("4.2")
    numerator = formulas.k_numerator(rating, outcome.conditions)
    dual = "" if numerator == 800 else " Above 2200 in a dual-rated section, this replaces 800."
    text = f"{figure(numerator)} / ({last.effective_games:.2f} + {games}) = {k:.2f}.{dual}"
    yield Step("K", text, clause)
    expected = fsum(last.expected)
    terms = " + ".join(f"{chance:.4f}" for chance in last.expected)
    yield Step(
        "Gain",
        f"Each game expects 1 / (1 + 10^((opponent - {figure(rating)}) / 400)): E = {terms}. "
        f"K x (S - E) = {k:.2f} x ({figure(last.score)} - {expected:.4f}) = "
        f"{signed(last.gain, 2)}.",
        clause,
    )
    if why_not := formulas.why_no_bonus(outcome.games, outcome.conditions):
        yield Step("Bonus", f"None: {why_not}.", clause)
    else:
        yield Step(
            "Bonus",
            f"The gain above {figure(outcome.conditions.bonus_threshold)} x sqrt({max(games, 4)}) "
            f"= {formulas.bonus_hurdle(games, outcome.conditions):.2f} is paid again: "
            f"{last.bonus:.2f}. The threshold is that of {outcome.conditions.start}.",
            _section("4.2 and 8"),
        )
