"""An ECF career. Each calendar month's games make the next month's list, whatever their events."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta

from chessrate.model.career_results import CareerPeriod
from chessrate.model.dates import next_month
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note
from chessrate.model.numbers import round_half_up
from chessrate.systems.base import Lists
from chessrate.systems.capabilities import Careers
from chessrate.systems.career_chain import event_by_event
from chessrate.systems.careers import CareerEvent, CareerInput, RatingHistory, month_name
from chessrate.systems.ecf.system import SYSTEM
from chessrate.systems.national import read_rating
from chessrate.systems.national_careers import NationalChain, by_list, earliest


class _Chain(NationalChain):
    def rules_day(self, event: CareerEvent) -> date:
        return event.end - timedelta(1)


def _histories(career: CareerInput, lists: Lists, notes: list[Note]) -> Iterator[RatingHistory]:
    for kind, events in by_list(career):
        chain = _Chain(SYSTEM, career, earliest(events), notes)
        history = event_by_event(career, kind, _months(events), chain, lambda day: day)
        month = next_month(career.today)
        due = [each.official for each in history.upcoming if each.list <= month_name(month)]
        rating = due[-1] if due else history.rating
        yield _by_event(history, events)._replace(
            next_list=month, next_rating=None if rating is None else round_half_up(rating)
        )


def _months(events: Sequence[CareerEvent]) -> list[CareerEvent]:
    """Each as one event, which ends on the day of its list."""
    months: dict[date, list[tuple[date, LoggedGame]]] = {}
    for event in events:
        for game in event.games:
            day = game.day or event.end
            months.setdefault(game.list_month or next_month(day), []).append((day, game))
    return [
        CareerEvent("", min(day for day, _ in own), month, events[0].kind, [g for _, g in own])
        for month, own in sorted(months.items())
    ]


def _by_event(history: RatingHistory, events: Sequence[CareerEvent]) -> RatingHistory:
    """With the months' games back in their own events."""
    rows = {
        id(game): row
        for month, own in history.events
        for game, row in zip(month.played, own, strict=True)
    }
    rated = [(event, [rows[id(game)] for game in event.played]) for event in events]
    names: dict[str | None, dict[str, None]] = {}
    for event, own in rated:
        for row in own if event.name else ():
            names.setdefault(row.list, {})[event.name] = None

    def named(periods: Sequence[CareerPeriod]) -> list[CareerPeriod]:
        return [replace(each, events=tuple(names.get(each.list, ()))) for each in periods]

    return history._replace(
        periods=named(history.periods),
        upcoming=named(history.upcoming),
        events=rated,
        adjustments=(),
    )


CAREERS = Careers(_histories, read_rating=read_rating)
