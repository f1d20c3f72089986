"""What would make a federation send a TRF back, as far as the file alone can tell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime

from chessrate.formats.crosstables.mirror import Penalty, mismatches
from chessrate.formats.results import penalty_note
from chessrate.formats.trf.reader import header_values, points_notes
from chessrate.formats.trf.writer import date_record
from chessrate.model.event_results import MISSING_FROM_REPORT, Fault
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.time_control import LIST_KINDS
from chessrate.model.tournament import PENDING, Player, Tournament, group_of
from chessrate.model.words import count, first_few

# Each record, with what it holds and the option that supplies it.
_REQUIRED = {
    "012": ("name", "name"),
    "022": ("city", "city"),
    "032": ("federation", "federation"),
    "102": ("chief arbiter", "arbiter"),
}
_REQUIRED_BY_TRF26 = {
    "042": ("first day", "date"),
    "052": ("last day", "end_date"),
    "132": ("dates of the rounds", "round_dates"),
}
_TRF26_FROM = date(2025, 9, 1)


def file_faults(
    tournament: Tournament, text: str, notes: list[Note], *, is_whole: bool
) -> Iterator[Fault]:
    """`is_whole` says that every player's line could be read."""
    yield from _missing_records(tournament, notes)
    yield from _gaps(tournament, is_whole=is_whole)
    yield from _date_faults(tournament, text)
    yield from _round_date_faults(tournament, text)
    yield from _unmirrored(tournament, notes)
    yield from _unfinished(tournament)
    notes += [*tournament.notes, *points_notes(tournament), *_harmless(tournament)]


def declared_kind(tournament: Tournament) -> str | None:
    declared = re.search("|".join(LIST_KINDS), header_values(tournament).get("092", "").lower())
    return declared[0] if declared else None


def time_control_line(text: str) -> int | None:
    return _line_of(r"222 +\d", text) or _line_of("122 ", text)


def still_missing(written: Tournament, faults: Sequence[Fault]) -> Iterator[Note]:
    """The `faults` of a report that was just written. Gaps are grouped, and have a remedy."""

    def missing(text: str, remedy: str = "") -> Note:
        return warning(MISSING_FROM_REPORT, text, remedy)

    header, players = header_values(written), written.players
    header |= {"042": date_record(written.start), "052": date_record(written.end)}
    for code, (what, option) in (_REQUIRED | _REQUIRED_BY_TRF26).items():
        if not header.get(code):
            yield missing(f"The {what}.", f"Give {{{option}}}.")
    if not (header.get("122") or header.get("222")):
        yield missing("The time control.", "Give {time_control}.")
    if group := group_of(player for player in players if not player.fide_id):
        yield missing(f"The FIDE ID of {group}.", "Give {players: id}.")
    ids = Counter(player.fide_id for player in players if player.fide_id)
    if group := group_of(player for player in players if ids[player.fide_id or 0] > 1):
        yield missing(f"An ID of their own for {group}.")
    if sides := sum(c.outcome.played and not c.colour for p in players for c in p.cells):
        yield missing(f"The colours of {count((sides + 1) // 2, 'game')}.")
    numbers = {None, *(player.number for player in players)}
    if absent := {cell.opponent for player in players for cell in player.cells} - numbers:
        yield missing(f"The lines of {count(len(absent), 'opponent')} whom the source leaves out.")
    grouped = {*_missing_records(written, []), *_gaps(written, is_whole=True)}
    yield from (missing(fault.message) for fault in faults if fault not in grouped)


def _missing_records(tournament: Tournament, notes: list[Note]) -> Iterator[Fault]:
    header = header_values(tournament)
    for code, (what, _) in (_REQUIRED | _REQUIRED_BY_TRF26).items():
        if header.get(code):
            continue
        text = f"Record {code}, the {what}, is missing."
        if code in _REQUIRED or (tournament.start or date.today()) >= _TRF26_FROM:
            yield Fault(None, text)
        else:
            notes.append(assumption("newer-record", f"{text} Events from {_TRF26_FROM} need it."))
    if not header.get("222"):
        text = "Record 222, the coded time control, is missing. TRF26 asks for it."
        notes.append(assumption("newer-record", text))


def _date_faults(tournament: Tournament, text: str) -> Iterator[Fault]:
    for code, day in (("042", tournament.start), ("052", tournament.end)):
        if (
            day is None
            and (line := _line_of(f"{code} +\\S", text))
            and (code == "042" or tournament.start)
        ):
            limit = "" if code == "042" else ", on or after the first"
            yield Fault(
                line, f"The {_REQUIRED_BY_TRF26[code][0]} must be a date like 2026/03/14{limit}."
            )


def _round_date_faults(tournament: Tournament, text: str) -> Iterator[Fault]:
    days = re.findall(r"\d+[./-]\d+[./-]\d+", header_values(tournament).get("132", ""))
    rounds = max(
        (c.round or 0 for p in tournament.players for c in p.cells if c.opponent), default=0
    )
    if 0 < len(days) < rounds:
        message = f"Record 132 has {count(len(days), 'date')}, for {count(rounds, 'round')}."
        yield Fault(_line_of("132 ", text), message)
    first, last = tournament.start or date.min, tournament.end or date.max
    if outside := [day for day in days if not any(first <= d <= last for d in _readings(day))]:
        message = f"Record 132 has dates outside the event's days: {first_few(outside)}."
        yield Fault(_line_of("132 ", text), message)


def _readings(day: str) -> Iterator[date]:
    """The format has the year first, but programs also write it last."""
    for layout in ("%y/%m/%d", "%Y/%m/%d", "%d/%m/%y", "%d/%m/%Y", "%m/%d/%y", "%m/%d/%Y"):
        with suppress(ValueError):
            yield datetime.strptime(re.sub("[.-]", "/", day), layout).date()


def _unfinished(tournament: Tournament) -> Iterator[Fault]:
    if pending := sum(c.outcome is PENDING for player in tournament.players for c in player.cells):
        text = f"The event is not over: {count((pending + 1) // 2, 'game')} with no result."
        yield Fault(None, text)
    if rounds := tournament.rounds_to_pair:
        yield Fault(None, f"The event is not over: {count(rounds, 'round')} still to pair.")
    for player in tournament.players:
        if player.place is None:
            yield Fault(player.where.line, f"{player.label} has no final place.")


def _line_of(pattern: str, text: str) -> int | None:
    record = re.search(f"^{pattern}", text, re.MULTILINE)
    return text.count("\n", 0, record.start()) + 1 if record else None


def _unmirrored(tournament: Tournament, notes: list[Note]) -> Iterator[Fault]:
    penalties: list[Penalty] = []
    for mismatch in mismatches(tournament.players, penalties):
        yield Fault(mismatch.player.where.line, mismatch.message)
    if penalties:
        is_doubtful = not all(each.agrees_with_points for each in penalties)
        notes.append(penalty_note(len(penalties), is_doubtful=is_doubtful))


def _gaps(tournament: Tournament, *, is_whole: bool) -> Iterator[Fault]:
    yield from _identity_faults(tournament.players)
    numbers = {None, *(player.number for player in tournament.players)}
    for player in tournament.players:
        for cell in player.cells:
            if cell.opponent not in numbers and is_whole:
                message = (
                    f"In round {cell.round} the opponent, {cell.opponent}, is not in the file."
                )
                yield Fault(player.where.line, message)
            elif cell.outcome.played and cell.colour is None:
                yield Fault(
                    player.where.line, f"{player.label} has no colour in round {cell.round}."
                )


def _identity_faults(players: Sequence[Player]) -> Iterator[Fault]:
    owners: dict[int, Player] = {}
    for player in players:
        if player.fide_id is None:
            yield Fault(player.where.line, f"{player.label} has no FIDE ID.")
        elif (owner := owners.setdefault(player.fide_id, player)) is not player:
            message = f"The ID {player.fide_id} is also that of {owner.label}, on {owner.where}."
            yield Fault(player.where.line, message)


def _harmless(tournament: Tournament) -> Iterator[Note]:
    stated = re.match(r"\d{1,5}", header_values(tournament).get("062", ""))
    if stated and int(stated[0]) != len(tournament.players):
        text = f"Record 062 says {stated[0]} players, and the file has {len(tournament.players)}."
        yield warning("player-count", text)
