"""Notes on whatever a record holds that its careers did not use."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from chessrate.model.career_results import Career
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.words import count, figure, first_few
from chessrate.systems.careers import RatingHistory, month_name

NO_DATE = "no date"
_HOW_TO_DATE = "A log of the same games can supply their dates. {chessrate rate} needs none."


def on_unrated_games(careers: Sequence[Career], *, has_tournaments: bool) -> Iterator[Note]:
    games = Counter[tuple[str, str]]()
    for career in careers:
        # A dual-rated game is in two careers, and counts once.
        games |= Counter((game.reason, game.where) for game in career.log if game.reason)
    places: dict[str, list[str]] = {}
    for reason, where in games.elements():
        places.setdefault(reason, []).append(where)
    for reason, found in places.items():
        text = f"Not rated ({reason}): {count(len(found), 'game')}, the first at {found[0]}."
        if reason == NO_DATE:
            yield warning("games-not-rated", text, _HOW_TO_DATE if has_tournaments else "")
        else:
            yield assumption("games-not-rated", text)


def on_unfinished_games(
    games: Sequence[LoggedGame], courses: Sequence[RatingHistory], today: date
) -> Iterator[Note]:
    awaited = {game.where for course in courses for game in course.awaited}
    left = [game for game in games if game.score is None and game.where not in awaited]
    past = [game for game in left if (game.end or game.nearest_day or today) < today]
    if past:
        text = f"Left out, with no result: {count(len(past), 'past game')}, the first at"
        yield warning("no-result", f"{text} {past[0].where}.")
    if later := len(left) - len(past):
        text = (
            f"The outlook is for the next list or event, and omits {count(later, 'game')} to come."
        )
        yield assumption("beyond-the-outlook", text)


def on_unused_figures(
    published: Mapping[str, Mapping[date, float]], careers: Sequence[Career]
) -> Iterator[Note]:
    used = {(career.kind or "", career.first_rating) for career in careers} | {
        (career.kind or "", period.published)
        for career in careers
        for period in (*career.periods, *career.upcoming)
    }
    unused = [
        f"{kind} {month_name(month)}={figure(rating)}".strip()
        for kind, figures in published.items()
        for month, rating in figures.items()
        if (kind, rating) not in used
    ]
    if unused:
        text = f"Not used, being outside the record's months or lists: {first_few(unused)}."
        yield warning("published-not-used", text)
