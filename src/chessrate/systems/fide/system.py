"""FIDE's options, and one player's rating period as it is typed."""

import datetime
from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from chessrate.model import checks, limits, options
from chessrate.model.dates import Birth, months_between, next_month
from chessrate.model.errors import InputError
from chessrate.model.game import Game, played
from chessrate.model.notes import assumption, info
from chessrate.model.options import Option, Values, read_options, settings_of
from chessrate.model.results import Result
from chessrate.model.time_control import LIST_KINDS, TimeControl
from chessrate.model.typed_games import (
    games_option,
    rating_option,
    read_games,
    require_games,
    split_games,
)
from chessrate.model.words import quoted
from chessrate.systems.base import Lists, System, on_demand
from chessrate.systems.fide import tables
from chessrate.systems.fide.counting import kind_of
from chessrate.systems.fide.ids import IdLookup, is_id, rating_or_id
from chessrate.systems.fide.period import LONGEST_DAYS, Entrant, Event, Period, rating_in_force
from chessrate.systems.fide.rating import rate
from chessrate.systems.outlook import with_pending

K = Option(
    "k",
    "K",
    options.whole_between(1, 700, "K"),
    "K, as FIDE's list prints it.",
    "worked out",
    "usual",
)
_KIND = Option(
    "kind",
    "List",
    options.one_of(LIST_KINDS, "LIST"),
    "standard (the default), rapid or blitz.",
    "Automatic",
    "usual",
)
_BORN = Option(
    "born", "Born", options.BIRTH, "The year or date of birth, to work out K.", "year", "usual"
)
_PRIOR_GAMES = Option(
    "prior_games", "Earlier games", options.COUNT, "Rated games before the event, to work out K."
)
_PEAK = Option(
    "peak", "Peak rating", options.WHOLE_RATING, "The highest published rating, to work out K."
)
_STANDARD_RATING = Option(
    "standard_rating",
    "Standard rating",
    options.WHOLE_RATING,
    "The standard rating of a newcomer to rapid or blitz.",
)
_APPROVED_FAST = Option(
    "approved_fast",
    "Approved at 45+30",
    options.SWITCH,
    "FIDE approved the event as standard at 45+30.",
)
_EVENT_SETTINGS = (Option("rating", "The rating", options.WHOLE_RATING), options.FIRST_DAY, K)


class _Settings(NamedTuple):
    rating: int | None = None
    games: Sequence[Game] = ()
    k: int | None = None
    kind: str | None = None
    born: Birth | None = None
    prior_games: int | None = None
    peak: int | None = None
    date: datetime.date | None = None
    time_control: TimeControl | None = None
    standard_rating: int | None = None
    match_length: int | None = None
    list_month: datetime.date | None = None
    unrated_as: int | None = None
    approved_fast: bool = False
    events: Sequence[str] = ()
    target: float | None = None


class Fide(System):
    name = "fide"
    title = "FIDE"
    help = """One player's FIDE change, or first rating.

    RATING is a number, or unrated. A GAME is a result and the opponent's rating: W1700, D1650,
    L1800, or 1650:0.5. Wunr is a win against an unrated player. A bare 1700 is still to be played.
    With a list stored (see players), a FIDE ID may stand in place of any rating.

    \b
    Examples:
      chessrate fide 1600 W1700 D1650 1800 --k 20
      chessrate fide 1850 W1900 L2310 --born 2011 --explain
      chessrate fide 1980 W1900 2050 2110 1995 --target 2000
      chessrate fide unrated D1902 D1877 W1884 L2012 W1832
      chessrate fide 2005 W2100 --date 2026-03-14 --event "rating=1990 date=2026-02-27 W1850"
    """
    player_options = (
        rating_option(rating_or_id),
        games_option(rating_or_id),
        *(K, _KIND, _BORN, _PRIOR_GAMES, _PEAK, options.FIRST_DAY, options.CLOCK, _STANDARD_RATING),
        Option(
            "match_length",
            "Match length",
            options.whole_between(1),
            "The games are a match, scheduled for this many.",
        ),
        Option(
            "list_month",
            "List month",
            options.MONTH,
            "The list that rates the games, like 2024-03.",
            "2024-03",
        ),
        Option(
            "unrated_as",
            "Unrated count as",
            options.WHOLE_RATING,
            "An unrated opponent's rating, for the performance only.",
        ),
        _APPROVED_FAST,
        Option(
            "events",
            "Other events",
            options.list_of(checks.text, "GAMES"),
            "Another event of the same period, with rating=, date= or k= where they differ.",
            "rating=1990 W1850 D2040",
        ),
        options.TARGET,
    )
    event_options = (
        *(_KIND, options.CLOCK, K, _APPROVED_FAST, options.NORMS),
        Option(
            "federation", "Host federation", options.FEDERATION, "The host federation, for norms."
        ),
    )
    career_options = (K, _BORN, _PRIOR_GAMES, _PEAK)
    # B.01 1.3 and 1.5.3 (1 January 2024)
    milestones = MappingProxyType(
        {2200: "CM", 2300: "FM", 2400: "the IM rating", 2500: "the GM rating"}
    )
    break_in_unnamed_event = 0
    columns = (K, _BORN, _PRIOR_GAMES, _PEAK, _STANDARD_RATING)
    kinds = LIST_KINDS
    kinds_in_names = ("rapid", "blitz")
    k_choices = MappingProxyType({k: str(k) for k in (40, 20, 10)})
    exact_decimals = 2

    events = on_demand("event", "EVENTS")
    careers = on_demand("career", "CAREERS")
    directory = on_demand("listed", "DIRECTORY")
    report = on_demand("report", "REPORT")
    quick_table = on_demand("quick", "table_on")

    def choose_kind(self, kind: str | None, control: TimeControl | None, filed: str | None) -> str:
        if control is None:
            return kind or "standard"
        found = kind_of(control)
        if found is None:
            least = "over 3 minutes for 60 moves"
            raise checks.refusal("The time control", least, control.text, "time_control")
        if kind not in (None, found):
            raise InputError(f"{control.text} is {found}, not {kind}: drop one of the two.", "kind")
        return found

    def rate_player(self, given: Values, lists: Lists) -> Result:
        settings = settings_of(_Settings, given)
        control = settings.time_control
        kind = self.choose_kind(settings.kind, control, None)
        directory = IdLookup(lists, kind)
        start = settings.date or datetime.date.today()
        entrant = _entrant(settings, kind, start)
        events = [
            event._replace(games=directory.with_opponents(event.games, event.start))
            for event in _events(settings, entrant, start)
        ]
        if settings.rating and is_id(settings.rating):
            entrant, events = directory.as_listed(settings.rating, entrant, events)
        period = Period(kind, events, settings.list_month, settings.unrated_as)
        result = _with_outlook(entrant, period, settings.target)

        notes = directory.notes
        if control and not settings.kind:
            notes.append(info("kind-by-clock", f"{control.text} is rated as {kind}."))
        if settings.match_length and len(result.pending) > 1:
            text = "The outlook takes the draws first. A match decided early counts fewer games."
            notes.append(assumption("outlook-varies", text))
        return result.with_messages([*notes, *result.messages])

    def performance(self, opponents: Sequence[float], score: float) -> float | None:
        performed = tables.Performance(len(opponents), sum(map(int, opponents)), int(2 * score))
        return performed.rating if opponents else None


def _entrant(settings: _Settings, kind: str, start: datetime.date) -> Entrant:
    rating, is_borrowed = rating_in_force(kind, settings.rating, settings.standard_rating)
    if settings.standard_rating and not is_borrowed:
        raise InputError(
            "A standard rating stands in only for a missing rapid or blitz one.",
            "standard_rating",
            remedy="Give the rating as unrated, and set {kind} to rapid or blitz.",
        )
    born = checks.born_by(settings.born, start)
    return Entrant(
        rating,
        settings.k,
        born.year if born else None,
        settings.prior_games,
        settings.peak,
        is_borrowed,
    )


def _events(settings: _Settings, entrant: Entrant, start: datetime.date) -> list[Event]:
    others = [_other_event(text, start) for text in settings.events]
    if entrant.rating is None and any(event.rating for event in others):
        raise InputError("An unrated player's events cannot have a rating=; drop it.", "events")
    main = Event(
        start,
        settings.games,
        time_control=settings.time_control,
        approved_fast=settings.approved_fast,
        match_length=settings.match_length,
    )
    return [*others, main] if main.games else others


def _other_event(text: str, default_start: datetime.date) -> Event:
    given: dict[str, str] = {}
    games = []
    try:
        for item in split_games(text):
            name, _, value = str(item).lower().partition("=")
            if name in (option.name for option in _EVENT_SETTINGS):
                given[name] = value
            else:
                games.append(item)
        own = settings_of(_Settings, read_options(_EVENT_SETTINGS, given))
        event = Event(own.date or default_start, read_games(games, rating_or_id), own.rating, own.k)
    except InputError as error:
        raise InputError(f"In the event {quoted(text)}: {error.cause}", "events") from None
    if not event.games or len(played(event.games)) < len(event.games):
        raise InputError(f"The event {quoted(text)} needs games, each with a result.", "events")
    return event


def _with_outlook(player: Entrant, period: Period, target: float | None) -> Result:
    games = [game for event in period.events for game in event.games]
    require_games(games)
    if period.list_month and period.list_month < period.last_start.replace(day=1):
        raise InputError(
            "The list that rates an event cannot come before it.",
            "list_month",
            remedy="Check {date}.",
        )
    if player.rating is not None:
        _refuse_several_periods(period)
    if len(games) > limits.GAMES_IN_REQUEST:
        raise InputError(f"Give at most {limits.GAMES_IN_REQUEST} games at a time.", "events")
    *earlier, last = period.events
    finished = played(last.games)

    def period_with(more: Sequence[Game]) -> Period:
        return period._replace(events=[*earlier, last._replace(games=[*finished, *more])])

    result = rate(player, period_with([]), explain=True)
    return with_pending(result, lambda more: rate(player, period_with(more)), games, target)


def _refuse_several_periods(period: Period) -> None:
    """9.1 (1 March 2024): a report, of 30 days at most, must make the third list after its end."""
    first, last = min(event.start for event in period.events), period.last_start
    latest_end = first + datetime.timedelta(days=LONGEST_DAYS)
    if first < last and months_between(latest_end, period.list_month or next_month(last)) > 3:
        raise InputError(
            f"Events that start on {first} and on {last} cannot share a list: "
            "check the dates, or work out each period by itself.",
            "events",
            remedy="{chessrate career} follows a rating from list to list.",
        )


SYSTEM = Fide()
