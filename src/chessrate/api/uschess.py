"""`chessrate uschess`."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence

from chessrate.api.games import Games, played, read_games, require_games, with_notes, with_pending
from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.game import Game
from chessrate.model.other_rating import read_other_rating
from chessrate.model.results import Result
from chessrate.model.time_control import TimeControl
from chessrate.systems.uschess.editions import KINDS, kind_of
from chessrate.systems.uschess.entrant import RECORDS, Conditions, Entrant
from chessrate.systems.uschess.floors import why_not_a_match
from chessrate.systems.uschess.notes import on_dates
from chessrate.systems.uschess.result import estimate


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
    start = checks.optional(checks.day, date, "date") or datetime.date.today()
    end = checks.optional(checks.day, end_date, "end_date") or start
    if end < start:
        raise checks.refusal("end_date", f"on or after the first day, {start}", end)
    control = checks.optional(checks.time_control, time_control, "time_control")
    kind, notes = uschess_kind(kind, control, online=checks.flag(online, "online"))
    conditions = Conditions(
        kind="regular" if kind == "dual" else kind,
        start=start,
        end=end,
        dual=kind == "dual",
        match=checks.flag(match, "match"),
        given_bonus_threshold=checks.optional(_threshold, bonus_threshold, "bonus_threshold"),
    )
    entrant = Entrant(
        rating=None if checks.is_unrated(rating) else checks.uschess_rating(rating, "rating"),
        prior_games=checks.optional(checks.whole, prior_games, "prior_games"),
        record=None if record is None else checks.choice(record, "record", RECORDS),
        born=checks.born_by(born, end),
        adult=not checks.flag(child, "child"),
        other_ratings=tuple(
            read_other_rating(other, "other_ratings")
            for other in checks.several(other_ratings, "other_ratings")
        ),
        initial_rating=checks.optional(checks.uschess_rating, initial_rating, "initial_rating"),
        floor=checks.optional(checks.uschess_rating, floor, "floor"),
        peak=checks.optional(checks.uschess_rating, peak, "peak"),
        life_master=checks.flag(life_master, "life_master"),
        prize_under=None if prize_under is None else checks.whole(prize_under, "prize_under", 100),
        prior_wins=checks.whole(prior_wins, "prior_wins"),
        prior_draws=checks.whole(prior_draws, "prior_draws"),
        prior_events=checks.whole(prior_events, "prior_events"),
        match_change_180_days=_net_change(match_change_180_days, "match_change_180_days"),
        match_change_3_years=_net_change(match_change_3_years, "match_change_3_years"),
    )
    all_games = read_games(games, checks.uschess_rating)
    require_games(all_games)
    _refuse_contradictions(entrant, all_games, conditions)

    finished = played(all_games)
    result = with_pending(
        estimate(entrant, finished, conditions, explain=True),
        lambda more: estimate(entrant, [*finished, *more], conditions),
        all_games,
        checks.optional(checks.rating, target, "target"),
    )
    return with_notes(result, [*_notes(entrant, all_games, conditions, result), *notes])


def uschess_kind(
    kind: object, control: TimeControl | None, *, online: bool = False
) -> tuple[str, list[str]]:
    """The system in which games are rated, and a note if the time control chose it."""
    given = None if kind is None else checks.choice(kind, "kind", KINDS)
    if online and given and not given.startswith("online-"):
        given = "online-regular" if given == "dual" else f"online-{given}"
    if control is None:
        return given or ("online-regular" if online else "regular"), []
    found = kind_of(control, online=online or (given or "").startswith("online-"))
    if found is None:
        raise InputError(
            f"US Chess does not rate {control.text}: minutes plus seconds of delay must reach 5, "
            "with a first period of 5 minutes or more (3 in blitz).",
            "time_control",
        )
    if found == "dual" and given == "quick":
        return given, []
    if given not in (None, found) and (found, given) != ("dual", "regular"):
        raise InputError(f"{control.text} is {found}, not {given}: drop one of the two.", "kind")
    return found, [] if given or found == "dual" else [f"{control.text} is rated as {found}."]


def _threshold(value: object, field: str) -> float:
    return checks.number(value, field, 0, 100)


def _net_change(value: object, field: str) -> float:
    return checks.number(value, field, -1000, 1000)


def _refuse_contradictions(entrant: Entrant, games: list[Game], conditions: Conditions) -> None:
    if entrant.rating is not None and (entrant.other_ratings or entrant.initial_rating):
        field = "other_ratings" if entrant.other_ratings else "initial_rating"
        raise InputError("That applies only to a newcomer: give the rating as unrated.", field)
    if entrant.record and not entrant.prior_games:
        raise InputError("A record needs the number of games in it: give --prior-games.", "record")
    if conditions.match:
        problem = why_not_a_match(entrant, [game.opponent for game in games])
        if problem:
            raise InputError(f"US Chess would not rate this match: {problem}.", "match")


def _notes(
    entrant: Entrant, games: list[Game], conditions: Conditions, result: Result
) -> Iterator[str]:
    yield (
        "This is an estimate: US Chess rates the whole section twice, "
        "so your opponents' other games count too."
    )
    if entrant.rating is not None and entrant.prior_games is None:
        yield "Assumed an established rating; for a provisional one give --prior-games."
    if entrant.rating is not None and entrant.born:
        yield "Age plays no part once a player has a rating."
    if conditions.dual:
        yield (
            "The event is dual-rated, and these are the Regular figures. "
            "For Quick, give the Quick ratings and --kind quick."
        )
    if any(game.opponent is None for game in games):
        yield (
            "US Chess does rate games against unrated players, from their results in the section. "
            "They are left out here: give the opponent's likely rating instead."
        )
    unnamed = Counter(game.opponent for game in games if game.opponent and not game.opponent_name)
    if result.bonus and max(unnamed.values(), default=0) > (1 if len(games) == 3 else 2):
        yield (
            "Opponents with equal ratings are taken as different people. "
            "Meeting one again can rule out the bonus: name them, like W1700@ann W1700@ann."
        )
    yield from on_dates(conditions)
