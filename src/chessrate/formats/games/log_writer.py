"""A game as a row of a player's log."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import chain

from chessrate.formats.games.roles import TERMS
from chessrate.model.game_record import ANY_SYSTEM, SystemEntry
from chessrate.model.logged_game import LoggedGame
from chessrate.model.place import NOWHERE
from chessrate.model.time_control import TimeControl

RESULT_WORDS = {1: "win", 0.5: "draw", 0: "loss", None: ""}
_ONLINE_HEADINGS = ("online_site", "online_speed", "online_rating", "online_end")


def log_row(game: LoggedGame) -> dict[str, str]:
    """Under the headings that are read back."""
    values: dict[str, object] = {
        "date": game.day,
        "event": game.event,
        "opponent": game.opponent,
        "opponent_rating": game.opponent_rating,
        "colour": game.colour,
        "result": RESULT_WORDS[game.score],
        "start": game.start,
        "end": game.end,
        "list": _month(game.list_month),
        "kind": game.kind,
        "time_control": game.time_control and _spelt(game.time_control),
        "k": game.k,
        "opponent_post": game.opponent_post,
        "opponent_id": game.opponent_id,
        "my_rating": game.own_rating,
        "round": game.round,
        "time": timedelta(seconds=game.second_of_day) or None,
        "rated": "no" if game.left_out else None,
        "rated_from": game.rated_from,
    }
    if online := game.online:
        figures = (online.site, online.speed, online.ratings_after[0], online.ended)
        values |= zip(_ONLINE_HEADINGS, figures, strict=True)
    if game.by_system:
        values |= {"opponent_rating": None, "my_rating": None}
    for entry in game.by_system:
        values |= zip(headings_of(entry.system), _cells(entry), strict=False)
        k, month, rated_from = entry.terms
        terms = zip(terms_of(entry.system), (k, _month(month), rated_from), strict=True)
        values |= {heading: value for heading, value in terms if value}
    return {heading: "" if value is None else str(value) for heading, value in values.items()}


def headings_of(system: str) -> tuple[str, ...]:
    """For the opponent's rating, the player's own, and whether the system rates the game."""
    if system == ANY_SYSTEM:
        return "opponent_rating", "my_rating"
    return f"opponent_{system}", f"my_{system}", f"{system}_rated"


def terms_of(system: str) -> tuple[str, ...]:
    """The headings of its `EventTerms`."""
    return TERMS if system == ANY_SYSTEM else tuple(f"{role}_{system}" for role in TERMS)


def _month(day: date | None) -> str | None:
    return f"{day:%Y-%m}" if day else None


def _cells(entry: SystemEntry) -> tuple[object, ...]:
    """An unrated opponent is 0, since a blank leaves the game to the other systems."""
    own, opponent = entry.ratings
    return (
        opponent or (0 if entry.is_rated else None),
        own,
        "no" if entry.is_rated is False else None,
    )


def _spelt(control: TimeControl) -> str:
    """A PGN counts seconds, which a table would take for minutes."""
    periods = (f"{each.moves or 'G'}/{each.minutes:g}" for each in control.periods)
    return f"{','.join(periods)};+{control.seconds_per_move:.0f}"


LOG_HEADINGS = tuple(log_row(LoggedGame(NOWHERE, None)))
"""Those that every log has."""


def further_headings(systems: Iterable[str]) -> list[str]:
    """Those that a log has if it needs them."""
    named = ((*headings_of(system), *terms_of(system)) for system in systems if system != "elo")
    return [*chain.from_iterable(named), *_ONLINE_HEADINGS]
