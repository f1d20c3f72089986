"""Each step, from a TRF and the options to the next TRF."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from chessrate.formats.files.decoding import whole_text
from chessrate.formats.files.source import Source
from chessrate.formats.running.undo import last_step, undone, with_step
from chessrate.model.errors import InputError, about_field, located
from chessrate.model.notes import Note
from chessrate.model.place import NOWHERE, Place
from chessrate.model.running_event import RunningEvent
from chessrate.model.running_results import TournamentState
from chessrate.model.words import count
from chessrate.running import results, sections, setup
from chessrate.running.actions import Action, Pair, Results, SetDetails
from chessrate.running.entries import Step
from chessrate.running.filing import opened, readable, written
from chessrate.running.settings import EventFile, EventSettings, NewEvent
from chessrate.running.state import state_of
from chessrate.systems.base import Lists


class _Section(NamedTuple):
    source: Source
    text: str
    event: RunningEvent
    notes: list[Note]
    file_name: str | None


def _sections(file: EventFile, most: int | None = None) -> list[_Section]:
    if not file.event or len(file.event) > (most or len(file.event)):
        raise InputError("Give one event's TRF.", "event")
    found = []
    for at, source in enumerate(file.event):
        notes: list[Note] = []
        with about_field("event"), located(Place(source.name)):
            text = whole_text(source, file.encoding, notes)
            name = file.file_names[at] if file.file_names else None
            found.append(_Section(source, text, opened(text, notes), notes, name))
    return found


def _after(
    file: EventFile, section: _Section, step: Step, shown: int | None = None
) -> TournamentState:
    event, done = step
    event = setup.with_rounds_for_field(event)
    setup.check_rounds(section.event, event)
    event = setup.with_publishing(event, file.publish, section.file_name)
    text = section.text if file.dry_run else readable(with_step(section.text, written(event), done))
    round_number = results.round_meant(event, shown)
    return state_of(event, round_number, text, None if file.dry_run else done, section.notes)


def _as_it_is(section: _Section, round_number: int | None) -> TournamentState:
    shown = results.round_meant(section.event, round_number)
    return state_of(section.event, shown, section.text, None, section.notes)


def _together(states: Sequence[TournamentState], notes: Sequence[Note]) -> TournamentState:
    messages = tuple(dict.fromkeys((*states[0].messages, *notes)))
    return replace(states[0], other_sections=tuple(states[1:]), messages=messages)


def take_step(file: EventFile, action: Action, lists: Lists) -> TournamentState:
    """Only the details can be set in several sections at once."""
    own = _sections(file, None if isinstance(action, SetDetails) else 1)
    if len(own) > 1 and isinstance(action, SetDetails) and action.given.section:
        raise InputError("Name one section at a time.", "section")
    states = []
    for section in own:
        with located(Place(section.source.name) if len(own) > 1 else NOWHERE):
            step = action.apply(section.event, lists, section.notes)
        shown = action.round if isinstance(action, Results) else None
        states.append(_after(file, section, step, shown))
    return _together(states, ())


def pair(file: EventFile, action: Pair, lists: Lists) -> TournamentState:
    """All the sections or none, with the boards numbered straight through."""
    own = _sections(file)
    is_several = len(own) > 1
    if is_several and action.by_hand:
        raise InputError("Pair one section at a time by hand.", "by_hand")
    # A section with fewer rounds than the others is left as it is, once it has had them.
    waiting = [each for each in own if not 0 < each.event.rounds <= each.event.paired] or own
    states, board = [], action.first_board or (1 if is_several else None)
    for section in own:
        if section not in waiting:
            states.append(_as_it_is(section, None))
            continue
        with located(Place(section.source.name) if is_several else NOWHERE):
            step = action._replace(first_board=board).apply(section.event, lists, section.notes)
        states.append(_after(file, section, step))
        board = (board or 1) + len(states[-1].boards)
    return _together(states, sections.shared_ids([each.event for each in own]))


def move(file: EventFile, player: str, to: Sequence[Source]) -> TournamentState:
    if len(file.event) != 1 or len(to) != 1:
        raise InputError("Give one TRF to move from, and one to move to.", "to")
    source, target = _sections(file._replace(event=[*file.event, *to]))
    left, joined = sections.moved(source.event, player, target.event, source.notes)
    states = [_after(file, source, left), _after(file, target, joined)]
    return _together(states, sections.shared_ids([left[0], joined[0]]))


def new(kind: NewEvent, given: EventSettings, lists: Lists) -> TournamentState:
    notes: list[Note] = []
    events, states = sections.started(kind, given, lists, notes), []
    for event in events:
        name, what = next(iter(kind.file_names), None), "the event"
        if len(events) > 1:
            what = event.settings["section"]
            name = name and sections.section_file(name, what)
        event = setup.with_publishing(event, given.publish, name)
        done = f"Started {what}, with {count(len(event.entries), 'player')}"
        states.append(state_of(event, 0, written(event), done, setup.on_few_players(event)))
    return _together(states, [*notes, *sections.shared_ids(events)])


def show(file: EventFile, round_number: int | None) -> TournamentState:
    own = _sections(file)
    states = [_as_it_is(each, round_number) for each in own]
    return _together(states, sections.shared_ids([each.event for each in own]))


def undo(file: EventFile) -> TournamentState:
    notes: list[Note] = []
    text = _sections(file, 1)[0].text
    earlier = undone(text)
    event = opened(earlier, notes)
    return state_of(
        event, results.round_meant(event, None), earlier, f"Undone: {last_step(text)}", notes
    )
