"""A link that stands alone: whoever opens it may have no FIDE list, so IDs give way to figures."""

import re
from datetime import date

from chessrate.api.command import stored_month
from chessrate.api.requests import call
from chessrate.model import checks
from chessrate.model.list_results import ListedPlayer
from chessrate.model.results import Result
from chessrate.web.fields import Json

_ID = re.compile(r"\d{6,12}")
# As the page writes a game: result, opponent, any @name, and for a norm /title/federation.
_GAME = re.compile(
    rf"(?<![^\s,;])([WDLX]?)({_ID.pattern})(@[^/\s]*)?(?:/([^/\s]*)/(\S*))?(?![^\s,;:])", re.I
)
_DAY = re.compile(r"\bdate=([^\s,;]+)", re.I)
_CHOOSE_THE_LIST = ("kind", "date", "time_control", "approved_fast")


def with_figures(fields: Json) -> Json:
    """The `fields` of a link, with what the stored list says of each ID."""
    fields = {name: checks.text(value, name) for name, value in fields.items() if value}
    if "games" in fields:
        fields["games"] = _games(fields["games"], fields)
    if "events" in fields:
        lines = [line for line in fields["events"].splitlines() if line.strip()]
        fields["events"] = "\n".join(_other_event(line, fields) for line in lines)
        if _starts_from_two_lists(lines, fields):
            return fields
    for side, k in (("rating", "k"), ("opponent", "opponent_k")):
        if _ID.fullmatch(fields.get(side, "")):
            rating, kind, listed = _looked_up(fields[side], fields)
            own = listed.on(kind)
            fields[side] = str(own.rating) if own else ""
            found = {k: own and own.k, "standard_rating": not own and rating}
            found |= {"born": listed.birth_year} if "games" in fields else {}
            fields = {name: str(value) for name, value in found.items() if value} | fields
    return fields


def _on_its_day(event: str, fields: Json) -> Json:
    """Each further event reads the list of its own month."""
    day = _DAY.search(event)
    return fields | {"date": day[1]} if day else fields


def _other_event(text: str, fields: Json) -> str:
    fields, own = _on_its_day(text, fields), None
    if _ID.fullmatch(fields.get("rating", "")):
        _, kind, listed = _looked_up(fields["rating"], fields)
        own = listed.on(kind)
    found = {"rating": own.rating, "k": "k" not in fields and own.k} if own else {}
    added = (f"{n}={value}" for n, value in found.items() if value and f"{n}=" not in text.lower())
    return " ".join([*added, _games(text, fields)])


def _starts_from_two_lists(events: list[str], fields: Json) -> bool:
    """An ID gives the main event its own list's rating, and adds the change to the latest list's.

    One figure cannot do both, so where those differ the ID stays.
    """
    if not _ID.fullmatch(own := fields.get("rating", "")):
        return False
    latest = max([fields, *(_on_its_day(event, fields) for event in events)], key=_day)
    return _looked_up(own, latest)[0] != _looked_up(own, fields)[0]


def _day(fields: Json) -> date:
    return checks.day(fields["date"], "The date") if "date" in fields else date.today()


def _games(text: str, fields: Json) -> str:
    return _GAME.sub(lambda game: _game(game, fields), text)


def _game(game: re.Match[str], fields: Json) -> str:
    result, fide_id, name, title, federation = game.groups()
    rating, _, listed = _looked_up(fide_id, fields)
    text = f"{result}{rating or 'unr'}{name or ''}"
    if title is None:
        return text
    title = (listed.title or "") if title == "?" else title
    federation = (listed.federation or "?") if federation == "?" else federation
    return f"{text}/{title}/{federation}"


def _looked_up(fide_id: str, fields: Json) -> tuple[float | None, str, ListedPlayer]:
    """The rating that counts, and the list. The command chooses them, as it did for the answer."""
    options = {name: fields[name] for name in _CHOOSE_THE_LIST if name in fields}
    if "approved_fast" in options:
        options["approved_fast"] = True
    result = call("fide", options | {"rating": 2000, "games": [f"D{fide_id}"]})
    assert isinstance(result, Result)
    assert result.kind
    month = stored_month(_day(fields), result.kind)
    assert month
    return result.games[0].opponent, result.kind, month.look_up([int(fide_id)])[int(fide_id)]
