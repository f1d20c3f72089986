"""The Record view's answers. A record is `career`'s options, a log's `rows`, and `crosstables`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from chessrate.api.command import stored_month
from chessrate.api.reading import READING, reading_of
from chessrate.api.requests import call, find_command
from chessrate.careers.events import with_kinds
from chessrate.careers.owner import Owner, each_once, owner_of, read_players_games
from chessrate.careers.tournaments import with_sections
from chessrate.formats.files.decoding import whole_text
from chessrate.formats.files.source import from_content
from chessrate.formats.games.log_writer import log_row
from chessrate.model import checks
from chessrate.model.career_results import Career, CareerResult
from chessrate.model.errors import InputError, about_field
from chessrate.model.logged_game import LoggedGame
from chessrate.model.names import is_bye
from chessrate.model.notes import INFO, Note, Wording, warning
from chessrate.model.options import read_options
from chessrate.model.place import Place
from chessrate.model.words import count
from chessrate.reports.career import chart_points, is_dated
from chessrate.reports.document import Column, Table
from chessrate.reports.spreadsheet import render_csv
from chessrate.systems import find_system, system_names
from chessrate.systems.base import System
from chessrate.web.fields import page_wording

Json = dict[str, Any]

_LOG = "Your games"
_HEADINGS = list(log_row(LoggedGame(Place(), None)))
_EVENT = "Event"
_PLACE_IN_LOG = re.compile(rf"{_LOG}: line (\d+)")
_PLACE_IN_EVENT = re.compile(rf"(?<= and ){_EVENT}: line (\d+)")


def _objects(request: Json, key: str) -> list[Json]:
    items = request.get(key) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise InputError(f"The {key} must be a list of objects.", key)
    return items


def _csv(rows: Sequence[Json]) -> bytes:
    cells = [[str(row.get(heading) or "") for heading in _HEADINGS] for row in rows]
    return render_csv(Table(_LOG, [Column(heading) for heading in _HEADINGS], [*map(list, cells)]))


def log_csv(record: Json) -> bytes:
    return _csv(_objects(record, "rows"))


def _as_file(rows: Sequence[Json], name: str = _LOG) -> Json:
    return {"name": name, "content": _csv(rows).decode("utf-8-sig")}


def _number(line: int | None) -> int:
    """A game's, from its line in the log, which has a header."""
    return (line or 0) - 1


def _in_games(text: str) -> str:
    text = _PLACE_IN_EVENT.sub(lambda place: f"the event's game {_number(int(place[1]))}", text)
    return _PLACE_IN_LOG.sub(lambda place: f"game {_number(int(place[1]))}", text)


@contextmanager
def _worded() -> Iterator[Wording]:
    """In the page's words, with a fault in the log given its row."""
    try:
        with page_wording(find_command("career").options) as wording:
            yield wording
    except InputError as error:
        if error.place.file == _LOG and error.place.line:
            error.field, error.place = "games", Place(row=_number(error.place.line))
        raise


def followed(record: Json) -> CareerResult:
    files = [*_objects(record, "crosstables"), _as_file(_objects(record, "rows"))]
    with _worded():
        result = call("career", record | {"files": files, "rows": None, "crosstables": None})
    assert isinstance(result, CareerResult)
    # A kept crosstable's games are in the log too, by design.
    notes = (note for note in result.messages if note.code not in ("repeated-games", "owner"))
    messages = tuple(note._replace(text=_in_games(note.text)) for note in notes)
    return replace(result, messages=messages)


def standing(record: Json) -> Json:
    """The careers, each one's chart, and what each row did to the rating, by its number."""
    result = followed(record)
    outcomes: dict[int, Json] = {}
    for game in (game for career in result.careers for game in career.log):
        if place := _PLACE_IN_LOG.fullmatch(game.where):
            outcome = {"change": game.change, "reason": game.reason, "opponent": game.opponent}
            outcomes.setdefault(_number(int(place[1])), outcome | {"rating": game.opponent_rating})
    for number, row in enumerate(_objects(record, "rows"), 1):
        if any(is_bye(str(row.get(heading) or "")) for heading in ("opponent", "opponent_rating")):
            outcomes[number] = {"reason": "a bye"}
    charts = [{"points": chart_points(c), "is_by_date": is_dated(c)} for c in result.careers]
    with _worded() as wording:
        brief = replace(result, careers=tuple(map(_brief, result.careers))).to_json(wording)
    return {"result": brief, "charts": charts, "outcomes": outcomes}


def _brief(career: Career) -> Career:
    """The page has the games already, and needs only those that are not rated."""
    return replace(career, log=tuple(game for game in career.log if game.reason))


def _owner(files: Sequence[Json], request: Json, notes: list[Note]) -> Owner:
    given = {name: request.get(name) or None for name in ("system", "encoding", "date_order")}
    reading = reading_of(read_options(READING, given) | {"system": given["system"]})
    with about_field("files"):
        games = read_players_games([from_content(file) for file in files], reading, notes)
    return owner_of(games, request.get("player") or None, reading, notes)


def _owner_or_namesake(files: Sequence[Json], request: Json, notes: list[Note]) -> Owner:
    """Where the files do not show whose record it is, the record's `name` may."""
    try:
        return _owner(files, request, notes)
    except InputError as error:
        if error.field == "player" and request.get("name") and not request.get("player"):
            notes.clear()
            with suppress(InputError):
                return _owner(files, request | {"player": request["name"]}, notes)
        raise


def imported(request: Json) -> Json:
    """What `files`, or the rows of an `event`, add to the record's `rows`."""
    with about_field("system"):
        system = find_system(checks.choice(request.get("system"), "The system", system_names()))
    rows, files = _objects(request, "rows"), _objects(request, "files")
    notes: list[Note] = []
    with _worded() as wording:
        kept = _owner([_as_file(rows)], {}, []).games
        sources = files or [_as_file(_objects(request, "event"), _EVENT)]
        owner = _owner_or_namesake(sources, request, notes)
        games = _with_events_settled(owner.games, system, request.get("kind"))
        # A list or a clock that the system refuses would spoil the whole record.
        list(with_kinds(games, system, ""))
    # A log has no column for the reason, so these would come back as rated.
    if unrated := sum(bool(game.left_out) for game in games):
        notes.append(warning("left-out", f"Left out as not rated: {count(unrated, 'game')}."))
    offered = [game._replace(player=None, own_id=None) for game in games if not game.left_out]
    on_merging: list[Note] = []
    merged = each_once([kept, offered], True, on_merging)
    notes += (note for note in on_merging if note.code == "files-disagree")
    systems = [system, *(find_system(game.entry[0].system) for game in games if game.entry)]
    needs_files = len(systems) > 1 and any(
        s.careers and s.careers.uses_crosstables for s in systems
    )
    return {
        "found": len(offered),
        "added": [[_number(g.where.line), _cells(g), bool(g.entry)] for g in merged[len(kept) :]],
        "completed": [
            [_number(old.where.line), _cells(new) | _filled(rows[_number(old.where.line) - 1])]
            for old, new in zip(kept, merged, strict=False)
            if log_row(old) != log_row(new)
        ],
        "crosstables": _crosstables(files, owner, request.get("encoding")) if needs_files else [],
        "player": owner.name,
        "start": _start(str(request.get("rating") or "").strip(), system),
        "notes": [_in_games(note.worded(wording)) for note in notes if note.level != INFO],
    }


def _start(rating: str, system: System) -> Json:
    """A record's fields for an event's own rating, which may be provisional, a name or an ID."""
    if not (rating and system.careers):
        return {}
    try:
        figure, games = system.careers.read_rating(rating, "The rating")
    except InputError:
        return {"rating": rating} if rating.isdecimal() and len(rating) < 6 else {"player": rating}
    if games is None:
        return {"rating": rating}
    return {"rating": f"{figure:g}", "prior_games": str(games)}


def _with_events_settled(games: list[LoggedGame], system: System, kind: object) -> list[LoggedGame]:
    """A tournament's games take its list and its ratings along into the log."""
    if not any(game.entry for game in games):
        return games
    usual = str(kind) if kind in system.kinds else "".join(system.kinds[:1])
    return with_sections(games, system, usual, stored_month)[0]


def _filled(row: Json) -> Json:
    return {heading: text for heading, text in row.items() if text}


def _cells(game: LoggedGame) -> Json:
    return _filled(log_row(game))


def _crosstables(files: Sequence[Json], owner: Owner, encoding: str | None) -> list[Json]:
    """The files that are not mere logs. A record keeps no encoding, so text is decoded now."""
    logs = {game.where.file for game in owner.games if not game.entry}
    kept = []
    for file in files:
        source = from_content(file)
        is_text = encoding and not source.read().startswith(b"PK")
        if source.name not in logs:
            text = whole_text(source, encoding, []) if is_text else None
            kept.append({"name": source.name, "content": text} if text else file)
    return kept
