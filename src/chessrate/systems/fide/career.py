"""A FIDE career, list by list (B.02, 1 March 2024)."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cache, partial
from typing import NamedTuple

from chessrate.model.career_results import CareerGame, CareerPeriod
from chessrate.model.dates import Birth, next_month
from chessrate.model.game import Game
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption
from chessrate.model.numbers import round_half_up
from chessrate.model.results import Result
from chessrate.model.time_control import LIST_KINDS
from chessrate.systems.base import Lists
from chessrate.systems.capabilities import Careers
from chessrate.systems.careers import (
    CareerEvent,
    CareerInput,
    RatingHistory,
    career_game,
    month_name,
    on_monthly_parts,
    period_of,
)
from chessrate.systems.fide import editions
from chessrate.systems.fide.career_lists import StoredLists
from chessrate.systems.fide.career_notes import (
    WithK,
    close_calls,
    likely_cause,
    with_the_rise_named,
)
from chessrate.systems.fide.change import rise_of_march_2024
from chessrate.systems.fide.counting import kind_of
from chessrate.systems.fide.k_factor import choose_k
from chessrate.systems.fide.notes import on_dates, on_k
from chessrate.systems.fide.period import LONGEST_DAYS, Entrant, Event, Period, list_after
from chessrate.systems.fide.rating import rate
from chessrate.systems.outlook import with_pending


class _Settings(NamedTuple):
    k: int | None = None
    born: Birth | None = None
    prior_games: int | None = None
    peak: int | None = None
    explain: bool = False


class Part(NamedTuple):
    """What is reported at once: an event, or a month of a long one."""

    event: CareerEvent
    own: CareerEvent
    list_month: date


def _histories(career: CareerInput, lists: Lists, notes: list[Note]) -> Iterator[RatingHistory]:
    """Standard comes first, since its rating stands in for a missing rapid or blitz one."""
    standard = {date.min: Entrant(_whole(career.starts.get("standard")))}
    notes += on_monthly_parts(event for event in career.events if event.is_league)
    for kind in LIST_KINDS:
        parts = [part for event in career.events if event.kind == kind for part in _parts(event)]
        if parts:
            months = _MonthlyLists(career, kind, parts, standard, lists, notes)
            with_k = cache(partial(_with_k, career, kind, parts, standard, lists))
            yield months.history(with_k)
            standard = months.on_list if kind == "standard" else standard


def _with_k(
    career: CareerInput,
    kind: str,
    parts: Sequence[Part],
    standard: Mapping[date, Entrant],
    lists: Lists,
    k: int,
) -> dict[date | None, int | None]:
    """Each list's figure, had K been this throughout."""
    history = _MonthlyLists(career, kind, parts, standard, lists, [], k).history(lambda _: {})
    return {each.date: each.new_rating for each in (*history.periods, *history.upcoming)}


def _whole(rating: float | None) -> int | None:
    return None if rating is None else round_half_up(rating)


def _parts(event: CareerEvent) -> Iterator[Part]:
    is_long = (event.end - event.start).days >= LONGEST_DAYS
    for own in event.by_month() if is_long or event.is_league else [event]:
        yield Part(event, own, own.named_list or list_after(own.end))


class _MonthlyLists:
    """One list, month by month, from the first game to the last list that has any."""

    def __init__(
        self,
        career: CareerInput,
        kind: str,
        parts: Sequence[Part],
        standard: Mapping[date, Entrant],
        lists: Lists,
        notes: list[Note],
        k: int | None = None,
    ) -> None:
        stored, self._k = StoredLists(lists, career, kind, notes), k
        self._career, self._kind, self._standard = career, kind, standard
        self._stored, self._notes = stored, notes
        self._settings = career.settings_as(_Settings)
        if kind != career.main_kind:
            self._settings = self._settings._replace(prior_games=None, peak=None)
        self._due: defaultdict[date, list[Part]] = defaultdict(list)
        for part in parts:
            month = part.own.start.replace(day=1)
            games = [stored.with_rating(game, month) for game in part.own.games]
            self._due[part.list_month].append(part._replace(own=part.own._replace(games=games)))
        first = min(parts, key=lambda part: part.own.start).own
        self._first_month = min(first.start, career.today).replace(day=1)
        self.on_list = {self._first_month: self._first_entrant(first)}
        """The player as each month's list has them."""
        self._pool: list[Event] = []
        """An unrated player's events so far."""
        self._games: dict[int, tuple[CareerEvent, list[CareerGame]]] = {}
        self._ahead: Result | None = None
        self._awaited: list[LoggedGame] = []

    def _first_entrant(self, first: CareerEvent) -> Entrant:
        career, kind = self._career, self._kind
        published = self._published(self._first_month) or career.published_start(
            kind, self._first_month
        )
        logged = first.games[0].own_rating
        # A figure under the floor is a placeholder, or another body's rating.
        if logged and logged < editions.rules_on(first.start, kind).floor:
            logged = None
        rating = _whole(career.first_rating(kind, published, logged, self._notes))
        if rating is None and kind not in career.starts:
            text = f"Taken to have no {kind} rating at the first game."
            self._notes.append(assumption("default-start", text, career.how_to_start(kind)))
        listed, born = self._stored.own(self._first_month), self._settings.born
        return Entrant(
            rating,
            birth_year=born.year if born else listed.birth_year if listed else None,
            prior_games=self._settings.prior_games if rating else 0,
            peak=self._settings.peak,
        )

    def _published(self, month: date) -> float | None:
        listed = self._stored.own(month)
        own = listed.on(self._kind) if listed else None
        return self._career.published.get(self._kind, {}).get(month) or (
            own.rating if own else None
        )

    def history(self, with_k: WithK) -> RatingHistory:
        this_month = self._career.today.replace(day=1)
        periods: list[CareerPeriod] = []
        upcoming: list[CareerPeriod] = []
        month = self._first_month
        while month < max(next_month(this_month), max(self._due)):
            player, month = self.on_list[month], next_month(month)
            (periods if month <= this_month else upcoming).append(self._list(month, player, with_k))
        rating = self.on_list[this_month].rating
        live = upcoming[-1].new_rating_exact
        if rating is not None:
            live = round(rating + sum([each.change or 0 for each in upcoming]), 2)
        confirmed = {each.date for each in periods if each.published}
        self._notes += close_calls(
            p.own for m, parts in self._due.items() if m not in confirmed for p in parts
        )
        return RatingHistory(
            self._kind,
            self.on_list[self._first_month].rating,
            rating,
            live,
            periods,
            upcoming,
            sorted(self._games.values(), key=lambda pair: pair[0].end),
            ahead=self._ahead,
            awaited=self._awaited,
            next_list=upcoming[0].date,
            next_rating=upcoming[0].new_rating,
        )

    def _list(self, month: date, player: Entrant, with_k: WithK) -> CareerPeriod:
        parts = sorted(self._due.get(month, ()), key=lambda part: bool(part.own.pending))
        is_next = month > self._career.today and self._ahead is None
        is_last = is_next and month >= max(self._due)
        wants_outlook = is_next and (
            any(part.own.pending for part in parts)
            or (is_last and self._career.target_on(self._kind))
        )
        if parts or wants_outlook:
            period, after = self._rated(month, player, parts, wants_outlook=bool(wants_outlook))
        else:
            rating = player.rating
            if rating and month == editions.LIST_OF_THE_RISE:
                rating += rise_of_march_2024(rating)
            after = player if rating == player.rating else player._replace(rating=rating)
            period = CareerPeriod(
                list=month_name(month),
                date=month,
                change=rating and 0.0,
                new_rating=rating,
                new_rating_exact=rating,
            )
        if month == editions.LIST_OF_THE_RISE:
            period = with_the_rise_named(period, player.rating)
        if published := self._published(month):
            cause = likely_cause(period, published, with_k, self._is_close(month))
            period, after = (
                replace(period, published=published, cause=cause),
                after._replace(rating=_whole(published)),
            )
        # A rating under 2300 has no bearing on K, and would pass for a known peak.
        if after.rating and max(after.rating, player.rating or 0) >= 2300:
            after = after._replace(peak=max(after.rating, player.rating or 0, after.peak or 0))
        self.on_list[month] = after
        return period

    def _is_close(self, month: date) -> bool:
        near = (month, next_month(month))
        return any(close_calls(part.own for each in near for part in self._due.get(each, ())))

    def _rated(
        self, month: date, player: Entrant, parts: Sequence[Part], *, wants_outlook: bool
    ) -> tuple[CareerPeriod, Entrant]:
        entrant = player
        if player.rating is None and self._kind != "standard":
            # Rapid and blitz 7.2.1: a standard rating stands in.
            start = min((part.own.start for part in parts), default=month)
            known = max(
                (each for each in self._standard if each <= start), default=min(self._standard)
            )
            if borrowed := self._standard[known].rating:
                entrant = player._replace(rating=borrowed, borrowed_from_standard=True)
                text = f"With no {self._kind} rating, the standard rating of {borrowed} stands in."
                self._notes.append(assumption("standard-stands-in", text))
        events = [self._event(part.own, entrant) for part in parts] or [
            Event(self._career.today, [])
        ]
        # 7.1.4: an unrated player's results are pooled until they give a rating.
        period = Period(
            self._kind,
            [*(self._pool if entrant.rating is None else ()), *events],
            month,
            rating_month=max(self.on_list),
        )
        result = rate(entrant, period, explain=self._settings.explain)
        self._notes += on_dates(period)
        if wants_outlook:
            self._awaited = [game for part in parts for game in part.own.pending]
            pending = [game.as_game(_whole(game.opponent_rating)) for game in self._awaited]
            self._ahead = with_pending(
                result,
                lambda more: rate(entrant, period.with_games(more)),
                pending,
                self._career.target_on(self._kind),
            )

        name = month_name(month)
        rows = iter(result.games[len(result.games) - sum([len(event.games) for event in events]) :])
        for part, event in zip(parts, events, strict=False):
            own = self._games.setdefault(id(part.event), (part.event, []))[1]
            rating = event.rating or entrant.rating
            own += [career_game(game, next(rows), rating, name) for game in part.own.played]
        counted = sum([row.counted for row in result.games])
        self._pool = (
            list(period.events) if entrant.rating is None and result.new_rating is None else []
        )
        if player.rating and result.new_rating is None:
            text = f"The rating falls under the floor, so the list of {name} has none."
            self._notes.append(assumption("under-the-floor", text))
        before = player.prior_games if player.rating else 0
        after = player._replace(
            rating=result.new_rating, prior_games=None if before is None else before + counted
        )
        return period_of(name, month, [part.own for part in parts], result), after

    def _event(self, own: CareerEvent, latest: Entrant) -> Event:
        """8.3.3 and 8.1: K and both ratings are those of the list in force on the first day."""
        month = own.start.replace(day=1)
        then = self.on_list[month] if self.on_list[month].rating and latest.rating else latest
        games: list[Game] = [game.as_game(_whole(game.opponent_rating)) for game in own.played]
        controls = (game.time_control for game in own.games if game.time_control)
        control = next((each for each in controls if kind_of(each) == self._kind), None)
        event = Event(own.start, games, then.rating, time_control=control)
        if then.rating is None:
            return event
        listed = self._stored.own(month)
        printed = listed.on(self._kind) if listed else None
        if given := self._k or next((game.k for game in own.games if game.k), self._settings.k):
            return event._replace(k=int(given))
        if printed and printed.k:
            return event._replace(k=printed.k, why_k="as the stored list has it")
        k = choose_k(then, event, then.rating, editions.rules_on(own.start, self._kind))
        if k.unknown:
            self._notes.append(on_k(k))
        return event._replace(k=k.value, why_k=k.reason)


CAREERS = Careers(_histories)
