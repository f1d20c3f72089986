"""One round by FIDE's Dutch rules (C.04.3, 1 February 2026), or from the Berger tables."""

from collections.abc import Mapping
from math import inf

from chessrate.formats.running.pairing_records import steering_records
from chessrate.formats.trf.rules import declared_type
from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.running_event import RunningEvent
from chessrate.model.tournament import Cell, Outcome
from chessrate.tournament.engine.loading import engine_event, engine_numbers

Pairs = list[tuple[int, int | None]]
"""White and Black, by board. A player with no opponent has None."""


def dutch_pairs(event: RunningEvent, left_out: Mapping[int, Outcome]) -> Pairs | None:
    """For the next round, which must be a planned one. None if no pairing is legal."""
    from gacrux.gacruxexeptions import GacruxNoLegalPairing
    from gacrux.pairingdutch import pairing_dutch

    round_number = event.paired + 1
    event, players = _with_no_score_below_zero(event), []
    for number, entry in _with_colours(event).entries.items():
        player = entry.with_cell(
            Cell(round_number, None, None, left_out.get(number, model.PENDING))
        ).player
        counted = player if number in left_out else entry.player
        players.append(player._replace(points=event.points(counted)))
    numbers = engine_numbers(players)
    records = list(steering_records(event, numbers))
    loaded = engine_event(players, event.rounds, records=records)
    try:
        brackets = pairing_dutch(
            loaded, round_number, {"experimental": [], "verbose": 0}
        ).compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    ours = {theirs: own for own, theirs in numbers.items()}
    pairs = (pair for bracket in brackets or () for pair in bracket["pairs"])
    found = [(ours[pair["w"]], ours.get(pair["b"])) for pair in pairs]

    def order(pair: tuple[int, int | None]) -> tuple[float, ...]:
        if pair[1] is None:
            return (inf,)
        return event.board_order((event.entries[pair[0]], event.entries[pair[1]]), round_number)

    found.sort(key=order)
    seated = {number for pair in found for number in pair if number}
    return found if seated == event.entries.keys() - left_out.keys() else None


def _with_no_score_below_zero(event: RunningEvent) -> RunningEvent:
    """gacrux keeps those for its bye, so such a player is paired as if on zero."""
    paired, raised = event.paired, []
    for entry in event.entries.values():
        if (points := event.points(entry.player, paired + 1)) < 0:
            deductions = (*entry.player.deductions, model.Deduction(paired, points))
            raised.append(entry._replace(player=entry.player._replace(deductions=deductions)))
    return event.with_entries(*raised)


def _with_colours(event: RunningEvent) -> RunningEvent:
    """gacrux needs both for every pair. A forfeit's count for nothing, so any will do."""
    for round_number in range(1, event.paired + 1):
        for pair in event.games(round_number):
            cells = [entry.cell(round_number) for entry in pair]
            if all(cell.colour for cell in cells):
                continue
            if cells[0].outcome.played and not any(cell.colour for cell in cells):
                names = " and ".join(entry.player.name for entry in pair)
                raise InputError(f"The game of {names} in round {round_number} has no colours.")
            for entry, cell, colour in zip(pair, cells, (model.WHITE, model.BLACK), strict=True):
                coloured = event.entries[entry.number].with_cell(cell._replace(colour=colour))
                event = event.with_entries(coloured)
    return event


def berger_pairs(event: RunningEvent, round_number: int) -> Pairs:
    """C.05, annex 1. FIDE swaps two rounds, so that nobody has one colour three times running."""
    from gacrux.berger import bergertables

    numbers = list(event.entries)
    cycle = len(numbers) - 1 + len(numbers) % 2
    turn, index = divmod(round_number - 1, cycle)
    is_swapped = event.cycles == 2 and "berger" not in declared_type(event.header)
    if is_swapped and not turn and cycle > 1 and index >= cycle - 2:
        index = 2 * cycle - 3 - index
    seats: list[int | None] = [*numbers, None]
    table = (
        bergertables(len(numbers))["pairing"][index + 1].values()
        if cycle > 1
        else [{"white": 1, "black": 2}]
    )
    pairs: Pairs = []
    for board in table:
        sides = [seats[board["white"] - 1], seats[board["black"] - 1]][:: -1 if turn else 1]
        first, *second = filter(None, sides)
        pairs.append((first, second[0] if second else None))
    return pairs
