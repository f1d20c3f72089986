"""Plain Elo: each game moves the rating by K x (score - expected score).

>>> from chessrate.model.game import Game
>>> from chessrate.systems.elo.rating import Entrant, rate
>>> rate(Entrant(1500), [Game(1600, 1)]).new_rating
1520
"""

from chessrate.systems.elo.options import FLOOR, K_FACTOR, START, USUAL_K, check_k
from chessrate.systems.elo.rating import DEFAULT_START, K_TIERS, League, margin_multiplier

__all__ = [
    "DEFAULT_START",
    "FLOOR",
    "K_FACTOR",
    "K_TIERS",
    "START",
    "USUAL_K",
    "League",
    "check_k",
    "margin_multiplier",
]
