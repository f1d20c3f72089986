"""`chessrate trf`: writing a rating report from any file that `rate` reads, and checking one."""

from collections.abc import Sequence

from chessrate.api.command import Command, stored_month
from chessrate.api.details import DETAILS
from chessrate.api.files import ENCODING, FILES
from chessrate.api.rate import PLAYERS
from chessrate.api.reading import READING, reading_of
from chessrate.formats.files.archives import unpack
from chessrate.formats.files.decoding import whole_text
from chessrate.formats.trf.check import declared_kind, file_faults, still_missing, time_control_line
from chessrate.formats.trf.reader import is_trf, parse_trf
from chessrate.formats.trf.writer import EventDetails, given_records, write_trf
from chessrate.games.tournaments import read_tournaments
from chessrate.model import checks, options
from chessrate.model.errors import InputError, about_field, located
from chessrate.model.event_results import Fault, TrfCheck, TrfReport
from chessrate.model.notes import Note, assumption
from chessrate.model.options import Option, Values, settings_of
from chessrate.model.place import Place
from chessrate.model.tournament import Tournament
from chessrate.model.words import first_few
from chessrate.systems import find_system
from chessrate.systems.sections import Section
from chessrate.tournament.sections import (
    SETTING_CODES,
    SectionSettings,
    prepare,
    section_of,
    section_settings,
)
from chessrate.tournament.speeds import split_by_list

_FIDE = find_system("fide")
_KIND = next(option for option in _FIDE.event_options if option.name == "kind")
_UNDATED = assumption(
    "default-date",
    "The event has no date. Today's is not written in the report, but it chooses any rating list.",
    "{date} sets it.",
)


def trf_command() -> Command[TrfReport]:
    section = Option(
        "section", "Section", options.whole_between(1), "Where the source has several."
    )
    return Command([FILES, section, *DETAILS, options.CLOCK, _KIND, PLAYERS, *READING], _write)


def check_command() -> Command[TrfCheck]:
    return Command([FILES, _KIND, ENCODING], _check)


def _write(given: Values) -> TrfReport:
    tournaments = read_tournaments(given["files"], reading_of(given)._replace(system=_FIDE.name))
    settings = section_settings(given)._replace(system=_FIDE.name)
    sections = prepare(split_by_list(tournaments, settings), settings, stored_month)
    return _report(_chosen(sections, given["section"]), settings_of(EventDetails, given), settings)


def _report(section: Section, details: EventDetails, settings: SectionSettings) -> TrfReport:
    tournament = section.tournament
    text, notes = write_trf(tournament, given_records(tournament, details))
    plain = text.replace("\r", "")
    written = parse_trf(plain)
    missing = list(still_missing(written, _faults(written, plain, settings, [], is_whole=True)))
    if not section.is_dated:
        notes.append(_UNDATED)
    notes += [note for note in tournament.notes if note.code not in SETTING_CODES]
    return TrfReport(text, tuple(note.text for note in missing), messages=(*missing, *notes))


def _chosen(sections: Sequence[Section], position: int | None) -> Section:
    if position is None and len(sections) > 1:
        names = [f"{n} {each.tournament.name}" for n, each in enumerate(sections, start=1)]
        message = f"A TRF holds one section, and there are several ({first_few(names, 12)})."
        raise InputError(message, "section", remedy="Choose with {section}.")
    with about_field("section"):
        return sections[checks.whole(position or 1, "The section", 1, len(sections)) - 1]


def _check(given: Values) -> TrfCheck:
    sources = unpack(given["files"])
    if len(sources) != 1:
        raise InputError("Check one TRF at a time.", "files")
    notes: list[Note] = []
    unreadable: list[InputError] = []
    with located(Place(sources[0].name)):
        text = whole_text(sources[0], given["encoding"], notes)
        if not is_trf(text):
            raise InputError("This is not a TRF, and only a TRF can be checked.", "files")
        tournament = parse_trf(text, unreadable)
    settings = section_settings(given)._replace(system=_FIDE.name)
    faults = [
        *(Fault(error.place.line, error.cause) for error in unreadable),
        *_faults(tournament, text, settings, notes, is_whole=not unreadable),
    ]
    return TrfCheck(tuple(sorted(faults, key=lambda fault: fault.line or 0)), messages=tuple(notes))


def _faults(
    tournament: Tournament,
    text: str,
    settings: SectionSettings,
    notes: list[Note],
    *,
    is_whole: bool,
) -> list[Fault]:
    section = section_of(tournament, settings)
    tournament = section.tournament._replace(notes=tournament.notes)
    faults = list(file_faults(tournament, text, notes, is_whole=is_whole))
    if _FIDE.report and (check := _FIDE.report.faults):
        line = time_control_line(text)
        faults += check(section, declared_kind(tournament), line, stored_month, notes)
    return faults
