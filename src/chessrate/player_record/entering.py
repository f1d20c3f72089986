"""What games that are entered by hand add to a record: an event's, or one at a time."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace

from chessrate.careers.owner import meeting_of
from chessrate.games.repeats import IN_OWN_RECORD, find_repeats
from chessrate.model.errors import InputError
from chessrate.model.logged_game import LoggedGame
from chessrate.model.place import Place
from chessrate.player_record.log import cells_for, logged_games
from chessrate.player_record.record import (
    GAME,
    Cells,
    Changes,
    Fields,
    PlayerRecord,
    StoredGame,
    typed,
)
from chessrate.player_record.review import Answers, Proposal, proposal_of, review_of
from chessrate.systems.base import System


@dataclass(frozen=True)
class EnteredEvent:
    name: str
    first_day: str
    games: tuple[Cells, ...]

    @property
    def id(self) -> str:
        """Its games' ids begin with this, so saving it again replaces them."""
        key = [self.name.lower(), self.first_day]
        return f"{GAME} of {json.dumps(key, ensure_ascii=False, separators=(',', ':'))} "


def with_event(record: PlayerRecord, event: EnteredEvent, answers: Answers) -> Proposal:
    saved = [game for game in record.games if game.id.startswith(event.id)]
    others = tuple(game for game in record.games if not game.id.startswith(event.id))
    entered = logged_games(
        [
            StoredGame(f"{event.id}{number}", Place(part=f"the event's game {number}"), cells)
            for number, cells in enumerate(event.games, 1)
        ]
    )
    games = [game for _, game in entered]
    review = review_of(replace(record, games=others), games, answers, "the event")
    earlier = {stored.id: (stored.cells, game) for stored, game in logged_games(saved)}
    changes: Changes = {game.id: None for game in saved}
    for stored, game in (entered[index] for index in review.new):
        # What was added to a game in the record, such as its colour or its result, stays.
        cells, before = earlier.get(stored.id, ({}, game))
        changes[stored.id] = {**(cells if _is_same_opponent(before, game) else {})} | cells_for(
            game
        )
    return proposal_of(review, len(games), changes, max(0, len(review.new) - len(saved)))


def _is_same_opponent(one: LoggedGame, other: LoggedGame) -> bool:
    return IN_OWN_RECORD.has_same_players(meeting_of(one), meeting_of(other))


def first_fields(fields: Fields, record: PlayerRecord, event: Fields) -> Changes:
    """A record with no games and no rating starts where the event did."""
    if record.games or typed(fields, "rating"):
        return {}
    system, kind = record.system, typed(event, "kind")
    is_list = kind in system.kinds and kind == system.lists_of(kind)[0]
    given = {name: typed(event, name) for name in ("born", "prior_games", "peak", "floor")}
    given |= {"kind": kind if is_list else "", **_start(typed(event, "rating"), system)}
    return {name: text for name, text in given.items() if text and not fields.get(name)}


def _start(rating: str, system: System) -> Mapping[str, str]:
    """An event's own rating may be provisional, a name or an ID."""
    if not (rating and system.careers):
        return {}
    try:
        figure, games = system.careers.read_rating(rating, "The rating")
    except InputError:
        return {"rating": rating} if rating.isdecimal() and len(rating) < 6 else {"player": rating}
    if games is None:
        return {"rating": rating}
    return {"rating": f"{figure:g}", "prior_games": str(games)}


def with_result_in_place(record: PlayerRecord, added: str) -> Changes:
    """A result that was just added, against an opponent who was still to play, is that game's."""
    some = [game for game in record.games if game.id == added or "result" not in game.cells]
    games = logged_games(some)
    waiting = [each for each in games if each[0].id != added]
    for stored, game in (each for each in games if each[0].id == added):
        lists = [[meeting_of(each) for _, each in waiting], [meeting_of(game)]]
        for pair in find_repeats(lists, IN_OWN_RECORD, True, []).items():
            awaited, _ = waiting[min(pair)[1]]
            return {awaited.id: {**awaited.cells, **stored.cells}, added: None}
    return {}
