"""`chessrate trf --check`: what would make a federation send a report back."""

import re
from collections.abc import Iterator
from datetime import date

from chessrate.api.files import Files, sources_of
from chessrate.api.tournament.listed import look_up, names_differ, rating_difference
from chessrate.api.tournament.setting import Options, Setting, settle
from chessrate.formats.archives import unpack
from chessrate.formats.decoding import decode
from chessrate.formats.mirror import mismatches
from chessrate.formats.trf import header_values, is_trf, parse_trf, points_notes
from chessrate.model import checks
from chessrate.model.errors import InputError, located
from chessrate.model.event_results import Fault, TrfCheck
from chessrate.model.tournament import PENDING, Player, Tournament
from chessrate.model.words import count
from chessrate.systems.fide.counting import kind_of, too_fast_for_standard
from chessrate.systems.fide.editions import KINDS, rules_on

REQUIRED = {"012": "name", "022": "city", "032": "federation", "102": "chief arbiter"}
REQUIRED_BY_TRF26 = {"042": "first day", "052": "last day", "132": "dates of the rounds"}
_TRF26_FROM = date(2025, 9, 1)


def check_trf(files: Files, *, kind: str | None = None, encoding: str | None = None) -> TrfCheck:
    sources = unpack(sources_of(files, "files"))
    if len(sources) != 1:
        raise InputError("Check one TRF at a time.", "files")
    notes: list[str] = []
    unreadable: list[InputError] = []
    with located(sources[0].name):
        text = decode(sources[0].name, sources[0].read(), encoding, notes)
        if not is_trf(text):
            raise InputError(
                "This is not a TRF. To make one, give -o in place of --check.", "files"
            )
        tournament = parse_trf(text, unreadable)
    kind = None if kind is None else checks.choice(kind, "kind", KINDS)
    setting = settle(tournament, Options(system="fide", kind=kind))

    faults = [_fault_at(*str(error).split(": ", 1)) for error in unreadable]
    faults += _missing_records(setting, notes)
    faults += _date_faults(tournament, text)
    faults += _cell_faults(tournament, is_whole=not unreadable)
    faults += _identity_faults(tournament.players)
    faults += _time_faults(setting, kind, text, notes)
    faults += _list_faults(setting, notes)
    notes += [*tournament.notes, *points_notes(tournament), *_harmless(tournament)]
    return TrfCheck(tuple(sorted(faults, key=lambda fault: fault.line or 0)), tuple(notes))


def _fault_at(where: str, message: str) -> Fault:
    return Fault(int(where.removeprefix("line ")), message)


def _missing_records(setting: Setting, notes: list[str]) -> Iterator[Fault]:
    header = header_values(setting.tournament)
    for code, what in (REQUIRED | REQUIRED_BY_TRF26).items():
        if header.get(code):
            continue
        if code in REQUIRED or setting.start >= _TRF26_FROM:
            yield Fault(None, f"Record {code}, the {what}, is missing.")
        else:
            notes.append(
                f"Record {code}, the {what}, is missing. Events from {_TRF26_FROM} need it."
            )


def _date_faults(tournament: Tournament, text: str) -> Iterator[Fault]:
    for code, day in (("042", tournament.start), ("052", tournament.end)):
        if (
            day is None
            and (line := _line_of(f"{code} +\\S", text))
            and (code == "042" or tournament.start)
        ):
            limit = "" if code == "042" else ", on or after the first"
            yield Fault(
                line, f"The {REQUIRED_BY_TRF26[code]} must be a date like 2026/03/14{limit}."
            )


def _line_of(pattern: str, text: str) -> int | None:
    record = re.search(f"^{pattern}", text, re.MULTILINE)
    return text.count("\n", 0, record.start()) + 1 if record else None


def _cell_faults(tournament: Tournament, *, is_whole: bool) -> Iterator[Fault]:
    for mismatch in mismatches(tournament.players):
        yield _fault_at(mismatch.player.where, mismatch.message)
    numbers = {None, *(player.number for player in tournament.players)}
    for player in tournament.players:
        for cell in player.cells:
            if cell.opponent not in numbers and is_whole:
                message = (
                    f"In round {cell.round} the opponent, {cell.opponent}, is not in the file."
                )
                yield _fault_at(player.where, message)
            elif cell.outcome.played and cell.colour is None:
                yield _fault_at(
                    player.where, f"{player.label} has no colour in round {cell.round}."
                )


def _identity_faults(players: list[Player]) -> Iterator[Fault]:
    owners: dict[int, Player] = {}
    for player in players:
        if player.fide_id is None:
            yield _fault_at(player.where, f"{player.label} has no FIDE ID.")
        elif (owner := owners.setdefault(player.fide_id, player)) is not player:
            message = f"The ID {player.fide_id} is also that of {owner.label}, on {owner.where}."
            yield _fault_at(player.where, message)
        if player.place is None:
            yield _fault_at(player.where, f"{player.label} has no final place.")


def _time_faults(
    setting: Setting, kind: str | None, text: str, notes: list[str]
) -> Iterator[Fault]:
    tournament, control = setting.tournament, setting.tournament.time_control
    if control is None:
        notes.append("No time control could be read, so it was not checked.")
        return
    line = _line_of(r"222 +\d", text) or _line_of("122 ", text)
    declared = re.search("|".join(KINDS), header_values(tournament).get("092", "").lower())
    wanted, actual = kind or (declared and declared[0]), kind_of(control)
    if actual is None or wanted not in (None, actual):
        yield Fault(line, f"The time control {control.text} does not fit {wanted or 'any'} rating.")
    elif actual != "standard":
        notes.append(f"At {control.text} the event is rated as {actual}.")
    elif rules_on(setting.start, actual).time_limits_known:
        active = [p for p in tournament.players if any(cell.outcome.played for cell in p.cells)]
        best = max(active, key=lambda player: player.listing.rating or 0, default=None)
        if best and (why := too_fast_for_standard(control, best.listing.rating or 0)):
            who = f"{best.label} ({best.listing.rating or 'unrated'})"
            yield Fault(line, f"The time control {control.text} will not do for {who}: {why}.")


def _list_faults(setting: Setting, notes: list[str]) -> Iterator[Fault]:
    found = look_up(setting)
    if found is None:
        notes.append(
            "Names and ratings were not compared with FIDE's: that needs IDs and a stored list."
        )
        return
    if not found.is_in_force:
        notes.append(
            f"The event's own list is not stored, so only names were checked, with {found.month}."
        )
    for player in setting.tournament.players:
        listed = found.players.get(player.fide_id or 0)
        if listed is None:
            # A single list leaves out the unrated, so only a rated player's absence tells.
            if player.fide_id and found.is_in_force and player.listing.rating:
                yield _fault_at(player.where, f"The ID {player.fide_id} is not on FIDE's list.")
            continue
        if names_differ(player, listed):
            yield _fault_at(
                player.where, f"The ID {listed.id} belongs to {listed.name}, not {player.label}."
            )
        if found.is_in_force and (difference := rating_difference(player, listed, setting.kind)):
            yield _fault_at(player.where, f"The rating of {player.label} is {difference}.")


def _harmless(tournament: Tournament) -> Iterator[str]:
    stated = re.match(r"\d{1,5}", header_values(tournament).get("062", ""))
    if stated and int(stated[0]) != len(tournament.players):
        yield f"Record 062 says {stated[0]} players, and the file has {len(tournament.players)}."
    if pending := sum(c.outcome is PENDING for player in tournament.players for c in player.cells):
        yield f"The event is not over: {count((pending + 1) // 2, 'game')} with no result."
