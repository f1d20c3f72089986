"""A rated player's change over one period (8.3, 1 March 2024, as amended 1 October 2025)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.systems.expected_table import expected_hundredths
from chessrate.systems.fide import editions
from chessrate.systems.fide.counting import reasons_left_out
from chessrate.systems.fide.editions import Rules
from chessrate.systems.fide.k_factor import KFactor, choose_k, limit_k
from chessrate.systems.fide.period import Entrant, Event, Period
from chessrate.systems.fide.tables import halves_away, halves_up


class GameChange(NamedTuple):
    game: Game
    left_out: str | None
    gap: int = 0
    capped_gap: int = 0
    expected: int = 0
    """In hundredths, like `surplus`."""
    surplus: int = 0
    """The score minus the expected score."""


class EventChange(NamedTuple):
    event: Event
    rules: Rules
    rating: int
    listed_k: KFactor
    k: int
    games: list[GameChange]

    @property
    def surplus(self) -> int:
        return sum([game.surplus for game in self.games])


class PeriodChange(NamedTuple):
    rating: int
    events: list[EventChange]
    games_counted: int
    hundredths: int
    rounded: int
    before_rise: int | None
    """The rating that the rise of March 2024 applies to, if the period spans it."""
    floor: int

    @property
    def rise(self) -> int:
        return rise_of_march_2024(self.before_rise) if self.before_rise else 0

    @property
    def reached(self) -> int:
        return self.rating + self.rounded + self.rise

    @property
    def new_rating(self) -> int | None:
        """7.2.1: below the floor the player is unrated, and is not held at it."""
        return None if self.games_counted and self.reached < self.floor else self.reached


def period_change(player: Entrant, rating: int, period: Period) -> PeriodChange:
    events = [
        _event_change(_with_peak_by(event, player, period), rating, event, period.kind)
        for event in period.events
    ]

    # 8.3.3: the limit on K counts the games of the whole period.
    games = sum([game.left_out is None for event in events for game in event.games])
    closing = period.closing_rules
    events = [event._replace(k=limit_k(event.k, games, closing)) for event in events]

    # 8.3.2 and 8.3.4: add everything up, and round once.
    hundredths = sum([event.k * event.surplus for event in events])
    old_rounding = period.likely_list <= editions.LAST_LIST_WITH_HALVES_UP
    rounded = (halves_up if old_rounding else halves_away)(hundredths, 100)

    # Games on the list of the rise were applied before it, and those on a later list after it.
    before_rise = None
    if period.spans_the_rise:
        before_rise = rating + (rounded if period.likely_list == editions.LIST_OF_THE_RISE else 0)
    return PeriodChange(rating, events, games, hundredths, rounded, before_rise, closing.floor)


def successive_changes(
    player: Entrant, rating: int, periods: Sequence[Period]
) -> Iterator[PeriodChange]:
    """Each period is rounded by itself, and its games and ratings count towards the next K."""
    for period in periods:
        change = period_change(player, rating, period)
        yield change
        rating = change.reached
        peak = max(event.rating for event in change.events)
        if peak >= 2300:
            player = player._replace(peak=max(peak, player.peak or 0))
        if player.prior_games is not None:
            player = player._replace(prior_games=player.prior_games + change.games_counted)


def _with_peak_by(event: Event, player: Entrant, period: Period) -> Entrant:
    """The rating with which an earlier event began was published too, and counts for K."""
    earlier = [each.rating for each in period.events if each.rating and each.start < event.start]
    if max(earlier, default=0) < 2300:
        return player
    return player._replace(peak=max(*earlier, player.peak or 0))


def rise_of_march_2024(rating: int) -> int:
    """Once, after that month's games, a rating under 2000 gained 0.4 x (2000 - rating)."""
    return halves_up(4 * max(0, 2000 - rating), 10)


def _event_change(player: Entrant, latest_rating: int, event: Event, kind: str) -> EventChange:
    rules = editions.rules_on(event.start, kind)
    rating = event.rating or latest_rating
    reasons = reasons_left_out(event, rating, kind, rules)
    gaps = [
        0 if reason else rating - int(game.opponent or 0)
        for game, reason in zip(event.games, reasons, strict=True)
    ]
    games = []
    capped_gaps = capped_gaps_of(gaps, rating, rules)
    for game, reason, gap, capped in zip(event.games, reasons, gaps, capped_gaps, strict=True):
        if reason:
            games.append(GameChange(game, reason))
        else:
            expected = expected_hundredths(capped)
            surplus = int(100 * game.points) - expected
            games.append(GameChange(game, None, gap, capped, expected, surplus))
    k = choose_k(player, event, rating, rules)
    return EventChange(event, rules, rating, k, k.value, games)


def capped_gaps_of(gaps: Sequence[int], rating: int, rules: Rules) -> Sequence[int]:
    """8.3.1: the 400-point rule."""
    if rules.uncapped_from and rating >= rules.uncapped_from:
        return gaps
    cap = rules.cap
    if not rules.favourite_capped_once:
        return [cap if gap > cap else -cap if gap < -cap else gap for gap in gaps]
    capped = [max(-cap, gap) for gap in gaps]
    if capped and max(capped) > cap:
        capped[capped.index(max(capped))] = cap
    return capped
