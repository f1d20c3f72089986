"""One pass over a record: reading it, ordering it, and feeding it to the engines."""

from array import array
from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from chessrate.formats.people.starting_list import NO_LIST, StartingList
from chessrate.games.batches import BatchReader
from chessrate.games.pool import Pool
from chessrate.model.errors import InputError
from chessrate.model.game_record import DAY, moment
from chessrate.model.identity import People
from chessrate.model.pool import Batch, Initial
from chessrate.replay.continuation import Continuation
from chessrate.replay.ledger import Engine
from chessrate.replay.long_matches import MainOpponents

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


Kind = TypeVar("Kind", bound=Engine)
Answer = TypeVar("Answer")
MakeEngines = Callable[[People, dict[int, Initial]], Sequence[Kind]]


class Replay(NamedTuple):
    """Everything that a pass needs."""

    pool: Pool
    start: StartingList = NO_LIST
    until: date | None = None
    on_games: Callable[[int], None] | None = None
    with_occasions: bool = False


class Finished(NamedTuple, Generic[Kind]):
    engines: Sequence[Kind]
    reader: BatchReader
    continuation: Continuation
    opponents: MainOpponents


def replay(plan: Replay, make_engines: MakeEngines[Kind]) -> Finished[Kind]:
    def play(
        reader: BatchReader, continuation: Continuation, batches: Iterable[Batch]
    ) -> Finished[Kind]:
        engines = make_engines(reader.people, continuation.initial)
        feeders = [Recent(engine) for engine in engines]
        opponents = MainOpponents()
        for batch in batches:
            opponents.count(batch, len(reader.people.names))
            for each in feeders:
                each.play(batch)
            if plan.on_games:
                plan.on_games(engines[0].ledger.games)
        for each in feeders:
            each.finish()
        return Finished(engines, reader, continuation, opponents)

    return with_new_games(plan, play)


def with_new_games(
    plan: Replay, use: Callable[[BatchReader, Continuation, Iterable[Batch]], Answer]
) -> Answer:
    """Those that the starting list has not rated, up to the last day that is wanted."""

    def read(reader: BatchReader, batches: Iterable[Batch]) -> Answer:
        continuation = Continuation(plan.start, reader.people)
        batches = _up_to(plan.until, batches) if plan.until else batches
        return use(reader, continuation, continuation.new_games(batches))

    return plan.pool.read(
        read, with_occasions=plan.with_occasions or bool(plan.start.last_day_games)
    )


def _up_to(last_day: date, batches: Iterable[Batch]) -> Iterator[Batch]:
    for batch in batches:
        if not batch.when[-1]:
            raise InputError("A list as of a day needs games with dates.", "until")
        if end := bisect_left(batch.when, moment(last_day, DAY)):
            yield batch.part(0, end)
