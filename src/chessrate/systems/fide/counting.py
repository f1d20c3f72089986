"""Which games are rated, and on which list (1.1 and 1.2; rapid and blitz 1.1; 1 March 2024)."""

from chessrate.model.game import UNRATED_OPPONENT, Game
from chessrate.model.time_control import TimeControl, minutes_for_60_moves
from chessrate.model.words import figure
from chessrate.systems.fide.editions import Rules
from chessrate.systems.fide.period import Event

# The 45+30 of events that the Qualification Commission approves one by one, from January 2026.
_APPROVED_FAST_MINUTES = 75
MISMATCH_ABOVE = 2600


def kind_of(control: TimeControl) -> str | None:
    minutes = minutes_for_60_moves(control)
    if minutes >= 60:
        return "standard"
    if minutes > 10:
        return "rapid"
    return "blitz" if minutes > 3 else None


def too_fast_for_standard(
    control: TimeControl, highest_rating: float, *, approved_fast: bool = False
) -> str | None:
    """Why a game at this control cannot be rated as standard, if it cannot."""
    if (control.periods[0].moves or 30) < 30:
        return "the first period has fewer than 30 moves"
    needed = 120 if highest_rating >= 2400 else 90 if highest_rating >= 1800 else 60
    if approved_fast:
        needed = min(needed, _APPROVED_FAST_MINUTES)
    minutes = minutes_for_60_moves(control)
    if minutes < needed:
        return f"too fast: {figure(minutes)} minutes for 60 moves, where {needed} are needed"
    return None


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
        if gap >= 600 and max(rating, game.opponent) > MISMATCH_ABOVE:
            return "a gap of 600 or more with a player above 2600"
    if event.time_control and kind == "standard" and rules.time_limits_known:
        highest = max(rating or 0, game.opponent)
        return too_fast_for_standard(event.time_control, highest, approved_fast=event.approved_fast)
    return None
