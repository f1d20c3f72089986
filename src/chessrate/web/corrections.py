"""The Tournament view's answer: `rate`'s, and the player to whom each correction now belongs."""

from collections.abc import Sequence

from chessrate.api.requests import call, find_command
from chessrate.model.errors import InputError
from chessrate.model.event_results import RateResult
from chessrate.model.identity import person_key
from chessrate.model.notes import options_in
from chessrate.web.fields import Json, objects_in, page_wording, wording_for

# A new export may also mend some names and results.
_SHARE_OF_GAMES_KEPT = 2 / 3


def tournament(request: Json) -> Json:
    corrections = objects_in(request, "corrections")
    answer = rated(request | {"corrections": None})
    corrected = [
        {key: each.get(key) for key in ("section", "number", "name")}
        | {"current": _current_number(each, answer["events"])}
        for each in corrections
    ]
    return answer | {"corrected": corrected}


def rated(request: Json) -> Json:
    """A fault in a file that an option would mend is shown beside that option."""
    options = find_command("rate").options
    with page_wording(options) as wording:
        try:
            result = call("rate", request)
        except InputError as error:
            if error.field in (None, "files"):
                error.field = next(filter(wording, options_in(error.remedy)), error.field)
            raise
    assert isinstance(result, RateResult)
    return {"events": [each.to_json(wording_for(options, each.system)) for each in result.events]}


def is_exported_again(request: Json) -> Json:
    """Whether the `files` hold the tournament of the `earlier` ones, perhaps with more rounds."""
    options = request | {"earlier": None}
    before, after = (
        rated(options | {"files": request.get(key)})["events"] for key in ("earlier", "files")
    )
    pairs = zip(before, after, strict=False)
    return {"is_same": len(before) == len(after) and all(_is_same_event(*pair) for pair in pairs)}


def _is_same_event(before: Json, after: Json) -> bool:
    """A weekly event keeps its name and its players, so the games decide."""
    known = _sides(before)
    if not known:
        return bool(before["name"] == after["name"] and before["date"] == after["date"])
    is_alike = before["name"] == after["name"] or before["date"] == after["date"]
    return is_alike and len(known & _sides(after)) >= _SHARE_OF_GAMES_KEPT * len(known)


def _sides(event: Json) -> set[tuple[object, ...]]:
    return {
        (person_key(player["name"]), person_key(game["opponent_name"] or ""), game["score"])
        for player in event["players"]
        for game in player["games"]
    }


def _current_number(correction: Json, events: Sequence[Json]) -> int | None:
    """By ID, or else by name. Players can be renumbered, so a number only tells namesakes apart."""
    key, own_id = person_key(str(correction.get("name") or "")), correction.get("id")
    section = (event for event in events if event["section"] == correction.get("section"))
    players = [player for event in section for player in event["players"]]
    numbers: list[int] = [each["number"] for each in players if own_id and each["id"] == own_id]
    numbers = numbers or [each["number"] for each in players if person_key(each["name"]) == key]
    return next(
        (n for n in numbers if len(set(numbers)) == 1 or n == correction.get("number")), None
    )
