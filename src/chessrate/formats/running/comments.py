"""chessrate's comments in a TRF, which other programs skip: `### chessrate 2 KIND JSON`."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.tournament import Player, Tournament

MARK = "### chessrate "
VERSION = 2
"""Version 2 only adds to version 1, so the two are read alike."""
NAME_WIDTH = 33
_COMMENT = re.compile(rf"{MARK}(\d{{1,4}}) (\w+) (.*)")
_TYPES: Mapping[str, type | tuple[type, ...]] = {
    **dict.fromkeys(("name", "club", "section", "system", "share", "category"), str),
    **dict.fromkeys(("publish", "published_as", "default_tiebreaks"), str),
    **dict.fromkeys(("withdrawn", "checked_in", "accelerated", "quad", "live_forecast"), bool),
    **dict.fromkeys(("number", "round", "cycles", "k", "prior_games", "index"), int),
    **dict.fromkeys(("grade", "top", "first_board", "past_260"), int),
    "clubs_apart": (bool, str),
    **dict.fromkeys(("prizes", "whites"), list),
}


def comment(kind: str, values: Mapping[str, object]) -> str:
    filled = {key: value for key, value in values.items() if value or type(value) is int}
    return f"{MARK}{VERSION} {kind} {json.dumps(filled)}"


def comments(records: Sequence[str], kind: str) -> Iterator[dict[str, Any]]:
    for line in records:
        match = _COMMENT.fullmatch(line) if line.startswith(MARK) else None
        if match and int(match[1]) <= VERSION and match[2] == kind:
            try:
                values = json.loads(match[3])
                is_sound = all(
                    isinstance(value, _TYPES.get(key, object)) for key, value in values.items()
                )
            except (ValueError, AttributeError, RecursionError):
                is_sound = False
            if not is_sound:
                raise InputError(
                    f"The line that starts {line[:40]!r} is damaged: correct or remove it."
                )
            yield values


def event_comment(records: Sequence[str]) -> dict[str, Any]:
    """The event's settings. Empty in another program's file."""
    return next(comments(records, "event"), {})


def has_later_version(records: Sequence[str]) -> bool:
    return any((match := _COMMENT.fullmatch(line)) and int(match[1]) > VERSION for line in records)


def players_comments(
    players: Sequence[Player], records: Sequence[str]
) -> dict[int, dict[str, Any]]:
    """By number. The name decides, since another program may have changed the numbers."""
    named: dict[str, list[dict[str, Any]]] = {}
    for values in comments(records, "player"):
        named.setdefault(values.get("name", "")[:NAME_WIDTH].strip(), []).append(values)
    found, namesakes = {}, Counter(player.name for player in players)
    for player in players if named else ():
        alike = named.get(player.name[:NAME_WIDTH].strip(), [])
        is_alone = len(alike) == 1 and namesakes[player.name] == 1
        for values in alike:
            if is_alone or values.get("number") == player.number:
                found[player.number] = values
    # A name that was corrected by hand leaves a comment over, with the same number.
    used = {values.get("number") for values in found.values()}
    left = {
        v.get("number"): v for own in named.values() for v in own if v.get("number") not in used
    }
    for player in players:
        if player.number in left:
            found.setdefault(player.number, left[player.number] | {"name": player.name})
    return found


def with_comments(tournament: Tournament) -> Tournament:
    """With the event's section and system, and what is kept about each player."""
    records = tournament.trf_records
    own = players_comments(tournament.players, records)
    players = tuple(
        _with_details(player, own[player.number]) if player.number in own else player
        for player in tournament.players
    )
    settings = event_comment(records)
    return tournament._replace(
        name=": ".join(filter(None, (tournament.name, settings.get("section")))),
        players=players,
        system=settings.get("system", tournament.system),
    )


def _with_details(player: Player, values: Mapping[str, Any]) -> Player:
    least = {"k": 1, "prior_games": 0, "index": 1}
    figures = {
        key: checks.whole(values[key], f"The {key} of {player.label}", least[key])
        for key in least.keys() & values.keys()
    }
    listing = player.listing._replace(
        k=figures.get("k"),
        prior_games=figures.get("prior_games"),
        index=figures.get("index"),
        category=values.get("category"),
    )
    return player._replace(
        name=values.get("name", ""),
        club=values.get("club"),
        grade=values.get("grade"),
        listing=listing,
        withdrawn=bool(values.get("withdrawn")),
    )
