"""Where a game that was just entered by hand belongs among a record's others."""

from chessrate.careers.owner import meeting_of
from chessrate.games.repeats import IN_OWN_RECORD, find_repeats
from chessrate.player_record.log import joined, logged_games, spans
from chessrate.player_record.record import EVENT_CELLS, Changes, PlayerRecord, only

_TELLING, _CLOCK = ("event", "kind"), ("start", "end", "time_control")


def fitted_in(record: PlayerRecord, added: str) -> Changes:
    return _with_result_in_place(record, added) or _with_its_event(record, added)


def _with_its_event(record: PlayerRecord, added: str) -> Changes:
    """It takes the days and the clock of an event of its name that was under way."""
    for own in (game.cells for game in record.games if game.id == added and "event" in game.cells):
        for other in (game.cells for game in reversed(record.games) if game.id != added):
            is_alike = all(other.get(name) == text for name, text in only(own, _TELLING).items())
            if is_alike and spans(other, own):
                is_bounded = "start" in other and "end" in other
                return {added: only(other, EVENT_CELLS if is_bounded else _CLOCK) | dict(own)}
    return {}


def _with_result_in_place(record: PlayerRecord, added: str) -> Changes:
    """A result that was just added, against an opponent who was still to play, is that game's."""
    some = [game for game in record.games if game.id == added or "result" not in game.cells]
    games = logged_games(some)
    waiting = [each for each in games if each[0].id != added]
    for stored, game in (each for each in games if each[0].id == added):
        lists = [[meeting_of(each) for _, each in waiting], [meeting_of(game)]]
        for pair in find_repeats(lists, IN_OWN_RECORD, True, []).items():
            awaited, _ = waiting[min(pair)[1]]
            return {awaited.id: awaited.stored(joined(awaited.cells, stored.cells)), added: None}
    return {}
