"""What a FIDE result had to assume, and what about it may surprise."""

from collections.abc import Iterator

from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.words import count, series
from chessrate.systems.fide import editions
from chessrate.systems.fide.change import PeriodChange
from chessrate.systems.fide.first_rating import HIGHEST, LEAST_GAMES, FirstRating
from chessrate.systems.fide.k_factor import KFactor
from chessrate.systems.fide.period import Entrant, Period

_ASSUMED = {
    "born": "an adult",
    "prior_games": "30 or more earlier games",
    "peak": "no higher rating in the past",
}


def on_dates(period: Period) -> Iterator[Note]:
    rules = [editions.rules_on(event.start, period.kind) for event in period.events]
    yield from (warning("old-rules", rule.caution) for rule in rules if rule.caution)
    if any(
        each.approved_fast and each.start < editions.FAST_STANDARD_FROM for each in period.events
    ):
        yield warning(
            "not-yet-approved", "FIDE approved no event as standard at 45+30 before 2025."
        )
    last_up, first_away = editions.LAST_LIST_WITH_HALVES_UP, editions.FIRST_LIST_WITH_HALVES_AWAY
    if last_up < period.likely_list < first_away:
        yield assumption(
            "rounding-unknown",
            "How FIDE rounded negative halves from August to October 2018 is not known; "
            "they are rounded away from zero here.",
        )


def on_change(player: Entrant, period: Period, change: PeriodChange) -> Iterator[Note]:
    if player.borrowed_from_standard:
        yield assumption(
            "standard-stands-in",
            f"With no {period.kind} rating, the standard rating of {change.rating} stands in, "
            "and the usual change gives the first rating.",
        )
    for listed, used in dict.fromkeys((event.listed_k, event.k) for event in change.events):
        if not listed.is_given:
            yield on_k(listed)
        if used != listed.value:
            yield assumption(
                "k-cut",
                f"K is cut from {listed.value} to {used}, because K times the period's "
                f"{change.games_counted} games may not exceed 700.",
            )
    lines = [line for event in change.events for line in event.games]
    if capped := [abs(line.capped_gap) for line in lines if line.gap != line.capped_gap]:
        text = f"The rating gap counts as {capped[0]} in {count(len(capped), 'game')}."
        yield info("gap-capped", text)
    ratings = [change.rating, *(line.game.opponent for line in lines)]
    yield from _on_low_ratings(ratings, min(event.rules.floor for event in change.events))
    if change.new_rating is None:
        text = f"{change.reached} is under {change.floor}, so the next list shows no rating."
        yield assumption("under-the-floor", text)
    if change.rise:
        text = f"The new rating includes the one-off rise of March 2024, of {change.rise} points."
        yield assumption("rise-included", text, "{list_month} sets the list that rates the games.")
    yield from on_dates(period)


def on_k(k: KFactor) -> Note:
    if not k.unknown:
        return info("k-by-rule", f"K is {k.value}, {k.reason}.")
    return assumption(
        "default-k",
        f"K is {k.value}, assuming {series([_ASSUMED[fact] for fact in k.unknown])}.",
        f"Give {{k}} as FIDE lists it, or {series([f'{{{fact}}}' for fact in k.unknown])}.",
    )


def _on_low_ratings(ratings: list[float | None], floor: int) -> Iterator[Note]:
    if low := sorted({int(rating) for rating in ratings if rating and rating < floor}):
        yield warning(
            "rating-too-low",
            f"FIDE publishes no rating under {floor}, but {series([str(r) for r in low])} "
            f"{'is' if len(low) == 1 else 'are'} used as given.",
        )


def on_first_rating(period: Period, first: FirstRating) -> Iterator[Note]:
    if first.rules.first_rating == "unknown":
        text = "FIDE's rule for a first rating before 2022 is not known here, so none is given."
        yield assumption("no-first-rating", text)
    elif first.reached is None:
        yield assumption(
            "no-first-rating",
            f"A first rating needs {LEAST_GAMES} games against rated opponents, and "
            f"{len(first.pool)} count so far.",
            "Add other events of the last 26 months with {events}.",
        )
    elif first.new_rating is None:
        text = f"{first.reached} is under {first.rules.floor}, so no rating is published yet."
        yield assumption("under-the-floor", text)
    elif first.basis and first.basis.rating > first.reached == HIGHEST:
        text = f"A first rating is limited to {HIGHEST}; the results gave {first.basis.rating}."
        yield info("first-rating-limited", text)
    earliest = editions.rules_on(min(event.start for event in period.events), period.kind)
    if first.reached and earliest.floor != first.rules.floor:
        text = "How FIDE converted games from before March 2024 for a first rating is not known."
        yield warning("old-rules", f"{text} They count here as they were played.")
    if period.kind != "standard":
        text = "Taken to have no standard rating, from which the player would otherwise start."
        yield assumption("no-standard-rating", text, "{standard_rating} gives one.")
    yield from _on_low_ratings([game.opponent for game in first.pool], earliest.floor)
    yield from on_dates(period)
