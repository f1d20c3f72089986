"""A rated player's games, as tables made by running the rules."""

from datetime import date

from chessrate.model.game import UNRATED_OPPONENT
from chessrate.model.limits import HIGHEST_RATING
from chessrate.systems.expected_table import expected_hundredths
from chessrate.systems.fide.change import capped_gaps_of
from chessrate.systems.fide.counting import MISMATCH_ABOVE
from chessrate.systems.fide.editions import LIST_OF_THE_RISE, amendment_days, rules_on
from chessrate.systems.fide.k_factor import JUNIOR_AGE, choose_k
from chessrate.systems.fide.period import Entrant, Event
from chessrate.systems.fide.tables import dp
from chessrate.systems.quick import QuickTable, Steps, days_around, steps


def table_on(day: date, kind: str) -> QuickTable | None:
    rules, event = rules_on(day, kind), Event(day, ())
    if day < LIST_OF_THE_RISE or not rules.k_limit:
        return None

    def ks(born: int | None) -> Steps:
        def k_at(rating: int) -> int:
            return choose_k(Entrant(rating, birth_year=born), event, rating, rules).value

        return steps(k_at, rules.floor)

    since, until = days_around(day, amendment_days(kind))
    return QuickTable(
        lowest=rules.floor,
        entries={"k": (1, rules.k_limit), "born": (1900, day.year - 1)},
        highest=MISMATCH_ABOVE if rules.mismatch_unrated else HIGHEST_RATING,
        k=ks(None),
        junior_k=ks(day.year),
        junior_age=JUNIOR_AGE,
        k_limit=rules.k_limit,
        cap=steps(lambda rating: capped_gaps_of([HIGHEST_RATING], rating, rules)[0], rules.floor),
        expected=steps(expected_hundredths, -HIGHEST_RATING),
        performance=steps(dp, 0, 100),
        unrated_opponent=UNRATED_OPPONENT,
        unrated_below=rules.floor,
        is_exact=True,
        since=since,
        until=until,
    )
