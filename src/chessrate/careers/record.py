"""From a player's files and settings to their careers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING

from chessrate.careers.events import events_of, named_kind, with_kinds
from chessrate.careers.owner import Owner, owner_of
from chessrate.careers.statistics import career_of
from chessrate.formats.logs.files import read_logs
from chessrate.formats.odd_dates import odd_date_notes
from chessrate.formats.tables.game_dates import DATE_ORDERS
from chessrate.model.career_results import CareerResult
from chessrate.model.errors import blamed_on
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.options import Values, distinct, only_given, read_options
from chessrate.model.words import count
from chessrate.systems import all_systems, find_system
from chessrate.systems.base import Lists, System
from chessrate.systems.careers import Course, Record, career_game

if TYPE_CHECKING:
    from chessrate.systems.sections import Section

_NO_DATE = "no date"


def read_owner(given: Values, notes: list[Note]) -> Owner:
    with blamed_on("files"):
        logs = read_logs(
            given["files"], given["encoding"], DATE_ORDERS.get(given["date_order"]), notes
        )
    return owner_of(logs, given["player"], notes)


def follow_career(given: Values, lists: Lists) -> CareerResult:
    notes: list[Note] = []
    owner, today = read_owner(given, notes), given["date"] or date.today()
    system = _system(given, owner.games, notes)
    with blamed_on("kind"):
        kind = (
            named_kind(system, given["kind"].lower())
            if given["kind"]
            else "".join(system.kinds[:1])
        )
    games = owner.games
    sections: dict[int, Section] = {}
    if any(game.entry for game in games):
        from chessrate.careers.tournaments import settled

        games, sections = settled(games, system, kind, lists)
    notes += _on_dates(games, today)
    games, undated = _in_order(
        list(with_kinds(games, system, kind)), today, needs_dates=bool(system.kinds)
    )
    events = [
        event._replace(section=sections.get(id(entry[0])))
        if (entry := event.games[0].entry)
        else event
        for event in events_of(games, system, notes)
    ]
    main = system.lists_of(kind)[0]
    with blamed_on("rating"):
        starts = {_list(system, prefix, main): rating for prefix, rating in given["rating"]}
    published: dict[str, dict[date, float]] = {}
    with blamed_on("published"):
        for prefix, month, rating in given["published"]:
            published.setdefault(_list(system, prefix, main), {})[month] = rating
    settings = read_options(system.career_options, given) | {"explain": given["explain"]}
    record = Record(
        events, today, main, starts, published, settings, given["target"], owner.name, owner.fide_id
    )
    courses = {course.kind: course for course in system.rate_career(record, lists, notes)}

    for each in [system.lists_of(game.kind or "")[0] for game in undated] or (
        [] if courses else [main]
    ):
        courses.setdefault(each, Course(each, starts.get(each), starts.get(each), starts.get(each)))
    careers = [
        career_of(
            course,
            [
                career_game(g, reason=_NO_DATE)
                for g in undated
                if system.lists_of(g.kind or "")[0] == each
            ],
            system,
            settings.get("peak") if each == main else None,
        )
        for each, course in sorted(courses.items(), key=lambda pair: pair[0] != main)
    ]
    reasons = Counter(game.reason for career in careers for game in career.log if game.reason)
    for reason, number in reasons.items():
        places = (game.where for career in careers for game in career.log if game.reason == reason)
        text = f"Not rated ({reason}): {count(number, 'game')}, the first at {next(places)}."
        notes.append((warning if reason == _NO_DATE else assumption)("games-not-rated", text))
    if not any(career.games or career.pending for career in careers):
        notes.append(warning("no-games", "The record has no game yet."))
    return CareerResult(
        system=system.name,
        player=owner.name or None,
        date=today,
        careers=tuple(careers),
        messages=tuple(notes),
    )


def _system(given: Values, games: Sequence[LoggedGame], notes: list[Note]) -> System:
    usual = Counter(game.entry[0].system for game in games if game.entry)
    system = find_system(given["system"] or max(usual, key=usual.__getitem__, default="elo"))
    if not given["system"]:
        notes.append(
            assumption(
                "default-system", f"Rated under {system.title} rules.", "{system} changes that."
            )
        )
    used = {option.name for option in system.career_options}
    for option in distinct(option for each in all_systems() for option in each.career_options):
        if option.name in only_given(given) and option.name not in used:
            text = f"The setting '{option.label}' has no effect under {system.title} rules."
            notes.append(warning("unused-option", text, f"Drop {{{option.name}}}."))
    return system


def _list(system: System, prefix: str, main: str) -> str:
    return system.lists_of(named_kind(system, prefix))[0] if prefix else main


def _on_dates(games: Sequence[LoggedGame], today: date) -> Iterator[Note]:
    played = [
        (game.day.toordinal(), game.where) for game in games if game.day and game.score is not None
    ]
    if later := [str(where) for day, where in played if day > today.toordinal()]:
        text = f"Left out, as after {today}: {count(len(later), 'game')}, first {later[0]}."
        yield (warning if today >= date.today() else assumption)("after-the-date", text)
    places = dict(reversed(played))
    yield from odd_date_notes(list(dict(played)), 0, places.__getitem__)


def _in_order(
    games: Sequence[LoggedGame], today: date, *, needs_dates: bool
) -> tuple[list[LoggedGame], list[LoggedGame]]:
    """The games to rate, oldest first, and those that cannot be placed."""
    if not needs_dates and not any(game.day or game.start or game.end for game in games):
        return list(games), []
    days = [game.day for game in games if game.day]
    if days and days[0] > days[-1] and days == sorted(days, reverse=True):
        games = games[::-1]
    dated, undated = [], []
    for game in games:
        day = game.day or game.start or game.end or (today if game.score is None else None)
        if day is None:
            undated.append(game)
        elif day <= today or game.score is None:
            dated.append(game if game.day else game._replace(day=day))
    return sorted(dated, key=lambda game: game.day or today), undated
