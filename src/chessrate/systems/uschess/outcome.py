"""What follows the last pass: the match limits and the floor."""

from collections.abc import Sequence
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.systems.uschess.entrant import Conditions, Entrant
from chessrate.systems.uschess.floors import Floor, highest_floor
from chessrate.systems.uschess.match import limit_change
from chessrate.systems.uschess.one_pass import Pass
from chessrate.systems.uschess.start import Start


class Outcome(NamedTuple):
    """Everything that was worked out for one player."""

    entrant: Entrant
    conditions: Conditions
    start: Start
    games: Sequence[Game]
    """The rated ones."""
    last_pass: Pass
    first_pass: Pass | None = None
    """None in one player's estimate, which has a single pass."""
    first_estimate: float | None = None
    """Step 3, for a newcomer."""

    @property
    def floor(self) -> Floor:
        kind, score = self.conditions.kind, self.last_pass.score
        return highest_floor(self.entrant, kind, len(self.games), score)

    @property
    def rating(self) -> float:
        if self.conditions.match:
            # In a match the floor does not hold by itself: the office decides.
            change = self.last_pass.rating - self.start.rating
            limited = limit_change(change, self.entrant)
            return self.last_pass.rating if limited == change else self.start.rating + limited
        return max(self.last_pass.rating, self.floor.rating)
