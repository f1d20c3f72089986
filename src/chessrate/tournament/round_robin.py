"""What a round robin leaves out of its table: the rests, and whoever left it early."""

from collections import Counter
from collections.abc import Sequence

from chessrate.model import tournament as model
from chessrate.model.scoresheet import is_game
from chessrate.model.tournament import Player

LEAVING = "FIDE's General Regulations 6.6, and US Chess rule 30B (7th edition, 2019)"


def without_rests(player: Player) -> Player:
    """Programs write a rest as a bye, but everyone has one, and it scores nothing."""
    rests = (model.PAIRING_BYE, model.FULL_BYE, model.HALF_BYE)
    return player._replace(
        cells=tuple(
            c._replace(outcome=model.ABSENT) if c.outcome in rests else c for c in player.cells
        )
    )


def early_leavers(players: Sequence[Player], planned_rounds: int) -> list[Player]:
    """Those who left with under half of their games played. See `LEAVING`."""
    met = {p.number: Counter(c.opponent for c in p.cells if c.opponent) for p in players}
    most_meetings = max((times for own in met.values() for times in own.values()), default=1)
    cycle = len(players) - 1 + len(players) % 2
    cycles = max(most_meetings, planned_rounds // max(cycle, 1))
    games = cycles * (len(players) - 1)
    missing = {number: games - own.total() for number, own in met.items()}

    def has_left(player: Player) -> bool:
        outcomes = [cell.outcome for cell in player.cells if cell.opponent]
        if player.withdrawn or model.PENDING in outcomes:
            return player.withdrawn
        if own := missing[player.number]:
            # Theirs are the only games that were not played.
            return own > 1 and 2 * own == sum(missing.values())
        return outcomes[-1:] == [model.FORFEIT_LOSS]

    short = (p for p in players if 2 * sum(map(is_game, p.cells)) < games)
    return [player for player in short if len(players) > 2 and has_left(player)]
