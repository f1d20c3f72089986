"""What a FIDE result had to assume, and what about it may surprise."""

from collections.abc import Iterator

from chessrate.model.dates import months_between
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


def on_dates(period: Period) -> Iterator[str]:
    rules = [editions.rules_on(event.start, period.kind) for event in period.events]
    yield from dict.fromkeys(rule.caution for rule in rules if rule.caution)
    if any(
        each.approved_fast and each.start < editions.FAST_STANDARD_FROM for each in period.events
    ):
        yield "FIDE approved no event as standard at 45+30 before 2025."
    last_up, first_away = editions.LAST_LIST_WITH_HALVES_UP, editions.FIRST_LIST_WITH_HALVES_AWAY
    if last_up < period.likely_list < first_away:
        yield (
            "How FIDE rounded negative halves from August to October 2018 is not known; "
            "they are rounded away from zero here."
        )
    months_to_rise = months_between(period.last_start, editions.LIST_OF_THE_RISE)
    if 1 <= months_to_rise <= 3 and period.list_month != editions.LIST_OF_THE_RISE:
        yield (
            "Ratings under 2000 were raised once, on the list of March 2024. That is left out "
            "here; give --list-month 2024-03 for games that were rated on that list."
        )


def on_change(player: Entrant, period: Period, change: PeriodChange) -> Iterator[str]:
    if player.borrowed_from_standard:
        yield (
            f"With no {period.kind} rating, the standard rating of {change.rating} stands in, "
            "and the usual change gives the first rating."
        )
    for listed, used in dict.fromkeys((event.listed_k, event.k) for event in change.events):
        if listed.reason != "as given":
            yield _on_k(listed)
        if used != listed.value:
            yield (
                f"K is cut from {listed.value} to {used}, because K times the period's "
                f"{change.games_counted} games may not exceed 700."
            )
    lines = [line for event in change.events for line in event.games]
    if capped := [abs(line.capped_gap) for line in lines if line.gap != line.capped_gap]:
        yield f"The rating gap counts as {capped[0]} in {count(len(capped), 'game')}."
    ratings = [change.rating, *(line.game.opponent for line in lines)]
    yield from _on_low_ratings(ratings, change.floor)
    if change.new_rating is None:
        yield f"{change.reached} is under {change.floor}, so the next list shows no rating."
    if change.rise:
        yield f"The new rating includes the one-off rise of March 2024, of {change.rise} points."
    yield from on_dates(period)


def _on_k(k: KFactor) -> str:
    if not k.unknown:
        return f"K is {k.value}, {k.reason}."
    assumed = series([_ASSUMED[fact] for fact in k.unknown])
    options = series(["--" + fact.replace("_", "-") for fact in k.unknown])
    return f"K is {k.value}, assuming {assumed}. Give --k as FIDE lists it, or {options}."


def _on_low_ratings(ratings: list[float | None], floor: int) -> Iterator[str]:
    if low := sorted({int(rating) for rating in ratings if rating and rating < floor}):
        yield (
            f"FIDE publishes no rating under {floor}, but {series([str(r) for r in low])} "
            f"{'is' if len(low) == 1 else 'are'} used as given."
        )


def on_first_rating(period: Period, first: FirstRating) -> Iterator[str]:
    if first.rules.first_rating == "unknown":
        yield "FIDE's rule for a first rating before 2022 is not known here, so none is given."
    elif first.reached is None:
        yield (
            f"A first rating needs {LEAST_GAMES} games against rated opponents, and "
            f"{len(first.pool)} count so far. Add other events of the last 26 months with --event."
        )
    elif first.new_rating is None:
        yield f"{first.reached} is under {first.rules.floor}, so no rating is published yet."
    elif first.basis and first.basis.rating > first.reached == HIGHEST:
        yield f"A first rating is limited to {HIGHEST}; the results gave {first.basis.rating}."
    if period.kind != "standard":
        yield "A player who has a standard rating starts from that: give --standard-rating."
    yield from _on_low_ratings([game.opponent for game in first.pool], first.rules.floor)
    yield from on_dates(period)
