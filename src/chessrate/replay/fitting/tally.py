"""One pass over a pool, which keeps only what a fit needs."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from chessrate.games.batches import BatchReader
from chessrate.model.pool import Batch
from chessrate.replay.fitting.game_pairs import GamePairs, Two
from chessrate.replay.fitting.meetings import Rows, add_games, row_key
from chessrate.systems.match_statistics import counted

# A larger pool is no engine test.
_MOST_PLAYERS_IN_PAIRS = 100
# With fewer, the pairs say too little of their own spread.
_LEAST_PAIRS_FOR_MARGINS = 10


class Tally(NamedTuple):
    reader: BatchReader
    rows: Rows
    """Where two played in pairs, `squares` is what gives single games the pairs' variance."""
    results: list[int]
    """The losses, draws and wins of whichever side has the lower index."""
    pairs: dict[Two, list[int]]
    """Only for those who played most of their games in pairs."""


def tally(reader: BatchReader, batches: Iterable[Batch]) -> Tally:
    rows, places, finder = Rows(), dict[int, int](), GamePairs()
    for batch in batches:
        # What a penalty keeps from both sides is shared: only the difference tells of strength.
        scores = batch.score
        if batch.withheld:
            scores = [own + kept / 2 for own, kept in zip(scores, batch.withheld, strict=True)]
        colours = list(map(attrgetter("has_colours"), batch.occasion or ()))
        if batch.neutral:
            colours = [
                has and not neutral for has, neutral in zip(colours, batch.neutral, strict=True)
            ]
        add_games(rows, places, batch.first, batch.second, scores, colours)
        if len(reader.people.names) <= _MOST_PLAYERS_IN_PAIRS:
            finder.add(batch, scores)
    # A draw is the only result whose square is less than itself, by a quarter.
    draws = round(4 * (sum(rows.score) - sum(rows.squares)))
    wins = round(sum(rows.score) - draws / 2)
    results = [round(sum(rows.games)) - draws - wins, draws, wins]
    pairs = {}
    is_small = len(reader.people.names) <= _MOST_PLAYERS_IN_PAIRS
    for two, counts in finder.counts().items() if is_small else ():
        row, met = places[row_key(*two)], counted(counts)
        if 4 * met.games >= rows.games[row]:
            pairs[two] = counts
            if met.games >= _LEAST_PAIRS_FOR_MARGINS:
                mean = rows.score[row] / rows.games[row]
                rows.squares[row] = rows.games[row] * (mean**2 + 2 * met.variance)
    return Tally(reader, rows, results, pairs)
