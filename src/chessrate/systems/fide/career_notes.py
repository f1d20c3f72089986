"""Where a FIDE career may part from FIDE's own lists, and why."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date

from chessrate.model.career_results import CareerPeriod
from chessrate.model.dates import next_month
from chessrate.model.notes import Note, assumption
from chessrate.model.words import first_few
from chessrate.systems.careers import CareerEvent, month_name
from chessrate.systems.fide.period import list_after

# 7.1 (1 March 2024) says only that an event which ends three days before a list may be on it.
# Of those seen, all that ended four days or more before were.
_CLOSE_DAYS = 3
_USUAL_KS = (10, 20, 40)
_SMALL_REVISION = 3

WithK = Callable[[int], Mapping[date | None, int | None]]
"""For a K, the figure that it gives on each list."""


def close_calls(events: Iterable[CareerEvent]) -> Iterator[Note]:
    close = [
        f"{event.name or 'a game'} of {event.end} is put on {month_name(list_after(event.end))}"
        for event in sorted(events, key=lambda event: event.end, reverse=True)
        if (next_month(event.end) - event.end).days <= _CLOSE_DAYS
        and not any(game.list_month for game in event.games)
    ]
    if close:
        text = f"Close to a list's closing date: {first_few(close)}."
        yield assumption("close-call", text, "To settle it, give {files: list}.")


def with_the_rise_named(period: CareerPeriod, before: int | None) -> CareerPeriod:
    """On the list of March 2024, whatever the games do not account for is the one-off rise."""
    if before is None or period.new_rating_exact is None:
        return period
    rise = round(period.new_rating_exact - before - (period.change or 0))
    if not rise:
        return period
    return replace(period, events=(*period.events, f"FIDE's one-off rise of {rise} points"))


def likely_cause(
    period: CareerPeriod, published: float, with_k: WithK, is_close_call: bool
) -> str | None:
    if published == period.new_rating:
        return None
    for k in _USUAL_KS:
        if with_k(k).get(period.date) == published:
            return f"another K: {k} gives this figure"
    if is_close_call:
        return "an event that ended near the closing date, on another list"
    if abs(published - (period.new_rating or 0)) <= _SMALL_REVISION:
        return "a revised list, or an opponent's rating that differs"
    return "a missing event, or a revised list"
