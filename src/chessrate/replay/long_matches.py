"""Finding the pairs who played a long match, in memory that does not grow with the record."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain

from chessrate.model.pool import Batch
from chessrate.replay.ledger import Ledger
from chessrate.systems.fitting import Meetings
from chessrate.systems.matches import LONG_MATCH, meetings_of

# A match is nearly all of one side's games. Two rivals in a club also meet the others.
_MOSTLY = 0.8
# A larger pool is an archive, in which the vote would take a tenth of the time.
_LARGEST_POOL = 5000

Pair = tuple[int, int]


class MainOpponents:
    """Boyer and Moore's majority vote, among each side's opponents."""

    def __init__(self) -> None:
        self._opponents: list[int] = []
        self._leads: list[int] = []

    def count(self, batch: Batch, sides: int) -> None:
        opponents, leads = self._opponents, self._leads
        if sides > _LARGEST_POOL:
            self._opponents, self._leads = [], []
            return
        for column in opponents, leads:
            column += [0] * (sides - len(column))
        for side, opponent in chain(
            zip(batch.first, batch.second, strict=True), zip(batch.second, batch.first, strict=True)
        ):
            if not leads[side]:
                opponents[side], leads[side] = opponent, 1
            elif opponents[side] == opponent:
                leads[side] += 1
            else:
                leads[side] -= 1

    def possible_matches(self, ledger: Ledger) -> set[Pair]:
        """Whatever the order, an opponent's lead is at least their games less all the others."""
        return {
            (min(side, opponent), max(side, opponent))
            for side, (opponent, lead) in enumerate(zip(self._opponents, self._leads, strict=True))
            if lead + 1 > (2 * _MOSTLY - 1) * max(LONG_MATCH, ledger.games_of(side))
        }


def long_matches(
    pairs: Collection[Pair], ledger: Ledger, batches: Iterable[Batch]
) -> dict[Pair, Meetings]:
    """Those of `pairs` that are long matches, each with the games of its first side."""
    scores: dict[Pair, Counter[float]] = {pair: Counter() for pair in sorted(pairs)}
    for batch in batches:
        for game, (first, second, score) in enumerate(zip(*batch[:3], strict=True)):
            if (pair := (min(first, second), max(first, second))) in scores:
                # As in `fit`, what a penalty keeps from both sides is shared.
                lead = score - batch.second_score(game)
                scores[pair][(1 + (lead if first < second else -lead)) / 2] += 1
    return {
        pair: meetings_of(list(own.elements()))
        for pair, own in scores.items()
        if own.total() >= max(LONG_MATCH, _MOSTLY * min(map(ledger.games_of, pair)))
    }
