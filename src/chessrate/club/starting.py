"""A starting list in a club that has games: whether it is needed, and which of them it covers."""

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import date

from chessrate.club.matching import meeting_of
from chessrate.club.state import Club, Game, LastDay
from chessrate.formats.people.starting_list import StartingList
from chessrate.games import repeats
from chessrate.model.errors import InputError
from chessrate.model.pool import Initial

REMEDY = "To rate them, remove the starting list under Members."
_RESULTS: Mapping[float, str] = {1: "1-0", 0: "0-1"}


def for_members(
    start: StartingList, member_of: Callable[[str], str]
) -> tuple[dict[str, Initial], LastDay | None]:
    """Each member's start, and the list's last day."""
    names: dict[str, str] = {}
    for row in start.rows:
        if (other := names.setdefault(member_of(row.name), row.name)) != row.name:
            text = f"{row.name} and {other} are one member: keep one of the two rows."
            raise InputError(text, "files", place=row.where)
    starts = {member_of(row.name): row.initial._replace(fide_id=None) for row in start.rows}
    games = ((member_of(g.first), member_of(g.second), g.score) for g in start.last_day_games)
    listed = tuple(game for game in games if game[0] in starts and game[1] in starts)
    return starts, LastDay(start.last_day, listed) if start.last_day and listed else None


def is_in_use(club: Club, starts: Mapping[str, Initial], last_day: LastDay | None) -> bool:
    ours = {key: member.start for key, member in club.present.items()}
    has_day = not last_day or last_day.day == (club.last_day and club.last_day.day)
    return has_day and all(ours.get(key) == start for key, start in starts.items())


def adds_no_games(club: Club, starts: Mapping[str, Initial], day: date | None) -> bool:
    """As with a list that the club itself gave. Starting from it would freeze or double them."""
    covered = club.last_day.day if club.last_day else date.min
    games = Counter(
        side
        for game in club.games.values()
        if not game.day or covered < game.day <= (day or date.max)
        for side in (game.white, game.black)
    )
    games.update({key: each.start.games for key, each in club.present.items() if each.start})
    has_games = any(start.games for start in starts.values())
    return has_games and all(games[key] >= start.games for key, start in starts.items())


def linked(club: Club, last: LastDay) -> LastDay:
    """With the club's ids for the list's last games, so that a corrected one is still known."""
    taken = set(last.indexes.values())
    listed = {
        index: meeting_of(Game(last.day, one, other, _RESULTS.get(score, "1/2-1/2")), club.survivor)
        for index, (one, other, score) in enumerate(last.games)
        if index not in taken
    }
    ours = {
        # A list has only the first side's score.
        key: meeting_of(game._replace(result=_RESULTS.get(game.points[0], "1/2-1/2")))
        for key, game in club.games.items()
        if game.day == last.day and key not in last.indexes
    }
    found = repeats.paired(listed, ours, repeats.ANY_COLOURS)
    return last._replace(indexes={**last.indexes, **found})
