"""Putting games in order of date and time, and dropping those that two files share."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from operator import gt, lt

from chessrate.formats.repeats import overlap_notes, repeated_games
from chessrate.formats.stream.files import GameFile
from chessrate.model import limits
from chessrate.model.errors import over_limit
from chessrate.model.notes import Note, assumption
from chessrate.model.pool import DAY, Batch, Identity, Roster

_GAMES_IN_RUN = 20_000
_FILLERS = {"neutral": False, "withheld": 0.0, "ratings": (None, None)}


class OutOfOrder(Exception):
    """The file turns out to need sorting, so the replay must start again."""


def as_they_come(files: Sequence[GameFile], roster: Roster) -> Iterator[Batch]:
    """A later file must start on a later day, since a day that two share may hold repeats."""
    latest = 0
    for file in files:
        for batch in _in_long_runs(file.batches, roster):
            if batch.when[0] < latest or sorted(batch.when) != [*batch.when]:
                raise OutOfOrder
            if len(files) > 1 and not batch.when[0]:
                raise OutOfOrder
            latest = batch.when[-1]
            yield batch
        latest = latest and (latest // DAY + 1) * DAY


def _in_long_runs(batches: Iterable[Batch], roster: Roster) -> Iterator[Batch]:
    """In a large pool, reading and rating each push the other out of the processor's cache."""
    run: list[Batch] = []
    games = 0
    for batch in batches:
        run += [batch] if batch.when else []
        games += len(batch.when)
        if games >= (1 if roster.is_small else _GAMES_IN_RUN):
            yield _joined(run)
            run, games = [], 0
    if run:
        yield _joined(run)


def sorted_games(files: Sequence[GameFile], notes: list[Note]) -> list[Batch]:
    wholes, total = [], 0
    for file in files:
        batches = []
        for batch in file.batches:
            total += len(batch.when)
            if total > limits.SORTED_GAMES:
                raise over_limit(
                    limits.SORTED_GAMES,
                    "games that need sorting",
                    "Give the files, and the games in each, oldest first.",
                )
            batches += [batch] if batch.when else []
        if batches:
            wholes.append(_in_order(_joined(batches)))
    if len(wholes) < 2:
        return wholes
    if not all(batch.when[-1] for batch in wholes):
        wholes = _without_copies(wholes, notes)
    wholes = list(_without_repeats(wholes, notes))
    if len(wholes) < 2:
        return wholes
    if all(batch.when[-1] for batch in wholes):
        games = _joined(wholes)
        return [games.picked(sorted(range(len(games.when)), key=games.when.__getitem__))]
    text = (
        "Some files or sheets have no dates, so all are taken in the order given, "
        "and only dated games can be seen to repeat."
    )
    notes.append(assumption("order-of-files", text))
    return wholes


def _joined(batches: Sequence[Batch]) -> Batch:
    if len(batches) == 1:
        return batches[0]

    def column(name: str, filler: object) -> Iterable[object] | None:
        parts = [getattr(batch, name) for batch in batches]
        if all(part is None for part in parts) or (filler is None and None in parts):
            return None
        filled = (
            part or [filler] * len(batch.when) for part, batch in zip(parts, batches, strict=True)
        )
        return list(chain.from_iterable(filled))

    return Batch._make(column(name, _FILLERS.get(name)) for name in Batch._fields)


def _in_order(games: Batch) -> Batch:
    """Ties keep the file's order, or its reverse if the file runs newest first."""
    when = games.when
    rises, falls = (sum(map(test, when, islice(when, 1, None))) for test in (lt, gt))
    if not falls:
        return games
    indexes = range(len(when) - 1, -1, -1) if falls > rises else range(len(when))
    return games.picked(sorted(indexes, key=when.__getitem__))


def _without_repeats(files: Sequence[Batch], notes: list[Note]) -> Iterator[Batch]:
    """People do play twice in a day, so a game repeats only as often as earlier files have it."""
    files_on_day = Counter(day for games in files for day in {when // DAY for when in games.when})
    earlier: dict[Identity, list[int]] = {}
    repeats = 0
    for games in files:
        unmatched: dict[Identity, list[int]] = {}
        kept = []
        for index, when in enumerate(games.when):
            if when and files_on_day[when // DAY] > 1:
                identity = games.identity(index)
                if identity not in unmatched:
                    unmatched[identity] = list(earlier.setdefault(identity, []))
                if _take_match(unmatched[identity], when % DAY):
                    continue
                earlier[identity].append(when % DAY)
            kept.append(index)
        repeats += len(games.when) - len(kept)
        if kept:
            yield games.picked(kept)
    if repeats:
        notes.append(repeated_games(repeats))


def _take_match(times: list[int], time: int) -> bool:
    """Remove a time of day that may be the same game's. 0 is no time, and fits any."""
    for candidate in (time, 0) if time else (0, *times[:1]):
        if candidate in times:
            times.remove(candidate)
            return True
    return False


def _without_copies(files: Sequence[Batch], notes: list[Note]) -> list[Batch]:
    distinct = {tuple(map(games.identity, range(len(games.when)))): games for games in files}
    if copied := sum([len(games.when) for games in files]) - sum(map(len, distinct)):
        notes.append(repeated_games(copied))
    dated = [bool(games.when[-1]) for games in distinct.values()]
    notes += overlap_notes([[each[1:] for each in games] for games in distinct], dated)
    return list(distinct.values())
