"""Which of the six rating systems a time control belongs to (footnote 1, 26 July 2025)."""

from chessrate.model.time_control import TimeControl

OVER_THE_BOARD = ("regular", "quick", "blitz")
ONLINE = ("online-regular", "online-quick", "online-blitz")
KINDS = (*OVER_THE_BOARD, "dual", *ONLINE)


def total_time(control: TimeControl) -> float:
    """The minutes of every period, plus the seconds of delay or increment."""
    return sum(period.minutes for period in control.periods) + control.seconds_per_move


def kind_of(control: TimeControl, *, online: bool = False) -> str | None:
    """One of KINDS, or None where US Chess does not rate the game."""
    total, first_period = total_time(control), control.periods[0].minutes
    # The least first period is from the rulebook, 5C.
    if total < 5 or first_period < (3 if total <= 10 else 5):
        return None
    if total <= 10:
        kind = "blitz"
    elif total < 30:
        kind = "quick"
    else:
        kind = "dual" if total <= 65 and not online else "regular"
    return f"online-{kind}" if online else kind
