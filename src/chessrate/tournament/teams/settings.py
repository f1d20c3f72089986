"""What an organiser may say about teams. Each overrules the file."""

from collections.abc import Sequence
from typing import NamedTuple

from chessrate.model import checks
from chessrate.model.league import Worth
from chessrate.model.numbers import read_number

PERFORMANCE, PERCENTAGE = "performance", "percentage"


class TeamSettings(NamedTuple):
    individual: bool = False
    top: int | None = None
    """How many of a school's players count."""
    rank_by: str | None = None
    match_points: tuple[float, float, float] | None = None
    team_bye: Worth | None = None
    withdrawn_team: Sequence[str] = ()
    board_prizes: str | None = None
    min_games: int | None = None


def _points(value: object, what: str, example: str) -> list[float]:
    parts = value.replace(",", " ").split() if isinstance(value, str) else value
    numbers = [read_number(str(each)) for each in parts] if isinstance(parts, (list, tuple)) else []
    points = [each for each in numbers if each is not None and 0 <= each < 1000]
    if not len(numbers) == len(points) == example.count(",") + 1:
        raise checks.refusal(what, f"points, like {example}", value)
    return points


def read_match_points(
    value: object, what: str, example: str = "2,1,0"
) -> tuple[float, float, float]:
    win, draw, loss = _points(value, what, example)
    if not (win >= draw >= loss and win > loss):
        raise checks.refusal(what, "for a win, a draw and a loss, in that order", value)
    return win, draw, loss


def read_worth(value: object, what: str) -> Worth:
    return Worth(*_points(value, what, "1,2"))
