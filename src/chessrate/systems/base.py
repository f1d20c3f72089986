"""What a rating system offers. The rest of chessrate knows a system only through this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING

from chessrate.model.errors import InputError
from chessrate.model.ids import FIDE, read_fide_id
from chessrate.model.notes import Note
from chessrate.model.options import Option, Values
from chessrate.model.results import Result
from chessrate.model.time_control import TimeControl
from chessrate.systems.logistic import performance

# One game is answered without the wait for these.
if TYPE_CHECKING:
    from chessrate.model.list_results import ListMonth
    from chessrate.model.scoresheet import Scoresheet, Tally, Tiebreak
    from chessrate.model.tournament import Player
    from chessrate.systems.careers import CareerInput, RatingHistory
    from chessrate.systems.quick import QuickTable
    from chessrate.systems.sections import Rated, Section

Lists = Callable[[date, str | None], "ListMonth | None"]
"""Finds the stored month nearest to a day, among those that have a kind of list."""


class System(ABC):
    name: str
    """Its command, its route, and the value of the `system` option."""
    title: str
    help: str
    """For its command."""

    player_options: Sequence[Option]
    """For one player, starting with the rating and the games."""
    event_options: Sequence[Option] = ()
    """Those of `rate` that only some systems have a use for."""
    career_options: Sequence[Option] = ()
    """Those of `career` that only some systems have a use for."""
    columns: Sequence[Option] = ()
    """What a players table may supply, beyond a rating, a title, a federation and a sex."""

    kinds: Sequence[str] = ()
    """Its lists. A system that has any also has dated rules."""
    kinds_in_names: Sequence[str] = ()
    """The kinds that an event's name may be trusted to give."""
    k_choices: Mapping[int, str] = {}
    """The usual values of K, with labels, for the page to offer."""
    milestones: Mapping[int, str] = {}
    """What some round figures are called."""
    break_in_unnamed_event: int | None = None
    """The days that may lie between games that a log gives no event. None rates each by itself."""
    has_exact_changes = False
    """Changes are exact in hundredths, and a rating is a whole number."""
    uses_fide_ids = False
    federation = FIDE
    """Whose IDs and ratings it takes from a file that has several federations'."""
    pairing_rules: str | None = None
    """The name of its own rules for pairing a Swiss, where they are not FIDE's."""
    swiss_tiebreaks: Sequence[str] = ("BH/C1", "BH", "SB")
    """For an event that announces none."""
    round_robin_tiebreaks: Sequence[str] = ("DE", "WIN", "SB", "KS")

    @abstractmethod
    def rate_player(self, given: Values, lists: Lists) -> Result:
        """`given` holds `player_options`, checked."""

    @abstractmethod
    def rate_sections(self, sections: "Sequence[Section]") -> "Iterator[Sequence[Rated]]":
        """For each section, its results on each list. They come in order of their last days."""

    def quick_table(self, day: date) -> "QuickTable | None":
        """One game on that day, for the page to answer before Python has loaded."""
        return None

    def rate_career(
        self, record: "CareerInput", lists: Lists, notes: list[Note]
    ) -> "Iterable[RatingHistory]":
        """One for each list on which the record has games."""
        raise InputError(f"A career cannot be followed under {self.title} rules.", "system")

    def tiebreaks(self) -> "Mapping[str, Tiebreak]":
        """Those that its own rules define, by code."""
        return {}

    def tally(self, code: str, sheet: "Scoresheet") -> "dict[int, Tally]":
        """Each player's value of one of its own tie-breaks."""
        raise KeyError(code)

    def read_id(self, text: str) -> str | None:
        """None if this is not one of its federation's IDs."""
        return str(read_fide_id(text) or "") or None

    def performance(self, opponents: Sequence[float], score: float) -> float | None:
        return performance(opponents, score)

    def lists_of(self, kind: str) -> Sequence[str]:
        """The lists that rate an event of this kind, the main one first."""
        return (kind,)

    def choose_kind(self, kind: str | None, control: TimeControl | None, filed: str | None) -> str:
        """The list for an event, from what was asked, the time control, and what the file says."""
        return kind or self.kinds[0]

    def prepared(self, section: "Section") -> "Section":
        """As it should be before the players table is applied."""
        return section

    def corrected(self, player: "Player", values: Values, kind: str | None) -> "Player":
        """With one row of the players table applied."""
        listing = {name: values[name] for name in player.listing._fields if name in values}
        if "id" in values:
            player = player.with_id(self.federation, values["id"])
        return player._replace(
            listing=player.listing._replace(**listing),
            corrections={**player.corrections, **values},
            **{name: values[name] for name in player._fields if name in values},
        )

    def completed(self, section: "Section", lists: Lists) -> "Section":
        """With what stored lists add, after the players table."""
        return section
