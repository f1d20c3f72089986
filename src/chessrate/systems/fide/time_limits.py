"""Which list a time control belongs to (1.1 and 1.2, and rapid and blitz 1.1; 1 March 2024)."""

from chessrate.model.time_control import TimeControl
from chessrate.model.words import figure

# The 45+30 of events that the Qualification Commission approves one by one, from January 2026.
_APPROVED_FAST_MINUTES = 75


def minutes_for_60_moves(control: TimeControl) -> float:
    minutes, moves = control.seconds_per_move, 0
    for period in control.periods:
        if moves < 60:
            minutes += period.minutes
        moves += period.moves or 60
    return minutes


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
