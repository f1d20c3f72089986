"""What FIDE's rules, and its lists, find wrong with a rating report."""

from collections.abc import Iterator

from chessrate.model.event_results import Fault
from chessrate.model.notes import Note, assumption
from chessrate.systems.base import Lists
from chessrate.systems.capabilities import Report
from chessrate.systems.fide.counting import kind_of, too_fast_for_standard
from chessrate.systems.fide.editions import rules_on
from chessrate.systems.fide.listed import look_up, names_differ, rating_difference
from chessrate.systems.fide.settings import EventSettings
from chessrate.systems.sections import Section


def _faults(
    section: Section, declared_kind: str | None, line: int | None, lists: Lists, notes: list[Note]
) -> Iterator[Fault]:
    yield from _time_faults(section, declared_kind, line, notes)
    yield from _list_faults(section, lists, notes)


def _time_faults(
    section: Section, declared_kind: str | None, line: int | None, notes: list[Note]
) -> Iterator[Fault]:
    control = section.tournament.time_control
    if control is None:
        text = "No time control could be read, so it was not checked."
        notes.append(assumption("clock-not-checked", text))
        return
    wanted, actual = section.settings(EventSettings).kind or declared_kind, kind_of(control)
    if actual is None or wanted not in (None, actual):
        yield Fault(line, f"The time control {control.text} does not fit {wanted or 'any'} rating.")
    elif actual != "standard":
        text = f"At {control.text} the event is rated as {actual}."
        notes.append(assumption("kind-by-clock", text))
    elif rules_on(section.start, actual).time_limits_known:
        active = [p for p in section.players if any(cell.outcome.played for cell in p.cells)]
        best = max(active, key=lambda player: player.listing.rating or 0, default=None)
        if best and (why := too_fast_for_standard(control, best.listing.rating or 0)):
            who = f"{best.label} ({best.listing.rating or 'unrated'})"
            yield Fault(line, f"The time control {control.text} will not do for {who}: {why}.")


def _list_faults(section: Section, lists: Lists, notes: list[Note]) -> Iterator[Fault]:
    found = look_up(section, lists)
    if found is None:
        text = "Names and ratings were not compared with FIDE's: that needs IDs and a stored list."
        notes.append(assumption("list-not-stored", text))
        return
    if not found.is_in_force:
        text = f"The event's own list is not stored, so only names were checked ({found.month})."
        notes.append(assumption("list-not-stored", text))
    for player in section.players:
        listed, line = found.players.get(player.fide_id or 0), player.where.line
        if listed is None:
            # A single list leaves out the unrated, so only a rated player's absence tells.
            if player.fide_id and found.is_in_force and player.listing.rating:
                yield Fault(line, f"The ID {player.fide_id} is not on FIDE's list.")
            continue
        if names_differ(player.name, listed):
            yield Fault(line, f"The ID {listed.id} belongs to {listed.name}, not {player.label}.")
        if found.is_in_force and (difference := rating_difference(player, listed, section.kind)):
            yield Fault(line, f"The rating of {player.label} is {difference}.")


REPORT = Report("trf", _faults)
