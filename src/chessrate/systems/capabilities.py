"""What a system can do beyond rating one player. Each is optional, except `Events`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.model import checks
from chessrate.model.event_results import Fault
from chessrate.model.notes import Note
from chessrate.model.rating_marks import Marks
from chessrate.model.scoresheet import Scoresheet, Tally, Tiebreak
from chessrate.model.tournament import Player, Tournament
from chessrate.systems.base import Lists
from chessrate.systems.careers import CareerInput, RatingHistory
from chessrate.systems.sections import Rated, Section


def _with_own_ratings(section: Section) -> Section:
    """Those of the system's federation, where the file has them beside FIDE's."""
    own = (section.system.federation, "")
    return section.with_players(
        [
            player._replace(listing=player.lists.get(own, player.listing))
            for player in section.players
        ]
    )


def _plain_rating(value: object, what: str) -> tuple[float | None, Marks]:
    return None if checks.is_unrated(value) else checks.rating(value, what, 100), {}


class Events(NamedTuple):
    """Rating whole tournaments."""

    rate: Callable[[Sequence[Section]], Iterator[Sequence[Rated]]]
    """For each section, its results on each list. They come in order of their last days."""
    prepared: Callable[[Section], Section] = _with_own_ratings
    """As a section should be before the players table is applied."""


class Careers(NamedTuple):
    """Following one player's games over time."""

    rate: Callable[[CareerInput, Lists, list[Note]], Iterable[RatingHistory]]
    """One for each list on which the player has games."""
    uses_crosstables: bool = False
    """The opponents' other games count, so an event's file adds to a log of its games."""
    read_rating: Callable[[object, str], tuple[float | None, Marks]] = _plain_rating
    """A rating as its players write it, and what any marks after it say."""


class Directory(NamedTuple):
    """Looking players up by ID in the federation's stored lists."""

    completed: Callable[[Section, Lists], Section]
    """With what the file and the players table lack."""
    entered: Callable[[Player, Tournament, Lists, list[Note]], Player]
    """An entry to an event, with what was not given."""


class Tiebreaks(NamedTuple):
    """Those that its own rules define."""

    by_code: Mapping[str, Tiebreak]
    tally: Callable[[str, Scoresheet], dict[int, Tally]]


class Report(NamedTuple):
    """The rating report that its federation asks for."""

    command: str
    """The one that writes it."""
    faults: (
        Callable[[Section, str | None, int | None, Lists, list[Note]], Iterable[Fault]] | None
    ) = None
    """What its rules find wrong, given the list that the file names and its time control's line."""
