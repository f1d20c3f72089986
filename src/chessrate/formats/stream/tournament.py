"""A tournament's games, as part of a longer record."""

from collections import defaultdict
from collections.abc import Iterator

from chessrate.formats.stream.context import Context
from chessrate.model.notes import WARNING, warning
from chessrate.model.pool import Batch, moment
from chessrate.model.tournament import BLACK, BY_SCORE, WHITE, Cell, Tournament


def tournament_batch(tournament: Tournament, context: Context) -> Batch:
    sides = {each.number: context.side(each.name, each.fide_id) for each in tournament.players}
    named = [side for side in sides.values() if side >= 0]
    if len(set(named)) < len(named):
        text = f"Players of {tournament.name} who share a name are taken as one."
        context.notes.append(warning("shared-name", text))
    # A warning with a remedy is about one of `rate`'s options.
    context.notes += [n for n in tournament.notes if n.level == WARNING and not n.remedy]
    rating = {each.number: each.listing.rating for each in tournament.players}
    context.has_ratings |= any(rating.values())

    games = sorted(_games(tournament), key=lambda game: game[2].round or 0)
    # A round with no date of its own has the latest date before it, which keeps the order.
    when, latest = [], moment(tournament.start)
    for _, _, cell, _ in games:
        latest = max(latest, moment(tournament.round_dates.get(cell.round or 0)))
        when.append(latest)
    batch = Batch(
        [sides[first] for first, *_ in games],
        [sides[second] for _, second, *_ in games],
        [context.score_of((cell.outcome, other.outcome)) for *_, cell, other in games],
        when,
        neutral=[(cell.colour, other.colour) != (WHITE, BLACK) for *_, cell, other in games],
        ratings=[(rating[first], rating[second]) for first, second, *_ in games],
    )
    return context.rated_only(batch)


def _games(tournament: Tournament) -> Iterator[tuple[int, int, Cell, Cell]]:
    """Both numbers and both cells. White is first, or else the lower number."""
    cells: defaultdict[tuple[int, int, int | None], list[Cell]] = defaultdict(list)
    numbers = {player.number for player in tournament.players}
    for player in tournament.players:
        for cell in player.cells:
            if cell.opponent in numbers:
                cells[player.number, cell.opponent, cell.round].append(cell)
    for (number, opponent, round_number), own in cells.items():
        others = cells.get((opponent, number, round_number), [])
        for cell, other in zip(own, others + own[len(others) :], strict=False):
            if len(own) != 1 or len(others) != 1:
                # Several games of one pair need not be in the same order on both sides.
                other = other._replace(outcome=BY_SCORE[1 - cell.outcome.points])
            is_coloured = {cell.colour, other.colour} == {WHITE, BLACK}
            if cell.colour == WHITE if is_coloured else number < opponent:
                yield number, opponent, cell, other
