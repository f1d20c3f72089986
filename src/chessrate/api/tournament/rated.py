"""What each system makes of a tournament, in one shape."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from chessrate.model.event_results import Audit, Inputs, NormVerdict, UsChessNorm
from chessrate.model.game import Game
from chessrate.model.results import Result
from chessrate.model.tournament import PENDING, Player
from chessrate.model.words import count, first_few


class Rated(NamedTuple):
    """One section on one list. Everything is keyed by the players' numbers."""

    kind: str | None
    games: Mapping[int, "Schedule"]
    results: Mapping[int, Result]
    inputs: Mapping[int, Inputs]
    notes: Sequence[str]
    explained: Callable[[int], Result]
    """A player's result, with the working."""
    rate_with: Callable[[int, Sequence[Game]], Result]
    """A player's result, had they also played these games."""
    audits: Mapping[int, Audit] = {}
    norms: Mapping[int, tuple[NormVerdict, ...]] = {}
    uschess_norms: Mapping[int, UsChessNorm | None] = {}


class Schedule(NamedTuple):
    played: list[Game]
    pending: list[Game]


def schedules(
    players: Sequence[Player], ratings: Mapping[int, float | None]
) -> dict[int, Schedule]:
    """Each player's games, with the opponents at `ratings`."""
    names = {player.number: player.name for player in players}
    found = {}
    for player in players:
        schedule = found[player.number] = Schedule([], [])
        for round_number, opponent, colour, outcome, left_out, _ in player.cells:
            if opponent and (outcome.played or outcome is PENDING):
                score = outcome.points if outcome.played else None
                rating, name = ratings.get(opponent), names.get(opponent)
                game = Game(rating, score, name, opponent, round_number, colour, left_out)
                (schedule.played if outcome.played else schedule.pending).append(game)
    return found


def about(players: Iterable[Player], sentence: str) -> list[str]:
    """One note for a whole group, if there is anyone in it. {} stands for the group."""
    names = [player.label for player in players]
    return (
        [sentence.replace("{}", f"{count(len(names), 'player')} ({first_few(names)})")]
        if names
        else []
    )
