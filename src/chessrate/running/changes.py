"""An arbiter's changes to the pairings: swapping, taking a round back, keeping players apart."""

from collections.abc import Iterator, Sequence

from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.notes import Note, warning
from chessrate.model.running_event import Apart, Entry, RunningEvent
from chessrate.model.tournament import Cell, group_of
from chessrate.model.words import first_few
from chessrate.running.clubmates import meetings
from chessrate.running.entries import Step
from chessrate.running.rounds import breaches

_CLEARING = "Give {chessrate tournament result} a *, like 1=*."


def swapped(event: RunningEvent, one: Entry, other: Entry, notes: list[Note]) -> Step:
    """Two players change seats in the last round. Two who have no game are given one."""
    round_number = event.paired
    if not round_number or one.number == other.number:
        raise InputError("Give two different players, once a round has been paired.")
    cells = [entry.cell(round_number) for entry in (one, other)]
    if any(cell.opponent and cell.outcome != model.PENDING for cell in cells):
        raise InputError("One of those games has a result: clear it first.", remedy=_CLEARING)
    exchange = {one.number: other.number, other.number: one.number}
    games = [(white.number, black.number) for white, black in event.games(round_number)]
    if not any(cell.opponent for cell in cells):
        games.append((other.number, one.number))
    games = [(exchange.get(white, white), exchange.get(black, black)) for white, black in games]
    changed = {}
    for white, black in games:
        if white in exchange or black in exchange:
            changed[white] = Cell(round_number, black, model.WHITE, model.PENDING)
            changed[black] = Cell(round_number, white, model.BLACK, model.PENDING)
    for entry, taken in zip((one, other), cells[::-1], strict=True):
        outcome = taken.outcome if taken.outcome == model.PAIRING_BYE else model.ABSENT
        changed.setdefault(entry.number, Cell(round_number, None, None, outcome))
    event = event.with_entries(
        *(event.entries[number].with_cell(cell) for number, cell in changed.items())
    )
    event = event._replace(
        boards={**event.boards, round_number: tuple(white for white, _ in games)}
    )
    for entry in (event.entries[each.number] for each in (one, other)):
        if round_number in entry.requests:
            requests = {n: bye for n, bye in entry.requests.items() if n != round_number}
            event = event.with_entries(entry._replace(requests=requests))
            text = f"The bye that {entry.player.name} asked for is taken back."
            notes.append(warning("byes-dropped", text))
    notes += breaches(event, list(changed))
    notes += meetings(event, [game for game in games if game[0] in changed], by_rule=False)
    if group := group_of(
        each.player for each in (one, other) if each.is_withdrawn and changed[each.number].opponent
    ):
        notes.append(warning("withdrawn", f"Paired, though withdrawn: {group}."))
    return event, f"Swapped {one.player.name} and {other.player.name}"


def unpaired(event: RunningEvent) -> Step:
    round_number = event.paired
    if not round_number:
        raise InputError("No round has been paired.")
    if any(_has_entered_result(pair, round_number) for pair in event.games(round_number)):
        raise InputError(f"Round {round_number} has results: clear them first.", remedy=_CLEARING)
    entries = []
    for entry in event.entries.values():
        cell = entry.cell(round_number)
        was_asked = cell.outcome in (model.HALF_BYE, model.FULL_BYE)
        earlier = tuple(each for each in entry.player.cells if each.round != round_number)
        requests = {**entry.requests, round_number: cell.outcome} if was_asked else entry.requests
        deductions = tuple(
            each._replace(round=round_number - 1) if each.round == round_number else each
            for each in entry.player.deductions
        )
        player = entry.player._replace(cells=earlier, deductions=deductions)
        entries.append(entry._replace(player=player, requests=requests))
    boards = {number: whites for number, whites in event.boards.items() if number != round_number}
    return event.with_entries(*entries)._replace(
        boards=boards, apart=tuple(_apart_before(event, round_number))
    ), f"Took back the pairings of round {round_number}"


def _apart_before(event: RunningEvent, round_number: int) -> Iterator[Apart]:
    """What was to hold from the next round holds from this one."""
    for rule in event.apart:
        if rule.is_past:
            rule = rule._replace(last_round=min(rule.last_round, round_number - 1))
        elif rule == Apart(rule.numbers, round_number + 1):
            rule = Apart(rule.numbers, round_number)
        if rule.first_round <= rule.last_round:
            yield rule


def _has_entered_result(pair: tuple[Entry, Entry], round_number: int) -> bool:
    """In a round robin, the pairing itself gives a forfeit against whoever has withdrawn."""
    outcome = pair[0].cell(round_number).outcome
    is_automatic = not outcome.played and any(entry.is_withdrawn for entry in pair)
    return outcome != model.PENDING and not is_automatic


def kept_apart(event: RunningEvent, entries: Sequence[Entry], *, is_lifted: bool) -> Step:
    numbers, names = (
        {entry.number for entry in entries},
        first_few([each.player.name for each in entries]),
    )
    if len(numbers) < 2:
        raise InputError("Give two players or more.", "players")
    if not is_lifted:
        others = (each for each in event.apart if each.is_past or numbers != set(each.numbers))
        past = (
            r for each in event.apart if numbers == set(each.numbers) for r in _so_far(each, event)
        )
        apart = (*others, *past, Apart(tuple(sorted(numbers)), event.paired + 1))
        return event._replace(apart=apart), f"Kept apart: {names}"
    apart = tuple(rule for each in event.apart for rule in _lifted(each, numbers, event))
    if apart == event.apart:
        raise InputError(f"These are not being kept apart: {names}.", "players")
    return event._replace(apart=apart), f"Let these meet again: {names}"


def _so_far(rule: Apart, event: RunningEvent) -> list[Apart]:
    """The file goes on saying that the rule held in the rounds that were paired under it."""
    last = min(rule.last_round, event.paired)
    is_needed = rule.first_round <= last and not rule.is_past
    return [rule._replace(last_round=last, is_past=True)] if is_needed else []


def _lifted(rule: Apart, numbers: set[int], event: RunningEvent) -> list[Apart]:
    """Those who may now meet each other are still kept from the rest of the group."""
    freed, rest = numbers & set(rule.numbers), set(rule.numbers) - numbers
    if len(freed) < 2 or rule.last_round <= event.paired:
        return [rule]
    later = rule._replace(first_round=max(rule.first_round, event.paired + 1))
    kept = (later._replace(numbers=tuple(sorted({*rest, each}))) for each in sorted(freed) if rest)
    return [*_so_far(rule, event), *kept]
