"""A record's games in time: their order, and what was known on a given day."""

from collections.abc import Iterator, Sequence
from datetime import date

from chessrate.formats.games.odd_dates import odd_date_notes
from chessrate.model.errors import InputError
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.words import count
from chessrate.systems.careers import CareerEvent

_YEARS = range(1800, 2201)


def check_dates(games: Sequence[LoggedGame], today: date) -> Iterator[Note]:
    for game in games:
        for day in (game.day, game.start, game.end):
            if day and day.year not in _YEARS:
                raise InputError(f"The year of {day} cannot be right.", place=game.where)
    if later := [game.where for game in games if _is_later(game, today)]:
        text = f"Left out, as after {today}: {count(len(later), 'game')}, the first at {later[0]}."
        yield (warning if today >= date.today() else assumption)("after-the-date", text)
    played = [(g.day.toordinal(), g.where) for g in games if g.day and g.score is not None]
    places = dict(reversed(played))
    yield from odd_date_notes(list(dict(played)), 0, places.__getitem__)


def _is_later(game: LoggedGame, today: date) -> bool:
    return game.score is not None and (game.nearest_day or today) > today


def in_order(
    games: Sequence[LoggedGame], today: date, *, needs_dates: bool
) -> tuple[list[LoggedGame], list[LoggedGame]]:
    """The games to rate, oldest first, and the finished ones that cannot be placed."""
    if not needs_dates and not any(game.nearest_day for game in games):
        return list(games), []
    days = [game.day for game in games if game.day]
    if days and days[0] > days[-1] and days == sorted(days, reverse=True):
        games = games[::-1]
    dated, undated = [], []
    for game in games:
        if game.nearest_day:
            dated.append(game)
        elif game.score is not None:
            undated.append(game)
        elif not game.entry:
            dated.append(game._replace(day=today))
    return sorted(dated, key=lambda game: game.nearest_day or today), undated


def as_of(events: Sequence[CareerEvent], today: date) -> Iterator[CareerEvent]:
    """An event in progress keeps its last day, which decides its list."""
    for event in events:
        games = [game for game in event.games if not _is_later(game, today)]
        if len(games) == len(event.games):
            yield event
        elif games:
            yield event._replace(games=games, section=None)
