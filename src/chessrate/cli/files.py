"""The files that a command line names."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from chessrate.api.files import local_sources
from chessrate.formats.files.source import Source
from chessrate.model.options import Option, Values


def named_files(options: Iterable[Option], given: Values) -> list[str]:
    values = [given.get(option.name) for option in options if option.type.entry == "file"]
    return [
        name for value in values if value for name in ([value] if isinstance(value, str) else value)
    ]


def open_named(name: object, most: int) -> Iterator[Source]:
    """Standard input and pipes can be read only once, so they are handed over as streams."""
    if name == "-":
        yield from local_sources(sys.stdin.buffer, most)
    elif Path(str(name)).is_fifo():
        with Path(str(name)).open("rb") as pipe:
            yield from local_sources(pipe, most)
    else:
        yield from local_sources(name, most)
