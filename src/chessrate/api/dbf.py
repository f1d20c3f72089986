"""`chessrate dbf`: a rating report for US Chess, from any file that `rate` reads."""

import base64
import datetime
from collections.abc import Iterator, Sequence

from chessrate.api.command import Command, stored_month
from chessrate.api.files import (
    FILES,
    File,
    Files,
    local_sources,
)
from chessrate.api.rate import PLAYERS, Players
from chessrate.api.reading import READING, reading_of
from chessrate.formats.uschess import dbf_values
from chessrate.formats.uschess.dbf_sources import on_ratings, with_member_ids_only
from chessrate.formats.uschess.dbf_writer import ReportDetails, write_report
from chessrate.games.tournaments import read_tournaments
from chessrate.model import options
from chessrate.model.dbf_results import DbfReport
from chessrate.model.event_results import MISSING_FROM_REPORT
from chessrate.model.notes import assumption, by_importance
from chessrate.model.options import TEXT, Option, Values, ValueType, settings_of
from chessrate.model.tournament import Tournament
from chessrate.tournament.sections import SETTING_CODES, SectionSettings, prepare, section_settings

_ON_EVERY_REPORT = (
    assumption(
        "report-defaults",
        "Every section is marked as neither Grand Prix nor FIDE rated. "
        "The scholastic level and the players' states are blank.",
    ),
    assumption(
        "never-submitted",
        "Neither chessrate's DBF files nor its TRF have ever been submitted to a federation: "
        "check the report after uploading it.",
    ),
)
# These are about working out ratings, which US Chess does for itself.
_NOT_ABOUT_REPORT = (*SETTING_CODES, "one-rating-for-both", "rounds-to-pair")


def dbf_command() -> Command[DbfReport]:
    affiliate = ValueType(dbf_values.affiliate_id, "ID")
    member = ValueType(dbf_values.member_id, "ID")
    details = [
        Option("affiliate", "Affiliate", affiliate, "The affiliate's ID, such as A1234567."),
        Option("director", "Chief director", member, "The chief director's US Chess ID."),
        Option("assistant", "Assistant director", member, "The assistant's, if there was one."),
        Option("city", "City", TEXT, "Where it was played."),
        Option("state", "State", ValueType(dbf_values.state_code, "CODE"), "Such as OR."),
        Option("zip", "ZIP code", ValueType(dbf_values.zip_code, "CODE"), "Such as 97225."),
        Option("name", "Name", TEXT, "The event's name."),
        Option("section_names", "Section names", TEXT, "In order, separated by commas."),
        options.FIRST_DAY._replace(help="The first day, for every section."),
        Option("end_date", "Last day", options.DAY, "The last day, for every section."),
        options.CLOCK._replace(help="Such as G/45;d5, for every section.", example="G/45;d5"),
    ]
    return Command([FILES, *details, PLAYERS, *READING], _write)


def _write(given: Values) -> DbfReport:
    tournaments = read_tournaments(given["files"], reading_of(given)._replace(system="uschess"))
    sections = list(_sections(tournaments, section_settings(given)))
    files, notes = write_report(sections, settings_of(ReportDetails, given))
    messages = by_importance([*notes, *_ON_EVERY_REPORT])
    return DbfReport(
        {name: base64.b64encode(content).decode() for name, content in files.items()},
        tuple(note.text for note in messages if note.code == MISSING_FROM_REPORT),
        messages=messages,
    )


def _sections(tournaments: Sequence[Tournament], settings: SectionSettings) -> Iterator[Tournament]:
    """As `rate` would take them, but with no list where it would assume one."""
    read = [with_member_ids_only(t) for t in tournaments]
    sections = prepare(read, settings._replace(system="uschess"), stored_month)
    for source, section in zip(read, sections, strict=True):
        tournament = section.tournament
        is_known = section.time_control or tournament.kind in section.system.kinds
        notes = [note for note in tournament.notes if note.code not in _NOT_ABOUT_REPORT]
        yield tournament._replace(
            kind=section.kind if is_known else None, notes=(*notes, *on_ratings(source, tournament))
        )


def dbf(
    files: Files,
    *,
    affiliate: str | None = None,
    director: str | int | None = None,
    assistant: str | int | None = None,
    city: str | None = None,
    state: str | None = None,
    zip: str | None = None,
    name: str | None = None,
    section_names: str | None = None,
    date: str | datetime.date | None = None,
    end_date: str | datetime.date | None = None,
    time_control: str | None = None,
    players: Players | None = None,
    columns: str | None = None,
    both_sides: bool | None = None,
    repeats: bool | None = None,
    date_order: str | None = None,
    alias: Sequence[str] = (),
    aliases: File | None = None,
    skip_bad_rows: bool = False,
    encoding: str | None = None,
) -> DbfReport:
    """US Chess's three DBF files, as one report of every section that `files` hold.

    Nothing is written to disk: the result's `files` holds each as base64, by name.
    Nothing is invented either: `missing` lists what US Chess will still ask for.
    """
    return dbf_command().answer(locals(), local_sources)
