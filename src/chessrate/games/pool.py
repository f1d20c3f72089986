"""The games in a set of files, as a pool's history: in order, and each once."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import TypeVar

from chessrate.formats.faults import UNREAD_RATINGS
from chessrate.formats.files.source import Reading
from chessrate.games.batches import BatchReader
from chessrate.games.order import GAMES_IN_BATCH, OutOfOrder, as_they_come, sorted_games
from chessrate.model.game_record import GameSource, Side
from chessrate.model.identity import Evidence, People, person_key
from chessrate.model.notes import Note
from chessrate.model.pool import Batch

Answer = TypeVar("Answer")

_ON_RATINGS = (UNREAD_RATINGS, "unused-ratings")


@dataclass
class Pool:
    """Can be gone through many times. Each time gives each player the same index."""

    sources: Sequence[GameSource]
    reading: Reading = field(default_factory=Reading)
    notes: list[Note] = field(default_factory=list)
    """The readers', which add to them as they go."""
    members: Sequence[Side] = ()
    """Those of a list or a club: different people, however alike their names."""
    spare_aliases: Mapping[str, str] = field(default_factory=dict)
    """A club's, which need not fit anybody in these files."""
    has_teams: bool = True
    """Whether `Ann+Bob` is two players."""
    uses_ratings: bool = False
    """Whether `first_ratings` is wanted."""

    first_ratings: dict[int, float] = field(default_factory=dict, init=False)
    """The earliest that the files give each player. It is filled ahead of the games."""
    _evidence: Evidence = field(default_factory=Evidence, init=False)
    _is_in_order: bool = field(default=True, init=False)
    _has_late_rating: bool = field(default=False, init=False)

    def read(
        self, use: Callable[[BatchReader, Iterable[Batch]], Answer], *, with_occasions: bool = False
    ) -> Answer:
        """What `use` makes of the games.

        They are streamed, so `use` is called again if a late game shows that they need sorting,
        or changes who someone is or where they started.
        """
        while True:
            reader = BatchReader(
                self._people(), has_teams=self.has_teams, with_occasions=with_occasions
            )
            self._has_late_rating = False
            try:
                answer = use(reader, self._batches(reader))
            except OutOfOrder:
                self._is_in_order = False
            else:
                if not reader.people.has_erred:
                    reader.people.check()
                    if not self._has_late_rating:
                        return answer
                    continue
            self.first_ratings.clear()

    def all_notes(self, reader: BatchReader) -> Iterator[Note]:
        """After the pass that had this reader."""
        notes = (note for note in self.notes if self.uses_ratings or note.code not in _ON_RATINGS)
        return chain(dict.fromkeys(notes), reader.all_notes(), reader.people.notes())

    def _people(self) -> People:
        people = People({**self.spare_aliases, **self.reading.aliases}, self._evidence)
        for alias in self.spare_aliases.keys() - self.reading.aliases.keys():
            people.unused_aliases.pop(person_key(alias), None)
        people.keep_apart(self.members)
        return people

    def _batches(self, reader: BatchReader) -> Iterator[Batch]:
        if self._is_in_order:
            met = 0
            for batch in as_they_come(self.sources, reader):
                self._add_ratings(batch, met)
                met = len(reader.people.names)
                yield batch
        else:
            wholes = sorted_games(self.sources, reader, self.reading.repeats)
            for whole in wholes:
                self._add_ratings(whole, 0)
            for whole in wholes:
                yield from whole.in_parts(GAMES_IN_BATCH)

    def _add_ratings(self, batch: Batch, met: int) -> None:
        """The first `met` players have been given a start already."""
        ratings = self.first_ratings
        if not (self.uses_ratings and (batch.first_rating or batch.second_rating)):
            return
        new = {*batch.first, *batch.second}.difference(ratings)
        late = {player for player in new if player < met}
        blank = [None] * len(batch.when)
        columns = batch.first_rating or blank, batch.second_rating or blank
        for first, second, ours, theirs in zip(*batch[:2], *columns, strict=True) if new else ():
            if ours and first in new:
                ratings[first] = ours
                new.remove(first)
            if theirs and second in new:
                ratings[second] = theirs
                new.remove(second)
        self._has_late_rating |= not late <= new
