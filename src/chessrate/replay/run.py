"""One pass over a record: reading it, ordering it, and feeding it to the engines."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from chessrate.formats.source import Source
from chessrate.formats.stream.context import Context
from chessrate.formats.stream.files import game_files
from chessrate.model.batch import Batch
from chessrate.model.roster import Roster
from chessrate.replay.ledger import Engine, Initial
from chessrate.replay.order import OutOfOrder, as_they_come, sorted_games
from chessrate.replay.recent import Recent

Kind = TypeVar("Kind", bound=Engine)
_GAMES_BETWEEN_REPORTS = 50_000


class Replay(NamedTuple):
    """Everything that a pass needs. Each pass gives each player the same index."""

    sources: Sequence[Source]
    reading: Context
    """The settings for reading, with a roster that is never used itself."""
    aliases: Mapping[str, str]
    initial: Sequence[tuple[str, Initial]]
    on_games: Callable[[int], None]


class Finished(NamedTuple, Generic[Kind]):
    engines: Sequence[Kind]
    notes: list[str]


def replay(
    plan: Replay, make_engines: Callable[[Roster, dict[int, Initial]], Sequence[Kind]]
) -> Finished[Kind]:
    """One file is streamed for as long as it proves to be in order. Anything else is sorted."""
    try:
        return _pass(plan, make_engines, may_stream=True)
    except OutOfOrder:
        return _pass(plan, make_engines, may_stream=False)


def _pass(
    plan: Replay,
    make_engines: Callable[[Roster, dict[int, Initial]], Sequence[Kind]],
    *,
    may_stream: bool,
) -> Finished[Kind]:
    context = replace(plan.reading, roster=Roster(plan.aliases), notes=[])
    initial = {context.roster.player(name): each for name, each in plan.initial}
    engines = make_engines(context.roster, initial)
    files = game_files(plan.sources, context)
    batches: Iterable[Batch]
    if may_stream and len(files) == 1:
        batches = as_they_come(files[0])
    else:
        batches = (
            part
            for whole in sorted_games(files, context.notes)
            for part in whole.in_parts(_GAMES_BETWEEN_REPORTS)
        )
    feeders = [Recent(engine) for engine in engines]
    for batch in batches:
        for each in feeders:
            each.play(batch)
        plan.on_games(engines[0].ledger.games)
    for each in feeders:
        each.finish()
    return Finished(engines, context.all_notes())
