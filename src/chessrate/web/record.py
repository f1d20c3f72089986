"""The Record view's routes. A request has the record's stored `fields`, and its `name`.

page/views/record/answers.d.ts has the types of the answers.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace

from chessrate.api.career import career_command, career_settings
from chessrate.api.command import stored_month
from chessrate.api.reading import READING, reading_of
from chessrate.formats.games.log_writer import LOG_HEADINGS, RESULT_WORDS
from chessrate.model.career_results import Career, CareerResult
from chessrate.model.errors import InputError
from chessrate.model.notes import INFO, Note, Wording
from chessrate.model.options import read_options
from chessrate.model.place import Place
from chessrate.player_record import entering, importing
from chessrate.player_record.log import log_rows
from chessrate.player_record.record import (
    PlayerRecord,
    career_options,
    cells_of,
    read_record,
    typed,
)
from chessrate.player_record.review import Answers
from chessrate.player_record.standing import Standing, standing_of
from chessrate.reports.career import chart_points, is_dated
from chessrate.reports.document import Column, Table
from chessrate.reports.spreadsheet import render_csv
from chessrate.web.fields import Json, object_in, objects_in, page_wording
from chessrate.web.game_rows import SCORES, has_opponent


def _record(request: Json) -> PlayerRecord:
    return read_record(object_in(request, "fields"), typed(request, "name"))


def _answers(request: Json) -> Answers:
    return {key: str(answer) for key, answer in object_in(request, "answers").items()}


@contextmanager
def _worded(record: PlayerRecord) -> Iterator[Wording]:
    """In the page's words. A fault in a stored game has the game's id as its place."""
    try:
        with page_wording(career_command().options) as wording:
            yield wording
    except InputError as error:
        if game := record.id_at(error.place):
            error.field, error.place = "games", Place(part=game)
        raise


def _standing(request: Json, record: PlayerRecord) -> Standing:
    options = [option for option in career_command().options if option.type.entry != "file"]
    given = read_options(options, career_options(object_in(request, "fields"), record))
    return standing_of(record, career_settings(given), stored_month)


def standing(request: Json) -> Json:
    record = _record(request)
    with _worded(record) as wording:
        found = _standing(request, record)
    careers = found.result.careers
    return {
        "result": replace(found.result, careers=tuple(map(_brief, careers))).to_json(wording),
        "charts": [{"points": chart_points(c), "is_by_date": is_dated(c)} for c in careers],
        "outcomes": {game: vars(outcome) for game, outcome in found.outcomes.items()},
        "disputes": list(map(asdict, found.disputes)),
    }


def _brief(career: Career) -> Career:
    """The page has the games already, and needs only those that are not rated."""
    return replace(career, log=tuple(game for game in career.log if game.reason))


def followed(request: Json) -> CareerResult:
    record = _record(request)
    with _worded(record):
        return _standing(request, record).result


def log_csv(request: Json) -> bytes:
    rows = log_rows(_record(request).games)
    return render_csv(Table("Your games", list(map(Column, LOG_HEADINGS)), [*map(list, rows)]))


def imported(request: Json) -> Json:
    record, options = _record(request), object_in(request, "options")
    notes: list[Note] = []
    with _worded(record) as wording:
        reading = reading_of(read_options([each for each in READING if each.on_page], options))
        given = importing.Import(
            typed(request, "id"),
            tuple(objects_in(request, "files")),
            reading._replace(
                system=record.system.name, aliases={**record.reading.aliases, **reading.aliases}
            ),
            typed(options, "player"),
        )
        proposal = importing.with_files(record, given, _answers(request), stored_month, notes)
    worded = (note.worded(wording) for note in notes if note.level != INFO)
    return asdict(proposal) | {"notes": list(dict.fromkeys(worded))}


def saved_event(request: Json) -> Json:
    """`event` has the Event view's entries, and the event's name and days."""
    record, event = _record(request), object_in(request, "event")
    shared = {name: event.get(name) for name in ("event", "start", "end", "kind", "k", "list")}
    shared["time_control"] = event.get("time_control")
    games = (
        {
            "opponent_rating": row.get("opponent"),
            "opponent": row.get("name"),
            "result": RESULT_WORDS[SCORES.get(typed(row, "result"))],
        }
        for row in objects_in(event, "rows")
        if has_opponent(row)
    )
    entered = entering.EnteredEvent(
        typed(event, "event"), typed(event, "start"), tuple(cells_of(shared | g) for g in games)
    )
    with _worded(record):
        proposal = entering.with_event(record, entered, _answers(request))
    start = entering.first_fields(object_in(request, "fields"), record, event)
    return asdict(replace(proposal, changes=start | proposal.changes)) | {"notes": []}


def added_result(request: Json) -> Json:
    record = _record(request)
    with _worded(record):
        return {"changes": entering.with_result_in_place(record, typed(request, "game"))}
