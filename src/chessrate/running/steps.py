"""Each step, from a TRF and the options to the next TRF."""

from collections.abc import Callable, Sequence

from chessrate.formats.files.decoding import whole_text
from chessrate.formats.people.entries import COLUMNS, read_entries
from chessrate.formats.people.records import TableRecord
from chessrate.formats.running.event_file import read_event, write_event
from chessrate.formats.running.undo import last_step, undone, with_step
from chessrate.model.errors import InputError, about_field, located
from chessrate.model.notes import Note, warning
from chessrate.model.options import Values
from chessrate.model.place import NOWHERE, Place
from chessrate.model.running_event import Entry, RunningEvent
from chessrate.model.running_results import TournamentState
from chessrate.model.tournament import PENDING
from chessrate.model.words import count
from chessrate.running import changes, entries, kinds, results, rounds, setup
from chessrate.running.details import player_of, without
from chessrate.running.entries import Step, entry_of
from chessrate.running.state import state_of
from chessrate.systems.base import Lists

Change = Callable[[RunningEvent, Values, Lists, list[Note]], Step]


def opened(given: Values, notes: list[Note]) -> tuple[str, RunningEvent]:
    if len(given["event"]) != 1:
        raise InputError("Give one event's TRF.", "event")
    with about_field("event"), located(Place(given["event"][0].name)):
        text = whole_text(given["event"][0], given["encoding"], notes)
        return text, setup.with_rounds_for_field(read_event(text, notes))


def _written(event: RunningEvent) -> str:
    """The places go by tie-break once a round is over, and by points while it is played."""
    text = write_event(event, {})
    cells = (cell for entry in event.entries.values() for cell in entry.player.cells)
    if not event.paired or any(cell.outcome == PENDING for cell in cells):
        return text
    # Imported here so that pairing a round does not wait for every reader.
    from chessrate.running.overview import places_in

    return write_event(event, places_in(text))


def take_step(change: Change, given: Values, lists: Lists) -> TournamentState:
    notes: list[Note] = []
    before, event = opened(given, notes)
    event, done = change(event, given, lists, notes)
    event = setup.with_publishing(setup.with_rounds_for_field(event), given)
    text = before if given.get("dry_run") else with_step(before, _written(event), done)
    shown = given.get("round") if change is result else None
    return state_of(
        event,
        results.round_meant(event, shown),
        text,
        None if given.get("dry_run") else done,
        notes,
    )


def new(given: Values, lists: Lists) -> TournamentState:
    notes: list[Note] = []
    event = setup.with_publishing(setup.started(given, notes), given)
    with about_field("entries"):
        records = list(read_entries(given["entries"] or (), given["encoding"], notes))
    event = setup.with_rounds_for_field(_entered(event, records, lists, notes)[0])
    players = len(event.entries)
    if event.cycles and given["rounds"] not in (None, event.rounds):
        raise InputError(
            f"This round robin has {count(event.rounds, 'round')}.",
            "rounds",
            remedy="Drop {rounds}.",
        )
    notes += _few_players(event)
    return state_of(
        event, 0, _written(event), f"Started the event, with {count(players, 'player')}", notes
    )


def _few_players(event: RunningEvent) -> list[Note]:
    players = len(event.entries)
    if event.cycles or not 0 < players <= event.rounds + 1:
        return []
    text = (
        f"With {count(players, 'player')}, {count(event.rounds, 'round')} may run out of pairings."
    )
    return [warning("few-players", text, "Consider {round_robin}.")]


def show(given: Values) -> TournamentState:
    notes: list[Note] = []
    text, event = opened(given, notes)
    return state_of(event, results.round_meant(event, given["round"]), text, None, notes)


def undo(given: Values) -> TournamentState:
    notes: list[Note] = []
    text, _ = opened(given, [])
    earlier = undone(text)
    event = setup.with_rounds_for_field(read_event(earlier.replace("\r\n", "\n"), notes))
    return state_of(
        event, results.round_meant(event, None), earlier, f"Undone: {last_step(text)}", notes
    )


def _entered(
    event: RunningEvent, records: Sequence[TableRecord], lists: Lists, notes: list[Note]
) -> Step:
    own = setup.in_section(records, event.settings.get("section"), notes)
    with about_field("entries"):
        return entries.with_players(
            event, [player_of(each, event, lists, notes) for each in own], notes
        )


def _typed(given: Values) -> TableRecord:
    return TableRecord(NOWHERE, {name: given[name] for name in COLUMNS if given.get(name)})


def enter(event: RunningEvent, given: Values, lists: Lists, notes: list[Note]) -> Step:
    with about_field("entries"):
        records = list(read_entries(given["entries"] or (), given["encoding"], notes))
    typed = _typed(given)
    if (who := typed.values.get("name", "")).isdecimal() and int(who[:12]) not in event.entries:
        typed.values["id"] = typed.values.pop("name")
    elif who and (known := _returning(event, who, typed, notes)):
        del typed.values["name"]
        player = player_of(typed, event, lists, notes, known.player)
        event = entries.corrected(event, known, player)[0]
        own_id = {"id": min(player.id_numbers)} if player.id_numbers else {}
        typed = TableRecord(NOWHERE, {"name": player.name, **own_id})
    records += [typed] if typed.values else []
    if not records:
        raise InputError("Give a name, an ID or a table of entries.", "name")
    return _entered(event, records, lists, notes)


def _returning(
    event: RunningEvent, who: str, typed: TableRecord, notes: list[Note]
) -> Entry | None:
    if who.isdecimal():
        return event.entries[int(who)]
    known = entries.entry_named(event, who, notes)
    # Another ID makes a namesake.
    ids = {typed.values["id"].lstrip("0")} if "id" in typed.values else set()
    return (
        None
        if known and ids and known.player.id_numbers and not ids & known.player.id_numbers
        else known
    )


def correct(event: RunningEvent, given: Values, lists: Lists, notes: list[Note]) -> Step:
    entry = entry_of(event, given["player"])
    player = player_of(_typed(given), event, lists, notes, entry.player)
    return entries.corrected(event, entry, without(player, given["emptied"], event))


def pair(event: RunningEvent, given: Values, lists: Lists, notes: list[Note]) -> Step:
    return rounds.paired(event, given["by_hand"] or (), notes)


def unpair(event: RunningEvent, given: Values, lists: Lists, notes: list[Note]) -> Step:
    return changes.unpaired(event)


def result(event: RunningEvent, given: Values, lists: Lists, notes: list[Note]) -> Step:
    if not event.paired:
        raise InputError("No round has been paired.")
    round_number = results.round_meant(event, given["round"])
    if round_number < event.paired and not given["round"]:
        message = f"Round {round_number} lacks a result, and round {event.paired} has been paired."
        raise InputError(message, "round", remedy="Say which is meant, with {round}.")
    return results.with_results(event, round_number, given["results"], notes)


def bye(event: RunningEvent, given: Values, lists: Lists, notes: list[Note]) -> Step:
    outcome = results.BYES[given["points"] or "half"]
    return results.with_bye(event, entry_of(event, given["player"]), given["round"], outcome, notes)


def withdraw(event: RunningEvent, given: Values, lists: Lists, notes: list[Note]) -> Step:
    return entries.withdrawn(event, entry_of(event, given["player"]), notes, remove=given["remove"])


def swap(event: RunningEvent, given: Values, lists: Lists, notes: list[Note]) -> Step:
    return changes.swapped(
        event, entry_of(event, given["player"]), entry_of(event, given["other"]), notes
    )


def check_in(event: RunningEvent, given: Values, lists: Lists, notes: list[Note]) -> Step:
    if not (given["players"] or given["all"]):
        raise InputError("Give the players.", "players", remedy="For everyone, give {all}.")
    chosen = (
        list(event.entries.values())
        if given["all"]
        else [entry_of(event, who) for who in given["players"]]
    )
    return entries.checked_in(event, chosen, is_present=not given["out"])


def apart(event: RunningEvent, given: Values, lists: Lists, notes: list[Note]) -> Step:
    return changes.kept_apart(
        event, [entry_of(event, who) for who in given["players"]], is_lifted=given["lift"]
    )


def set_details(event: RunningEvent, given: Values, lists: Lists, notes: list[Note]) -> Step:
    event = kinds.with_system(event, given["system"], notes)
    event = kinds.with_pairing(event, given["pairing"], notes)
    event = setup.with_details(setup.without(event, given["emptied"]), given, notes)
    if given["pairing"] and not (event.cycles or event.rounds):
        raise InputError("A Swiss needs its number of rounds.", "rounds")
    if (given["pairing"] or given["rounds"]) and not event.paired:
        notes += _few_players(event)
    return event, setup.what_changed(given)
