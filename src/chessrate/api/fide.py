"""`chessrate fide`."""

import datetime
from collections.abc import Sequence

from chessrate.api.fide_ids import Directory, is_id, rating_or_id
from chessrate.api.games import (
    Games,
    played,
    read_games,
    require_games,
    split_games,
    with_notes,
    with_pending,
)
from chessrate.model import checks, limits
from chessrate.model.errors import InputError
from chessrate.model.game import Game
from chessrate.model.results import Result
from chessrate.model.time_control import TimeControl
from chessrate.model.words import quoted
from chessrate.systems.fide.counting import kind_of
from chessrate.systems.fide.editions import KINDS
from chessrate.systems.fide.period import Entrant, Event, Period
from chessrate.systems.fide.rating import rate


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
    start = checks.optional(checks.day, date, "date") or datetime.date.today()
    control = checks.optional(checks.time_control, time_control, "time_control")
    kind, notes = fide_kind(kind, control)

    directory = Directory(kind)
    own = None if checks.is_unrated(rating) else rating_or_id(rating, "rating")
    stand_in = checks.optional(checks.fide_rating, standard_rating, "standard_rating")
    if stand_in and (own or kind == "standard"):
        raise InputError(
            "A standard rating stands in only for a missing rapid or blitz one: "
            "give the rating as unrated, and --kind rapid or blitz.",
            "standard_rating",
        )
    birth = checks.born_by(born, start)
    player = Entrant(
        rating=own or stand_in,
        k=checks.optional(checks.fide_k, k, "k"),
        birth_year=birth.year if birth else None,
        prior_games=checks.optional(checks.whole, prior_games, "prior_games"),
        peak=checks.optional(checks.fide_rating, peak, "peak"),
        borrowed_from_standard=stand_in is not None,
    )

    main = Event(
        start,
        read_games(games, rating_or_id),
        time_control=control,
        approved_fast=checks.flag(approved_fast, "approved_fast"),
        match_length=None
        if match_length is None
        else checks.whole(match_length, "match_length", 1),
    )
    others = [_event(text, start) for text in checks.several(events, "events")]
    if player.rating is None and any(event.rating for event in others):
        raise InputError("An unrated player's events cannot have a rating=; drop it.", "events")
    all_events = [
        event._replace(games=directory.with_opponents(event.games, event.start))
        for event in ([*others, main] if main.games else others)
    ]
    if own and is_id(own):
        player, all_events = _as_listed(own, player, all_events, directory)
    period = Period(
        kind,
        all_events,
        checks.optional(checks.month, list_month, "list_month"),
        checks.optional(checks.fide_rating, unrated_as, "unrated_as"),
    )
    result = _rate(player, period, checks.optional(checks.rating, target, "target"))
    if main.match_length and len(result.pending) > 1:
        notes.append(
            "The outlook takes the draws first. A match that is decided early counts fewer games."
        )
    return with_notes(result, [*notes, *directory.notes])


def _as_listed(
    fide_id: int, given: Entrant, events: list[Event], directory: Directory
) -> tuple[Entrant, list[Event]]:
    """The player as FIDE lists them. Each event starts from the list of its own first day."""
    latest = max((event.start for event in events), default=datetime.date.today())
    listed = directory.player(fide_id, latest, "rating")
    entry = listed.on(directory.kind) or listed.standard
    player = given._replace(
        rating=entry.rating if entry else None,
        birth_year=given.birth_year or listed.birth_year,
        borrowed_from_standard=bool(entry and not listed.on(directory.kind)),
    )
    on_list = f"rated {entry.rating}" if entry else "unrated"
    if (own := listed.on(directory.kind)) and own.k and not given.k:
        on_list += f", with K {own.k}"
    directory.notes.insert(0, f"{fide_id} is {listed.name}, whom FIDE lists as {on_list}.")

    def from_its_list(event: Event) -> Event:
        then = directory.player(fide_id, event.start, "rating").on(directory.kind)
        if then is None or player.rating is None:
            return event
        return event._replace(rating=event.rating or then.rating, k=event.k or given.k or then.k)

    return player, [from_its_list(event) for event in events]


def fide_kind(kind: object, control: TimeControl | None) -> tuple[str, list[str]]:
    """The list on which games are rated, and a note if the time control chose it."""
    given = None if kind is None else checks.choice(kind, "kind", KINDS)
    if control is None:
        return given or "standard", []
    found = kind_of(control)
    if found is None:
        raise checks.refusal("time_control", "over 3 minutes for 60 moves", control.text)
    if given not in (None, found):
        raise InputError(f"{control.text} is {found}, not {given}: drop one of the two.", "kind")
    return found, [] if given else [f"{control.text} is rated as {found}."]


def _event(text: object, default_start: datetime.date) -> Event:
    settings: dict[str, str] = {}
    games = []
    try:
        for item in split_games(text):
            name, _, value = str(item).lower().partition("=")
            if name in ("rating", "date", "k"):
                settings[name] = value
            else:
                games.append(item)
        event = Event(
            checks.optional(checks.day, settings.get("date"), "date") or default_start,
            read_games(games, rating_or_id),
            checks.optional(checks.fide_rating, settings.get("rating"), "rating"),
            checks.optional(checks.fide_k, settings.get("k"), "k"),
        )
    except InputError as error:
        raise InputError(f"In the event {quoted(text)}: {error}", "events") from None
    if not event.games or len(played(event.games)) < len(event.games):
        raise InputError(f"The event {quoted(text)} needs games, each with a result.", "events")
    return event


def _rate(player: Entrant, period: Period, target: float | None) -> Result:
    games = [game for event in period.events for game in event.games]
    require_games(games)
    if period.list_month and period.list_month < period.last_start.replace(day=1):
        raise InputError(
            "The list that rates an event cannot come before it: check --date.", "list_month"
        )
    if len(games) > limits.GAMES_IN_REQUEST:
        raise InputError(f"Give at most {limits.GAMES_IN_REQUEST} games at a time.", "events")
    *earlier, last = period.events
    finished = played(last.games)

    def period_with(more: Sequence[Game]) -> Period:
        return period._replace(events=[*earlier, last._replace(games=[*finished, *more])])

    result = rate(player, period_with([]), explain=True)
    return with_pending(result, lambda more: rate(player, period_with(more)), games, target)
