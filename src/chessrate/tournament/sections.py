"""Which system, list and date each tournament is rated under, and where each came from."""

import datetime
import re
from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import NamedTuple

from chessrate.model.errors import InputError
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.options import Values, distinct, only_given, read_options, settings_of
from chessrate.model.time_control import TimeControl
from chessrate.model.tournament import Tournament
from chessrate.model.words import count
from chessrate.systems import all_systems, find_system
from chessrate.systems.base import Lists, System
from chessrate.systems.sections import Section
from chessrate.tournament.corrections import Tables, corrected

SETTING_CODES = ("rules", "default-kind", "default-date")
"""Of the notes that say which rules apply."""
_FURTHEST_AHEAD = datetime.timedelta(days=5 * 365)


class SectionSettings(NamedTuple):
    system: str | None = None
    date: datetime.date | None = None
    players: Tables = ()
    encoding: str | None = None
    event_options: Values = MappingProxyType({})
    """Those of any system, unchecked: the one that turns out to apply checks its own."""


def section_settings(given: Values) -> SectionSettings:
    names = {option.name for system in all_systems() for option in system.event_options}
    own = {name: value for name, value in only_given(given).items() if name in names}
    return settings_of(SectionSettings, given)._replace(event_options=own)


class _ListChoice(NamedTuple):
    kind: str | None = None
    time_control: TimeControl | None = None


def prepare(
    tournaments: Sequence[Tournament], settings: SectionSettings, lists: Lists
) -> list[Section]:
    """The players table overrules the file, and the file overrules a stored list."""
    sections = [section_of(tournament, settings) for tournament in tournaments]
    sections = corrected(sections, settings.players, settings.encoding)
    return [completed(section, lists) for section in sections]


def completed(section: Section, lists: Lists) -> Section:
    """With what stored lists add."""
    directory = section.system.directory
    return directory.completed(section, lists) if directory else section


def section_of(tournament: Tournament, settings: SectionSettings) -> Section:
    """The options come first, then the file, then a default."""
    system = find_system(settings.system or tournament.system)
    options = read_options(system.event_options, settings.event_options)
    choice = settings_of(_ListChoice, options)
    tournament = _without_placeholder_date(tournament)
    start, end, dated = _dates(tournament, settings.date)
    notes = [*_unused(system, settings)]
    rules = f"{system.title} rules ({'as given' if settings.system else 'usual for this file'})"
    kind, control = "", None
    if system.kinds:
        kind, control, why = _kind(tournament, system, choice)
        rules += f", as {kind} ({why or 'assumed'}), as of {start} ({dated or 'today'})"
        if problem := _clock_problem(tournament, system, choice, control):
            text = f"{problem} The event is taken as {kind}."
            notes.append(warning("clock-not-used", text, "{kind} or {time_control} sets it."))
        elif not why and len(system.kinds) > 1:
            text = f"No time control is known, so the event is taken as {kind}."
            notes.append(assumption("default-kind", text, "{kind} or {time_control} changes it."))
        if not dated:
            text = "The event has no date, so today's rules apply."
            notes.append(assumption("default-date", text, "{date} sets it."))
    if to_pair := tournament.rounds_to_pair:
        text = f"The event has {count(to_pair, 'more round')}, not paired yet or in any outlook."
        notes.append(assumption("rounds-to-pair", text))
    notes.append(info("rules", f"Rated under {rules}.", "{system} changes the system."))
    section = Section(tournament, system, options, kind, start, end, bool(dated), control)
    return system.events.prepared(section.noting(*notes))


def _without_placeholder_date(tournament: Tournament) -> Tournament:
    start = tournament.start or tournament.rough_start
    if not start or (start.year >= 1800 and start <= datetime.date.today() + _FURTHEST_AHEAD):
        return tournament
    note = warning("placeholder-date", f"The file's date of {start} is taken for a placeholder.")
    return tournament._replace(start=None, rough_start=None, end=None).noting(note)


def _dates(
    tournament: Tournament, given: datetime.date | None
) -> tuple[datetime.date, datetime.date, str]:
    start = tournament.start or tournament.rough_start
    if given and given != start:
        return given, given, "as given"
    if start:
        return start, max(start, tournament.end or start), "as given" if given else "from the file"
    return datetime.date.today(), datetime.date.today(), ""


def _kind(
    tournament: Tournament, system: System, choice: _ListChoice
) -> tuple[str, TimeControl | None, str]:
    """The list, the time control that chose it, and why. The reason is empty for a guess."""
    asked, filed = choice.kind, tournament.kind if tournament.kind in system.kinds else None
    if control := choice.time_control:
        return system.choose_kind(asked, control, filed), control, f"for {control.text}"
    if (control := tournament.time_control) and (asked or not _names_its_lists(tournament, system)):
        try:
            kind = system.choose_kind(asked, control, filed)
        except InputError:
            pass  # The file's control fits no list, or the user overrules it.
        else:
            return kind, control, f"for the file's {control.text}"
    if asked or filed:
        kind = system.choose_kind(asked or filed, None, filed)
        return kind, None, "as given" if asked else "from the file"
    named = set(re.findall(r"\w+", tournament.name.lower())) & set(system.kinds_in_names)
    return system.choose_kind(named.pop() if len(named) == 1 else None, None, None), None, ""


def _names_its_lists(tournament: Tournament, system: System) -> bool:
    """A federation's own report says which lists were rated, and that is the last word."""
    return tournament.kind in system.kinds and any(
        player.lists_of(system.federation) for player in tournament.players
    )


def _clock_problem(
    tournament: Tournament, system: System, choice: _ListChoice, used: TimeControl | None
) -> str:
    """Why the file's time control did not choose the list, where nothing better did."""
    if choice.kind or choice.time_control or _names_its_lists(tournament, system):
        return ""
    if tournament.time_control and not used:
        return f"{system.title} rates no game at the file's {tournament.time_control.text}."
    return tournament.clock_problem


def _unused(system: System, settings: SectionSettings) -> Iterator[Note]:
    used = {option.name for option in system.event_options}
    for option in distinct(option for each in all_systems() for option in each.event_options):
        if option.name in settings.event_options and option.name not in used:
            text = f"The setting '{option.label}' has no effect under {system.title} rules."
            yield warning("unused-option", text, f"Drop {{{option.name}}}.")
