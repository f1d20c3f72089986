"""A player's games, as a table."""

from datetime import date

from chessrate.model.game import UNRATED_OPPONENT
from chessrate.model.limits import HIGHEST_K, HIGHEST_RATING
from chessrate.systems.elo.rating import DEFAULT_K
from chessrate.systems.quick import QuickTable


def table_on(day: date, kind: str) -> QuickTable:
    return QuickTable(
        lowest=1,
        entries={"k": (1, HIGHEST_K), "floor": (1, HIGHEST_RATING)},
        k=[(1, DEFAULT_K)],
        unrated_opponent=UNRATED_OPPONENT,
    )
