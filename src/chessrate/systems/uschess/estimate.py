"""One player's estimate: a single pass, against the opponents' ratings as given."""

from collections.abc import Sequence

from chessrate.model.game import UNRATED_OPPONENT, Game
from chessrate.model.results import Result
from chessrate.systems.uschess.entrant import Conditions, Entrant
from chessrate.systems.uschess.one_pass import one_pass
from chessrate.systems.uschess.outcome import Outcome
from chessrate.systems.uschess.result import result_of, unchanged
from chessrate.systems.uschess.start import starting_point


def estimate(
    entrant: Entrant, games: Sequence[Game], conditions: Conditions, *, explain: bool = False
) -> Result:
    # An unrated opponent's rating comes from their other games, which one player's list lacks.
    games = [game if game.opponent else game._replace(left_out=UNRATED_OPPONENT) for game in games]
    rated = [game for game in games if not game.left_out]
    if not rated:
        return unchanged(entrant, games, conditions)
    start = starting_point(entrant, conditions)
    opponents = [game.opponent for game in rated if game.opponent]
    only_pass = one_pass(start, entrant.record, rated, opponents, conditions)
    return result_of(Outcome(entrant, conditions, start, rated, only_pass), games, explain=explain)
