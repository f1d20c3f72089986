"""One Regular game of an established player, as tables made by running the rules."""

from datetime import date

from chessrate.systems.quick import QuickTable, days_around, steps
from chessrate.systems.uschess.editions import NEW_EFFECTIVE_GAMES_FROM
from chessrate.systems.uschess.entrant import Conditions
from chessrate.systems.uschess.floors import earned_floor
from chessrate.systems.uschess.formulas import effective_games, k_factor

# From here up, one loss cannot reach a personal floor, which depends on the result.
_LOWEST = 250
# Far more than is shown, and half the download of all of them.
_K_DECIMALS = 9


def table_on(day: date) -> QuickTable:
    conditions = Conditions("regular", day, day)

    def k_at(rating: int) -> float:
        k = k_factor(rating, effective_games(rating, None, day), 1, conditions)
        return round(k, _K_DECIMALS)

    # One game earns no bonus, so the threshold's dates play no part.
    since, until = days_around(day, [NEW_EFFECTIVE_GAMES_FROM])
    return QuickTable(
        lowest=_LOWEST,
        k=steps(k_at, _LOWEST),
        floor=steps(earned_floor, _LOWEST),
        since=since,
        until=until,
    )
