"""An established player's Regular games, as tables made by running the rules."""

from datetime import date

from chessrate.model.game import Game
from chessrate.model.limits import HIGHEST_RATING, PENDING_GAMES
from chessrate.systems.quick import QuickTable, days_around, steps
from chessrate.systems.uschess import formulas
from chessrate.systems.uschess.editions import BONUS_THRESHOLD, NEW_EFFECTIVE_GAMES_FROM
from chessrate.systems.uschess.entrant import ESTABLISHED_AFTER, Conditions
from chessrate.systems.uschess.floors import earned_floor

# From here up, one loss cannot reach a personal floor, which depends on the result.
_LOWEST = 250
# Far more than is shown, and half the download of all of them.
_DECIMALS = 10


def table_on(day: date, kind: str) -> QuickTable | None:
    if kind != "regular":
        return None
    conditions = Conditions("regular", day, day)

    def effective_games(rating: int) -> float:
        return round(formulas.most_effective_games(rating, day), _DECIMALS)

    def bonus_hurdle(games: int) -> float | None:
        is_barred = formulas.why_no_bonus([Game(None, 1)] * games, conditions)
        return None if is_barred else formulas.bonus_hurdle(games, conditions)

    amendments = [NEW_EFFECTIVE_GAMES_FROM, *(since for since, _ in BONUS_THRESHOLD)]
    since, until = days_around(day, amendments)
    return QuickTable(
        lowest=_LOWEST,
        entries={
            "floor": (_LOWEST, HIGHEST_RATING),
            "prior_games": (ESTABLISHED_AFTER + 1, 100_000),
        },
        effective_games=steps(effective_games, _LOWEST),
        k_numerator=formulas.k_numerator(_LOWEST, conditions),
        bonus_hurdle=steps(bonus_hurdle, 0, PENDING_GAMES),
        floor=steps(earned_floor, _LOWEST),
        since=since,
        until=until,
    )
