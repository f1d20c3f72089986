"""What US Chess's rules need to know about a player and a section."""

from datetime import date
from typing import NamedTuple

from chessrate.model.dates import Birth
from chessrate.model.other_rating import OtherRating
from chessrate.systems.uschess import editions

ESTABLISHED_AFTER = 25
RECORDS = ("all-wins", "all-losses")


class Entrant(NamedTuple):
    rating: float | None
    prior_games: int | None = None
    """None is an established player, whose count US Chess does not publish."""
    record: str | None = None
    """One of RECORDS, where every earlier game had the same result."""

    # For a player who is unrated in this system.
    born: Birth | None = None
    adult: bool = True
    other_ratings: tuple[OtherRating, ...] = ()
    initial_rating: float | None = None

    # For the floor.
    floor: float | None = None
    peak: float | None = None
    life_master: bool = False
    prize_under: int | None = None
    prior_wins: int = 0
    prior_draws: int = 0
    prior_events: int = 0

    # For a match: the net change from earlier matches.
    match_change_180_days: float = 0
    match_change_3_years: float = 0

    @property
    def is_established(self) -> bool:
        enough = self.prior_games is None or self.prior_games > ESTABLISHED_AFTER
        return self.rating is not None and enough


class Conditions(NamedTuple):
    kind: str
    """One of the six systems. A dual section is rated twice: as regular, and as quick."""
    start: date
    end: date
    dual: bool = False
    match: bool = False
    given_bonus_threshold: float | None = None

    @property
    def bonus_threshold(self) -> float:
        if self.given_bonus_threshold is not None:
            return self.given_bonus_threshold
        return editions.in_force(editions.BONUS_THRESHOLD, self.start)
