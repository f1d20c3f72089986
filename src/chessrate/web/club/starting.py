"""A starting list in a club that has games: whether it is needed, and which of them it covers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping

from chessrate.formats.people.starting_list import StartingList
from chessrate.model.words import count
from chessrate.web.club.kept import SIDES, Club, Json, in_order_of_play, white_score

REMEDY = "To rate them, remove the starting list under Members."


def is_in_use(club: Club, starts: Mapping[str, Json], last_day: Json | None) -> bool:
    present = club.present_members()
    return all(present.get(key, {}).get("start") == each for key, each in starts.items()) and (
        not last_day or last_day["date"] == (club.last_day or {}).get("date")
    )


def described(start: StartingList) -> str:
    text = f"A starting list of {count(len(start.rows), 'player')}."
    if start.last_day:
        text += f" It covers the games up to {start.last_day}, which are not rated again."
    return text


def adds_no_games(club: Club, start: StartingList, member_of: Callable[[str], str]) -> bool:
    """As with a list that the club itself gave. Starting from it would freeze or double them."""
    covered, day = (club.last_day or {}).get("date"), str(start.last_day or "9999")
    games = Counter(
        club.survivor(game[side])
        for game in club.played()
        if game.get("date", "") <= day and not (covered and game.get("date", day) <= covered)
        for side in SIDES
    )
    for key, member in club.present_members().items():
        earlier = (member.get("start") or {}).get("games", "")
        games[key] += int(earlier) if earlier.isdecimal() else 0
    listed = {member_of(row.name): row.initial.games for row in start.rows}
    return any(listed.values()) and all(games[key] >= each for key, each in listed.items())


def linked(club: Club, last_day: Json, changes: Json) -> Json:
    """With the club's `keys` for the list's last games, so that a corrected one is still known."""

    def identity(white: str, black: str, score: float) -> tuple[str, str, float]:
        white, black = (club.survivor(k) if k in club.members else k for k in (white, black))
        return min((white, black, score), (black, white, 1 - score))

    keys = dict(last_day.get("keys", {}))
    free: dict[tuple[str, str, float], list[int]] = defaultdict(list)
    for index in sorted(set(range(len(last_day["games"]))) - set(keys.values())):
        free[identity(*last_day["games"][index])].append(index)
    games = club.games | {key: each for key, each in changes.items() if key.startswith("game ")}
    for key, game in in_order_of_play(games).items():
        indexes = free[identity(game["white"], game["black"], white_score(game))]
        if indexes and key not in keys and game.get("date") == last_day["date"]:
            keys[key] = indexes.pop(0)
    return last_day | {"keys": keys} if keys else last_day
