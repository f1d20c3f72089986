"""The one error type."""

from collections.abc import Iterator
from contextlib import contextmanager

from chessrate.model.notes import Wording, in_python, worded
from chessrate.model.place import NOWHERE, Place


class InputError(ValueError):
    """Input that cannot be used. The message gives the place, the cause and the remedy.

    `field` names the argument at fault, and `place` the file, sheet and line, where there are any.
    """

    def __init__(
        self, message: str, field: str | None = None, *, place: Place = NOWHERE, remedy: str = ""
    ) -> None:
        super().__init__(message)
        self.cause, self.field, self.place, self.remedy = message, field, place, remedy

    def worded(self, wording: Wording) -> str:
        place = f"{self.place}: " if any(self.place) else ""
        return place + worded(self.cause, self.remedy, wording)

    def __str__(self) -> str:
        return self.worded(in_python)


class OverLimit(InputError):
    """The input is too large, as opposed to faulty."""


def over_limit(most: int, what: str, remedy: str = "", place: Place = NOWHERE) -> OverLimit:
    return OverLimit(f"Over the limit of {most:,} {what}.", place=place, remedy=remedy)


@contextmanager
def located(place: Place) -> Iterator[None]:
    """Complete the place of any InputError raised inside."""
    try:
        yield
    except InputError as error:
        error.place = error.place.within(place)
        raise


@contextmanager
def about_field(field: str) -> Iterator[None]:
    """Make `field` the argument at fault in any InputError raised inside that names none."""
    try:
        yield
    except InputError as error:
        error.field = error.field or field
        raise
