"""Effective games and the standard formula (sections 3 and 4.2, 26 July 2025)."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from math import sqrt

from chessrate.model.game import Game
from chessrate.systems.uschess import editions
from chessrate.systems.uschess.entrant import Conditions


def most_effective_games(rating: float, day: date) -> float:
    """N*, the most games that a rating of this size counts for."""
    if day < editions.NEW_EFFECTIVE_GAMES_FROM:
        return 50 / sqrt(1 + (2200 - rating) ** 2 / 100_000) if rating <= 2200 else 50
    return 50 / sqrt(0.662 + 0.00000739 * (2569 - rating) ** 2) if rating <= 2355 else 50


def effective_games(rating: float, games: int | None, day: date) -> float:
    most = most_effective_games(rating, day)
    return most if games is None else min(games, most)


def k_numerator(rating: float, conditions: Conditions) -> float:
    """800, but less for the Regular rating of a player above 2200 in a dual-rated section."""
    if not (conditions.dual and conditions.kind == "regular" and rating > 2200):
        return 800
    return 800 * (6.5 - 0.0025 * rating) if rating < 2500 else 200


def k_factor(rating: float, effective: float, games: int, conditions: Conditions) -> float:
    return k_numerator(rating, conditions) / (effective + games)


def why_no_bonus(games: Sequence[Game], conditions: Conditions) -> str | None:
    if conditions.match:
        return "a match earns none"
    if len(games) < 3:
        return "it needs three games or more"
    meetings = Counter(game.opponent_number or game.opponent_name for game in games)
    most = max((times for who, times in meetings.items() if who is not None), default=1)
    if len(games) == 3 and most > 1:
        return "three games must be against three different opponents"
    return "an opponent was met more than twice" if most > 2 else None


def bonus_hurdle(games: int, conditions: Conditions) -> float:
    """The gain above this is paid a second time, as the bonus."""
    return conditions.bonus_threshold * sqrt(max(games, 4))
