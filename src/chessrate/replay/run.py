"""One pass over a record: reading it, ordering it, and feeding it to the engines."""

from array import array
from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from chessrate.formats.files.source import Source
from chessrate.formats.people.starting_list import StartingList
from chessrate.formats.stream.context import Context
from chessrate.formats.stream.files import game_files
from chessrate.model.errors import InputError
from chessrate.model.pool import DAY, Batch, Initial, Roster, moment
from chessrate.replay.continuation import Continuation
from chessrate.replay.ledger import Engine
from chessrate.replay.long_matches import MainOpponents
from chessrate.replay.order import OutOfOrder, as_they_come, sorted_games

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
MakeEngines = Callable[[Roster, dict[int, Initial]], Sequence[Kind]]
_GAMES_BETWEEN_REPORTS = 50_000


class Replay(NamedTuple):
    """Everything that a pass needs. Each pass gives each player the same index."""

    sources: Sequence[Source]
    reading: Context
    """The settings for reading, with a roster that is never used itself."""
    aliases: Mapping[str, str]
    start: StartingList
    on_games: Callable[[int], None]
    until: date | None = None
    is_in_order: bool = True
    """False once a pass has found that the record needs sorting."""
    spare_aliases: Mapping[str, str] = {}
    """A club's, which need not fit anybody in these files."""


class Finished(NamedTuple, Generic[Kind]):
    engines: Sequence[Kind]
    context: Context
    carry: Continuation
    is_in_order: bool
    opponents: MainOpponents


def replay(plan: Replay, make_engines: MakeEngines[Kind]) -> Finished[Kind]:
    run = partial(_pass, plan, make_engines)
    return _in_order(run) if plan.is_in_order else run(may_stream=False)


def with_batches(plan: Replay, use: Callable[[Context, Iterable[Batch]], Answer]) -> Answer:
    def run(*, may_stream: bool) -> Answer:
        context, _, batches = _read(plan, may_stream=may_stream)
        return use(context, batches)

    return _in_order(run)


def first_ratings(plan: Replay) -> dict[int, float]:
    """The earliest rating that the files give each player."""
    return with_batches(
        plan._replace(reading=replace(plan.reading, wants_ratings=True)), earliest_ratings
    )


def _in_order(run: Callable[..., Answer]) -> Answer:
    """A record is streamed for as long as it proves to be in order. Anything else is sorted."""
    try:
        return run(may_stream=True)
    except OutOfOrder:
        return run(may_stream=False)


def _pass(plan: Replay, make_engines: MakeEngines[Kind], *, may_stream: bool) -> Finished[Kind]:
    context, carry, batches = _read(plan, may_stream=may_stream)
    engines = make_engines(context.roster, carry.initial)
    feeders = [Recent(engine) for engine in engines]
    opponents = MainOpponents()
    for batch in batches:
        opponents.count(batch, len(context.roster.names))
        for each in feeders:
            each.play(batch)
        plan.on_games(engines[0].ledger.games)
    for each in feeders:
        each.finish()
    context.roster.close()
    return Finished(engines, context, carry, may_stream, opponents)


def earliest_ratings(_: Context, batches: Iterable[Batch]) -> dict[int, float]:
    ratings: dict[int, float] = {}
    for batch in batches:
        for game in zip(batch.first, batch.second, batch.ratings or (), strict=True):
            for player, rating in zip(game[:2], game[2], strict=True):
                if rating:
                    ratings.setdefault(player, rating)
    return ratings


def _read(plan: Replay, *, may_stream: bool) -> tuple[Context, Continuation, Iterator[Batch]]:
    roster = Roster(plan.aliases, plan.spare_aliases)
    context = replace(plan.reading, roster=roster, notes=[], placeholders={}, bracketed={})
    carry = Continuation(plan.start, context.roster)
    files = game_files(plan.sources, context)
    batches: Iterable[Batch]
    if may_stream:
        batches = as_they_come(files, roster)
    else:
        batches = (
            part
            for whole in sorted_games(files, context.notes)
            for part in whole.in_parts(_GAMES_BETWEEN_REPORTS)
        )
    return context, carry, carry.new_games(_up_to(plan.until, batches) if plan.until else batches)


def _up_to(last_day: date, batches: Iterable[Batch]) -> Iterator[Batch]:
    for batch in batches:
        if not batch.when[-1]:
            raise InputError("A list as of a day needs games with dates.", "until")
        if end := bisect_left(batch.when, moment(last_day, DAY)):
            yield batch.part(0, end)
