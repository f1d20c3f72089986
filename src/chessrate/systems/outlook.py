"""What the games still to be played would do, under any system."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from chessrate.model import limits
from chessrate.model.errors import InputError
from chessrate.model.game import BYE, Game
from chessrate.model.numbers import round_half_up
from chessrate.model.results import Finish, Outlook, PendingGame, Prospect, Result
from chessrate.systems.chances import Prospects, on_unrated, speed_of, unsettled

RateWith = Callable[[Sequence[Game]], Result]
"""Rates the games already played, followed by the ones that it is given."""


def with_pending(
    result: Result, rate_with: RateWith, games: Iterable[Game], target: float | None
) -> Result:
    pending = [game for game in games if game.score is None]
    if len(pending) > limits.PENDING_GAMES:
        raise InputError(f"Give at most {limits.PENDING_GAMES} games with no result.", "games")
    if not pending and target is None:
        return result
    counting = [game for game in pending if rate_with([game._replace(score=0.5)]).games[-1].counted]
    played = [Game(g.opponent, g.score, colour=g.colour) for g in result.games if g.reason != BYE]
    prospects = Prospects(result.rating, played, counting, speed_of(result.kind))
    notes = []
    if counting and not (result.rating and all(game.opponent for game in counting)):
        notes.append(on_unrated("an unrated player", prospects.unrated))
    return replace(
        result,
        pending=tuple(_pending_game(rate_with, game) for game in pending),
        outlook=_outlook(rate_with, counting, prospects.by_score(), target),
        messages=(*result.messages, *notes),
    )


def _pending_game(rate_with: RateWith, game: Game) -> PendingGame:
    """A win, a draw and a loss in the game, as if it were the next one played."""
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


def _outlook(
    rate_with: RateWith, counting: Sequence[Game], chances: Sequence[float], target: float | None
) -> Outlook:
    """Each system's result goes by the total score, so one way of making each score will do."""
    results = [rate_with(scoring(counting, halves)) for halves in range(2 * len(counting) + 1)]
    finishes = [
        Finish(each.change, each.new_rating, n / 2, chances[n]) for n, each in enumerate(results)
    ]
    reaching = [each.chance for each in finishes if (each.new_rating or 0) >= (target or 0)]
    is_settled = len(reaching) in (0, len(finishes))
    target_chance = float(bool(reaching)) if is_settled else unsettled(sum(reaching))

    def least_score_for(rating: float | None) -> float | None:
        enough = (each.score for each in finishes if rating and (each.new_rating or 0) >= rating)
        return next(enough, None)

    return Outlook(
        games=len(counting),
        finishes=tuple(finishes),
        break_even=least_score_for(round_half_up(results[0].rating or 0)),
        target=target,
        target_score=least_score_for(target),
        target_chance=None if target is None else target_chance,
    )


def scoring(games: Sequence[Game], halves: int) -> list[Game]:
    """`games`, with results that add up to `halves` half points: draws, then any decisive games."""
    surplus = halves - len(games)
    scores = [0.5] * (len(games) - abs(surplus)) + [float(surplus > 0)] * abs(surplus)
    return [game._replace(score=score) for game, score in zip(games, scores, strict=True)]
