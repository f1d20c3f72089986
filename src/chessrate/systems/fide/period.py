"""What FIDE's rules need to know: the player, and the events of one rating period."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from chessrate.model.dates import next_month
from chessrate.model.game import Game
from chessrate.model.time_control import TimeControl
from chessrate.systems.fide.editions import LIST_OF_THE_RISE, Rules, rules_on

LONGEST_DAYS = 30
"""A longer event is reported and rated month by month."""


class Entrant(NamedTuple):
    rating: int | None
    """On the latest list: the change is added to this."""
    k: int | None = None
    birth_year: int | None = None
    prior_games: int | None = None
    peak: int | None = None
    borrowed_from_standard: bool = False
    """`rating` is a standard rating that stands in for a missing one."""


def rating_in_force(kind: str, own: int | None, standard: int | None) -> tuple[int | None, bool]:
    """The rating from which a player is rated, and whether it is borrowed.

    Rapid and blitz 7.2.1 (1 March 2024): a standard rating stands in for a missing one.
    """
    if own or kind == "standard":
        return own, False
    return standard, standard is not None


class Event(NamedTuple):
    start: date
    games: Sequence[Game]
    rating: int | None = None
    """The player's rating on the event's first day, where it is not the latest one."""
    k: int | None = None
    time_control: TimeControl | None = None
    approved_fast: bool = False
    match_length: int | None = None
    why_k: str = "as given"
    end: date | None = None
    """The last day, if it is known."""


def list_after(last_day: date) -> date:
    """7.1 (1 March 2024): the first list that comes out three days or more after an event."""
    return next_month(last_day + timedelta(days=2))


class Period(NamedTuple):
    kind: str
    events: Sequence[Event]
    list_month: date | None = None
    """The list on which the games are rated. By default the first that can have them all."""
    unrated_as: int | None = None
    """What an unrated opponent counts as in the performance rating. None leaves them out."""
    rating_month: date | None = None
    """The list that the player's rating is from. By default the one in force at the last start."""

    @property
    def last_start(self) -> date:
        return max(event.start for event in self.events)

    @property
    def likely_list(self) -> date:
        return self.list_month or list_after(max(event.end or event.start for event in self.events))

    def with_games(self, more: Sequence[Game]) -> "Period":
        """With these added to the last event."""
        if not more:
            return self
        *earlier, last = self.events
        return self._replace(events=[*earlier, last._replace(games=[*last.games, *more])])

    @property
    def closing_rules(self) -> Rules:
        """The rules for what is done once a period: the limit on K, and the floor."""
        return rules_on(self.likely_list, self.kind)

    @property
    def spans_the_rise(self) -> bool:
        """Whether the list of March 2024 is after the rating's list, and not after this one."""
        return (self.rating_month or self.last_start) < LIST_OF_THE_RISE <= self.likely_list
