"""A club's workbook among the files: its settings stand in for the options that are not given."""

from collections.abc import Sequence

from chessrate.formats.tables.club_book import SETTINGS, ClubBook, is_yes, split_off_book
from chessrate.model.errors import InputError, located
from chessrate.model.notes import assumption
from chessrate.model.options import Option, Values, only_given
from chessrate.model.place import Place
from chessrate.model.words import quoted, series
from chessrate.replay.history import METHODS

KEPT_SETTINGS = (
    *("system", "start", "advantage", "file_ratings", "title", "until", "since", "min_games"),
    *(option.name for method in METHODS.values() for option in method.options),
)
KEPT_READING = {
    name: f"import_{name}"
    for name in ("columns", "both_sides", "repeats", "date_order", "encoding", "skip_bad_rows")
}
"""The rows that tell the page how the club's spreadsheet is read, by option."""


def with_club_book(given: Values, options: Sequence[Option] = ()) -> Values:
    """With the workbook under `club`, and no longer among the files."""
    book, files = split_off_book(given["files"])
    if book is None:
        return given
    written, asked = book.settings(), only_given(given)
    asked |= {} if given.get("file_ratings") is None else {"file_ratings": given["file_ratings"]}
    settings = book_settings(book, options)
    system = asked.get("system") or settings.get("system") or "elo"
    foreign = {
        each.name for name, other in METHODS.items() if name != system for each in other.options
    }
    used = {name: value for name, value in settings.items() if name not in {*asked, *foreign}}
    if used:
        listed = series([f"{name.replace('_', ' ')} {written[name]}" for name in used])
        book.notes.append(assumption("club-settings", f"From the club's settings: {listed}."))
    return {**given, **used, "files": files, "club": book}


def book_settings(book: ClubBook, options: Sequence[Option]) -> dict[str, object]:
    """The checked values of those of `options` that the workbook sets."""
    written = book.settings()
    known = (*KEPT_SETTINGS, *KEPT_READING.values(), "name", "version")
    unknown = [quoted(name) for name in written if name not in known]
    if unknown and options:
        raise InputError(
            f"Not among a club's settings: {series(unknown)}.",
            "files",
            place=Place(book.name, SETTINGS),
            remedy=f"Delete the row, or use one of {series(KEPT_SETTINGS, 'or')}.",
        )
    try:
        with located(Place(book.name, SETTINGS)):
            return {
                each.name: each.read(_value(each, text))
                for each in options
                if each.name in KEPT_SETTINGS and (text := written.get(each.name))
            }
    except InputError as error:
        error.field = "files"
        raise


def _value(option: Option, text: str) -> object:
    if option.type.entry == "yes-no":
        return is_yes(text) or (text.lower() not in ("no", "n", "false", "0") and text)
    return is_yes(text) if option.type.entry == "switch" else text
