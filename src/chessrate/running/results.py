"""Results and byes."""

from collections.abc import Mapping, Sequence

from chessrate.formats import results
from chessrate.formats.results import read_result
from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.game_record import Outcomes
from chessrate.model.notes import Note, warning
from chessrate.model.running_event import Entry, RunningEvent
from chessrate.model.tournament import Cell, Outcome
from chessrate.model.words import count, figure, first_few, quoted, series
from chessrate.running.entries import Step
from chessrate.running.rounds import first_open_round

SPELLINGS: dict[Outcomes, str] = {
    results.FIRST_WINS: "1-0",
    results.SECOND_WINS: "0-1",
    results.DRAWN: "1/2-1/2",
    (model.FORFEIT_WIN, model.FORFEIT_LOSS): "+/-",
    (model.FORFEIT_LOSS, model.FORFEIT_WIN): "-/+",
    results.BOTH_FORFEIT: "-/-",
    (model.DRAW, model.LOSS): "1/2-0",
    (model.LOSS, model.DRAW): "0-1/2",
    results.BOTH_LOSE: "0-0",
}
BYES = {"half": model.HALF_BYE, "zero": model.ABSENT, "full": model.FULL_BYE, "none": None}


def result_of(white: Entry, black: Entry, round_number: int) -> str | None:
    ours, theirs = (each.cell(round_number).outcome for each in (white, black))
    if ours == model.PENDING:
        return None
    # A game with no move made is not played, and is shown as a forfeit is.
    sides = ("+" if each.points == 1 else "=" if each.points else "-" for each in (ours, theirs))
    return SPELLINGS.get((ours, theirs)) or "/".join(sides)


def board_result(text: str) -> tuple[int, Outcomes]:
    board, _, result = text.partition("=")
    is_penalty = "".join(result.split()) == "0-0"
    outcomes = results.BOTH_LOSE if is_penalty else read_result(result) if result.strip() else None
    if not (board.strip().isdecimal() and len(board) < 6 and outcomes):
        raise InputError(
            f"{quoted(text)} is not a board and a result: write it like 3=1-0. "
            f"A result is {series(list(SPELLINGS.values()), 'or')}, and * clears one."
        )
    return int(board), outcomes


def with_results(
    event: RunningEvent, round_number: int, given: Sequence[tuple[int, Outcomes]], notes: list[Note]
) -> Step:
    games = event.numbered_games(round_number)
    if not given or len(dict(given)) < len(set(given)):
        raise InputError("Give one result for each board, like 3=1-0.", "results")
    changed = []
    for board, outcomes in given:
        if board not in games:
            top = min(games, default=1)
            boards = count(len(games), "board") + (f", from {top}" if top > 1 else "")
            raise InputError(f"Round {round_number} has {boards}, and no board {board}.", "results")
        pair = games[board]
        before = result_of(*pair, round_number)
        if before and before != SPELLINGS.get(outcomes):
            later = " The later pairings stand." if round_number < event.paired else ""
            text = f"Board {board} of round {round_number} was {before} until now.{later}"
            notes.append(warning("corrected", text))
        for entry, outcome, colour in zip(pair, outcomes, (model.WHITE, model.BLACK), strict=True):
            changed.append(
                entry.with_cell(entry.cell(round_number)._replace(outcome=outcome, colour=colour))
            )
    event = with_boards_fixed(event).with_entries(*changed)
    return event, _as_entered(round_number, games, given)


def with_boards_fixed(event: RunningEvent) -> RunningEvent:
    """Another program's boards are worked out from the points, which are about to change."""
    boards = {
        n: tuple(white.number for white, _ in event.games(n))
        for n in range(1, event.paired + 1)
        if n not in event.boards
    }
    return event._replace(boards={**event.boards, **boards})


def with_deduction(
    event: RunningEvent, entry: Entry, points: float, given_round: int | None
) -> Step:
    """In the last round paired, by default. No points take back all the player's deductions."""
    player, number = entry.player, round_meant(event, given_round or event.paired)
    if not (points or player.deductions):
        raise InputError(f"No points have been deducted from {player.name}.", "points")
    deductions = (*player.deductions, model.Deduction(number, points)) if points else ()
    changed = entry._replace(player=player._replace(deductions=deductions))
    done = f"Deducted {figure(points)} from" if points else "Took back the deductions of"
    return with_boards_fixed(event).with_entries(changed), f"{done} {player.name}"


def _as_entered(
    round_number: int,
    games: Mapping[int, tuple[Entry, Entry]],
    given: Sequence[tuple[int, Outcomes]],
) -> str:
    """One result comes with its players, so that a slip to the wrong board shows."""
    if len(given) > 1:
        spelled = [f"{board}={SPELLINGS.get(outcomes, '*')}" for board, outcomes in given]
        return f"Round {round_number}: {first_few(spelled, 4)}"
    board, outcomes = given[0]
    if outcomes not in SPELLINGS:
        return f"Cleared the result of round {round_number}, board {board}"
    white, black = (entry.player.name for entry in games[board])
    return f"Round {round_number}, board {board}: {white} {SPELLINGS[outcomes]} {black}"


def round_meant(event: RunningEvent, given: int | None) -> int:
    """By default the first that lacks a result, or else the last."""
    if given and given > event.paired:
        raise InputError(f"Round {given} has not been paired.", "round")
    return given or first_open_round(event) or event.paired


def with_bye(
    event: RunningEvent,
    entry: Entry,
    given_round: int | None,
    bye: Outcome | None,
    notes: list[Note],
) -> Step:
    """In the next round by default. In an earlier one, the player must have had no game."""
    round_number, name = given_round or event.paired + 1, entry.player.name
    if event.cycles:
        raise InputError("A round robin has no byes: enter a forfeit.")
    if event.rounds and round_number > event.rounds:
        raise InputError(f"The event has {count(event.rounds, 'round')}.", "round")
    if entry.is_withdrawn and round_number > event.paired:
        raise InputError(f"{name} has withdrawn: enter them again first.", "player")
    if round_number <= event.paired:
        if entry.cell(round_number).opponent:
            raise InputError(
                f"{name} is paired in round {round_number}: swap them out, or enter a forfeit.",
                "round",
            )
        cell = Cell(round_number, None, None, bye or model.ABSENT)
        worth = event.scoring.points
        gain = worth(cell.outcome) - worth(entry.cell(round_number).outcome)
        entry = _explained(entry.with_cell(cell), gain)
    requests = {number: each for number, each in entry.requests.items() if number != round_number}
    entry = entry._replace(requests=requests | ({round_number: bye} if bye else {}))
    rounds = {**entry.requests, **{cell.round or 0: cell.outcome for cell in entry.player.cells}}
    if bye == model.HALF_BYE and list(rounds.values()).count(bye) > 1:
        notes.append(warning("second-half-bye", f"{name} now has more than one half-point bye."))
    if bye is None:
        return event.with_entries(entry), f"Took back the bye of {name} in round {round_number}"
    kind = "a zero-point bye" if bye == model.ABSENT else f"a {bye.name}"
    return event.with_entries(entry), f"Gave {name} {kind} in round {round_number}"


def _explained(entry: Entry, gain: float) -> Entry:
    """Another program may have added a bye's points and left out the bye. They count only once."""
    deductions = []
    for each in entry.player.deductions:
        explained = max(0, min(gain, -each.points))
        gain -= explained
        if left := round(each.points + explained, 2):
            deductions.append(each._replace(points=left))
    return entry._replace(player=entry.player._replace(deductions=tuple(deductions)))
