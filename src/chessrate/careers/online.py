"""A site's own ratings, as its export gives them: a list for each speed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import groupby

from chessrate.careers.dates import check_dates, in_order
from chessrate.careers.events import is_event
from chessrate.careers.statistics import career_of
from chessrate.model.career_results import Career, CareerGame, CareerPeriod
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption
from chessrate.model.numbers import round_half_up
from chessrate.model.online import NOT_ON_A_LIST, SITES, SPEEDS
from chessrate.model.words import count
from chessrate.systems import find_system
from chessrate.systems.careers import CareerEvent, RatingHistory, career_game, month_name

_NEW_ACCOUNT = 1500
"""Where Lichess starts everyone, so it is no peak."""


def site_careers(
    site: str, games: Sequence[LoggedGame], today: date, notes: list[Note]
) -> Iterator[Career]:
    """The speed with the most games comes first. A site with no rated game has an empty list."""
    games = list(map(_at_its_end, games))
    notes += check_dates(games, today)
    by_speed: dict[str, list[LoggedGame]] = {speed: [] for speed in SPEEDS}
    left_out: dict[str, list[LoggedGame]] = {}
    for game in games:
        if reason := why_not_listed(game):
            left_out.setdefault(reason, []).append(game)
        elif game.online and game.online.speed and game.day and game.day <= today:
            by_speed[game.online.speed].append(game)
    for reason, some in left_out.items():
        found = f"{count(len(some), 'game')}, the first at {some[0].where}"
        text = f"On none of {SITES[site].title}'s lists ({reason}): {found}."
        notes.append(assumption("online-left-out", text))
    lists = sorted((pair for pair in by_speed.items() if pair[1]), key=lambda pair: -len(pair[1]))
    for speed, own in lists or [("", [])]:
        by_day = in_order(own, today, needs_dates=True)[0]
        yield _career(site, speed, sorted(by_day, key=lambda game: (game.day, game.second_of_day)))


def why_not_listed(game: LoggedGame) -> str | None:
    if game.score is None:
        return "no result"
    if not (game.online and game.online.is_rated):
        return NOT_ON_A_LIST
    return game.left_out or (None if game.day else "no date")


def _at_its_end(game: LoggedGame) -> LoggedGame:
    if not (game.online and (ended := game.online.ended)):
        return game
    since_midnight = ended - datetime.combine(ended, time())
    return game._replace(day=ended.date(), second_of_day=since_midnight // timedelta(seconds=1))


def _career(site: str, speed: str, games: Sequence[LoggedGame]) -> Career:
    after = [game.online.ratings_after[0] or 0 for game in games if game.online]
    before = [game.own_rating for game in games]
    if not SITES[site].tags_rating_before:
        before = [None, *after][: len(games)]
    rows = [
        replace(career_game(game, None, old, str(game.day)), change=new - old if old else None)
        for game, old, new in zip(games, before, after, strict=True)
    ]
    periods = [
        _day(*zip(*own, strict=True))
        for _, own in groupby(zip(rows, after, strict=True), key=lambda pair: pair[0].date)
    ]
    first, last = next(iter(before), None), next(reversed(after), None)
    history = RatingHistory(speed, first, last, last, periods, events=list(_events(speed, rows)))
    # Performances are on the usual logistic curve.
    career = replace(career_of(history, (), find_system("elo"), None), system=site)
    # A peak may not have lasted until the end of its day.
    peak, row = max(zip(after, rows, strict=True), key=lambda pair: pair[0], default=(0, None))
    if row and row.date and (peak > (first or 0) or first == _NEW_ACCOUNT):
        career = replace(career, peak=peak, peak_list=month_name(row.date))
    return career


def _day(rows: Sequence[CareerGame], ratings: Sequence[float]) -> CareerPeriod:
    changes = [row.change for row in rows if row.change is not None]
    return CareerPeriod(
        list=str(rows[0].date),
        date=rows[0].date,
        events=tuple(dict.fromkeys(row.event for row in rows if is_event(row.event))),
        games=len(rows),
        change=sum(changes) if changes else None,
        new_rating=round_half_up(ratings[-1]),
        new_rating_exact=ratings[-1],
    )


def _events(
    speed: str, rows: Sequence[CareerGame]
) -> Iterator[tuple[CareerEvent, list[CareerGame]]]:
    """An arena's games follow one another."""
    for name, run in groupby(rows, key=lambda row: row.event if is_event(row.event) else ""):
        own = list(run)
        yield CareerEvent(name, own[0].date or date.min, own[-1].date or date.min, speed, ()), own
