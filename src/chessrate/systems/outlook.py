"""What the games still to be played would do, under any system."""

from collections.abc import Callable, Sequence

from chessrate.model.game import Game
from chessrate.model.results import PendingGame, Prospect, Result

RateWith = Callable[[Sequence[Game]], Result]
"""Rates the games already played, followed by the ones that it is given."""


def pending_games(rate_with: RateWith, pending: Sequence[Game]) -> tuple[PendingGame, ...]:
    """A win, a draw and a loss in each game, as if it were the next one played."""
    return tuple(_pending_game(rate_with, game) for game in pending)


def _pending_game(rate_with: RateWith, game: Game) -> PendingGame:
    win, draw, loss = (rate_with([game._replace(score=score)]) for score in (1.0, 0.5, 0.0))
    return PendingGame(
        opponent=game.opponent,
        opponent_name=game.opponent_name,
        round=game.round,
        expected=draw.games[-1].expected,
        win=Prospect(win.change, win.new_rating),
        draw=Prospect(draw.change, draw.new_rating),
        loss=Prospect(loss.change, loss.new_rating),
    )
