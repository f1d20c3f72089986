"""A whole section, in the five steps by which US Chess rates it (section 1, 26 July 2025)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.systems.uschess.entrant import Conditions, Entrant
from chessrate.systems.uschess.floors import ABSOLUTE_FLOOR, Floor, highest_floor, limit_change
from chessrate.systems.uschess.formulas import Pass, one_pass, special_rating
from chessrate.systems.uschess.start import Start, starting_point


class Calculation(NamedTuple):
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


def five_steps(
    entrants: Mapping[int, Entrant], games: Mapping[int, Sequence[Game]], conditions: Conditions
) -> dict[int, Calculation]:
    """The outcome for each player who has a rated game.

    Games name their opponents by `opponent_number`, which is a key of `entrants`.
    """
    rated = {number: [game for game in games[number] if not game.left_out] for number in entrants}
    rated = {number: own for number, own in rated.items() if own}

    def opponents(number: int, ratings: Mapping[int, float]) -> list[float]:
        return [ratings[game.opponent_number or 0] for game in rated[number]]

    # Steps 1 and 2: a starting rating and a game count for everyone.
    starts = {number: starting_point(entrants[number], conditions) for number in rated}
    before = {number: start.rating for number, start in starts.items()}

    # Step 3: a first estimate, with N' = 1, for each newcomer who has no games to their credit.
    first_estimates = {}
    for number, start in starts.items():
        if entrants[number].rating is None and start.games == 0:
            score = sum(game.points for game in rated[number])
            estimate = special_rating(start.rating, 1, opponents(number, before), score)
            first_estimates[number] = max(estimate, ABSOLUTE_FLOOR)

    def everyone_against(ratings: Mapping[int, float]) -> dict[int, Pass]:
        return {
            number: one_pass(
                start,
                entrants[number].record,
                rated[number],
                opponents(number, ratings),
                conditions,
            )
            for number, start in starts.items()
        }

    # Step 4: everyone, against the ratings before the event, or those of step 3.
    first = everyone_against(before | first_estimates)
    # Step 5: again from R0, against step 4's ratings, which are unrounded and have no own floors.
    second = everyone_against({number: outcome.rating for number, outcome in first.items()})

    return {
        number: Calculation(
            entrants[number],
            conditions,
            start,
            rated[number],
            second[number],
            first[number],
            first_estimates.get(number),
        )
        for number, start in starts.items()
    }
