"""The games of a tournament that has a row for each player."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from chessrate.model.game_record import GameRecord, Side
from chessrate.model.identity import told_apart
from chessrate.model.ids import FIDE, UNNAMED
from chessrate.model.place import Place
from chessrate.model.tournament import BLACK, BY_SCORE, WHITE, Cell, Player, Tournament


def sides_of(tournaments: Sequence[Tournament]) -> list[dict[int, Side]]:
    """Each tournament's players, by number."""
    events = [list(map(_side, each.players)) for each in tournaments]
    return [
        {side.number or 0: renamed.get(side, side) for side in sides}
        for sides, renamed in zip(events, told_apart(events), strict=True)
    ]


def _side(player: Player) -> Side:
    ids = (f"{code} {each}" for code, each in player.ids.items() if code not in (FIDE, UNNAMED))
    return Side(
        player.name,
        player.listing.rating,
        player.fide_id,
        number=player.number,
        member_id=next(ids, ""),
    )


def games_of(tournament: Tournament, sides: Mapping[int, Side]) -> Sequence[GameRecord]:
    """Round by round. One with no date of its own comes after the latest date before it."""
    games, latest = [], tournament.start
    for player, opponent, cell, other in sorted(_pairs(tournament), key=lambda p: p[2].round or 0):
        day = tournament.round_dates.get(cell.round or 0)
        latest = max(filter(None, (latest, day)), default=None)
        has_colours = (cell.colour, other.colour) == (WHITE, BLACK)
        game = GameRecord(
            player.where.within(Place(tournament.file)),
            sides[player.number],
            sides[opponent.number],
            (cell.outcome, other.outcome),
            cell.round,
            latest if day else None,
            WHITE if has_colours else None,
            rough_day=latest,
            event=tournament.name,
            start=latest,
            end=tournament.end,
            left_out=cell.left_out,
            is_neutral=not has_colours,
        )
        games.append(game)
    return games


def _pairs(tournament: Tournament) -> Iterator[tuple[Player, Player, Cell, Cell]]:
    """White is first, or else the lower number."""
    cells: defaultdict[tuple[int, int, int | None], list[Cell]] = defaultdict(list)
    players = {player.number: player for player in tournament.players}
    for player in tournament.players:
        for cell in player.cells:
            if cell.opponent in players:
                cells[player.number, cell.opponent, cell.round].append(cell)
    for (number, opponent, round_number), own in cells.items():
        others = cells.get((opponent, number, round_number), [])
        for cell, other in zip(own, others + own[len(others) :], strict=False):
            if len(own) != 1 or len(others) != 1:
                # Several games of one pair need not be in the same order on both sides.
                other = other._replace(outcome=BY_SCORE[1 - cell.outcome.points])
            is_coloured = {cell.colour, other.colour} == {WHITE, BLACK}
            if cell.colour == WHITE if is_coloured else number < opponent:
                yield players[number], players[opponent], cell, other
