"""Elo over a long record: K by tiers, and FiveThirtyEight's margin and regression."""

from math import log
from typing import NamedTuple

from chessrate.systems.elo import DEFAULT_K, DEFAULT_START


class League(NamedTuple):
    k: float = DEFAULT_K
    start: float = DEFAULT_START
    k_new: float | None = None
    new_games: int = 30
    k_top: float | None = None
    top_rating: float = 2400
    floor: float | None = None
    advantage: float = 0
    margin: bool = False
    regress: float = 0
    regress_to: float = DEFAULT_START

    def k_for(self, rating: float, games: int) -> float:
        if self.k_new and games < self.new_games:
            return self.k_new
        return self.k_top if self.k_top and rating >= self.top_rating else self.k

    def regressed(self, rating: float) -> float:
        """At a player's first game of a new season."""
        return rating + self.regress * (self.regress_to - rating)

    def held(self, before: float, after: float) -> float:
        """The floor stops a fall. It does not lift a player who came in below it."""
        return after if self.floor is None else max(after, min(before, self.floor))


def margin_multiplier(margin: float, score: float, lead: float) -> float:
    """Wide wins count for more, but less so for the favourite. `lead` includes any advantage."""
    size = log(max(margin, 1) + 1) * 2.2
    if score == 0.5:
        return size
    # The formula has a pole where the underdog wins from 2200 points behind.
    return size / max(0.2, 2.2 + 0.001 * (lead if score else -lead))
