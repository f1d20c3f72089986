"""Each step, from a TRF and the options to the next TRF."""

from chessrate.formats.files.decoding import whole_text
from chessrate.formats.running.event_file import read_event, write_event
from chessrate.formats.running.undo import last_step, undone, with_step
from chessrate.model.errors import InputError, about_field, located
from chessrate.model.notes import Note
from chessrate.model.place import Place
from chessrate.model.running_event import RunningEvent
from chessrate.model.running_results import TournamentState
from chessrate.model.tournament import PENDING
from chessrate.model.words import count
from chessrate.running import results, setup
from chessrate.running.actions import Action, Results, entered, entry_rows
from chessrate.running.overview import places_in
from chessrate.running.settings import EventFile, EventSettings, NewEvent
from chessrate.running.state import state_of
from chessrate.systems.base import Lists


def _opened(file: EventFile, notes: list[Note]) -> tuple[str, RunningEvent]:
    if len(file.event) != 1:
        raise InputError("Give one event's TRF.", "event")
    with about_field("event"), located(Place(file.event[0].name)):
        text = whole_text(file.event[0], file.encoding, notes)
        return text, setup.with_rounds_for_field(read_event(text, notes))


def _written(event: RunningEvent) -> str:
    """The places go by tie-break once a round is over, and by points while it is played."""
    text = write_event(event, {})
    cells = (cell for entry in event.entries.values() for cell in entry.player.cells)
    if not event.paired or any(cell.outcome == PENDING for cell in cells):
        return text
    return write_event(event, places_in(text))


def take_step(file: EventFile, action: Action, lists: Lists) -> TournamentState:
    notes: list[Note] = []
    before, event = _opened(file, notes)
    event, done = action.apply(event, lists, notes)
    event = setup.with_publishing(setup.with_rounds_for_field(event), file.publish)
    text = before if file.dry_run else with_step(before, _written(event), done)
    shown = action.round if isinstance(action, Results) else None
    return state_of(
        event,
        results.round_meant(event, shown),
        text,
        None if file.dry_run else done,
        notes,
    )


def new(kind: NewEvent, given: EventSettings, lists: Lists) -> TournamentState:
    notes: list[Note] = []
    event = setup.with_publishing(setup.started(kind, given, notes), given.publish)
    records = entry_rows(event, kind.entries, given.encoding, notes)
    event = setup.with_rounds_for_field(entered(event, records, lists, notes)[0])
    players = len(event.entries)
    if event.cycles and given.rounds not in (None, event.rounds):
        raise InputError(
            f"This round robin has {count(event.rounds, 'round')}.",
            "rounds",
            remedy="Drop {rounds}.",
        )
    notes += setup.on_few_players(event)
    return state_of(
        event, 0, _written(event), f"Started the event, with {count(players, 'player')}", notes
    )


def show(file: EventFile, round_number: int | None) -> TournamentState:
    notes: list[Note] = []
    text, event = _opened(file, notes)
    return state_of(event, results.round_meant(event, round_number), text, None, notes)


def undo(file: EventFile) -> TournamentState:
    notes: list[Note] = []
    text, _ = _opened(file, [])
    earlier = undone(text)
    event = setup.with_rounds_for_field(read_event(earlier.replace("\r\n", "\n"), notes))
    return state_of(
        event, results.round_meant(event, None), earlier, f"Undone: {last_step(text)}", notes
    )
