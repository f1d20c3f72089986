"""The geometry of a chart of ratings over time, ready for a template to draw."""

import math
from collections.abc import Callable, Sequence
from datetime import date

from chessrate.model.history_results import Standing
from chessrate.reports.document import LineChart

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 720, 44, 40, 10, 22
_MOST_POINTS = 400


def rating_points(player: Standing, *, by_date: bool) -> list[tuple[float, float]]:
    """From the rating before the first game. A long history is thinned, but keeps its end."""
    course = player.course
    places = [point.date.toordinal() if by_date and point.date else point.game for point in course]
    points: list[tuple[float, float]] = [(places[0] - 1, course[0].rating - course[0].change)]
    points += zip(places, (point.rating for point in course), strict=True)
    return points[:: -math.ceil(len(points) / _MOST_POINTS)][::-1]


def spans_dates(players: Sequence[Standing]) -> bool:
    days = {point.date for player in players for point in player.course}
    return None not in days and len(days) > 2


def time_text(by_date: bool) -> Callable[[int], str]:
    return (lambda day: str(date.fromordinal(max(1, day)))) if by_date else "game {}".format


def rating_chart(title: str, players: Sequence[Standing], *, height: int) -> LineChart:
    by_date = spans_dates(players)
    lines = [(player.name, rating_points(player, by_date=by_date)) for player in players]
    return line_chart(title, lines, height=height, x_text=time_text(by_date))


def line_chart(
    title: str,
    lines: Sequence[tuple[str, Sequence[tuple[float, float]]]],
    *,
    height: int,
    x_text: Callable[[int], str],
    marks: Sequence[tuple[float, float, str]] = (),
) -> LineChart:
    xs, ys = zip(*(point for _, line in lines for point in line), strict=True)
    rough = max(1, max(ys) - min(ys)) / max(2, height // 60)
    step = next(
        size * 10**power for power in range(9) for size in (1, 2, 5) if size * 10**power >= rough
    )
    low, high = math.floor(min(ys) / step) * step, (math.floor(max(ys) / step) + 1) * step

    def across(x: float) -> float:
        return round(float(_LEFT + (x - first) / span * (_WIDTH - _LEFT - _RIGHT)), 1)

    def down(y: float) -> float:
        return round(float(_TOP + (high - y) / (high - low) * (height - _TOP - _BOTTOM)), 1)

    first, span = min(xs), max(xs) - min(xs) or 1
    ticks = sorted({round(first + span * quarter / 4) for quarter in range(5)})
    return LineChart(
        title,
        (_WIDTH, height),
        [(name, [(across(x), down(y)) for x, y in line]) for name, line in lines],
        [(across(x), x_text(x)) for x in ticks],
        [(down(y), str(y)) for y in range(low, high + 1, step)],
        [(across(x), down(y), label) for x, y, label in marks],
    )
