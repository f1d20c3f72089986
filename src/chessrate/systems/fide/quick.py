"""One standard game, as tables made by running the rules."""

from datetime import date

from chessrate.model.limits import HIGHEST_RATING
from chessrate.systems.fide.change import capped_gaps_of
from chessrate.systems.fide.editions import LIST_OF_THE_RISE, amendment_days, rules_on
from chessrate.systems.fide.k_factor import choose_k
from chessrate.systems.fide.period import Entrant, Event
from chessrate.systems.fide.tables import expected_hundredths
from chessrate.systems.quick import QuickTable, days_around, steps

# A game from this day until the list of the rise is rated on that list or a later one.
_RISE_AHEAD_FROM = date(2024, 1, 30)


def table_on(day: date) -> QuickTable | None:
    if _RISE_AHEAD_FROM <= day < LIST_OF_THE_RISE:
        return None
    rules, event = rules_on(day, "standard"), Event(day, ())
    since, until = days_around(day, [*amendment_days("standard"), _RISE_AHEAD_FROM])
    return QuickTable(
        lowest=rules.floor,
        k=steps(lambda rating: choose_k(Entrant(rating), event, rating, rules).value, rules.floor),
        highest_k=rules.k_limit,
        cap=steps(lambda rating: capped_gaps_of([HIGHEST_RATING], rating, rules)[0], rules.floor),
        expected=steps(expected_hundredths, -HIGHEST_RATING),
        unrated_below=rules.floor,
        is_exact=True,
        since=since,
        until=until,
    )
