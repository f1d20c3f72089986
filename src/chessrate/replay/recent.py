"""The ratings as they stood a little before the record's end, which is not known in advance."""

from array import array
from bisect import bisect_left
from collections import deque

from chessrate.model.batch import DAY, Batch
from chessrate.replay.ledger import Engine

RECENT = 30
"""Days; or games, in a record with no dates."""


class Recent:
    """Feeds an engine, and copies its ratings at the start of each of the latest days.

    That costs nothing for each game, where a trail for each player would slow a replay by half.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._copies: deque[tuple[int, array[float]]] = deque()
        self._is_dated: bool | None = None

    def play(self, batch: Batch) -> None:
        ledger, size = self._engine.ledger, len(batch.when)
        if self._is_dated != bool(batch.when[-1]):
            self._is_dated = bool(batch.when[-1])
            self._copies.clear()
        first_game = ledger.games
        last = batch.when[-1] // DAY if self._is_dated else first_game + size - 1
        played = 0
        for day in range(last - RECENT + 1, last + 1):
            start = bisect_left(batch.when, day * DAY) if self._is_dated else day - first_game
            has_games = start >= 0 and (not self._is_dated or batch.when[start] // DAY == day)
            if has_games and not (self._copies and self._copies[-1][0] == day):
                if start > played:
                    self._engine.play(batch.part(played, start))
                played = start
                self._copies.append((day, ledger.ratings[:]))
        self._engine.play(batch.part(played, size))
        while self._copies[0][0] <= last - RECENT:
            self._copies.popleft()

    def finish(self) -> None:
        self._engine.finish()
        if self._copies:
            self._engine.ledger.earlier = self._copies[0][1]
