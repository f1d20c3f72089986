"""One game, as a table."""

from datetime import date

from chessrate.model.limits import HIGHEST_K
from chessrate.systems.elo.rating import DEFAULT_K
from chessrate.systems.quick import QuickTable


def table_on(day: date) -> QuickTable:
    return QuickTable(lowest=1, k=[(1, DEFAULT_K)], highest_k=HIGHEST_K)
