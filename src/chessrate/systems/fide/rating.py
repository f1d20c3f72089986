"""One player's FIDE result for a period, or for several in a row."""

from collections.abc import Sequence
from dataclasses import replace

from chessrate.model.results import Result, counted_row, uncounted_row
from chessrate.systems.fide import notes, working
from chessrate.systems.fide.change import successive_changes
from chessrate.systems.fide.first_rating import first_rating
from chessrate.systems.fide.period import Entrant, Period
from chessrate.systems.fide.tables import performance


def rate(player: Entrant, *periods: Period, explain: bool = False) -> Result:
    """The result. With `explain` it carries the working and what was assumed."""
    pooled = periods[-1]._replace(events=[event for each in periods for event in each.events])
    games = (game for event in pooled.events for game in event.games)
    performed = performance(games, pooled.unrated_as)
    rp = performed.rating if performed else None
    if player.rating is None:
        result = _first_rating(pooled, rp, explain)
    else:
        result = _change(player, player.rating, periods, rp, explain)
    if explain and performed:
        return replace(result, steps=(*result.steps, working.of_performance(performed)))
    return result


def _change(
    player: Entrant, rating: int, periods: Sequence[Period], rp: int | None, explain: bool
) -> Result:
    changes = list(successive_changes(player, rating, periods))
    events = [event for change in changes for event in change.events]
    rows = [
        uncounted_row(line.game, line.left_out)
        if line.left_out
        else counted_row(line.game, line.expected / 100, event.k * line.surplus / 100)
        for event in events
        for line in event.games
    ]
    expected = sum([line.expected for event in events for line in event.games])
    last = changes[-1]
    never_rated = player.borrowed_from_standard and not any(row.counted for row in rows)
    explained = list(zip(periods, changes, strict=True)) if explain else []
    return Result(
        system="fide",
        kind=periods[-1].kind,
        rating=rating,
        change=sum([change.hundredths for change in changes]) / 100,
        new_rating=None if never_rated else last.new_rating,
        new_rating_exact=(100 * (last.rating + last.rise) + last.hundredths) / 100,
        k=events[-1].k,
        score=sum([row.score for row in rows if row.counted]),
        expected=expected / 100,
        performance=rp,
        games=tuple(rows),
        messages=tuple(note for each in explained for note in notes.on_change(player, *each)),
        steps=tuple(working.of_changes(explained)),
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
