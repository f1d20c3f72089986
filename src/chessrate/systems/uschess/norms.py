"""US Chess title norms.

The title regulations were not available. This curve reproduces the marks in official crosstables.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from chessrate.model.event_results import UsChessNorm
from chessrate.systems.uschess.section import Calculation

LEVELS = (
    UsChessNorm(2400, "Senior Life Master", "S"),
    UsChessNorm(2200, "Life Master", "M"),
    UsChessNorm(2000, "Candidate Master", "C"),
    UsChessNorm(1800, "1st Category", "1"),
    UsChessNorm(1600, "2nd Category", "2"),
    UsChessNorm(1400, "3rd Category", "3"),
    UsChessNorm(1200, "4th Category", "4"),
)


def expected_at(level: int, opponent: float) -> float:
    """What a player of this level would score against the opponent's rating after the event."""
    lead = level - opponent
    return max(0.0, 0.5 + lead / 800) if lead <= 0 else min(1.0, 0.5 + lead / 400)


def highest_norm(opponents: Sequence[float], score: float) -> UsChessNorm | None:
    """A norm takes four games, and a score more than a point above the level's."""
    if len(opponents) < 4:
        return None
    for norm in LEVELS:
        if round(score - sum([expected_at(norm.level, each) for each in opponents]), 9) > 1:
            return norm
    return None


def section_norms(outcomes: Mapping[int, Calculation]) -> dict[int, UsChessNorm | None]:
    """Over-the-board Regular events only, with no opponent met more than twice."""
    after = {number: outcome.rating for number, outcome in outcomes.items()}
    norms = {}
    for number, outcome in outcomes.items():
        opponents = [game.opponent_number or 0 for game in outcome.games]
        is_eligible = outcome.conditions.kind == "regular" and not outcome.conditions.match
        if is_eligible and max(Counter(opponents).values()) <= 2:
            norms[number] = highest_norm(
                [after[each] for each in opponents], outcome.last_pass.score
            )
    return norms
