"""A command, as every way in runs it: its options are checked, and then it is answered."""

from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar, cast

from chessrate.model import limits
from chessrate.model.errors import InputError, about_field
from chessrate.model.notes import options_in
from chessrate.model.options import Option, Values, read_options
from chessrate.model.results import Serializable

if TYPE_CHECKING:
    from chessrate.formats.files.source import Source
    from chessrate.model.list_results import ListMonth

Answer = TypeVar("Answer", bound=Serializable, covariant=True)
Opener = Callable[[object, int], "Iterable[Source]"]
"""Turns what stands for a file into its content, up to a number of bytes.

Nothing else does, so a caller can reach only the files that its own opener allows.
"""


def no_files(item: object, most: int) -> "Iterable[Source]":
    raise InputError("This command reads no file.")


class Command(NamedTuple, Generic[Answer]):
    options: Sequence[Option]
    run: Callable[[Values], Answer]
    most_bytes: int = limits.TOURNAMENT_BYTES
    """For a stream, which has to be copied because it can be read only once."""

    def answer(self, given: Values, opener: Opener = no_files) -> Answer:
        """Keys of `given` that are not options, such as a callback, pass through."""
        names = {option.name for option in self.options}
        values = dict(given)
        try:
            for option in self.options:
                if option.type.entry == "file" and (option.is_required or _has(given, option)):
                    with about_field(option.name):
                        values[option.name] = list(self._opened(given.get(option.name), opener))
            return self.run(values | read_options(self.options, values)).limited_to(names)
        except InputError as error:
            if not names.issuperset(options_in(error.remedy)):
                error.remedy = ""
            raise

    def _opened(self, value: object, opener: Opener) -> Iterator[object]:
        for group in _as_list(value):
            for item in _as_list(group):
                if isinstance(item, Mapping) and not {"content", "base64"} & set(item):
                    yield {key: None if _is_missing(each) else each for key, each in item.items()}
                else:
                    yield from opener(item, self.most_bytes)


def _has(given: Values, option: Option) -> bool:
    return given.get(option.name) is not None


def _is_missing(value: object) -> bool:
    """As the rows of a data frame have it."""
    return not isinstance(value, (str, int)) and str(value) in ("nan", "NaT", "<NA>")


def _as_list(value: object) -> Iterable[object]:
    is_stream = hasattr(type(value), "close") and not isinstance(value, Generator)
    is_several = isinstance(value, (list, tuple, Iterator)) and not is_stream
    return cast("Iterable[object]", value) if is_several else [value]


def stored_month(day: date, kind: str | None) -> "ListMonth | None":
    # Imported here so that a calculation with no ID does not wait for SQLite.
    from chessrate.lists.search import nearest_month

    return nearest_month(day, kind)
