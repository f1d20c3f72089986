"""What is wrong with single rows of a long file, and whether to go on."""

from collections.abc import Callable, Iterator

from chessrate.formats.files.source import Reading
from chessrate.model.errors import InputError, OverLimit
from chessrate.model.notes import Note, warning
from chessrate.model.place import Place
from chessrate.model.words import count

UNREAD_RATINGS = "unread-ratings"


class RowFaults:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self._rows: dict[Place, str] = {}
        self._ratings: dict[Place, str] = {}

    def skip(self, where: Place, error: InputError) -> None:
        """Raises the error, unless bad rows are to be skipped."""
        if error.field or isinstance(error, OverLimit):
            error.place = error.place.within(where)
            raise error
        if not self._reading.skip_bad_rows:
            remedy = "To leave such rows out, give {skip_bad_rows}."
            raise InputError(error.cause, place=where, remedy=remedy)
        self._rows[where] = error.cause

    def rating(self, read: Callable[[], float | None], where: Place) -> float | None:
        try:
            return read()
        except InputError as error:
            if self._reading.needs_ratings:
                raise
            self._ratings[where] = error.cause
            return None

    def notes(self) -> Iterator[Note]:
        for code, what, faults in (
            ("bad-rows", "bad row", self._rows),
            (UNREAD_RATINGS, "unreadable rating", self._ratings),
        ):
            if faults:
                where, cause = next(iter(faults.items()))
                text = f"Skipped {count(len(faults), what)}. The first is {where}: {cause}"
                yield warning(code, text, place=where)
