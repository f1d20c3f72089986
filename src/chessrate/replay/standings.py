"""A ledger as a leaderboard."""

from collections.abc import Callable

from chessrate.model.history_results import Standing
from chessrate.replay.ledger import Ledger
from chessrate.systems.glicko2 import PROVISIONAL_FROM, Rating


def ranking(ledger: Ledger) -> list[int]:
    """Everyone who played, or came with a rating: best first."""
    players = [p for p in range(len(ledger.ratings)) if ledger.games_of(p) or p in ledger.initial]
    return sorted(players, key=ledger.ratings.__getitem__, reverse=True)


def standing(
    ledger: Ledger, player: int, place: int, state_of: Callable[[int], Rating] | None
) -> Standing:
    state = state_of(player) if state_of else None
    return Standing(
        place=place,
        name=ledger.roster.names[player],
        rating=ledger.ratings[player],
        games=ledger.games_of(player),
        wins=ledger.wins[player],
        draws=ledger.draws[player],
        losses=ledger.losses[player],
        career_games=ledger.career_games(player),
        peak=ledger.peaks[player],
        recent_change=ledger.recent_change(player),
        deviation=state.deviation if state else None,
        volatility=state.volatility if state else None,
        provisional=state.deviation >= PROVISIONAL_FROM if state else False,
        course=tuple(ledger.courses.get(player, ())),
    )
