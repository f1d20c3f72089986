"""Step 1: the rating and the game count from which a player starts (section 2, 26 July 2025)."""

import math
from datetime import date
from typing import NamedTuple

from chessrate.systems.uschess import editions
from chessrate.systems.uschess.entrant import Conditions, Entrant, OtherRating

# A source that counts for 10 games when starting this system, as OTB Regular always does.
_TWIN = {"online-blitz": "blitz", "online-quick": "quick"}


class Weighted(NamedTuple):
    other: OtherRating
    converted: float
    game_factor: int
    staleness: float

    @property
    def weight(self) -> float:
        return self.game_factor * self.staleness


class Start(NamedTuple):
    rating: float
    games: int | None
    """N, or None for an established player."""
    blend: tuple[Weighted, ...] = ()


def starting_point(entrant: Entrant, conditions: Conditions) -> Start:
    if entrant.rating is not None:
        return Start(entrant.rating, entrant.prior_games)
    if entrant.initial_rating is not None:
        return Start(entrant.initial_rating, entrant.prior_games or 0)
    blend = tuple(_weigh(other, entrant, conditions) for other in entrant.other_ratings)
    total = sum(source.weight for source in blend)
    if not total:
        return Start(rating_by_age(entrant, conditions.end), entrant.prior_games or 0)
    # The paper rounds this mean. The one published case is matched only without rounding.
    rating = sum(source.weight * source.converted for source in blend) / total
    return Start(max(rating, 100), entrant.prior_games or math.ceil(min(10, total)), blend)


def age_on(entrant: Entrant, day: date) -> float | None:
    """None where the age is unknown, or under 3, which US Chess takes for a mistake."""
    if entrant.born is None:
        return None
    age = (day - (entrant.born.day or date(entrant.born.year, 7, 1))).days / 365.25
    return age if age >= 3 else None


def rating_by_age(entrant: Entrant, day: date) -> float:
    age = age_on(entrant, day)
    if age is None:
        return 1300 if entrant.adult and entrant.born is None else 750
    return min(50 * age, 1300)


def convert(other: OtherRating, day: date) -> float:
    """A FIDE or CFC rating on the US Chess scale. The pieces do not meet exactly."""
    conversions = {"fide": editions.FIDE_CONVERSION, "cfc": editions.CFC_CONVERSION}
    if other.source not in conversions:
        return other.rating
    lines = editions.in_force(conversions[other.source], day)
    _, intercept, slope = max(line for line in lines if line[0] <= other.rating)
    return intercept + slope * other.rating


def _weigh(other: OtherRating, entrant: Entrant, conditions: Conditions) -> Weighted:
    rated_on = other.day or conditions.end
    converted = convert(other, conditions.start)
    above_age = min(6, (converted - rating_by_age(entrant, rated_on)) / 350)
    years = max(0, (conditions.end - rated_on).days) / 365.25
    staleness = math.exp(0.06 * (above_age - 6) * years)
    return Weighted(other, converted, _game_factor(other, conditions.kind), staleness)


def _game_factor(other: OtherRating, kind: str) -> int:
    if other.source == "fide":
        return 10 if other.rating > 2000 else 5
    if other.source == "cfc":
        return 5
    factor = 10 if other.source in ("regular", _TWIN.get(kind)) else 5
    return factor if other.games is None else min(factor, other.games)
