"""What the readers of one record share."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from operator import eq, itemgetter
from typing import Generic, TypeVar

from chessrate.formats.fields import read_fide_id
from chessrate.formats.results import Outcomes, is_penalty, penalty_note
from chessrate.model.errors import InputError, OverLimit
from chessrate.model.names import is_bye, is_placeholder, without_rating
from chessrate.model.notes import Note, info, warning
from chessrate.model.place import Place
from chessrate.model.pool import Batch, Roster
from chessrate.model.words import count, first_few, quoted

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

NOT_RATED = -1.0
"""In place of a score: a forfeit, or a game that is not over."""
_PENALTIES = {-2.0: (0.5, 0.0), -3.0: (0.0, 0.5), -4.0: (0.0, 0.0)}
"""In place of a score, until the batch is whole: what each side was given."""
NOBODY, BYE = -1, -2
"""In place of a side."""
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
    both_sides: bool = False
    wants_ratings: bool = False
    """Whether batches carry the ratings in the files, which is slower."""
    has_teams: bool = True
    """Whether a table's `Ann+Bob` is two players."""
    has_ratings: bool = False
    bracketed: dict[str, set[int]] = field(default_factory=dict)
    """The ratings that were written after each name."""
    notes: list[Note] = field(default_factory=list)
    not_rated: int = 0
    nameless: int = 0
    placeholders: dict[str, None] = field(default_factory=dict)
    penalties: int = 0
    bad_rows: int = 0
    first_bad_row: str = ""
    has_odd_cells: bool = False
    """Whether a stand-in for a score or a side has been handed out, and so has to be looked for."""

    def score_of(self, outcomes: Outcomes) -> float:
        ours, theirs = outcomes
        if ours.played and not is_penalty(ours, theirs):
            return ours.points
        self.has_odd_cells = True
        codes = (
            code for code, given in _PENALTIES.items() if given == (ours.points, theirs.points)
        )
        return next(codes) if ours.played else NOT_RATED

    def side(self, text: str, fide_id: int | None = None, *, may_be_team: bool = False) -> int:
        name, rating = without_rating(text)
        if rating:
            self.has_ratings = True
            self.bracketed.setdefault(name, set()).add(rating)
        if is_bye(name):
            self.has_odd_cells = True
            return BYE
        if is_placeholder(name):
            self.has_odd_cells, self.placeholders[name] = True, None
            return NOBODY
        return (self.roster.side if may_be_team else self.roster.player)(name, fide_id)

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
        is_odd = self.has_odd_cells and score and min(min(score), min(first), min(second)) < 0
        if not (is_odd or self.roster.teams or any(map(eq, first, second))):
            return batch
        members, teams = self.roster.members, self.roster.teams
        played = [
            index
            for index, (a, b, points) in enumerate(zip(first, second, score, strict=True))
            if points != NOT_RATED and a != BYE != b
        ]
        rated = [
            index
            for index in played
            for a, b in [(first[index], second[index])]
            if NOBODY != a != b != NOBODY and (not teams or set(members(a)).isdisjoint(members(b)))
        ]
        self.not_rated += len(score) - len(played)
        self.nameless += len(played) - len(rated)
        return self._with_penalties(batch.picked(rated))

    def _with_penalties(self, batch: Batch) -> Batch:
        if min(batch.score, default=0) >= 0:
            return batch
        self.penalties += sum([score in _PENALTIES for score in batch.score])
        scores = [_PENALTIES.get(score, (score, 1 - score)) for score in batch.score]
        return batch._replace(
            score=[ours for ours, _ in scores], withheld=[1 - sum(both) for both in scores]
        )

    def all_notes(self) -> Iterator[Note]:
        yield from dict.fromkeys(self.notes)
        if self.not_rated:
            text = f"Left out as byes, forfeits or unfinished: {count(self.not_rated, 'game')}."
            yield info("unplayed-games", text)
        if self.nameless:
            names = first_few([quoted(name) for name in self.placeholders if name])
            games = count(self.nameless, "game")
            text = f"Left out for a missing name, or one on both sides: {games}."
            yield warning("nameless-games", f"{text} Not names: {names}." if names else text)
        if self.penalties:
            yield penalty_note(self.penalties)
        if self.bad_rows:
            text = f"Skipped {count(self.bad_rows, 'bad row')}. The first is {self.first_bad_row}"
            yield warning("bad-rows", text)


def through(memo: Memo[Key, Value], column: Sequence[Key]) -> Sequence[Value]:
    # One itemgetter for a whole column is the quickest lookup, but gives a tuple only for several.
    return itemgetter(*column)(memo) if len(column) > 1 else [memo[key] for key in column]


class Sides:
    """Turns both columns of names, and perhaps of IDs, into the roster's indexes."""

    def __init__(self, context: Context, clean: Callable[[str], str], *, may_be_team: bool) -> None:
        def side(name: str, fide_id: str = "") -> int:
            return context.side(
                clean(name), read_fide_id(fide_id) if fide_id else None, may_be_team=may_be_team
            )

        self._by_name = Memo[str, int](side)
        self._by_both = Memo[tuple[str, str], int](lambda both: side(*both))

    def of(
        self, names: Sequence[Sequence[str]], ids: Sequence[Sequence[str] | None]
    ) -> tuple[Sequence[int], Sequence[int]]:
        """The roster meets names in the file's order, so it does not matter where a batch ends."""
        games = len(names[0])
        every = _in_turn(names, games)
        if any(any(column) for column in ids if column):
            sides = through(self._by_both, list(zip(every, _in_turn(ids, games), strict=True)))
        else:
            sides = through(self._by_name, every)
        return sides[::2], sides[1::2]


def _in_turn(columns: Sequence[Sequence[str] | None], games: int) -> list[str]:
    """Each game's first cell and then its second. A missing column is blank."""
    cells = [""] * (2 * games)
    for side, column in enumerate(columns):
        if column:
            cells[side::2] = column
    return cells
