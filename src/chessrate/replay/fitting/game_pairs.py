"""Finding the games that engines played in pairs: one opening, once with each colour."""

from collections import defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

from chessrate.model.pool import Batch

Two = tuple[int, int]
"""Two players, with the lower index first."""


class _Game(NamedTuple):
    order: int
    white: int
    opening: str
    score: float
    """That of the player with the lower index."""


class GamePairs:
    """fastchess numbers each pair as a round, and writes its games as they finish.

    cutechess writes them together, but a round may hold many pairs, or half of one.
    """

    def __init__(self) -> None:
        self._waiting: dict[tuple[Two, object], deque[_Game]] = {}
        self._counts: defaultdict[Two, list[int]] = defaultdict(lambda: [0] * 5)
        self._games = 0

    def add(self, batch: Batch, scores: Sequence[float]) -> None:
        games = zip(batch.first, batch.second, scores, batch.occasion or (), strict=False)
        for white, black, score, occasion in games:
            if not occasion.has_colours:
                continue
            self._games += 1
            two, own = ((white, black), score) if white < black else ((black, white), 1 - score)
            key = two, (occasion.event, occasion.round, occasion.opening)
            waiting = self._waiting.setdefault(key, deque())
            if waiting and waiting[0].white != white:
                self._count(two, waiting.popleft().score + own)
                if not waiting:
                    del self._waiting[key]
            else:
                waiting.append(_Game(self._games, white, occasion.opening, own))

    def counts(self) -> dict[Two, list[int]]:
        """How many pairs the first of the two scored 0, 0.5, 1, 1.5 and 2 in. Ask only once."""
        previous: dict[Two, _Game] = {}
        left = sorted((game, two) for (two, _), own in self._waiting.items() for game in own)
        for game, two in left:
            earlier = previous.pop(two, None)
            if earlier and earlier.white != game.white and earlier.opening == game.opening:
                self._count(two, earlier.score + game.score)
            else:
                previous[two] = game
        return self._counts

    def _count(self, two: Two, score: float) -> None:
        self._counts[two][round(2 * score)] += 1
