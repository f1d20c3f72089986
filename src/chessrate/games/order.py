"""A pool's games in order of date and time, without those that two files share."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from operator import gt, lt

from chessrate.games.batches import BatchReader
from chessrate.games.repeats import AMONG_PLAYERS, Meeting, find_repeats, meeting
from chessrate.model import limits
from chessrate.model.errors import over_limit
from chessrate.model.game_record import GameSource, ListedGames
from chessrate.model.notes import assumption
from chessrate.model.place import Place
from chessrate.model.pool import Batch

GAMES_IN_BATCH = 20_000
_FILLERS = {"neutral": False, "withheld": 0.0, "first_rating": None, "second_rating": None}
"""For a column that only some batches have. Any other such column is dropped."""


class OutOfOrder(Exception):
    """The games turn out to need sorting, so the pass must start again."""


def as_they_come(sources: Sequence[GameSource], reader: BatchReader) -> Iterator[Batch]:
    """A later file must start on a later day, since a day that two share may hold repeats."""
    latest = last_day = 0
    # A crosstable's games may be dated only by its event, which other files' days can fall in.
    if len(sources) > 1 and any(isinstance(each, ListedGames) for each in sources):
        raise OutOfOrder
    for source in sources:
        for batch in _in_long_runs(reader.batches(source)):
            if batch.when[0] < latest or sorted(batch.when) != [*batch.when]:
                raise OutOfOrder
            if len(sources) > 1 and not batch.when[0]:
                raise OutOfOrder
            latest = batch.when[-1]
            yield batch
        if reader.days and min(reader.days) <= last_day:
            raise OutOfOrder
        last_day = max([last_day, *reader.days])


def _in_long_runs(batches: Iterable[Batch]) -> Iterator[Batch]:
    """Reading and rating in short turns push each other out of the processor's cache."""
    run: list[Batch] = []
    games = 0
    for batch in batches:
        run.append(batch)
        games += len(batch.when)
        if games >= GAMES_IN_BATCH:
            yield joined(run)
            run, games = [], 0
    if run:
        yield joined(run)


def sorted_games(
    sources: Sequence[GameSource], reader: BatchReader, are_repeats: bool | None
) -> list[Batch]:
    files, total = [], 0
    for source in sources:
        batches = []
        for batch in reader.batches(source, to_compare=len(sources) > 1):
            total += len(batch.when)
            if total > limits.SORTED_GAMES:
                remedy = "Give the files, and the games in each, oldest first."
                raise over_limit(limits.SORTED_GAMES, "games that need sorting", remedy)
            batches.append(batch)
        if batches:
            files.append((source.place, _in_order(joined(batches))))
    wholes = [games for _, games in files]
    # Files cannot be compared until it is certain who is who.
    if len(sources) > 1 and not (reader.people.has_erred or reader.people.unclear):
        wholes = list(_each_once(files, reader, are_repeats))
    if len(wholes) < 2:
        return wholes
    if all(batch.when[-1] for batch in wholes):
        games = joined(wholes)
        return [games.picked(sorted(range(len(games.when)), key=games.when.__getitem__))]
    text = "Some files or sheets have no dates, so all are taken in the order given."
    reader.notes.append(assumption("order-of-files", text))
    return wholes


def _each_once(
    files: Sequence[tuple[Place, Batch]], reader: BatchReader, are_repeats: bool | None
) -> Iterator[Batch]:
    """A game counts only if none of the files that have it says otherwise."""
    lists = [list(meetings_in(place, games)) for place, games in files]
    repeats = find_repeats(lists, AMONG_PLAYERS, are_repeats, reader.notes)
    uncounted = {
        (file, index)
        for file, (_, games) in enumerate(files)
        for index, occasion in enumerate(games.occasion or ())
        if not occasion.counts
    }
    dropped = {*repeats, *uncounted, *(repeats[row] for row in uncounted & repeats.keys())}
    for file, (_, games) in enumerate(files):
        if kept := [index for index in range(len(games.when)) if (file, index) not in dropped]:
            yield games.picked(kept)


def meetings_in(place: Place, games: Batch) -> Iterator[Meeting]:
    for at, (line, occasion) in enumerate(zip(games.line or (), games.occasion or (), strict=True)):
        where = Place(place.file, place.sheet, line=line or None)
        players, points = (
            (games.first[at], games.second[at]),
            (games.score[at], games.second_score(at)),
        )
        yield meeting(where, players, points, games.when[at], occasion)


def joined(batches: Sequence[Batch]) -> Batch:
    if len(batches) == 1:
        return batches[0]

    def column(name: str) -> Iterable[object] | None:
        parts = [getattr(batch, name) for batch in batches]
        if all(part is None for part in parts) or (name not in _FILLERS and None in parts):
            return None
        filled = (
            part or [_FILLERS[name]] * len(batch.when)
            for part, batch in zip(parts, batches, strict=True)
        )
        return list(chain.from_iterable(filled))

    return Batch._make(map(column, Batch._fields))


def _in_order(games: Batch) -> Batch:
    """Ties keep the file's order, or its reverse if the file runs newest first."""
    when = games.when
    rises, falls = (sum(map(test, when, islice(when, 1, None))) for test in (lt, gt))
    if not falls:
        return games
    indexes = range(len(when) - 1, -1, -1) if falls > rises else range(len(when))
    return games.picked(sorted(indexes, key=when.__getitem__))
