"""What holds a rating after the last pass: floors, and the limits of a match.

Sections 5 and 7 (26 July 2025).
"""

from collections.abc import Sequence
from typing import NamedTuple

from chessrate.model.numbers import round_half_up
from chessrate.model.words import figure
from chessrate.systems.uschess.editions import OVER_THE_BOARD
from chessrate.systems.uschess.entrant import Entrant

ABSOLUTE_FLOOR = 100
HIGHEST_PERSONAL_FLOOR = 150
_LIFE_MASTER_FLOOR = 2200


class Floor(NamedTuple):
    rating: float
    reason: str


def personal_floor(wins: float, draws: int, events: int) -> float:
    """`events` counts those with three rated games or more."""
    return min(HIGHEST_PERSONAL_FLOOR, ABSOLUTE_FLOOR + 4 * wins + 2 * draws + events)


def earned_floor(peak: float) -> int | None:
    """From the highest established rating."""
    floor = (round_half_up(peak) - 200) // 100 * 100
    return min(floor, 2100) if floor >= 1200 else None


def prize_floor(under: int) -> int:
    """After winning $4,000 or more that was open only to players rated under `under`."""
    return min(2000, -(-under // 100) * 100)


def highest_floor(entrant: Entrant, kind: str, games: int, score: float) -> Floor:
    """The floor after an event of `games` rated games, which count towards the personal one."""
    floors = [Floor(ABSOLUTE_FLOOR, "the absolute floor")]
    if entrant.floor:
        floors.append(Floor(entrant.floor, "the floor given"))
    if kind in OVER_THE_BOARD:
        # Two draws count as much as a win, so the event's score stands for its wins and draws.
        events = entrant.prior_events + (games >= 3)
        personal = personal_floor(entrant.prior_wins + score, entrant.prior_draws, events)
        floors.append(Floor(personal, "the personal floor, from wins, draws and events"))
    # The rating itself is the least that the peak can be. A floor that is given overrules that
    # inference, because the office can lower a floor.
    peak = max(entrant.peak or 0, 0 if entrant.floor else entrant.rating or 0)
    if entrant.is_established and (earned := earned_floor(peak)):
        floors.append(Floor(earned, f"the floor earned by a peak of {figure(peak)}"))
    if entrant.life_master and kind == "regular":
        floors.append(Floor(_LIFE_MASTER_FLOOR, "an Original Life Master's floor"))
    if entrant.prize_under:
        reason = f"the floor for a large under-{entrant.prize_under} prize"
        floors.append(Floor(prize_floor(entrant.prize_under), reason))
    return max(floors, key=lambda floor: floor.rating)


_PER_MATCH = 50
_IN_180_DAYS = 100
_IN_3_YEARS = 200
_WIDEST_GAP = 400


def why_not_a_match(entrant: Entrant, opponents: Sequence[float | None]) -> str | None:
    if entrant.rating is None or not entrant.is_established or None in opponents:
        return "both players need established ratings"
    gap = max((abs(entrant.rating - opponent) for opponent in opponents if opponent), default=0)
    if gap > _WIDEST_GAP:
        return f"the players may be {_WIDEST_GAP} points apart at most, not {figure(gap)}"
    return None


def limit_change(change: float, entrant: Entrant) -> float:
    """The paper does not say in which pass the limits apply. Here they apply at the end."""
    for limit, used in (
        (_PER_MATCH, 0),
        (_IN_180_DAYS, entrant.match_change_180_days),
        (_IN_3_YEARS, entrant.match_change_3_years),
    ):
        change = max(min(0, -limit - used), min(change, max(0, limit - used)))
    return change
