"""From a player's games and settings to their careers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from chessrate.careers import leftovers
from chessrate.careers.dates import as_of, check_dates, in_order
from chessrate.careers.events import events_of, named_kind, with_kinds
from chessrate.careers.online import site_careers
from chessrate.careers.owner import Owner
from chessrate.careers.settings import CareerSettings, on_settings, share_of
from chessrate.careers.sharing import apart, share_out, systems_for
from chessrate.careers.statistics import career_of
from chessrate.careers.tournaments import with_sections
from chessrate.model.career_results import Career, CareerResult
from chessrate.model.dates import next_month
from chessrate.model.errors import InputError, about_field
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import WARNING, Note, warning
from chessrate.model.options import Values, read_options
from chessrate.model.results import NOT_COVERED
from chessrate.systems.base import Lists, System
from chessrate.systems.careers import CareerEvent, CareerInput, RatingHistory, career_game
from chessrate.systems.sections import Section


def follow_career(
    owner: Owner, settings: CareerSettings, lists: Lists, notes: list[Note]
) -> CareerResult:
    today = settings.date or date.today()
    games, sites = apart(owner.games, settings.system)
    systems = systems_for(games, settings, notes, has_sites=bool(sites))
    notes += on_settings(settings, systems)
    notes += check_dates(games, today)
    careers: list[Career] = []
    for system, own in zip(systems, share_out(games, systems, notes), strict=True):
        share, is_first = share_of(settings, system, systems), system is systems[0]
        own_notes: list[Note] = []
        kind = _main_kind(system, settings.kind, is_first=is_first)
        careers += _follow(owner._replace(games=own), system, kind, share, lists, own_notes)
        is_alone = len(systems) == 1
        notes += (n if is_alone else _about(n, system, is_first=is_first) for n in own_notes)
    for site, own in sites.items():
        careers += site_careers(site, own, today, notes)
    if not any(career.games or career.pending for career in careers):
        notes.append(warning("no-games", "The record has no game yet."))
    return CareerResult(
        system=careers[0].system,
        player=owner.name or None,
        date=today,
        careers=tuple(careers),
        messages=tuple(notes),
    )


def _about(note: Note, system: System, *, is_first: bool) -> Note:
    """Among several systems' notes, each says whose it is."""
    remedy = note.remedy.replace("{rating: ", f"{{rating: {system.name}:")
    remedy = remedy.replace("{rating} sets it.", f"Set it with {{rating: {system.name}}}.")
    return note._replace(
        text=f"{system.title}: {note.text}", remedy=note.remedy if is_first else remedy
    )


def _main_kind(system: System, word: str | None, *, is_first: bool) -> str:
    """Only the first system must have the list that was asked for."""
    try:
        with about_field("kind"):
            return named_kind(system, word.lower()) if word else "".join(system.kinds[:1])
    except InputError:
        if is_first:
            raise
        return "".join(system.kinds[:1])


def _follow(
    owner: Owner,
    system: System,
    kind: str,
    settings: CareerSettings,
    lists: Lists,
    notes: list[Note],
) -> list[Career]:
    if system.careers is None:
        raise InputError(f"A career cannot be followed under {system.title} rules.", "system")
    today = settings.date or date.today()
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
    is_in_doubt = any(note.code == NOT_COVERED for note in notes)
    return [replace(c, is_covered=c.live_rating is not None or not is_in_doubt) for c in careers]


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
                others = [each for each in system.kinds if each != kind]
                remedy = f"For another list, use {{rating: {others[0]}}}." if others else ""
                raise InputError("One list has two ratings: drop one.", remedy=remedy)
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


def _list(system: System, prefix: str, main: str) -> str:
    return system.lists_of(named_kind(system, prefix))[0] if prefix else main
