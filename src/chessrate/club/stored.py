"""A club as the page stores it: a field for each game and member, and one for its list's day."""

from collections.abc import Mapping
from datetime import date, time
from typing import Any, TypeVar

from chessrate.club.state import RESULTS, VERSION, Club, Entry, Game, LastDay, Member
from chessrate.formats.people.starting_list import read_initial
from chessrate.model.errors import InputError
from chessrate.model.pool import Initial

Json = dict[str, Any]
Value = TypeVar("Value")

_LAST_DAY = "last day"


def read_club(fields: object) -> Club:
    if not isinstance(fields, dict):
        raise InputError("The club must be an object.", "club")
    if (version := fields.get("version", VERSION)) not in range(1, VERSION + 1):
        raise InputError("This club comes from a newer version of the page.", "club")
    try:
        return Club(
            {key: _member(each) for key, each in _starting_with(fields, "member ").items()},
            {key: _entry(each) for key, each in _starting_with(fields, "game ").items()},
            _last_day(fields[_LAST_DAY]) if fields.get(_LAST_DAY) else None,
            version,
        )
    except (TypeError, LookupError, AttributeError, ValueError, OverflowError):
        text = "This club is damaged: restore a backup, or its workbook."
        raise InputError(text, "club") from None


def changed_fields(before: Club, after: Club) -> Json:
    """None deletes a field. With the two the other way round, it is what undoes the change."""
    members = _changed(before.members, after.members)
    entries = _changed(before.entries, after.entries)
    fields: Json = {key: each and _entry_fields(each) for key, each in entries.items()}
    fields |= {key: each and member_fields(each) for key, each in members.items()}
    if (last := after.last_day) != before.last_day:
        fields[_LAST_DAY] = last and _filled(
            date=str(last.day), games=last.games, keys=dict(last.indexes)
        )
    if fields and after.version != before.version:
        fields["version"] = after.version
    return fields


def read_row(cells: list[Any]) -> Game:
    day, white, black, result = map(_text, cells)
    if result not in RESULTS:
        raise ValueError(result)
    return Game(date.fromisoformat(day) if day else None, white, black, result)


def row_cells(game: Game) -> list[str]:
    return [str(game.day or ""), game.white, game.black, game.result]


def time_text(game: Game) -> str | None:
    return str(time(game.second // 3600, *divmod(game.second % 3600, 60))) if game.second else None


def start_figures(start: Initial) -> dict[str, str]:
    results = dict(zip(("wins", "draws", "losses"), start.record, strict=True))
    figures = {"rating": start.rating} | _filled(
        games=start.games,
        deviation=start.deviation,
        volatility=start.volatility,
        peak=start.peak != start.rating and start.peak,
        saved_state=start.saved_state,
        **results,
    )
    return {name: str(figure).removesuffix(".0") for name, figure in figures.items()}


def member_fields(member: Member) -> Json:
    return _filled(
        name=member.name,
        aliases=list(member.aliases),
        start=member.start and start_figures(member.start),
        fide_id=member.fide_id and str(member.fide_id),
        file_rating=member.file_rating and f"{member.file_rating:g}",
        hidden=member.is_hidden,
        into=member.into,
    )


def _member(fields: Json) -> Member:
    start = {name: _text(figure) for name, figure in fields.get("start", {}).items()}
    return Member(
        _text(fields["name"]),
        tuple(map(_text, fields.get("aliases", ()))),
        read_initial(start) if start else None,
        int(fields.get("fide_id") or 0) or None,
        float(fields.get("file_rating") or 0) or None,
        bool(fields.get("hidden")),
        _text(fields.get("into", "")) or None,
    )


def _entry(fields: Json) -> Entry:
    source, order = _text(fields.get("source", "")), int(fields.get("order", 0)) or None
    if fields.get("deleted"):
        return Entry(None, read_row(fields["seen"]), source)
    at = time.fromisoformat(fields.get("time") or "00:00")
    row = [fields.get("date", ""), fields["white"], fields["black"], fields["result"]]
    game = read_row(row)._replace(
        second=at.hour * 3600 + at.minute * 60 + at.second,
        season=_text(fields.get("season", "")).strip() or None,
        is_neutral=bool(fields.get("neutral")),
    )
    return Entry(game, read_row(fields["seen"]) if fields.get("seen") else None, source, order)


def _entry_fields(entry: Entry) -> Json:
    game, seen, source, order = entry
    origin = _filled(seen=seen and row_cells(seen), source=source, order=order)
    if game is None:
        return origin | {"deleted": True}
    return origin | _filled(
        **dict(zip(("date", "white", "black", "result"), row_cells(game), strict=True)),
        time=time_text(game),
        season=game.season,
        neutral=game.is_neutral and "yes",
    )


def _last_day(fields: Json) -> LastDay:
    games = tuple((_text(one), _text(other), float(score)) for one, other, score in fields["games"])
    indexes = {key: range(len(games))[at] for key, at in fields.get("keys", {}).items()}
    return LastDay(date.fromisoformat(fields["date"]), games, indexes)


def _changed(before: Mapping[str, Value], after: Mapping[str, Value]) -> dict[str, Value | None]:
    return {key: after.get(key) for key in {**before, **after} if before.get(key) != after.get(key)}


def _starting_with(fields: Json, prefix: str) -> dict[str, Json]:
    return {key: value for key, value in fields.items() if value and key.startswith(prefix)}


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def _filled(**values: object) -> Json:
    return {key: value for key, value in values.items() if value}
