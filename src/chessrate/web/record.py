"""The Record view's routes. A request has the record's stored `fields`, and its `name`.

page/views/record/answers.d.ts has the types of the answers.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from chessrate.api.career import career_command, career_settings
from chessrate.api.command import stored_month
from chessrate.api.reading import READING, reading_of
from chessrate.formats.games.log_writer import RESULT_WORDS
from chessrate.games.review import Review
from chessrate.model.career_results import Career, CareerResult
from chessrate.model.errors import InputError
from chessrate.model.notes import INFO, Note, Wording
from chessrate.model.options import read_options
from chessrate.model.place import Place
from chessrate.player_record import entering, importing, saved_events, starts
from chessrate.player_record.log import exported_log
from chessrate.player_record.record import (
    EVENT_CELLS,
    VERSION,
    Changes,
    PlayerRecord,
    career_options,
    cells_of,
    options_by_system,
    read_record,
    typed,
)
from chessrate.player_record.standing import Standing, standing_of
from chessrate.reports.career import chart_points, is_dated
from chessrate.reports.document import Column, Table
from chessrate.reports.spreadsheet import render_csv
from chessrate.systems import find_system
from chessrate.web.fields import Json, object_in, objects_in, page_wording
from chessrate.web.game_rows import SCORES, has_opponent
from chessrate.web.reviews import answers_in, review_json


def _record(request: Json) -> PlayerRecord:
    return read_record(object_in(request, "fields"), typed(request, "name"))


def _versioned(request: Json, changes: Changes) -> Changes:
    """Those that change something."""
    fields = object_in(request, "fields")
    made = {key: value for key, value in changes.items() if (value or None) != fields.get(key)}
    return made and made | {"version": VERSION}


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


def _standing(request: Json, record: PlayerRecord) -> tuple[Standing, dict[str, str]]:
    """With what its saved events supplied for blank fields."""
    options = [option for option in career_command().options if option.type.entry != "file"]
    fields = object_in(request, "fields")
    from_events = starts.from_events(fields, record)
    fields = fields | from_events
    given = read_options(
        options, career_options(fields, replace(record, kind=typed(fields, "kind")))
    )
    settings = career_settings(given)._replace(options_by_system=options_by_system(fields, record))
    return standing_of(record, settings, stored_month), from_events


def standing(request: Json) -> Json:
    record = _record(request)
    with _worded(record) as wording:
        found, from_events = _standing(request, record)
    careers = found.result.careers
    return {
        "result": replace(found.result, careers=tuple(map(_brief, careers))).to_json(wording),
        "charts": [{"points": chart_points(c), "is_by_date": is_dated(c)} for c in careers],
        "outcomes": {game: vars(outcome) for game, outcome in found.outcomes.items()},
        "disputes": [
            {"question": d.question._asdict(), "changes": d.changes} for d in found.disputes
        ],
        "events": [
            {"id": event.id, "games": len(games), **event.cells}
            for event in record.events
            if (games := saved_events.games_of(record, event))
        ],
        "from_events": from_events,
    }


def _brief(career: Career) -> Career:
    """The page has the games already, and needs only those that are not rated."""
    return replace(career, log=tuple(game for game in career.log if game.reason))


def followed(request: Json) -> CareerResult:
    record = _record(request)
    with _worded(record):
        return _standing(request, record)[0].result


def log_csv(request: Json) -> bytes:
    headings, *rows = exported_log(_record(request))
    return render_csv(Table("Your games", list(map(Column, headings)), [*map(list, rows)]))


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
        review = Review(answers_in(request), "record", "file")
        changes, player = importing.with_files(record, given, review, stored_month, notes)
    # The options of reading are offered only beside an error, so no remedy names them.
    worded = (note.limited_to(()).worded(wording) for note in notes if note.level != INFO)
    return review_json(review, _versioned(request, changes), worded) | {"player": player}


def saved_event(request: Json) -> Json:
    """Saves the event `saved_as`, or a new one, which takes `id`.

    `event` has the Event view's entries, with its name and days. `former` has the `fields` and the
    `name` of another record that it was saved to, and without `event` it is moved as it is there.
    """
    record, review = _record(request), Review(answers_in(request), "record", "event")
    former = _record(object_in(request, "former")) if request.get("former") else None
    entered = _entered(object_in(request, "event"), record) if request.get("event") else None
    with _worded(record):
        saving = saved_events.Saving(typed(request, "saved_as"), typed(request, "id"), entered)
        event, changes, former_changes = saved_events.save(record, former, saving, review)
        after = request | {"fields": object_in(request, "fields") | changes}
        saved = _record(after)
        # A fault elsewhere in the record is shown there, and need not stop the saving.
        with suppress(InputError):
            result = _standing(after, saved)[0].result
            changes |= starts.compared(saved, event, result, review)
    return review_json(review, _versioned(request, changes), ()) | {
        "saved_as": event.id,
        "former_changes": former_changes,
    }


def _entered(event: Json, record: PlayerRecord) -> saved_events.Entered:
    games = (
        {
            "opponent_rating": row.get("opponent"),
            "opponent": row.get("name"),
            "result": RESULT_WORDS[SCORES.get(typed(row, "result"))],
        }
        for row in objects_in(event, "rows")
        if has_opponent(row)
    )
    system = find_system(typed(event, "system") or record.system.name)
    return saved_events.entered(
        record,
        system,
        cells_of({name: typed(event, name) for name in EVENT_CELLS}),
        list(map(cells_of, games)),
        starts.player_of(event, system),
    )


def deleted_event(request: Json) -> Json:
    return {"changes": saved_events.without(_record(request), typed(request, "saved_as"))}


def added_game(request: Json) -> Json:
    record = _record(request)
    with _worded(record):
        return {"changes": entering.fitted_in(record, typed(request, "game"))}
