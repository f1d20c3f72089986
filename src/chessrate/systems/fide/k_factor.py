"""The development coefficient K (8.3.3, 1 March 2024)."""

from typing import NamedTuple

from chessrate.systems.fide.editions import Rules
from chessrate.systems.fide.period import Entrant, Event

JUNIOR_AGE = 18


class KFactor(NamedTuple):
    value: int
    reason: str
    unknown: tuple[str, ...] = ()
    """The facts that were missing and could have changed K, by their arguments' names."""
    is_given: bool = False


def choose_k(player: Entrant, event: Event, rating: int, rules: Rules) -> KFactor:
    """The handbook gives its clauses no order. This one fits 99% of the rows of FIDE's lists."""
    if given := event.k or player.k:
        return KFactor(given, event.why_k, is_given=True)
    if rules.k_flat:
        return KFactor(rules.k_ordinary, "the same for everyone in rapid and blitz at that date")
    if player.borrowed_from_standard:
        return KFactor(rules.k_new, "for a player who is new to this list")

    peak = max(rating, player.peak or 0)
    if peak >= 2400:
        return KFactor(rules.k_top, f"for good, after a published rating of 2400 or more ({peak})")

    # A rating well under a threshold makes an unknown peak above it too unlikely to mention.
    unknown: tuple[str, ...] = ("peak",) if player.peak is None and rating >= 2200 else ()
    if rules.k_junior and peak < 2300:
        if player.birth_year is None:
            unknown = ("born", *unknown)
        elif event.start.year - player.birth_year <= JUNIOR_AGE:
            # The year itself is left out, because a report with the working may be published.
            reason = "for a junior never rated 2300, to the end of the year of the 18th birthday"
            return KFactor(rules.k_junior, reason, unknown)

    if player.prior_games is None:
        unknown = (*unknown, "prior_games")
    elif player.prior_games < 30:
        return KFactor(rules.k_new, f"with fewer than 30 rated games ({player.prior_games})")

    who = "a player who has reached 2300" if peak >= 2300 else "an adult"
    reason = f"for {who} with 30 or more rated games, never rated 2400"
    return KFactor(rules.k_ordinary, reason, unknown)


def limit_k(k: int, games_in_period: int, rules: Rules) -> int:
    """K times the number of games may not exceed 700."""
    if rules.k_limit and k * games_in_period > rules.k_limit:
        return rules.k_limit // games_in_period
    return k
