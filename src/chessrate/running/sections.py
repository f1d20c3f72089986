"""What concerns several sections of an event: starting them, and moving a player between two."""

import re
from collections.abc import Iterator, Sequence

from chessrate.model.errors import InputError
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.running_event import RunningEvent
from chessrate.model.tournament import PAIRING_BYE
from chessrate.model.words import count, first_few
from chessrate.running import entries, setup
from chessrate.running.actions import entered, entry_rows
from chessrate.running.entries import Step, entry_of
from chessrate.running.settings import EventSettings, NewEvent
from chessrate.systems.base import Lists

_QUAD, _QUAD_ROUNDS = 4, 3


def started(
    kind: NewEvent, given: EventSettings, lists: Lists, notes: list[Note]
) -> list[RunningEvent]:
    """The section that is asked for, or else each that the entries name."""
    if kind.quads:
        if kind.double_round_robin or kind.accelerate or given.rounds not in (None, _QUAD_ROUNDS):
            raise InputError("Quads are single round robins, of three rounds.", "quads")
        given = given._replace(rounds=_QUAD_ROUNDS)
        kind = kind._replace(round_robin=False)
    empty = setup.started(kind, given, notes)
    records = entry_rows(empty, kind, given.encoding, notes)
    names = list(setup.sections_named(records).values())
    events: list[RunningEvent] = []
    for name in names if len(names) > 1 and not given.section else [given.section]:
        event = empty._replace(settings={**empty.settings, "section": name})
        event = entered(event, records, lists, notes)[0]
        events += _quads(event) if kind.quads else [event]
    events = [setup.with_rounds_for_field(each) for each in events]
    for event in events:
        setup.check_rounds(empty, event)
        if event.cycles and given.rounds not in (None, event.rounds):
            message = f"This round robin has {count(event.rounds, 'round')}."
            raise InputError(message, "rounds", remedy="Drop {rounds}.")
    return events


def _quads(event: RunningEvent) -> Iterator[RunningEvent]:
    """US Chess rule 30G (7th edition, 2019): fours by rating. Five to seven play a Swiss."""
    field = list(event.entries.values())
    if len(field) < _QUAD:
        raise InputError("Quads need four players or more.", "quads")
    groups = len(field) // _QUAD
    for at in range(groups):
        own = field[_QUAD * at : None if at == groups - 1 else _QUAD * (at + 1)]
        is_quad = len(own) == _QUAD
        name = f"Quad {at + 1}" if is_quad else "Swiss"
        section = " ".join(filter(None, (event.settings["section"], name)))
        yield entries.renumbered(event, own)._replace(
            cycles=int(is_quad), settings={**event.settings, "section": section, "quad": is_quad}
        )


def section_file(name: str, section: str | None) -> str:
    """Where several are started at once: `open.trf` and `Quad 1` give `open-quad-1.trf`."""
    stem, _, ending = name.rpartition(".")
    return "-".join([stem, *re.findall(r"\w+", (section or "").lower())]) + f".{ending}"


def moved(
    source: RunningEvent, who: str, target: RunningEvent, notes: list[Note]
) -> tuple[Step, Step]:
    """Someone who has been paired stays in the first section, withdrawn, with their games."""
    entry = entry_of(source, who)
    if source.header.system != target.header.system:
        raise InputError("The sections are rated by different systems: withdraw, and enter.", "to")
    was_paired = any(c.opponent or c.outcome == PAIRING_BYE for c in entry.player.cells)
    stays = was_paired or bool(source.cycles and source.paired)
    # A child counts for their school in one section only.
    behind = entry._replace(requests={}, player=entry.player._replace(club=None))
    left = entries.withdrawn(source, behind, notes, remove=False)[0]
    if not stays:
        left = entries.renumbered(source, [e for e in source.entries.values() if e is not entry])
    player = entry.player._replace(cells=(), deductions=())
    joined = entries.with_players(target, [player], notes)[0]
    # Byes go along, as far as the new section has a place for them.
    arrived = entries.entry_for(joined, player)
    byes = {n: bye for n, bye in entry.requests.items() if not target.cycles and n <= target.rounds}
    for cell in () if stays or target.cycles else entry.player.cells:
        if (cell.round or 0) <= target.paired and not arrived.cell(cell.round or 0).opponent:
            arrived = arrived.with_cell(cell)
    later = {n: bye for n, bye in byes.items() if n > target.paired}
    joined = joined.with_entries(arrived._replace(requests={**arrived.requests, **later}))
    if was_paired:
        text = f"The games of {player.name} stay in {_title(source)}, and are rated there."
        text += " They count for no school." * bool(player.club and source.settings.get("top"))
        notes.append(assumption("games-stay", text))
    notes.append(assumption("two-steps", "To take this back, undo it in both sections."))
    done = f"Moved {player.name} from {_title(source)} to {_title(target)}"
    return (left, done), (joined, done)


def _title(event: RunningEvent) -> str:
    return event.settings.get("section") or event.header.name or "another section"


def shared_ids(events: Sequence[RunningEvent]) -> list[Note]:
    """Someone who has withdrawn from one section may well play in another."""
    seats: dict[tuple[str, str], list[str]] = {}
    for event in events:
        for entry in event.entries.values():
            for owner, number in () if entry.is_withdrawn else entry.player.ids.items():
                seat = f"{entry.player.name} in {_title(event)}"
                seats.setdefault((owner, number.lstrip("0")), []).append(seat)
    return [
        warning("id-in-two-sections", f"The ID {number} is entered twice: {first_few(names)}.")
        for (_, number), names in seats.items()
        if len(names) > 1
    ]
