"""What the readers of one record share."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress
from operator import eq, itemgetter
from typing import Generic, TypeVar

from chessrate.formats.results import Outcomes
from chessrate.model.errors import InputError, OverLimit, Place
from chessrate.model.names import is_bye, is_placeholder
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.pool import Batch, Roster
from chessrate.model.words import count

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

NOT_RATED = -1.0
"""In place of a score: a forfeit, or a game that is not over."""
NOBODY = -1
"""In place of a side: a bye, or no name."""
_LARGEST_MEMO = 250_000


class Memo(dict[Key, Value], Generic[Key, Value]):
    """Works each distinct cell out once. Mapping a column through it runs at the speed of C."""

    def __init__(self, work_out: Callable[[Key], Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: Key) -> Value:
        if len(self) > _LARGEST_MEMO:
            self.clear()
        value = self[key] = self._work_out(key)
        return value


@dataclass
class Context:
    roster: Roster
    columns: str | None = None
    encoding: str | None = None
    date_order: int | None = None
    skip_bad_rows: bool = False
    notes: list[Note] = field(default_factory=list)
    not_rated: int = 0
    nameless: int = 0
    bad_rows: int = 0
    first_bad_row: str = ""
    has_odd_cells: bool = False
    """Whether NOT_RATED or NOBODY has been handed out, and so has to be looked for."""

    def score_of(self, outcomes: Outcomes) -> float:
        self.has_odd_cells |= not outcomes[0].played
        return outcomes[0].points if outcomes[0].played else NOT_RATED

    def side(self, name: str, *, may_be_team: bool) -> int:
        if is_bye(name) or is_placeholder(name):
            self.has_odd_cells = True
            return NOBODY
        return self.roster.side(name) if may_be_team else self.roster.player(name)

    def bad_row(self, where: Place, error: InputError) -> None:
        if error.field or isinstance(error, OverLimit):
            raise error
        if not self.skip_bad_rows:
            remedy = "To leave such rows out, give {skip_bad_rows}."
            raise InputError(error.cause, place=where, remedy=remedy)
        self.bad_rows += 1
        self.first_bad_row = self.first_bad_row or f"{where}: {error.cause}"

    def rated_only(self, batch: Batch) -> Batch:
        """Without the games that cannot be rated, which are counted for the notes."""
        first, second, score = batch[:3]
        is_odd = self.has_odd_cells and (NOT_RATED in score or NOBODY in first or NOBODY in second)
        if not (is_odd or self.roster.teams or any(map(eq, first, second))):
            return batch
        members = self.roster.members
        keep = [
            a != b
            and NOBODY not in (a, b)
            and (not self.roster.teams or set(members(a)).isdisjoint(members(b)))
            for a, b in zip(first, second, strict=True)
        ]
        self.nameless += keep.count(False)
        rated = [index for index in compress(range(len(keep)), keep) if score[index] != NOT_RATED]
        self.not_rated += keep.count(True) - len(rated)
        return batch.picked(rated)

    def all_notes(self) -> Iterator[Note]:
        yield from self.notes
        if self.not_rated:
            text = f"Left out as forfeits or unfinished: {count(self.not_rated, 'game')}."
            yield info("unplayed-games", text)
        if self.nameless:
            games = count(self.nameless, "game")
            text = f"Left out as byes, or for a missing name or one on both sides: {games}."
            yield assumption("nameless-games", text)
        if self.bad_rows:
            text = f"Skipped {count(self.bad_rows, 'bad row')}. The first is {self.first_bad_row}"
            yield warning("bad-rows", text)


def through(memo: Memo[Key, Value], column: Sequence[Key]) -> Sequence[Value]:
    # One itemgetter for a whole column is the quickest lookup, but gives a tuple only for several.
    return itemgetter(*column)(memo) if len(column) > 1 else [memo[key] for key in column]
