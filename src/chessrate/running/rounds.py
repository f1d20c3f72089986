"""Pairing a round, by the engine or by hand, and changing it."""

from collections.abc import Iterator, Mapping, Sequence

from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.running_event import RunningEvent
from chessrate.model.tournament import Cell, Outcome, group_of
from chessrate.model.words import first_few
from chessrate.running import clubmates
from chessrate.running.entries import Step, entry_of
from chessrate.running.kinds import is_quad, other_system
from chessrate.running.swiss import swiss_round, with_baku
from chessrate.systems import find_system
from chessrate.tournament.engine.pairing import Pairs, berger_pairs

_BY_HAND = "Pair some or all of it with {by_hand}, like 1-4 5-2."
_QUAD = (((1, 4), (2, 3)), ((3, 1), (4, 2)), ((1, 2), (3, 4)))
"""US Chess rule 30G (7th edition, 2019), with White first."""


def open_boards(event: RunningEvent, round_number: int) -> list[int]:
    games = event.numbered_games(round_number).items()
    return [n for n, (white, _) in games if white.cell(round_number).outcome == model.PENDING]


def first_open_round(event: RunningEvent) -> int | None:
    cells = (cell for entry in event.entries.values() for cell in entry.player.cells)
    return min((cell.round or 0 for cell in cells if cell.outcome == model.PENDING), default=None)


def paired(event: RunningEvent, by_hand: Sequence[tuple[str, str]], notes: list[Note]) -> Step:
    round_number = event.paired + 1
    _refuse_too_soon(event)
    left_out = absentees(event, notes)
    event = with_baku(event, left_out)
    pairs: Pairs = [
        (entry_of(event, white).number, entry_of(event, black).number) for white, black in by_hand
    ]
    seated = [number for pair in pairs for number in pair if number]
    if len(set(seated)) < len(seated):
        raise InputError("A player is on two boards, or plays themselves.", "by_hand")
    if group := group_of(event.entries[number].player for number in seated if number in left_out):
        raise InputError(
            f"Not in this round: {group}. Take back the bye or the withdrawal first.", "by_hand"
        )
    rest = [number for number in event.entries if number not in left_out and number not in seated]
    if len(rest) + len(seated) < 2:
        why = " Only those who are checked in count." * event.has_check_in
        raise InputError(f"Fewer than two players are there to be paired.{why}")
    if len(rest) > 1 and (other := other_system(event)):
        remedy = "Pair every board with {by_hand}, or give {chessrate tournament set} a pairing."
        raise InputError(f"This event is paired by {other}, which chessrate lacks.", remedy=remedy)
    notes += clubmates.meetings(event, pairs, by_rule=False)
    if len(rest) == 1:
        pairs.append((rest[0], None))
    elif rest and event.cycles:
        if pairs:
            raise InputError("In a round robin, pair every board by hand, or none.", "by_hand")
        pairs = _next_in_table(event)
    elif rest:
        found = swiss_round(event, left_out | dict.fromkeys(seated, model.ABSENT), notes)
        if found is None:
            raise InputError(
                f"No legal pairing exists for round {round_number}.", "by_hand", remedy=_BY_HAND
            )
        event, by_rule = found
        notes += clubmates.meetings(event, by_rule, by_rule=True)
        pairs += by_rule
    event = _seated(event, round_number, pairs, left_out)
    notes += breaches(
        event, [number for pair in pairs for number in pair if number], by_rule=not by_hand
    )
    system = find_system(event.header.system)
    if system.pairing_rules and not event.cycles:
        but = ", apart from the bye" if system.bye_order else ""
        notes.append(
            assumption(
                "dutch-rules",
                f"Paired by FIDE's Dutch rules, and not by {system.pairing_rules}{but}.",
            )
        )
    return event, f"Paired round {round_number}"


def _table_pairs(event: RunningEvent, round_number: int) -> Pairs:
    if not is_quad(event):
        return berger_pairs(event, round_number)
    seats = list(event.entries)
    return [(seats[white - 1], seats[black - 1]) for white, black in _QUAD[round_number - 1]]


def _next_in_table(event: RunningEvent) -> Pairs:
    pairs = _table_pairs(event, event.paired + 1)
    for white, black in pairs:
        cells = event.entries[white].player.cells
        if black and sum(cell.opponent == black for cell in cells) >= event.cycles:
            both = " and ".join(event.entries[each].player.name for each in (white, black))
            message = f"The event has left the Berger table, by which {both} would meet again."
            raise InputError(message, "by_hand", remedy="Pair every board with {by_hand}.")
    return pairs


def _has_left_table(event: RunningEvent) -> bool:
    games = {frozenset((white.number, black.number)) for white, black in event.games(event.paired)}
    return not games <= set(map(frozenset, _table_pairs(event, event.paired)))


def _refuse_too_soon(event: RunningEvent) -> None:
    if waiting := first_open_round(event):
        boards = first_few([str(board) for board in open_boards(event, waiting)], 10)
        raise InputError(f"Round {waiting} still lacks results (board {boards}): enter them first.")
    if not event.rounds or event.paired >= event.rounds:
        cause = (
            f"All {event.rounds} rounds are paired."
            if event.rounds
            else "The number of rounds is not known."
        )
        raise InputError(
            cause,
            remedy=""
            if event.cycles
            else "{chessrate tournament set} gives the event more rounds.",
        )


def absentees(event: RunningEvent, notes: list[Note]) -> dict[int, Outcome]:
    """In a round robin everyone is paired, and whoever has gone forfeits."""
    if event.cycles:
        return {}
    entries, round_number = event.entries.values(), event.paired + 1
    left_out = {
        each.number: each.requests[round_number]
        for each in entries
        if round_number in each.requests
    }
    left_out |= {each.number: model.ABSENT for each in entries if each.is_withdrawn}
    if event.has_check_in:
        missing = [
            each for each in entries if not each.is_checked_in and each.number not in left_out
        ]
        if group := group_of(each.player for each in missing):
            notes.append(warning("not-checked-in", f"Left out, as not checked in: {group}."))
        left_out |= {each.number: model.ABSENT for each in missing}
    return left_out


def _seated(
    event: RunningEvent, round_number: int, pairs: Pairs, left_out: Mapping[int, Outcome]
) -> RunningEvent:
    cells = {
        number: Cell(round_number, None, None, outcome) for number, outcome in left_out.items()
    }
    for white, black in pairs:
        if black is None:
            cells[white] = Cell(
                round_number, None, None, model.ABSENT if event.cycles else model.PAIRING_BYE
            )
            continue
        gone = [event.entries[number].is_withdrawn for number in (white, black)]
        outcomes = (
            [model.FORFEIT_LOSS if each else model.FORFEIT_WIN for each in gone]
            if any(gone)
            else [model.PENDING] * 2
        )
        cells[white] = Cell(round_number, black, model.WHITE, outcomes[0])
        cells[black] = Cell(round_number, white, model.BLACK, outcomes[1])
    entries = (event.entries[number].with_cell(cell) for number, cell in cells.items())
    whites = tuple(white for white, black in pairs if black)
    return event.with_entries(*entries)._replace(boards={**event.boards, round_number: whites})


def breaches(
    event: RunningEvent, numbers: Sequence[int], *, by_rule: bool = False
) -> Iterator[Note]:
    """By these players' seats in the last round. The rules let the engine bend some of them."""
    if event.cycles and event.paired < event.rounds and _has_left_table(event):
        text = "This round is not the Berger table's, so later ones may have to be paired by hand."
        yield warning("left-the-table", text)
    last = event.paired
    apart = [e for e in event.apart if e.first_round <= last <= e.last_round and not e.is_past]
    for entry in (event.entries[number] for number in numbers):
        name, cell = entry.player.name, entry.cell(last)
        earlier = [each for each in entry.player.cells if each.round != cell.round]
        if cell.opponent and (entry.number < cell.opponent or cell.opponent not in numbers):
            both = f"{name} and {event.entries[cell.opponent].player.name}"
            meetings = [
                each
                for each in earlier
                if each.opponent == cell.opponent and (each.outcome.played or event.cycles)
            ]
            if len(meetings) >= max(1, event.cycles):
                yield warning("rematch", f"{both} have already met, in round {meetings[-1].round}.")
            if not event.cycles and any(
                {entry.number, cell.opponent} <= set(each.numbers) for each in apart
            ):
                yield warning("kept-apart", f"{both} were to be kept apart.")
        colours = [each.colour for each in earlier if each.outcome.played]
        if cell.colour and colours[-2:] == [cell.colour] * 2 and not by_rule:
            yield warning(
                "third-colour", f"{name} has {cell.colour.capitalize()} for the third time running."
            )
        if (
            cell.outcome == model.PAIRING_BYE
            and any(each.outcome in clubmates.FREE_POINTS for each in earlier)
            and not by_rule
        ):
            yield warning("second-bye", f"{name} has already had a point without playing.")
