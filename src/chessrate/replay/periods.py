"""Glicko-2's rating periods, numbered so that each is one more than the last."""

from chessrate.model.game_record import DAY, day_at

CALENDAR_PERIODS = ("day", "week", "month", "year")
PERIODS = ("game", *CALENDAR_PERIODS, "season", "all")


def time_at(when: int, period: str) -> float | None:
    """In days if each game is a period, and None where there is no date."""
    if period == "game" or not (day := day_at(when)):
        return when / DAY or None
    return {
        "day": day.toordinal(),
        "week": (day.toordinal() - 1) // 7,
        "month": 12 * day.year + day.month,
        "year": day.year,
    }[period]
