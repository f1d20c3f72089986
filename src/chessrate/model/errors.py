"""The one error type."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """Input that cannot be used. The message gives the place, the cause and the mend.

    `field` names the argument at fault, where there is one.
    """

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put a file's name or a line in front of any InputError raised inside."""
    try:
        yield
    except InputError as error:
        raise type(error)(f"{place}: {error}", error.field) from None


@contextmanager
def blamed_on(field: str) -> Iterator[None]:
    """Lay any InputError raised inside at the door of one argument."""
    try:
        yield
    except InputError as error:
        raise InputError(str(error), field) from None
