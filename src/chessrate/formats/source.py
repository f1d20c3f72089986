"""A file to be read, wherever it came from."""

import hashlib
import io
from collections.abc import Callable, Iterable, Iterator
from typing import IO, NamedTuple

from chessrate.model import limits
from chessrate.model.errors import InputError, located


class Source(NamedTuple):
    name: str
    open: Callable[[], IO[bytes]]
    """Each call starts from the beginning."""
    size: int = 0
    """As stored, before any unpacking."""
    bundled: bool = False
    """Found in a folder or an archive, where a file of no use is skipped and not refused."""

    def head(self, size: int) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def read(self, most: int = limits.TOURNAMENT_BYTES) -> bytes:
        data = self.head(most + 1)
        if len(data) > most:
            raise too_large(most)
        return data

    def chunks(self, size: int = limits.MEBIBYTE) -> Iterator[bytes]:
        with self.open() as stream:
            while chunk := stream.read(size):
                yield chunk


class Unrecognised(InputError):
    """The file is of no kind that is known, as opposed to a faulty one of a known kind."""


def too_large(most: int) -> InputError:
    return InputError(f"Over the limit of {most // limits.MEBIBYTE} MiB, unpacked: split it up.")


def cut_off(where: str) -> InputError:
    return InputError(f"{where}: The file is cut off here: save or copy it again, whole.")


def from_bytes(name: str, data: bytes) -> Source:
    return Source(name, lambda: io.BytesIO(data), len(data))


def without_repeats(sources: Iterable[Source], notes: list[str]) -> Iterator[Source]:
    """Leave out any file that has the same content as an earlier one."""
    sources = list(sources)
    seen: dict[bytes, str] = {}
    for source in sources:
        digest = hashlib.sha256()
        with located(source.name):
            for chunk in source.chunks() if len(sources) > 1 else ():
                digest.update(chunk)
        if digest.digest() in seen:
            notes.append(f"{source.name} is the same as {seen[digest.digest()]}, and is read once.")
        else:
            seen[digest.digest()] = source.name
            yield source
