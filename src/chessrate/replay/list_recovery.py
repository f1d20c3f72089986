"""What a starting list does not say, worked out from the games that it covers."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from chessrate.formats.people.saved_state import read_state
from chessrate.formats.people.starting_list import StartingList, StartingRow
from chessrate.games.batches import BatchReader
from chessrate.model.errors import InputError
from chessrate.model.game_record import day_at
from chessrate.model.history_results import Standing
from chessrate.model.names import name_key
from chessrate.model.pool import Batch
from chessrate.model.words import count
from chessrate.replay.continuation import Continuation
from chessrate.replay.run import Replay

# With fewer, or with fewer games than players, new games may give the same totals by chance.
_ENOUGH_PLAYERS = 4


def with_games_covered(plan: Replay) -> StartingList:
    """A list with no last day covers the record's first games if they give all its totals."""
    start = plan.start
    if start.last_day or not start.version or not any(row.initial.games for row in start.rows):
        return start
    found = plan.pool.read(partial(_covering, start))
    players = sum([row.initial.games > 0 for row in start.rows])
    if found.games_covered and not _ENOUGH_PLAYERS <= players <= found.games_covered:
        raise InputError(
            f"The starting list's totals are those of the first "
            f"{count(found.games_covered, 'game')}: it may have rated them, or they may be new.",
            "initial",
            remedy="Give the whole record in its place, or have them rated by deleting "
            "its columns 'List version' and 'Recent change'.",
        )
    if plan.until and found.last_day and plan.until < found.last_day:
        raise InputError(f"The starting list is of {found.last_day}: give a later day.", "until")
    return found


def _covering(start: StartingList, reader: BatchReader, batches: Iterable[Batch]) -> StartingList:
    people = reader.people
    lacking = +Counter(
        {
            (player, score): games
            for player, row in Continuation(start, people).initial.items()
            for score, games in zip((1, 0.5, 0), row.record, strict=True)
        }
    )
    left, games, found = lacking.total(), 0, start
    # It reads to the end, since only then is the record known to be in order.
    for batch in batches:
        for game in range(len(batch.when) if left else 0):
            results = [(each, batch.score[game]) for each in people.members(batch.first[game])]
            results += [(p, batch.second_score(game)) for p in people.members(batch.second[game])]
            if not all(map(lacking.get, results)):
                left = 0
                break
            lacking.subtract(results)
            left, games = left - len(results), games + 1
            if not left:
                found = start._replace(games_covered=games, last_day=day_at(batch.when[game]))
                break
    return found


def with_saved_states(
    start: StartingList, replayed: Iterable[Standing], *, needs_all: bool
) -> StartingList:
    """With the states from a replay of the list's own games, where that agrees with the list."""
    found = {name_key(each.name): each for each in replayed}

    def completed(row: StartingRow) -> StartingRow:
        standing, listed = found.get(name_key(row.name)), row.initial
        if listed.saved_state or not standing or standing.games > listed.games:
            return row
        period = read_state(standing.saved_state).open_period
        if period and any(period.edits(listed)[:3]):
            return row
        return row._replace(initial=listed._replace(saved_state=standing.saved_state))

    rows = list(map(completed, start.rows))
    if needs_all and not all(row.initial.saved_state for row in rows):
        return start
    return start._replace(rows=rows)
