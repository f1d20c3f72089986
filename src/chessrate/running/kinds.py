"""How an event is paired, and what rates it. Both can change until round 1 is paired."""

from chessrate.formats.trf.reader import header_values
from chessrate.formats.trf.rules import other_pairing_system
from chessrate.model.errors import InputError
from chessrate.model.notes import Note, warning
from chessrate.model.running_event import Entry, RunningEvent
from chessrate.systems import find_system

PAIRINGS = {
    "swiss": "Swiss",
    "accelerated-swiss": "Swiss with Baku acceleration",
    "round-robin": "Round robin",
    "double-round-robin": "Double round robin",
}
_CYCLES = {"swiss": 0, "accelerated-swiss": 0, "round-robin": 1, "double-round-robin": 2}
_TYPES = {
    0: ("Individual: Swiss-System", "FIDE_DUTCH"),
    1: ("Individual: Round Robin", "BERGER_ROUNDROBIN"),
    2: ("Individual: Double Round Robin", "FIDE_DOUBLEROUNDROBIN"),
}


def is_quad(event: RunningEvent) -> bool:
    return bool(event.settings.get("quad")) and len(event.entries) == 4


def other_system(event: RunningEvent) -> str | None:
    return None if event.settings.get("quad") else other_pairing_system(event.header)


def with_type(event: RunningEvent) -> RunningEvent:
    """With records 092 and 192, where they are missing. Another program's stand."""
    words, code = _TYPES[event.cycles]
    code = "CUSTOM_ROUNDROBIN" if event.settings.get("quad") else code
    records = {"092": words, "192": code + "_BAKU" * event.is_accelerated}
    given = header_values(event.header)
    missing = [f"{key} {text}" for key, text in records.items() if not given.get(key)]
    header = event.header._replace(trf_records=(*event.header.trf_records, *missing))
    return event if other_system(event) else event._replace(header=header)


def without_records(event: RunningEvent, *codes: str) -> RunningEvent:
    records = tuple(line for line in event.header.trf_records if line[:3] not in codes)
    return event._replace(header=event.header._replace(trf_records=records))


def pairing_of(event: RunningEvent) -> str:
    usual = next(name for name, cycles in _CYCLES.items() if cycles == event.cycles)
    return "accelerated-swiss" if event.is_accelerated else usual


def with_pairing(event: RunningEvent, pairing: str | None, notes: list[Note]) -> RunningEvent:
    if pairing == pairing_of(event) and other_system(event):
        return without_records(event, "092", "192")
    if pairing is None or pairing == pairing_of(event):
        return event
    _refuse_once_paired(event, "pairing")
    cycles, is_accelerated = _CYCLES[pairing], pairing == "accelerated-swiss"
    entries = event.entries.values()
    if cycles and any(each.requests for each in entries):
        notes.append(warning("byes-dropped", "A round robin has no byes, so they are dropped."))
    if cycles and any(each.is_withdrawn for each in entries):
        text = (
            "Whoever has withdrawn forfeits every game of a round robin, unless they are removed."
        )
        notes.append(warning("withdrawn", text))
    return (
        without_records(event, "092", "192")
        ._replace(
            settings={**event.settings, "quad": None},
            cycles=cycles,
            is_accelerated=is_accelerated,
        )
        .with_entries(
            # A round 1 that was taken back has left its acceleration behind.
            *(e._replace(virtual_points=(), requests={} if cycles else e.requests) for e in entries)
        )
    )


def with_system(event: RunningEvent, name: str | None, notes: list[Note]) -> RunningEvent:
    """The ratings and IDs that were entered become the new system's."""
    if name is None or name == event.header.system:
        return event
    _refuse_once_paired(event, "system")
    system, header = find_system(name), event.header
    if system.federation != header.rated_by:
        others = tuple(line for line in header.trf_records if line[:3] != "172")
        entries = (_moved(e, header.rated_by, system.federation) for e in event.entries.values())
        event = event.with_entries(*entries)
        header = header._replace(rated_by=system.federation, trf_records=others)
        if any(each.player.ids or each.player.listing.rating for each in event.entries.values()):
            text = f"The ratings and IDs are now taken for those of {system.title}: check them."
            notes.append(warning("other-system", text))
    return event._replace(
        header=header._replace(system=name), settings={**event.settings, "system": name}
    )


def _moved(entry: Entry, old: str, new: str) -> Entry:
    """From one federation to another. Another program's file may give both IDs and both ratings."""
    player = entry.player
    if not player.id_in(new) and (number := player.id_in(old) or "").isdecimal():
        player = player.with_id(old, None).with_id(new, number)
    if listing := player.lists.get((new, "")):
        player = player._replace(listing=player.listing._replace(rating=listing.rating))
    records = tuple(line for line in entry.records if line[:3] != new)
    return entry._replace(player=player, records=records)


def _refuse_once_paired(event: RunningEvent, option: str) -> None:
    if event.paired:
        raise InputError(f"The {option} cannot change once round 1 is paired.", option)
