"""What a US Chess result had to assume, and what about it may surprise."""

from collections.abc import Iterator

from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.words import count, figure, signed
from chessrate.systems.uschess import editions, formulas
from chessrate.systems.uschess.entrant import Conditions
from chessrate.systems.uschess.floors import HIGHEST_PERSONAL_FLOOR
from chessrate.systems.uschess.section import Calculation
from chessrate.systems.uschess.start import age_on


def on_dates(conditions: Conditions) -> Iterator[Note]:
    if conditions.start < editions.DECIMAL_RATINGS_FROM:
        yield warning(
            "old-rules",
            "US Chess's rules before September 2014 are only partly known here, "
            "so this may not be the figure that was published.",
        )
    at_end = editions.in_force(editions.BONUS_THRESHOLD, conditions.end)
    if conditions.given_bonus_threshold is None and at_end != conditions.bonus_threshold:
        yield assumption(
            "bonus-threshold",
            f"The bonus threshold changed to {at_end} during the event. The first day's "
            f"{conditions.bonus_threshold} is used.",
            "{bonus_threshold} sets it.",
        )


def on_outcome(outcome: Calculation) -> Iterator[Note]:
    last, entrant = outcome.last_pass, outcome.entrant
    if entrant.rating is None:
        yield from _on_start(outcome)
    if last.bonus:
        yield info("bonus", f"The change includes a bonus of {figure(last.bonus, 1)}.")
    if last.k and formulas.k_numerator(outcome.start.rating, outcome.conditions) != 800:
        yield info("k-cut", "K is smaller than usual, as it is above 2200 in a dual-rated section.")
    if outcome.conditions.match:
        yield from _on_match(outcome)
    elif outcome.floor.rating > last.rating:
        yield assumption(
            "floor-holds",
            f"The rating is held at {figure(outcome.floor.rating)}, {outcome.floor.reason}; "
            f"the results gave {figure(last.rating, 1)}.",
        )
    if entrant.rating and outcome.floor.rating > max(entrant.rating, HIGHEST_PERSONAL_FLOOR):
        text = "The floor is above the rating before the event, as only a new one can be: check it."
        yield warning("floor-above-rating", text)
    has_history = entrant.floor or entrant.prior_wins or entrant.prior_draws or entrant.prior_events
    if entrant.rating and outcome.rating < HIGHEST_PERSONAL_FLOOR and not has_history:
        text = "Earlier wins, draws and events may give a floor of up to 150."
        yield assumption("floor-unknown", text, "Give {floor}.")
    if entrant.peak and not entrant.is_established:
        text = "The peak earns no floor, because the rating is not yet established."
        yield warning("unused-option", text)


def _on_start(outcome: Calculation) -> Iterator[Note]:
    entrant, start, conditions = outcome.entrant, outcome.start, outcome.conditions
    remedy = ""
    if entrant.initial_rating is not None:
        why = "as given"
    elif start.blend:
        why = f"worth {count(start.games or 0, 'game')}, from other ratings"
        if any(source.other.day is None for source in start.blend):
            why += ", taken as current"
    elif entrant.born is None:
        who = "an adult" if entrant.adult else "a child of unknown age"
        why, remedy = f"assuming {who} with no other rating", "Give {born} or {other_ratings}."
    elif age_on(entrant, conditions.end) is None:
        why = "because US Chess takes an age under 3 for a mistake"
    elif entrant.born.day is None and start.rating < 1300:
        why, remedy = "by age, assuming a birthday on 1 July", "Give {born} as a full date."
    else:
        why = "by age"
    text = f"The newcomer starts from {figure(start.rating, 1)}, {why}."
    yield assumption("newcomers-start", text, remedy)
    if conditions.start < editions.BLENDED_STARTS_FROM:
        text = "Before June 2020 newcomers were started by rules that are not known here."
        yield warning("old-rules", text)


def _on_match(outcome: Calculation) -> Iterator[Note]:
    if outcome.rating != outcome.last_pass.rating:
        earned = signed(outcome.last_pass.rating - outcome.start.rating)
        text = f"The match limits, applied at the end, cut the change from {earned}."
        yield assumption("match-limits", text)
    if outcome.rating < outcome.floor.rating:
        yield assumption(
            "under-the-floor",
            f"This is under the floor of {figure(outcome.floor.rating)}. After a match US Chess "
            "takes that as a request to lower the floor by 100, and the office decides.",
        )
