"""The Tournament view's answer: `rate`'s, and the player to whom each correction now belongs."""

from collections.abc import Sequence

from chessrate.model.identity import person_key
from chessrate.web.fields import Json, objects_in
from chessrate.web.views import command


def tournament(request: Json) -> Json:
    corrections = objects_in(request, "corrections")
    answer = command("rate", request | {"corrections": None})
    corrected = [
        {key: each.get(key) for key in ("section", "number", "name")}
        | {"current": _current_number(each, answer["events"])}
        for each in corrections
    ]
    return answer | {"corrected": corrected}


def _current_number(correction: Json, events: Sequence[Json]) -> int | None:
    """Editing pasted text can renumber the players, so a number only tells namesakes apart."""
    key = person_key(str(correction.get("name") or ""))
    numbers: list[int] = [
        player["number"]
        for event in events
        if event["section"] == correction.get("section")
        for player in event["players"]
        if person_key(player["name"]) == key
    ]
    return next(
        (n for n in numbers if len(set(numbers)) == 1 or n == correction.get("number")), None
    )
