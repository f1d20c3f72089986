"""One player's rating, under each system."""

import datetime
from collections.abc import Sequence

from chessrate.api.command import Command, stored_month
from chessrate.model.results import Result
from chessrate.model.typed_games import Games
from chessrate.systems import find_system


def player_command(name: str) -> Command[Result]:
    system = find_system(name)
    return Command(system.player_options, lambda given: system.rate_player(given, stored_month))


def elo(
    rating: float | str,
    games: Games,
    *,
    k: float | str | None = None,
    opponent_k: float | str | None = None,
    floor: float | str | None = None,
    target: float | str | None = None,
) -> Result:
    """A player's new rating under plain Elo.

    `k` is a number or a tier: "new" (32, the default), "established" (24) or "master" (16).
    For a single game the result's `opponent` is the other side, rated with `opponent_k`.

    >>> elo(1500, ["W1600"]).new_rating
    1520
    """
    return player_command("elo").answer(locals())


def fide(
    rating: int | str | None,
    games: Games = (),
    *,
    k: int | str | None = None,
    born: int | str | datetime.date | None = None,
    prior_games: int | str | None = None,
    peak: int | str | None = None,
    target: float | str | None = None,
    kind: str | None = None,
    date: str | datetime.date | None = None,
    events: Sequence[str] = (),
    standard_rating: int | str | None = None,
    time_control: str | None = None,
    approved_fast: bool = False,
    match_length: int | str | None = None,
    list_month: str | datetime.date | None = None,
    unrated_as: int | str | None = None,
) -> Result:
    """A player's next FIDE rating, or first one if `rating` is None or "unrated".

    A number of six digits or more, for the player or an opponent, is a FIDE ID on a stored list.

    `date` is the event's first day. Each of `events` is another event of the same rating period:
    its games, with `rating=`, `date=` or `k=` where they differ, such as
    "rating=1590 date=2026-02-27 W1500 D1720".

    >>> fide(1600, ["W1700"], k=20).change
    12.8
    """
    return player_command("fide").answer(locals())


def uschess(
    rating: float | str | None,
    games: Games,
    *,
    prior_games: int | str | None = None,
    target: float | str | None = None,
    record: str | None = None,
    time_control: str | None = None,
    kind: str | None = None,
    online: bool = False,
    date: str | datetime.date | None = None,
    end_date: str | datetime.date | None = None,
    bonus_threshold: float | str | None = None,
    born: int | str | datetime.date | None = None,
    child: bool = False,
    other_ratings: Sequence[str] = (),
    initial_rating: float | str | None = None,
    floor: float | str | None = None,
    peak: float | str | None = None,
    life_master: bool = False,
    prize_under: int | str | None = None,
    prior_wins: int | str = 0,
    prior_draws: int | str = 0,
    prior_events: int | str = 0,
    match: bool = False,
    match_change_180_days: float | str = 0,
    match_change_3_years: float | str = 0,
) -> Result:
    """An estimate of a player's next US Chess rating, or first one if `rating` is None.

    Name an opponent who was met more than once, since that can rule out the bonus:
    "W1700@ann L1700@ann". Each of `other_ratings` is written like "fide:1850".

    >>> uschess(1500, "W1400 D1550 L1650", prior_games=6).new_rating
    1511
    """
    return player_command("uschess").answer(locals())


def dwz(
    rating: int | str | None,
    games: Games,
    *,
    index: int | str | None = None,
    born: int | str | datetime.date | None = None,
    date: str | datetime.date | None = None,
    stored_games: Games = (),
    target: float | str | None = None,
) -> Result:
    """A player's next DWZ, or first one if `rating` is None or "unrated".

    `rating` may be written with its index, like "1887-44". `date` is the event's last day.
    `stored_games` are a newcomer's earlier games, which have given no rating yet.

    >>> dwz("2065-14", "D2009", date="2026-04-26").new_rating
    2063
    """
    return player_command("dwz").answer(locals())


def ecf(
    rating: int | str | None,
    games: Games,
    *,
    born: int | str | datetime.date | None = None,
    date: str | datetime.date | None = None,
    kind: str | None = None,
    target: float | str | None = None,
) -> Result:
    """An estimate of a fully rated player's ECF rating after the games of the month of `date`.

    A newcomer, or a rating such as "1850P", gets a warning and a `new_rating` of None.

    >>> ecf("1850K", "W1850").new_rating
    1860
    """
    return player_command("ecf").answer(locals())


def cfc(
    rating: int | str | None,
    games: Games,
    *,
    peak: int | str | None = None,
    kind: str | None = None,
    prior_games: int | str | None = None,
    target: float | str | None = None,
) -> Result:
    """An estimate of an established player's next CFC rating. `peak` is their highest so far.

    A newcomer, or a player with under 25 games, gets a warning and a `new_rating` of None.

    >>> cfc(2052, "L2208").new_rating
    2043
    """
    return player_command("cfc").answer(locals())
