"""A career under a system that starts each event from the result of the one before."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import takewhile
from typing import Protocol

from chessrate.model.career_results import CareerGame, CareerPeriod
from chessrate.model.game import Game
from chessrate.model.logged_game import LoggedGame
from chessrate.model.numbers import round_half_up
from chessrate.model.results import Result
from chessrate.systems.careers import (
    CareerEvent,
    CareerInput,
    RatingHistory,
    career_game,
    month_name,
    period_of,
)
from chessrate.systems.outlook import with_pending


class Chain(Protocol):
    """One player under a system that rates each event from the result of the one before."""

    @property
    def rating(self) -> float | None: ...

    def restart(self, rating: float) -> None: ...

    def rate(self, event: CareerEvent, more: Sequence[Game] = ()) -> Result:
        """The event's finished games, then `more`. The player does not move on."""

    def advance(self, event: CareerEvent) -> Result: ...

    def is_estimate(self, event: CareerEvent) -> bool: ...


def event_by_event(
    career: CareerInput,
    kind: str,
    events: Sequence[CareerEvent],
    chain: Chain,
    list_after: Callable[[date], date],
) -> RatingHistory:
    """A published figure stands for the rating after the last event that its list has."""
    first = chain.rating
    lists = [event.named_list or list_after(event.end) for event in events]
    unused = sorted(
        item for item in career.published.get(kind, {}).items() if not lists or item[0] >= lists[0]
    )
    periods: list[CareerPeriod] = []
    upcoming: list[CareerPeriod] = []
    rated: list[tuple[CareerEvent, list[CareerGame]]] = []
    adjustments: list[float] = []
    awaited: Sequence[LoggedGame] = ()
    ahead, official = None, first
    floor = career.settings.get("floor") if kind == career.main_kind else None

    def take_published(before: date) -> None:
        nonlocal official
        while unused and unused[0][0] < before:
            month, rating = unused.pop(0)
            if chain.rating is None or round_half_up(chain.rating) != round_half_up(rating):
                chain.restart(official := rating)
            if periods and periods[-1].published not in (None, rating):
                periods.append(_with_no_event(month, periods[-1]))
            if periods and not periods[-1].published:
                periods[-1] = replace(
                    periods[-1], published=rating, cause=_cause(periods, rating, floor)
                )

    for event, month in zip(events, lists, strict=True):
        take_published(month)
        if stated := next((game.rated_from for game in event.games if game.rated_from), None):
            chain.restart(stated)
            official = official if upcoming else stated
        # Once its list is out, an event is over, though a result may be missing from the log.
        is_open = (
            event is events[-1] and event.pending and (month > career.today or not event.last_day)
        )
        is_running = event.end > career.today or is_open or upcoming
        if is_running and event.pending and ahead is None:
            awaited = event.pending
            pending = [game.as_game(game.opponent_rating) for game in awaited]
            rate_with = partial(chain.rate, event)
            ahead = with_pending(rate_with([]), rate_with, pending, career.target_on(kind))
        # An event with no games at all is a change that the federation makes to every rating.
        if not (played := event.played) and event.games:
            continue
        result = chain.advance(event)
        if not rated and result.change is not None:
            # A crosstable brings its own starting rating.
            first = official = result.rating
        name = month_name(month) if event.last_day else ""
        rows = zip(played, result.games, strict=True)
        rated.append((event, [career_game(game, row, result.rating, name) for game, row in rows]))
        by_game = sum([row.change or 0 for row in result.games if row.counted])
        adjustments.append(0 if result.change is None else result.change - by_game)
        (upcoming if is_running else periods).append(
            period_of(name, event.last_day, [event], result, is_estimate=chain.is_estimate(event))
        )
        official = official if is_running else chain.rating
    if not upcoming:
        take_published(date.max)
    ahead = ahead or _with_none_to_play(events, chain, career.target_on(kind))
    last = next(reversed(upcoming or periods), None)
    is_estimate = bool(last and last.is_estimate and not last.published)
    return RatingHistory(
        kind,
        first,
        official,
        chain.rating,
        periods,
        upcoming,
        rated,
        adjustments,
        ahead,
        awaited,
        is_estimate=is_estimate,
    )


def _with_none_to_play(
    events: Sequence[CareerEvent], chain: Chain, target: float | None
) -> Result | None:
    if not (events and target):
        return None
    idle = events[-1]._replace(games=[], section=None)
    return with_pending(chain.rate(idle), partial(chain.rate, idle), [], target)


def _with_no_event(month: date, before: CareerPeriod) -> CareerPeriod:
    return CareerPeriod(
        list=month_name(month),
        date=month,
        change=0.0,
        new_rating=round_half_up(before.official or 0),
        new_rating_exact=before.official,
    )


def _cause(periods: Sequence[CareerPeriod], published: float, floor: float | None) -> str | None:
    period = periods[-1]
    ours = period.new_rating or 0
    gap = abs(round_half_up(published) - ours)
    if gap <= 1:
        return "rounding, or an event that was rated again" if gap else None
    unconfirmed = takewhile(lambda each: not each.published, reversed(periods))
    if floor and published < ours and any(each.new_rating == floor for each in unconfirmed):
        return f"a wrong floor: {floor:g} held our figure up"
    # A fall that stops at a round hundred.
    if published % 100 == 0 and ours < published <= round_half_up(ours - (period.change or 0)):
        return f"a floor of {published:g}"
    if period.is_estimate:
        return "the estimate, which lacks the opponents' other games; or a missing event"
    return "a missing event, another K, or a revised list"
