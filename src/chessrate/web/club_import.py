"""The route that says what files would change in a club."""

from datetime import date

from chessrate.api.club_book import KEPT_READING, book_settings
from chessrate.api.reading import READING, reading_of
from chessrate.api.requests import find_command
from chessrate.club.incoming import CannotKeep, read_incoming
from chessrate.club.review import Choices, review
from chessrate.club.stored import Json, changed_fields, read_club
from chessrate.formats.files.source import Source, from_content
from chessrate.formats.tables.club_book import ClubBook
from chessrate.model import checks, options
from chessrate.model.errors import InputError
from chessrate.model.notes import INFO
from chessrate.web.club import checked
from chessrate.web.fields import page_wording
from chessrate.web.reviews import answers_in, review_json

_DAY = options.Option("day", "The date", options.DAY)


def proposal(request: Json) -> Json:
    """The request has the `club`, `files`, `initial`, how to read them, and the `Choices`."""
    club = read_club(request.get("club"))
    with page_wording(find_command("history").options) as wording:
        given, files = checked("history", request), _sources(request, "files")
        try:
            incoming = read_incoming(club, files, _sources(request, "initial"), reading_of(given))
            choices = Choices(
                checks.text(request.get("stamp"), "The stamp"),
                answers_in(request, "answers"),
                answers_in(request, "names"),
                options.read_options([_DAY], {"day": request.get("day") or None})["day"],
                given["hide"],
                given["file_ratings"],
            )
            outcome = review(club, incoming, choices)
        except CannotKeep as reason:
            return {"cannot_keep": str(reason)}
        changes, book = changed_fields(club, outcome.club), incoming.book
        changes |= _setting_fields(book) if book and not (club.members or club.entries) else {}
    notes = [n for n in outcome.notes if n.level != INFO or n.code == "unplayed-games"]
    reading = {option.name for option in READING} - {"alias", "aliases"}
    return review_json(outcome.review, changes, (note.worded(wording) for note in notes)) | {
        "name": book.settings().get("name") if book else None,
        "newcomers": [m.name for key, m in outcome.club.members.items() if key not in club.members],
        "names": list(outcome.names.items()),
        "needs_day": outcome.needs_day,
        "may_be_misread": any(note.field in reading for note in notes),
    }


def _sources(request: Json, key: str) -> list[Source]:
    files = request.get(key) or []
    if not isinstance(files, list) or not all(isinstance(file, dict) for file in files):
        raise InputError("A file must have a name, and content or base64.", key)
    return [from_content(file) for file in files]


def _setting_fields(book: ClubBook) -> Json:
    """As the page's form holds them."""
    declared, written = find_command("history").options, book.settings()
    switches = {option.name for option in declared if option.type.entry == "switch"}

    def text(name: str, value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "" if name in switches else "no"
        return str(value) if isinstance(value, (str, date)) else written[name]

    fields: Json = {n: text(n, value) for n, value in book_settings(book, declared).items()}
    reading = {name: written[row] for name, row in KEPT_READING.items() if row in written}
    return fields | ({"reading": reading} if reading else {})
