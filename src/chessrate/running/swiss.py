"""A Swiss round by the engine, under the event's own rules. The file keeps a record of each."""

from collections.abc import Collection, Iterator, Mapping
from math import ceil

from chessrate.model import limits
from chessrate.model.errors import over_limit
from chessrate.model.notes import Note, warning
from chessrate.model.running_event import Apart, RunningEvent
from chessrate.model.tournament import PAIRING_BYE, Outcome
from chessrate.running.clubmates import Group, groups_apart
from chessrate.systems import find_system
from chessrate.tournament.engine.pairing import Pairs, dutch_pairs


def check_size(players: int) -> None:
    if players > limits.ENTRIES:
        raise over_limit(limits.ENTRIES, "players in a section", "Split it into sections.")


def swiss_round(
    event: RunningEvent, left_out: Mapping[int, Outcome], notes: list[Note]
) -> tuple[RunningEvent, Pairs] | None:
    """The event with the pairs that this round forbade, and its games. None if none is legal."""
    check_size(len(event.entries))
    numbers = [each for each in event.entries if each not in left_out]
    for bye in _byes(event, numbers):
        rest = [each for each in numbers if each != bye]
        clubs = groups_apart(event, rest)
        for groups in dict.fromkeys((tuple(clubs), ())):
            ruled = _forbidding(event, groups)
            pairs = dutch_pairs(ruled, left_out)
            if bye and pairs and (bye, None) not in pairs:
                # No record names the bye. It falls to a player who may meet nobody.
                ruled = _forbidding(ruled, [(bye, each) for each in rest])
                pairs = dutch_pairs(ruled, left_out)
            if pairs and clubs and not groups:
                text = "No legal pairing keeps clubmates apart, so this round ignores clubs."
                notes.append(warning("clubs-not-apart", text))
            if pairs:
                return ruled, pairs
        if bye and not dutch_pairs(event, left_out):
            break
    return None


def _byes(event: RunningEvent, numbers: Collection[int]) -> Iterator[int | None]:
    """In the order to try them. None leaves it to the engine."""
    bye_order = find_system(event.header.system).bye_order
    if bye_order and len(numbers) % 2:
        yield from (each.number for each in bye_order(event, [event.entries[n] for n in numbers]))
    yield None


def _forbidding(event: RunningEvent, groups: Collection[Group]) -> RunningEvent:
    number = event.paired + 1
    rules = (Apart(group, number, number, is_past=True) for group in groups)
    return event._replace(apart=(*event.apart, *rules))


def with_baku(event: RunningEvent, left_out: Collection[int]) -> RunningEvent:
    """C.04.7 (1 February 2026): round 1's top half get a win's points, and later half that."""
    entries = event.entries.values()
    if not event.is_accelerated or (event.paired and any(e.virtual_points for e in entries)):
        return event
    if event.paired:
        firsts = ((each.number, each.cell(1)) for each in entries)
        left_out = {n for n, cell in firsts if not (cell.opponent or cell.outcome == PAIRING_BYE)}
    present = [number for number in event.entries if number not in left_out]
    last = max(present[: 2 * ceil(len(present) / 4)], default=0)
    rounds, win = ceil(event.rounds / 2), event.scoring.win
    points = (win,) * ceil(rounds / 2) + (win / 2,) * (rounds // 2)
    return event.with_entries(
        *(each._replace(virtual_points=points if each.number <= last else ()) for each in entries)
    )
