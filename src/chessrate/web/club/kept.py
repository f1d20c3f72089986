"""A club as the page stores it: a field for each game and each member, and its starting list's day.

Games name members by their keys, so a rename or a merge changes one field and no game.
"""

from collections.abc import Iterator, Mapping
from math import inf
from typing import Any

from chessrate.model.errors import InputError
from chessrate.model.names import name_key

Json = dict[str, Any]

VERSION = 1
SIDES = ("white", "black")
LAST_DAY = "last day"
"""The field for what the starting list has rated: its `date`, and that day's `games`.
`keys` has the index among those of each one that the club has too."""
REVERSED = {
    "1-0": "0-1",
    "0-1": "1-0",
    "1/2-1/2": "1/2-1/2",
    "1/2-0": "0-1/2",
    "0-1/2": "1/2-0",
    "0-0 played": "0-0 played",
}
"""Each result, as it is with the players the other way round."""


class Club:
    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise InputError("The club must be an object.", "club")
        if fields.get("version", VERSION) != VERSION:
            raise InputError("This club comes from a newer version of the page.", "club")
        self.members, self.games = (_kept_as(fields, prefix) for prefix in ("member ", "game "))
        """By key. A merged member has `into`. A deleted game has only where it was `seen`."""
        self.last_day: Json | None = fields.get(LAST_DAY)
        if not self._is_sound():
            raise InputError("This club is damaged: restore a backup, or its workbook.", "club")
        # One tab can delete a member while another gives them a game.
        for game in self.played():
            if not all(game[side] in self.members for side in SIDES):
                raise InputError("A deleted member has a game: correct it under Games.", "club")

    def survivor(self, key: str) -> str:
        """The member whom this one has been merged into, or else this one."""
        passed = [key]
        while (into := self.members[passed[-1]].get("into")) in self.members:
            if into in passed:  # Two tabs each merged one of a pair into the other.
                return min(passed[passed.index(into) :])
            passed.append(into)
        return passed[-1]

    def name(self, key: str) -> str:
        return str(self.members[self.survivor(key)]["name"])

    def present_members(self) -> dict[str, Json]:
        """Each with the aliases of those merged into them, and what else they lack themselves."""
        present = {
            key: each | {"aliases": list(each.get("aliases", ()))}
            for key, each in self.members.items()
            if self.survivor(key) == key
        }
        for key, merged in self.members.items():
            if key not in present:
                member = present[self.survivor(key)]
                member["aliases"] += [merged["name"], *merged.get("aliases", ())]
                for detail in ("start", "fide_id", "file_rating"):
                    member[detail] = member.get(detail) or merged.get(detail)
        return present

    def by_name(self) -> dict[str, str]:
        """Each member's key, by the key of their name or of an alias."""
        members = self.present_members().items()
        aliases = {name_key(alias): key for key, each in members for alias in each["aliases"]}
        return aliases | {name_key(each["name"]): key for key, each in members}

    def played(self) -> list[Json]:
        return list(in_order_of_play(self.games).values())

    def is_covered(self, key: str) -> bool:
        """Whether the starting list has rated this game."""
        day = self.last_day or {"date": ""}
        return key in day.get("keys", ()) or "" < self.games[key].get("date", "") < day["date"]

    def last_day_games(self) -> list[list[Any]]:
        """Those that were corrected since are given as they now are, or they would count twice."""
        day = self.last_day or {"games": []}
        games = list(day["games"])
        for key, index in day.get("keys", {}).items():
            if (game := self.games.get(key, {})).get("date") == day["date"]:
                games[index] = [game["white"], game["black"], white_score(game)]
        return games

    def _is_sound(self) -> bool:
        try:
            return all(self._checks())
        except (TypeError, KeyError, AttributeError, ValueError, IndexError):
            return False

    def _checks(self) -> Iterator[bool]:
        for member in self.members.values():
            yield _are_texts(member["name"], member.get("into", ""), *member.get("aliases", ()))
            yield _are_texts(*member.get("start", {}).values(), member.get("fide_id", ""))
        for game in self.games.values():
            seen = game["seen"] if game.get("deleted") else game.get("seen")
            yield seen is None or (len(seen) == 4 and _are_texts(*seen) and seen[3] in REVERSED)
            yield _are_texts(*(game.get(each, "") for each in ("date", "time", "source")))
            yield isinstance(game.get("order", 0), int)
            if not game.get("deleted"):
                yield game["result"] in REVERSED and _are_texts(*map(game.get, SIDES))
        for first, second, score in self.last_day["games"] if self.last_day else ():
            yield first in self.members and second in self.members and 0 <= score <= 1
        self.last_day_games()
        yield not self.last_day or _are_texts(self.last_day["date"])


def white_score(game: Json) -> float:
    return {"1": 1.0, "1/2": 0.5, "0": 0.0}[game["result"].partition("-")[0]]


def in_order_of_play(games: Mapping[str, Json | None]) -> dict[str, Json]:
    """A game with no date comes first. One with no `order` or no time follows its day's others."""
    present = [(key, game) for key, game in games.items() if game and not game.get("deleted")]
    latest: dict[str, str] = {}
    timed = []
    for key, game in sorted(present, key=lambda pair: pair[1].get("order", inf)):
        day = game.get("date", "")
        time = game.get("time") or latest.get(day, "")
        latest[day] = max(time, latest.get(day, ""))
        timed.append((day, time, key, game | {"time": time} if time else game))
    return {key: game for _, _, key, game in sorted(timed, key=lambda each: each[:2])}


def _are_texts(*values: object) -> bool:
    return all(isinstance(value, str) for value in values)


def _kept_as(fields: Json, prefix: str) -> dict[str, Json]:
    return {key: value for key, value in fields.items() if value and key.startswith(prefix)}


def filled(values: Json) -> Json:
    return {key: value for key, value in values.items() if value}
