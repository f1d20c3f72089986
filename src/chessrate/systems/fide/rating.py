"""One player's FIDE result for a period."""

from dataclasses import replace

from chessrate.model.results import Result, counted_row, uncounted_row
from chessrate.systems.fide import notes, working
from chessrate.systems.fide.change import period_change
from chessrate.systems.fide.first_rating import first_rating
from chessrate.systems.fide.period import Entrant, Period
from chessrate.systems.fide.tables import performance


def rate(player: Entrant, period: Period, *, explain: bool = False) -> Result:
    """The result. With `explain` it carries the working and what was assumed."""
    games = (game for event in period.events for game in event.games)
    performed = performance(games, period.unrated_as)
    rp = performed.rating if performed else None
    if player.rating is None:
        result = _first_rating(period, rp, explain)
    else:
        result = _change(player, player.rating, period, rp, explain)
    if explain and performed:
        return replace(result, steps=(*result.steps, working.of_performance(performed)))
    return result


def _change(player: Entrant, rating: int, period: Period, rp: int | None, explain: bool) -> Result:
    change = period_change(player, rating, period)
    rows = [
        uncounted_row(line.game, line.left_out)
        if line.left_out
        else counted_row(line.game, line.expected / 100, event.k * line.surplus / 100)
        for event in change.events
        for line in event.games
    ]
    expected = sum([line.expected for event in change.events for line in event.games])
    never_rated = player.borrowed_from_standard and not change.games_counted
    return Result(
        system="fide",
        kind=period.kind,
        rating=rating,
        change=change.hundredths / 100,
        new_rating=None if never_rated else change.new_rating,
        new_rating_exact=(100 * (rating + change.rise) + change.hundredths) / 100,
        k=change.events[-1].k,
        score=sum([row.score for row in rows if row.counted]),
        expected=expected / 100,
        performance=rp,
        games=tuple(rows),
        messages=tuple(notes.on_change(player, period, change)) if explain else (),
        steps=tuple(working.of_change(period, change)) if explain else (),
    )


def _first_rating(period: Period, rp: int | None, explain: bool) -> Result:
    first = first_rating(period)
    return Result(
        system="fide",
        kind=period.kind,
        rating=None,
        change=None,
        new_rating=first.new_rating,
        new_rating_exact=first.new_rating,
        k=None,
        score=sum([game.points for game in first.pool]),
        expected=None,
        performance=rp,
        games=tuple(
            uncounted_row(game, reason) if reason else counted_row(game, None, None)
            for game, reason in first.games
        ),
        messages=tuple(notes.on_first_rating(period, first)) if explain else (),
        steps=tuple(working.of_first_rating(period, first)) if explain else (),
    )
