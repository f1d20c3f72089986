"""What saved events say about the player, for whatever the record itself leaves blank."""

from collections.abc import Sequence
from dataclasses import replace

from chessrate.careers.events import with_kinds
from chessrate.careers.sharing import entry_under
from chessrate.games.review import OURS, THEIRS, Review
from chessrate.model.career_results import CareerResult
from chessrate.model.errors import InputError
from chessrate.model.logged_game import LoggedGame
from chessrate.model.numbers import read_number
from chessrate.model.words import figure
from chessrate.player_record.log import logged_games
from chessrate.player_record.record import (
    PUBLISHED,
    Cells,
    Changes,
    Fields,
    PlayerRecord,
    SavedEvent,
    StoredGame,
    only,
    typed,
)
from chessrate.systems.base import System

_OF_THE_MAIN_LIST = ("prior_games", "peak", "floor", "index")
_Logged = Sequence[tuple[StoredGame, LoggedGame]]


def player_of(event: Fields, system: System) -> Cells:
    """From the Event view's entries, whose rating may be provisional, a name or an ID."""
    player = {name: typed(event, name) for name in ("born", *_OF_THE_MAIN_LIST)}
    if system.careers and (rating := typed(event, "rating")):
        try:
            number, marks = system.careers.read_rating(rating, "The rating")
        except InputError:
            player["rating" if rating.isdecimal() and len(rating) < 6 else "player"] = rating
        else:
            player["rating"] = f"{number:g}" if number else rating
            player |= only({name: str(mark) for name, mark in marks.items()}, _OF_THE_MAIN_LIST)
            player["rating"] += "P" * (marks.get("category") == "p")
    return {name: text for name, text in player.items() if text}


def from_events(fields: Fields, record: PlayerRecord) -> dict[str, str]:
    """Values for blank fields."""
    if not record.events:
        return {}
    found: dict[str, str] = {}
    logged = logged_games(record.games)
    games = _games_by_list(record, record.system, logged)
    # How many games came before matters on any list, and only the main one has a place for it.
    has_history = any(only(_player(e, record.system), _OF_THE_MAIN_LIST) for e in record.events)
    if has_history and len(games) == 1 and not (record.kind or typed(fields, "rating")):
        found["kind"] = next(iter(games))
        record = replace(record, kind=found["kind"])
    for system in record.systems:
        found = _starts(fields, record, system, logged) | found
    return {name: text for name, text in found.items() if not typed(fields, name)}


def _starts(
    fields: Fields, record: PlayerRecord, system: System, logged: _Logged
) -> dict[str, str]:
    """The first event on each list gives that list's first rating."""
    games, found = _games_by_list(record, system, logged), dict[str, str]()
    begun: set[str] = set()
    for event in sorted(record.events, key=lambda event: event.cells.get("start", "")):
        player, ids = _player(event, system), {row.game for row in event.rows}
        found = only(player, ("born", "player")) | found
        for kind in [k for k, own in games.items() if k not in begun and not ids.isdisjoint(own)]:
            begun.add(kind)
            if kind == record.main_list(system):
                history = only(player, _OF_THE_MAIN_LIST)
                found |= {record.field_of(system, name): text for name, text in history.items()}
            name = record.rating_field(system, kind)
            if "rating" not in player or typed(fields, name):
                continue
            days = (str(game.nearest_day) for game in games[kind].values() if game.nearest_day)
            is_later = min(days, default="")[:7] < event.cells.get("start", "")[:7]
            is_listed = is_later and system.directory and read_number(player["rating"])
            found[_published(record, system, kind, event) if is_listed else name] = player["rating"]
    return found


def compared(
    record: PlayerRecord, event: SavedEvent, result: CareerResult, review: Review
) -> Changes:
    """Asks which rating is right, if the record has reached another by the event's first day."""
    ids = {row.game for row in event.rows}
    games = {str(game.where): game for game in record.games if game.id in ids}
    rated = (
        (system, career.kind or "", games[row.where], row.rating)
        for system in record.systems
        for career in result.careers
        if career.system == system.name and system.name in event.players
        for row in career.log
        if row.where in games
    )
    if not (first := next(rated, None)):
        return {}
    system, kind, game, rating = first
    typed_rating = read_number(_player(event, system).get("rating", ""))
    if not (typed_rating and rating) or abs(typed_rating - rating) < 1:
        return {}
    text = f"The event has your rating as {figure(typed_rating)}, and the record as {rating:.0f}."
    if review.ask("rating", text, review.whose, OURS) != THEIRS:
        return {}
    if not system.directory:
        review.remarks.append(f"The record carries on from {figure(typed_rating)} at this event.")
        cell = record.field_of(system, "rated_from")
        return {game.id: game.stored({**game.cells, cell: f"{typed_rating:g}"})}
    # Where monthly lists are in force, an event's rating is that month's published figure.
    review.remarks.append(f"Entered {figure(typed_rating)} as that month's published rating.")
    return {_published(record, system, kind, event): f"{typed_rating:g}"}


def _player(event: SavedEvent, system: System) -> Cells:
    return event.players.get(system.name, {})


def _published(record: PlayerRecord, system: System, kind: str, event: SavedEvent) -> str:
    return f"{PUBLISHED} {record.prefix_of(system)}{kind}:{event.cells['start'][:7]}"


def _games_by_list(
    record: PlayerRecord, system: System, logged: _Logged
) -> dict[str, dict[str, LoggedGame]]:
    def is_rated(game: LoggedGame) -> bool:
        if system is record.system:
            entry = entry_under(game, system.name)
            return not game.online and (entry is None or bool(entry.is_rated))
        return any(each.is_rated for each in game.by_system if each.system == system.name)

    stored = [(each, game) for each, game in logged if is_rated(game)]
    usual = record.kind if record.kind in system.kinds else "".join(system.kinds[:1])
    lists: dict[str, dict[str, LoggedGame]] = {}
    games = with_kinds((game for _, game in stored), system, usual)
    for (each, _), game in zip(stored, games, strict=True):
        lists.setdefault(system.lists_of(game.kind or "")[0], {})[each.id] = game
    return lists
