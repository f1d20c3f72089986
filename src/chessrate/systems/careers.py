"""A player's games as a system receives it, and what the system makes of it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from chessrate.model.career_results import CareerGame, CareerPeriod
from chessrate.model.errors import InputError
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import round_half_up
from chessrate.model.options import Settings, Values, settings_of
from chessrate.model.results import GameRow, Result
from chessrate.model.words import figure, first_few
from chessrate.systems.sections import Section

_LEAGUE = re.compile(r"league|liga\b|ligue|ladder", re.IGNORECASE)
_LONGEST_REST = 3
"""The most days from one round of a tournament to the next."""
_MOST_DAYS_MISSING = 10
"""From a tournament's log, which may hold only its first and last games."""


class CareerEvent(NamedTuple):
    name: str
    start: date
    """With `end`, the earliest date there is where the record has no dates."""
    end: date
    kind: str
    games: Sequence[LoggedGame]
    section: Section | None = None

    @property
    def last_day(self) -> date | None:
        return None if self.end == date.min else self.end

    @property
    def played(self) -> list[LoggedGame]:
        return [game for game in self.games if game.score is not None]

    @property
    def pending(self) -> list[LoggedGame]:
        return [game for game in self.games if game.score is None]

    @property
    def is_league(self) -> bool:
        """It has no stated days, and its games are weeks apart, over more than one month.

        Its end is unknown, so it goes month by month: a later game must not change an earlier list.
        """
        if self.end.replace(day=1) <= self.start or any(
            game.entry or game.start or game.end or game.list_month for game in self.games
        ):
            return False
        days = pairwise(game.day for game in self.games if game.day)
        gaps = [(later - earlier).days for earlier, later in days]
        idle = sum(gap for gap in gaps if gap > _LONGEST_REST)
        return idle > (0 if _LEAGUE.search(self.name) else _MOST_DAYS_MISSING)

    @property
    def named_list(self) -> date | None:
        for game in self.games:
            if game.list_month and game.list_month <= self.start:
                cause = "The list that rates an event must come after it starts."
                raise InputError(cause, place=game.where)
        return next((game.list_month for game in self.games if game.list_month), None)

    def by_month(self) -> Iterator["CareerEvent"]:
        """A part for each calendar month. Games with no day of their own span the whole event."""
        months: dict[date | None, list[LoggedGame]] = {}
        for game in self.games:
            months.setdefault(game.day and game.day.replace(day=1), []).append(game)
        for games in months.values():
            yield self._replace(
                start=games[0].day or self.start, end=games[-1].day or self.end, games=games
            )


class CareerInput(NamedTuple):
    events: Sequence[CareerEvent]
    """In the order of their last days."""
    today: date
    main_kind: str
    """The list that the settings and the target are about."""
    starts: Mapping[str, float | None]
    """By list. None is unrated, and a list that is missing is not known."""
    published: Mapping[str, Mapping[date, float]]
    settings: Values
    """The system's `career_options`, checked, and `explain`. It reads them with `settings_as`."""
    target: float | None
    name: str
    fide_id: int | None
    start_marks: Mapping[str, Values] = {}
    """By list: what was written after the starting rating, such as a DWZ's index."""

    def settings_as(self, kind: Callable[..., Settings]) -> Settings:
        return settings_of(kind, self.settings)

    def target_on(self, kind: str) -> float | None:
        return self.target if kind == self.main_kind else None

    def published_start(self, kind: str, before: date) -> float | None:
        """The latest figure on an earlier list, for want of a given rating."""
        figures = {} if kind in self.starts else self.published.get(kind, {})
        month = max((each for each in figures if each < before), default=None)
        return figures[month] if month else None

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
        return "{rating} sets it." if kind == self.main_kind else f"Set it with {{rating: {kind}}}."


class RatingHistory(NamedTuple):
    """A career on one list, before its statistics."""

    kind: str
    first_rating: float | None
    rating: float | None
    live_rating: float | None
    periods: Sequence[CareerPeriod] = ()
    upcoming: Sequence[CareerPeriod] = ()
    events: Sequence[tuple[CareerEvent, Sequence[CareerGame]]] = ()
    adjustments: Sequence[float] = ()
    """For each of `events`, the change that belongs to no one game: a bonus, or a floor."""
    ahead: Result | None = None
    """With the games still to play, and their outlook."""
    awaited: Sequence[LoggedGame] = ()
    """The games that the outlook is about."""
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
        game.nearest_day,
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


def on_monthly_parts(events: Iterable[CareerEvent]) -> Iterator[Note]:
    if names := list(dict.fromkeys(event.name or "games with no event" for event in events)):
        text = f"Taken as a section for each month: {first_few(names)}."
        yield assumption("monthly-sections", text, "To change that, give {files: start end}.")


def month_name(month: date) -> str:
    return month.isoformat()[:7]


def period_of(
    name: str,
    day: date | None,
    events: Sequence[CareerEvent],
    result: Result,
    *,
    is_estimate: bool = False,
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
        is_estimate=is_estimate,
        steps=result.steps,
    )
