"""What saved events say about the player, for whatever the record itself leaves blank."""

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
    only,
    typed,
)
from chessrate.systems.base import System

_OF_THE_MAIN_LIST = ("prior_games", "peak", "floor", "index")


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
    """Values for blank fields. The first event on each list gives that list's first rating."""
    system, games = record.system, _games_by_list(record) if record.events else {}
    main, found = record.kind or "".join(system.kinds[:1]), dict[str, str]()
    # How many games came before matters on any list, and only the main one has a place for it.
    has_history = any(only(_player(record, e), _OF_THE_MAIN_LIST) for e in record.events)
    if has_history and len(games) == 1 and not (record.kind or typed(fields, "rating")):
        found["kind"] = main = next(iter(games))
    begun: set[str] = set()
    for event in sorted(record.events, key=lambda event: event.cells.get("start", "")):
        player, ids = _player(record, event), {row.game for row in event.rows}
        found = only(player, ("born", "player")) | found
        for kind in [k for k, own in games.items() if k not in begun and not ids.isdisjoint(own)]:
            begun.add(kind)
            name = "rating" if kind == main else f"rating_{kind}"
            found |= only(player, _OF_THE_MAIN_LIST) if kind == main else {}
            if "rating" not in player or typed(fields, name):
                continue
            days = (str(game.nearest_day) for game in games[kind].values() if game.nearest_day)
            is_later = min(days, default="")[:7] < event.cells.get("start", "")[:7]
            is_listed = is_later and system.directory and read_number(player["rating"])
            found[_published(kind, event) if is_listed else name] = player["rating"]
    return {name: text for name, text in found.items() if not typed(fields, name)}


def compared(
    record: PlayerRecord, event: SavedEvent, result: CareerResult, review: Review
) -> Changes:
    """Asks which rating is right, if the record has reached another by the event's first day."""
    typed_rating = read_number(_player(record, event).get("rating", ""))
    ids = {row.game for row in event.rows}
    games = {str(game.where): game for game in record.games if game.id in ids}
    careers = (career for career in result.careers if career.system == record.system.name)
    career, row = next(((c, g) for c in careers for g in c.log if g.where in games), (None, None))
    rating = row and row.rating
    if not (typed_rating and career and row and rating) or abs(typed_rating - rating) < 1:
        return {}
    text = f"The event has your rating as {figure(typed_rating)}, and the record as {rating:.0f}."
    if review.ask("rating", text, review.whose, OURS) != THEIRS:
        return {}
    if not record.system.directory:
        review.remarks.append(f"The record carries on from {figure(typed_rating)} at this event.")
        game = games[row.where]
        return {game.id: game.stored({**game.cells, "rated_from": f"{typed_rating:g}"})}
    # Where monthly lists are in force, an event's rating is that month's published figure.
    review.remarks.append(f"Entered {figure(typed_rating)} as that month's published rating.")
    return {_published(career.kind or "", event): f"{typed_rating:g}"}


def _player(record: PlayerRecord, event: SavedEvent) -> Cells:
    return event.players.get(record.system.name, {})


def _published(kind: str, event: SavedEvent) -> str:
    return f"{PUBLISHED} {kind}:{event.cells['start'][:7]}"


def _is_under(game: LoggedGame, system: System) -> bool:
    entry = entry_under(game, system.name)
    return not game.online and (entry is None or bool(entry.is_rated))


def _games_by_list(record: PlayerRecord) -> dict[str, dict[str, LoggedGame]]:
    system, stored = record.system, logged_games(record.games)
    stored = [(each, game) for each, game in stored if _is_under(game, system)]
    usual = record.kind if record.kind in system.kinds else "".join(system.kinds[:1])
    lists: dict[str, dict[str, LoggedGame]] = {}
    games = with_kinds((game for _, game in stored), system, usual)
    for (each, _), game in zip(stored, games, strict=True):
        lists.setdefault(system.lists_of(game.kind or "")[0], {})[each.id] = game
    return lists
