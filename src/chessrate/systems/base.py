"""What a rating system offers. The rest of chessrate knows a system only through this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from chessrate.model.ids import FIDE, read_fide_id
from chessrate.model.notes import Note, options_in
from chessrate.model.options import Option, Values
from chessrate.model.results import Result
from chessrate.model.time_control import TimeControl
from chessrate.systems.logistic import performance

# One game is answered without the wait for these.
if TYPE_CHECKING:
    from chessrate.model.list_results import ListMonth
    from chessrate.model.running_event import Entry, RunningEvent
    from chessrate.model.tournament import Player
    from chessrate.systems.capabilities import Careers, Directory, Events, Report, Tiebreaks
    from chessrate.systems.quick import QuickTable

Lists = Callable[[date, str | None], "ListMonth | None"]
"""Finds the stored month nearest to a day, among those that have a kind of list."""


def on_demand(module: str, name: str) -> Any:  # noqa: ANN401 - System declares each type
    """A capability in the system's own package, which is imported when it is first used."""

    def load(system: "System") -> object:
        package = type(system).__module__.rpartition(".")[0]
        return getattr(import_module(f"{package}.{module}"), name)

    return cached_property(load)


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
    other_speeds: Mapping[str, str | None] = {}
    """Speeds that name none of its lists, each with the list that rates them, if any does."""
    k_choices: Mapping[int, str] = {}
    """The usual values of K, with labels, for the page to offer."""
    milestones: Mapping[int, str] = {}
    """What some round figures are called."""
    break_in_unnamed_event: int | None = None
    """The days that may lie between games that a log gives no event. None rates each by itself."""
    exact_decimals: int | None = None
    """The places to which its changes are exact, if it keeps ratings as whole numbers."""
    federation = FIDE
    """Whose IDs and ratings it takes from a file that has several federations'."""
    swiss_tiebreaks: Sequence[str] = ("BH/C1", "BH", "SB")
    """For an event that announces none."""
    round_robin_tiebreaks: Sequence[str] = ("DE", "WIN", "SB", "KS")
    school_tiebreaks: Sequence[str] = ()
    """Totalled over the players who count. With none, the players' own are used."""
    no_prize_for_withdrawn: str | None = None
    """The rule that says so."""

    events: "Events"
    careers: "Careers | None" = None
    directory: "Directory | None" = None
    tiebreaks: "Tiebreaks | None" = None
    report: "Report | None" = None
    quick_table: "Callable[[date, str], QuickTable | None] | None" = None
    """One game on a day, for the page to answer before Python has loaded."""
    pairing_rules: str | None = None
    """The name of its own rules for pairing a Swiss, where they are not FIDE's."""
    bye_order: "Callable[[RunningEvent, Sequence[Entry]], list[Entry]] | None" = None
    """Those of a round's players who may have its bye, in order. With none, FIDE's rules choose."""

    @property
    def ratings_from(self) -> str | None:
        """Whose column of ratings it takes. None if it is no federation's own system."""
        return self.federation if self.kinds else None

    @abstractmethod
    def rate_player(self, given: Values, lists: Lists) -> Result:
        """Its command. `given` holds `player_options`, checked."""

    def read_id(self, text: str) -> str | None:
        """None if this is not one of its federation's IDs."""
        return str(read_fide_id(text) or "") or None

    def performance(self, opponents: Sequence[float], score: float) -> float | None:
        return performance(opponents, score)

    def lists_of(self, kind: str) -> Sequence[str]:
        """The lists that rate an event of this kind, the main one first."""
        return (kind,)

    @property
    def main_lists(self) -> list[str]:
        """Those that are the main one for some kind of event."""
        return list(dict.fromkeys(self.lists_of(kind)[0] for kind in self.kinds))

    def choose_kind(self, kind: str | None, control: TimeControl | None, filed: str | None) -> str:
        """The list for an event, from what was asked, the time control, and what the file says."""
        return kind or self.kinds[0]

    def as_column(self, note: Note) -> Note:
        """What is an option for one player is a column of the players table in an event."""
        columns = {column.name for column in self.columns}
        wanted = [name for name in options_in(note.remedy) if name in columns]
        return note._replace(remedy=f"Give {{players: {' '.join(wanted)}}}." if wanted else "")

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
