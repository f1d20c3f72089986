"""Finding the pairs who played a long match, in memory that does not grow with the record."""

from array import array
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from chessrate.model.pool import Batch
from chessrate.replay.ledger import Ledger
from chessrate.systems.match_statistics import Meetings
from chessrate.systems.matches import LONG_MATCH, meetings_of

# A match is nearly all of one side's games. Two rivals in a club also meet the others.
_MOSTLY = 0.8
# A larger pool is an archive, in which the vote would take a tenth of the time.
_LARGEST_POOL = 5000

Pair = tuple[int, int]


class MainOpponents:
    """Boyer and Moore's majority vote, among each side's opponents."""

    def __init__(self) -> None:
        self._opponents, self._leads = array("i"), array("i")

    def count(self, batch: Batch, sides: int) -> None:
        for column in self._opponents, self._leads:
            if sides > _LARGEST_POOL:
                del column[:]
            else:
                column.extend([0] * (sides - len(column)))
        if self._leads:
            _vote(self._opponents, self._leads, batch.first, batch.second)
            _vote(self._opponents, self._leads, batch.second, batch.first)

    def possible_matches(self, ledger: Ledger) -> set[Pair]:
        """Whatever the order, an opponent's lead is at least their games less all the others."""
        return {
            (min(side, opponent), max(side, opponent))
            for side, (opponent, lead) in enumerate(zip(self._opponents, self._leads, strict=True))
            if lead + 1 > (2 * _MOSTLY - 1) * max(LONG_MATCH, ledger.games_of(side))
        }


def _vote(
    opponents: "array[int]", leads: "array[int]", sides: Sequence[int], others: Sequence[int]
) -> None:
    for game in range(len(sides)):
        side, opponent = sides[game], others[game]
        if not leads[side]:
            opponents[side], leads[side] = opponent, 1
        else:
            leads[side] += 1 if opponents[side] == opponent else -1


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
