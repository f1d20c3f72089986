"""The route that says what files would change in a club."""

from collections.abc import Sequence
from datetime import date

from chessrate.api.club_book import book_settings
from chessrate.api.reading import READING, reading_of
from chessrate.api.requests import find_command
from chessrate.club.incoming import CannotKeep, read_incoming
from chessrate.club.review import Choices, review
from chessrate.club.state import Game
from chessrate.club.stored import Json, changed_fields, read_club
from chessrate.formats.files.source import Source, from_content
from chessrate.formats.tables.club_book import ClubBook
from chessrate.model import checks, options
from chessrate.model.errors import InputError
from chessrate.model.notes import INFO
from chessrate.web.club import checked
from chessrate.web.fields import page_wording

_MOST_LISTED = 200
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
                _answers(request, "answers"),
                _answers(request, "names"),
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
    return {
        "changes": changes,
        "name": book.settings().get("name") if book else None,
        "found": len(incoming.games),
        "added": _listed(outcome.added),
        "known": outcome.known,
        "entered": _listed(outcome.entered),
        "deleted": _listed(outcome.deleted),
        "corrected": _listed(outcome.corrected),
        "newcomers": [m.name for key, m in outcome.club.members.items() if key not in club.members],
        "names": list(outcome.names.items()),
        "questions": [q._asdict() | {"games": q.games[:_MOST_LISTED]} for q in outcome.questions],
        "needs_day": outcome.needs_day,
        "notes": [note.worded(wording) for note in notes],
        "may_be_misread": any(note.field in reading for note in notes),
    }


def _sources(request: Json, key: str) -> list[Source]:
    files = request.get(key) or []
    if not isinstance(files, list) or not all(isinstance(file, dict) for file in files):
        raise InputError("A file must have a name, and content or base64.", key)
    return [from_content(file) for file in files]


def _answers(request: Json, key: str) -> dict[str, str]:
    answers = request.get(key) or {}
    if not isinstance(answers, dict):
        raise InputError(f"The {key} must be an object.", key)
    return {about: str(answer) for about, answer in answers.items()}


def _listed(rows: Sequence[Game]) -> Json:
    return {"count": len(rows), "games": list(map(str, rows[-_MOST_LISTED:]))}


def _setting_fields(book: ClubBook) -> Json:
    """As the page's form holds them."""
    declared, written = find_command("history").options, book.settings()
    switches = {option.name for option in declared if option.type.entry == "switch"}

    def text(name: str, value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "" if name in switches else "no"
        return str(value) if isinstance(value, (str, date)) else written[name]

    return {name: text(name, value) for name, value in book_settings(book, declared).items()}
