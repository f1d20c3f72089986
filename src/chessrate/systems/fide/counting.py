"""Which of an event's games are rated."""

from chessrate.model.game import UNRATED_OPPONENT, Game
from chessrate.systems.fide.editions import Rules
from chessrate.systems.fide.period import Event
from chessrate.systems.fide.time_limits import too_fast_for_standard


def reasons_left_out(event: Event, rating: int | None, kind: str, rules: Rules) -> list[str | None]:
    """For each game, why it is not rated, or None if it is."""
    reasons = [_reason(game, event, rating, kind, rules) for game in event.games]
    if event.match_length is None:
        return reasons
    # 6 (1 March 2024): a match needs two rated players, and ends for rating once it is decided.
    if rating is None:
        return ["a match with an unrated player" for _ in event.games]
    score = 0.0
    for played, game in enumerate(event.games):
        if max(score, played - score) > event.match_length / 2:
            reasons[played] = "the match was already decided"
        score += game.points
    return reasons


def _reason(game: Game, event: Event, rating: int | None, kind: str, rules: Rules) -> str | None:
    if game.left_out:
        return game.left_out
    # 8.3.1 and 8.2 (1 March 2024)
    if game.opponent is None:
        return UNRATED_OPPONENT
    if rules.mismatch_unrated and rating is not None:
        gap = abs(rating - game.opponent)
        if gap >= 600 and max(rating, game.opponent) > 2600:
            return "a gap of 600 or more with a player above 2600"
    if event.time_control and kind == "standard" and rules.time_limits_known:
        highest = max(rating or 0, game.opponent)
        return too_fast_for_standard(event.time_control, highest, approved_fast=event.approved_fast)
    return None
