"""The games of a tournament file, round by round."""

from chessrate.formats.stream.context import Context
from chessrate.model.batch import Batch, moment
from chessrate.model.tournament import BLACK, WHITE, Tournament


def tournament_batch(tournament: Tournament, context: Context) -> Batch:
    sides = {
        player.number: context.side(player.name, may_be_team=False) for player in tournament.players
    }
    if len(set(sides.values())) < len(sides):
        context.notes.append(f"Players of {tournament.name} who share a name are taken as one.")
    colours = {
        (p.number, c.opponent, c.round): c.colour for p in tournament.players for c in p.cells
    }
    games = []
    for player in tournament.players:
        for cell in player.cells:
            if cell.opponent is None or cell.opponent not in sides:
                continue
            # Each game has two cells. White's is used, or else that of the lower number.
            is_coloured = {
                cell.colour,
                colours.get((cell.opponent, player.number, cell.round)),
            } == {WHITE, BLACK}
            if cell.colour == WHITE if is_coloured else player.number < cell.opponent:
                score = context.score_of((cell.outcome, cell.outcome))
                games.append(
                    (
                        cell.round or 0,
                        sides[player.number],
                        sides[cell.opponent],
                        score,
                        not is_coloured,
                    )
                )
    games.sort(key=lambda game: game[0])
    # A round with no date of its own has the latest date before it, which keeps the order.
    when, latest = [], moment(tournament.start)
    for game in games:
        latest = max(latest, moment(tournament.round_dates.get(game[0])))
        when.append(latest)
    _, first, second, scores, neutral = zip(*games, strict=True) if games else ((),) * 5
    return context.rated_only(Batch(first, second, scores, when, neutral=neutral))
