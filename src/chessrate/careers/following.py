"""From a player's games and settings to their careers."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from types import MappingProxyType
from typing import NamedTuple

from chessrate.careers import leftovers
from chessrate.careers.dates import as_of, check_dates, in_order
from chessrate.careers.events import events_of, named_kind, with_kinds
from chessrate.careers.owner import Owner
from chessrate.careers.statistics import career_of
from chessrate.careers.tournaments import with_sections
from chessrate.model.career_results import Career, CareerResult
from chessrate.model.dates import next_month
from chessrate.model.errors import InputError, about_field
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import WARNING, Note, assumption, warning
from chessrate.model.options import Values, distinct, read_options
from chessrate.systems import all_systems, find_system
from chessrate.systems.base import Lists, System
from chessrate.systems.careers import CareerEvent, CareerInput, RatingHistory, career_game
from chessrate.systems.sections import Section


class CareerSettings(NamedTuple):
    system: str | None = None
    rating: Sequence[tuple[str, object]] = ()
    """Each as it was written, with its list, which is empty for the main one."""
    published: Sequence[tuple[str, datetime.date, float]] = ()
    """A list, a month and a rating."""
    kind: str | None = None
    date: datetime.date | None = None
    target: float | None = None
    explain: bool = False
    system_options: Values = MappingProxyType({})
    """Those given that only some systems have, which the system that applies checks."""


def follow_career(
    owner: Owner, settings: CareerSettings, lists: Lists, notes: list[Note]
) -> CareerResult:
    today = settings.date or date.today()
    system = _system(settings, owner.games, notes)
    if system.careers is None:
        raise InputError(f"A career cannot be followed under {system.title} rules.", "system")
    with about_field("kind"):
        kind = (
            named_kind(system, settings.kind.lower())
            if settings.kind
            else "".join(system.kinds[:1])
        )
    notes += check_dates(owner.games, today)
    events, undated = _events(owner.games, system, kind, today, lists, notes)
    main = system.lists_of(kind)[0]
    starts, marks = _starts(settings, system, main)
    published = _published(settings, system, main)
    known = {
        each: {month: rating for month, rating in figures.items() if month <= next_month(today)}
        for each, figures in published.items()
    }
    own = read_options(system.career_options, settings.system_options) | {
        "explain": settings.explain
    }
    record = CareerInput(
        events, today, main, starts, known, own, settings.target, owner.name, owner.fide_id, marks
    )
    courses = list(system.careers.rate(record, lists, notes))
    careers = list(_careers(record, courses, undated, system, notes))

    notes += leftovers.on_unrated_games(careers, has_tournaments=any(g.entry for g in undated))
    notes += leftovers.on_unfinished_games(owner.games, courses, today)
    # A report on a past day has no use for the figures since.
    notes += leftovers.on_unused_figures(known if today < date.today() else published, careers)
    if not any(career.games or career.pending for career in careers):
        notes.append(warning("no-games", "The record has no game yet."))
    return CareerResult(
        system=system.name,
        player=owner.name or None,
        date=today,
        careers=tuple(careers),
        messages=tuple(notes),
    )


def _events(
    games: Sequence[LoggedGame],
    system: System,
    kind: str,
    today: date,
    lists: Lists,
    notes: list[Note],
) -> tuple[list[CareerEvent], list[LoggedGame]]:
    """With the games that are in no event, for want of a date."""
    sections: dict[int, Section] = {}
    if any(game.entry for game in games):
        games, sections = with_sections(games, system, kind, lists)
        for section in sections.values():
            notes += (note for note in section.tournament.notes if note.level == WARNING)
    games, undated = in_order(
        list(with_kinds(games, system, kind)), today, needs_dates=bool(system.kinds)
    )
    events = [
        event._replace(section=sections.get(id(entry[0])))
        if (entry := event.games[0].entry)
        else event
        for event in events_of(games, system, notes)
    ]
    return list(as_of(events, today)), undated


def _starts(
    settings: CareerSettings, system: System, main: str
) -> tuple[dict[str, float | None], dict[str, Values]]:
    """By list: the ratings, and the marks after them."""
    assert system.careers
    starts: dict[str, float | None] = {}
    marks: dict[str, Values] = {}
    with about_field("rating"):
        for prefix, written in settings.rating:
            kind = _list(system, prefix, main)
            rating, marks[kind] = system.careers.read_rating(written, "Rating at the first game")
            if starts.setdefault(kind, rating) != rating:
                raise InputError("One list has two ratings: write another list's like rapid:1720.")
    return starts, marks


def _published(settings: CareerSettings, system: System, main: str) -> dict[str, dict[date, float]]:
    published: dict[str, dict[date, float]] = {}
    with about_field("published"):
        for prefix, month, rating in settings.published:
            published.setdefault(_list(system, prefix, main), {})[month] = rating
    return published


def _careers(
    record: CareerInput,
    courses: Sequence[RatingHistory],
    undated: Sequence[LoggedGame],
    system: System,
    notes: list[Note],
) -> Iterator[Career]:
    """The main list comes first. A list with no game to rate stays at its starting figure."""
    by_kind = {course.kind: course for course in courses}
    unplaced: dict[str, list[LoggedGame]] = {}
    for game in undated:
        unplaced.setdefault(system.lists_of(game.kind or "")[0], []).append(game)
    for kind in sorted(
        by_kind | unplaced or [record.main_kind], key=lambda k: k != record.main_kind
    ):
        games, course = unplaced.get(kind, []), by_kind.get(kind)
        if course is None:
            logged = games[0].own_rating if games else None
            rating = record.first_rating(
                kind, record.published_start(kind, date.max), logged, notes
            )
            course = RatingHistory(kind, rating, rating, rating)
        peak = record.settings.get("peak") if kind == record.main_kind else None
        yield career_of(
            course, [career_game(g, reason=leftovers.NO_DATE) for g in games], system, peak
        )


def _system(settings: CareerSettings, games: Sequence[LoggedGame], notes: list[Note]) -> System:
    usual = Counter(game.entry[0].system for game in games if game.entry)
    system = find_system(settings.system or max(usual, key=usual.__getitem__, default="elo"))
    if not settings.system:
        notes.append(
            assumption(
                "default-system", f"Rated under {system.title} rules.", "{system} changes that."
            )
        )
    used = {option.name for option in system.career_options}
    for option in distinct(option for each in all_systems() for option in each.career_options):
        if option.name in settings.system_options and option.name not in used:
            text = f"The setting '{option.label}' has no effect under {system.title} rules."
            notes.append(warning("unused-option", text, f"Drop {{{option.name}}}."))
    return system


def _list(system: System, prefix: str, main: str) -> str:
    return system.lists_of(named_kind(system, prefix))[0] if prefix else main
