"""A player's record as a system receives it, and what the system makes of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Protocol

from chessrate.model.career_results import CareerGame, CareerPeriod
from chessrate.model.game import Game
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import round_half_up
from chessrate.model.options import Values
from chessrate.model.results import GameRow, Result
from chessrate.model.words import figure
from chessrate.systems.outlook import with_pending

if TYPE_CHECKING:
    from chessrate.systems.sections import Section


class CareerEvent(NamedTuple):
    name: str
    start: date
    """With `end`, the earliest date there is where the record has no dates."""
    end: date
    kind: str
    games: Sequence[LoggedGame]
    section: "Section | None" = None

    @property
    def last_day(self) -> date | None:
        return None if self.end == date.min else self.end

    @property
    def played(self) -> list[LoggedGame]:
        return [game for game in self.games if game.score is not None]

    @property
    def pending(self) -> list[LoggedGame]:
        return [game for game in self.games if game.score is None]

    def by_month(self) -> Iterator["CareerEvent"]:
        """A part for each calendar month, from its first game to its last."""
        months: dict[date, list[LoggedGame]] = {}
        for game in self.games:
            months.setdefault((game.day or self.start).replace(day=1), []).append(game)
        for games in months.values():
            yield self._replace(
                start=games[0].day or self.start, end=games[-1].day or self.start, games=games
            )


class Record(NamedTuple):
    events: Sequence[CareerEvent]
    """In the order of their last days."""
    today: date
    main_kind: str
    """The list that the settings and the target are about."""
    starts: Mapping[str, float | None]
    """By list. None is unrated, and a list that is missing is not known."""
    published: Mapping[str, Mapping[date, float]]
    settings: Values
    """The system's `career_options`, checked, and `explain`."""
    target: float | None
    name: str
    fide_id: int | None

    def setting(self, name: str, kind: str) -> float | None:
        value: float | None = self.settings[name] if kind == self.main_kind else None
        return value

    def target_on(self, kind: str) -> float | None:
        return self.target if kind == self.main_kind else None

    def first_rating(
        self, kind: str, published: float | None, logged: float | None, notes: list[Note]
    ) -> float | None:
        """As published by the first game, else as given, else as the first game records it."""
        given, name = self.starts.get(kind), f"{kind} rating".strip()
        if published and kind in self.starts and published != (given and round_half_up(given)):
            text = f"The list at the first game has {figure(published)}, in place of your {name}."
            notes.append(warning("start-overruled", text))
        elif kind in self.starts:
            return given
        if logged and not published:
            text = f"The {name} starts at {figure(logged)}, from the first game. That may be stale."
            notes.append(assumption("start-from-file", text, self.how_to_start(kind)))
        return published or logged

    def how_to_start(self, kind: str) -> str:
        return "{rating} sets it" + (
            "." if kind == self.main_kind else f", written like {kind}:1720."
        )


class Course(NamedTuple):
    """A career on one list, before its statistics."""

    kind: str
    first_rating: float | None
    rating: float | None
    live_rating: float | None
    periods: Sequence[CareerPeriod] = ()
    upcoming: Sequence[CareerPeriod] = ()
    events: Sequence[tuple[CareerEvent, Sequence[CareerGame]]] = ()
    ahead: Result | None = None
    """With the games still to play, and their outlook."""
    next_list: date | None = None
    next_rating: int | None = None
    is_estimate: bool = False


def career_game(
    game: LoggedGame,
    row: GameRow | None = None,
    rating: float | None = None,
    list_name: str | None = None,
    reason: str | None = None,
) -> CareerGame:
    return CareerGame(
        game.day,
        game.event,
        game.opponent,
        game.opponent_rating or (row.opponent if row else None),
        game.colour,
        game.score or 0.0,
        rating,
        row.change if row else None,
        list_name,
        row.reason if row else reason,
        str(game.where),
    )


def month_name(month: date) -> str:
    return month.isoformat()[:7]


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
    record: Record,
    kind: str,
    events: Sequence[CareerEvent],
    chain: Chain,
    list_after: Callable[[date], date],
) -> Course:
    """A published figure stands for the rating after the last event that its list has."""
    first = chain.rating
    lists = [event.games[0].list_month or list_after(event.end) for event in events]
    unused = sorted(
        item for item in record.published.get(kind, {}).items() if not lists or item[0] >= lists[0]
    )
    periods: list[CareerPeriod] = []
    upcoming: list[CareerPeriod] = []
    rated, ahead, official = [], None, first

    def take_published(before: date) -> None:
        nonlocal official
        while unused and unused[0][0] < before:
            rating = unused.pop(0)[1]
            if chain.rating is None or round_half_up(chain.rating) != round_half_up(rating):
                chain.restart(official := rating)
            if periods:
                periods[-1] = replace(
                    periods[-1], published=rating, cause=_cause(periods[-1], rating)
                )

    for event, month in zip(events, lists, strict=True):
        take_published(month)
        is_running = event.end > record.today or (event.pending and event is events[-1]) or upcoming
        if is_running and event.pending and ahead is None:
            pending = [game.as_game(game.opponent_rating) for game in event.pending]
            rate_with = partial(chain.rate, event)
            ahead = with_pending(rate_with([]), rate_with, pending, record.target_on(kind))
        if not event.played:
            continue
        result = chain.advance(event)
        name = month_name(month) if event.last_day else ""
        rows = zip(event.played, result.games, strict=True)
        rated.append((event, [career_game(game, row, result.rating, name) for game, row in rows]))
        period = period_of(name, event.last_day, [event], result)
        (upcoming if is_running else periods).append(
            replace(period, is_estimate=True) if chain.is_estimate(event) else period
        )
        official = official if is_running else chain.rating
    if not upcoming:
        take_published(date.max)
    if ahead is None and events and record.target_on(kind):
        idle = events[-1]._replace(games=[], section=None)
        ahead = with_pending(chain.rate(idle), partial(chain.rate, idle), [], record.target)
    last = next(reversed(upcoming or periods), None)
    is_estimate = bool(last and last.is_estimate and not last.published)
    return Course(
        kind,
        first,
        official,
        chain.rating,
        periods,
        upcoming,
        rated,
        ahead,
        is_estimate=is_estimate,
    )


def period_of(
    name: str, day: date | None, events: Sequence[CareerEvent], result: Result
) -> CareerPeriod:
    return CareerPeriod(
        list=name,
        date=day,
        events=tuple(dict.fromkeys(event.name for event in events if event.name)),
        games=sum([len(event.played) for event in events]),
        k=result.k,
        change=result.change,
        new_rating=result.new_rating,
        new_rating_exact=result.new_rating_exact,
        steps=result.steps,
    )


def _cause(period: CareerPeriod, published: float) -> str | None:
    gap = abs(round_half_up(published) - (period.new_rating or 0))
    if gap <= 1:
        return "rounding, or an event that was rated again" if gap else None
    if period.is_estimate:
        return "the estimate, which lacks the opponents' other games; or a missing event"
    return "a missing event, another K, or a revised list"
