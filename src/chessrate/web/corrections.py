"""The Tournament view's answer: `rate`'s, and the player to whom each correction now belongs."""

from collections.abc import Sequence

from chessrate.api.requests import call, find_command
from chessrate.model.errors import InputError
from chessrate.model.identity import person_key
from chessrate.model.notes import options_in
from chessrate.web.fields import Json, objects_in, page_wording


def tournament(request: Json) -> Json:
    corrections = objects_in(request, "corrections")
    answer = _rated(request | {"corrections": None})
    corrected = [
        {key: each.get(key) for key in ("section", "number", "name")}
        | {"current": _current_number(each, answer["events"])}
        for each in corrections
    ]
    return answer | {"corrected": corrected}


def _rated(request: Json) -> Json:
    """A fault in a file that an option would mend is shown beside that option."""
    with page_wording(find_command("rate").options) as wording:
        try:
            return call("rate", request).to_json(wording)
        except InputError as error:
            if error.field in (None, "files"):
                error.field = next(filter(wording, options_in(error.remedy)), error.field)
            raise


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
