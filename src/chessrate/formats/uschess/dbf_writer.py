"""Sections as the three files of a US Chess rating report (format 2C)."""

import datetime
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from chessrate.formats.uschess import dbf_layout as layout
from chessrate.formats.uschess.dbf import DbfRecord
from chessrate.formats.uschess.dbf_rounds import UNPAIRED, round_cells
from chessrate.formats.uschess.dbf_values import (
    Fitter,
    is_member_id,
    own_time_control,
    time_control_text,
)
from chessrate.model import checks
from chessrate.model.errors import InputError, located, over_limit
from chessrate.model.event_results import MISSING_FROM_REPORT
from chessrate.model.ids import USA
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import round_half_up
from chessrate.model.place import Place
from chessrate.model.time_control import TimeControl
from chessrate.model.tournament import Player, Tournament, group_of
from chessrate.model.words import count, quoted

_UNKNOWN_ID = "00000000"
# The format has no letter for blitz. US Chess goes by the time control, and has accepted D.
_LETTERS = {"regular": "R", "dual": "D", "quick": "Q", "blitz": "D"}
_WANTED = {
    "H_NAME": ("The event's name.", "Give {name}."),
    "H_BEG_DATE": ("The first day.", "Give {date}."),
    "H_END_DATE": ("The last day.", "Give {end_date}."),
    "H_AFF_ID": ("The affiliate's ID.", "Give {affiliate}."),
    "H_CTD_ID": ("The chief director's ID.", "Give {director}."),
    "H_CITY": ("The city.", "Give {city}."),
    "H_STATE": ("The state.", "Give {state}."),
    "H_ZIPCODE": ("The ZIP code.", "Give {zip}."),
}
_WANTED_OF_SECTION = {
    "S_SEC_NAME": ("The section's name.", "Give {section_names}."),
    "S_TIMECTL": ("The time control.", "Give {time_control}."),
    "S_BEG_DATE": _WANTED["H_BEG_DATE"],
    "S_END_DATE": _WANTED["H_END_DATE"],
}


class ReportDetails(NamedTuple):
    affiliate: str | None = None
    director: str | None = None
    assistant: str | None = None
    city: str | None = None
    state: str | None = None
    zip: str | None = None
    name: str | None = None
    section_names: str | None = None
    date: datetime.date | None = None
    end_date: datetime.date | None = None
    time_control: TimeControl | None = None


def write_report(
    sections: Sequence[Tournament], details: ReportDetails
) -> tuple[dict[str, bytes], list[Note]]:
    """The files by name, and notes.

    A section's `kind` is its US Chess list, or None where nothing says which that is.
    """
    if len(sections) > layout.MOST_SECTIONS:
        raise over_limit(layout.MOST_SECTIONS, "sections in a US Chess report", "Give fewer.")
    fitter = Fitter()
    event_name, names = _names(sections, details)
    section_records, players, notes_by_section = [], [], []
    for number, (section, name) in enumerate(zip(sections, names, strict=True), start=1):
        notes = list(section.notes)
        with located(Place(section.file, part=f"section {number}" if len(sections) > 1 else None)):
            ordered = sorted(section.players, key=lambda player: player.number)
            rows = round_cells(ordered, notes)
            record = _section(section, details, notes) | {
                "S_SEC_NUM": str(number),
                "S_SEC_NAME": fitter.fit(name, layout.SECTION_FIELDS["S_SEC_NAME"]),
                "S_TOT_RNDS": str(len(rows[0])),
            }
        notes += [*_blank(record, _WANTED_OF_SECTION), *_on_ids(ordered)]
        for position, (player, row) in enumerate(zip(ordered, rows, strict=True), start=1):
            numbers = {"D_SEC_NUM": str(number), "D_PAIR_NUM": str(position)}
            players.append((numbers | _player(player, fitter), row))
        section_records.append(record)
        notes_by_section.append(notes)

    cities = {section.city for section in sections if section.city}
    city = details.city or (cities.pop() if len(cities) == 1 else "")
    event = _event(section_records, details) | {
        "H_NAME": fitter.fit(event_name, layout.EVENT_FIELDS["H_NAME"]),
        "H_CITY": fitter.fit(city, layout.EVENT_FIELDS["H_CITY"]),
    }
    rounds = layout.round_fields(max(len(row) for _, row in players))
    player_records = [
        own | dict(zip_longest(rounds, row, fillvalue=UNPAIRED)) for own, row in players
    ]
    files = {
        layout.EVENT_FILE: layout.table_bytes(layout.EVENT_FIELDS, [event]),
        layout.SECTIONS_FILE: layout.table_bytes(layout.SECTION_FIELDS, section_records),
        layout.PLAYERS_FILE: layout.table_bytes(layout.PLAYER_FIELDS | rounds, player_records),
    }
    return files, [*_blank(event, _WANTED), *_labelled(notes_by_section), *fitter.notes()]


def _names(sections: Sequence[Tournament], details: ReportDetails) -> tuple[str, list[str]]:
    """The event's and the sections'. Readers join the two as "Spring Open: Under 1500"."""
    names = [section.name if section.is_named else "" for section in sections]
    parts = [re.split(r": | [-\u2013] ", name, maxsplit=1) for name in names]
    event = ""
    if all(len(each) == 2 and each[0] == parts[0][0] for each in parts):
        event, names = parts[0][0], [each[1] for each in parts]
    elif len(set(names)) == 1:
        # The only section is the event itself, but one name cannot tell several apart.
        event = details.name or names[0]
        names = [event if len(names) == 1 else ""] * len(names)
    if given := details.section_names:
        names = given.split(",") if len(names) > 1 else [given]
        if len(names) != len(sections):
            wanted = f"{count(len(sections), 'name')}, separated by commas"
            raise checks.refusal("Section names", wanted, given, "section_names")
    return details.name or event, names


def _event(sections: Sequence[DbfRecord], details: ReportDetails) -> DbfRecord:
    return {
        "H_FORMAT": "2C",
        "H_PROGRAM": "CHESSRATE",
        "H_TOT_SECT": str(len(sections)),
        "H_BEG_DATE": min(filter(None, (each["S_BEG_DATE"] for each in sections)), default=""),
        "H_END_DATE": max(each["S_END_DATE"] for each in sections),
        "H_AFF_ID": details.affiliate or "",
        "H_STATE": details.state or "",
        "H_ZIPCODE": details.zip or "",
        "H_COUNTRY": "USA",
        "H_SENDCROS": "N",
        "H_CTD_ID": details.director or "",
        "H_ATD_ID": details.assistant or "",
    }


def _section(section: Tournament, details: ReportDetails, notes: list[Note]) -> DbfRecord:
    start, end = details.date or section.start, details.end_date or section.end
    if start and end and end < start:
        message = f"The last day, {end}, is before the first, {start}."
        raise InputError(message, "end_date", remedy="Give {date} and {end_date}.")
    clock = _clock(section, details, notes)
    if section.kind and section.kind not in _LETTERS:
        raise InputError("The report's format cannot say that an event was online.", "files")
    if section.kind == "blitz" and not clock:
        message = "Only its time control can say that a section is blitz."
        raise InputError(message, "time_control", remedy="Give {time_control}.")
    if section.rounds_to_pair:
        text = f"The results of {count(section.rounds_to_pair, 'more round')}, not paired yet."
        notes.append(warning(MISSING_FROM_REPORT, text))
    if section.is_match:
        text = "A match is written as type M, which is unconfirmed: check it after uploading."
        notes.append(warning("unconfirmed-letters", text))
    elif section.is_round_robin:
        text = "A round robin is written round by round, as a Swiss, which US Chess allows."
        notes.append(assumption("written-as-swiss", text))
    return {
        "S_R_SYSTEM": _LETTERS.get(section.kind or "", ""),
        "S_TIMECTL": clock,
        "S_CTD_ID": details.director or "",
        "S_ATD_ID": details.assistant or "",
        "S_TRN_TYPE": "M" if section.is_match else "S",
        "S_LST_PAIR": str(len(section.players)),
        "S_BEG_DATE": _day(start),
        "S_END_DATE": _day(end),
        "S_GR_PRIX": "N",
        "S_GP_PTS": "0",
        "S_FIDE": "N",
    }


def _clock(section: Tournament, details: ReportDetails, notes: list[Note]) -> str:
    control = details.time_control or own_time_control(section)
    if control is None:
        return ""
    spelled = time_control_text(control)
    text = spelled or control.text
    remedy = "Give {time_control}, like 40/90,SD/30;d5."
    # One that was cut short would be another time control.
    if len(text) > layout.SECTION_FIELDS["S_TIMECTL"] or not text.isascii():
        message = f"The time control {quoted(text)} does not fit the report."
        raise InputError(message, "time_control", remedy=remedy)
    if not spelled:
        message = f"The time control {quoted(text)} is copied as it is, and not in US Chess's form."
        notes.append(warning("clock-as-worded", message, remedy))
    return text


def _day(day: datetime.date | None) -> str:
    return day.isoformat().replace("-", "") if day else ""


def _player(player: Player, fitter: Fitter) -> DbfRecord:
    return {
        "D_MEM_ID": str(player.id_in(USA)) if is_member_id(player.id_in(USA)) else _UNKNOWN_ID,
        "D_NAME": fitter.fit(player.name, layout.PLAYER_FIELDS["D_NAME"]),
        "D_RATING": str(round_half_up(player.listing.rating or 0)),
    }


def _blank(record: DbfRecord, wanted: dict[str, tuple[str, str]]) -> list[Note]:
    return [warning(MISSING_FROM_REPORT, *wanted[name]) for name in wanted if not record[name]]


def _on_ids(players: Sequence[Player]) -> Iterator[Note]:
    if group := group_of(p for p in players if not is_member_id(p.id_in(USA))):
        yield warning(MISSING_FROM_REPORT, f"The US Chess ID of {group}.", "Give {players: id}.")
    if group := group_of(p for p in players if not p.name):
        yield warning(MISSING_FROM_REPORT, f"The name of {group}.")
    uses = Counter(p.id_in(USA) for p in players if is_member_id(p.id_in(USA)))
    if group := group_of(p for p in players if uses[p.id_in(USA)] > 1):
        yield warning("repeated-id", f"An ID is shared by {group}: right only for a re-entry.")


def _labelled(notes_by_section: Sequence[Sequence[Note]]) -> Iterator[Note]:
    """Each note once, with its sections' numbers unless it holds for all."""
    sections: dict[Note, list[str]] = {}
    for number, notes in enumerate(notes_by_section, start=1):
        for note in dict.fromkeys(notes):
            sections.setdefault(note, []).append(str(number))
    for note, numbers in sections.items():
        label = f"Section{'s' * (len(numbers) > 1)} {', '.join(numbers)}: "
        is_general = len(numbers) == len(notes_by_section)
        yield note if is_general else note._replace(text=label + note.text)
