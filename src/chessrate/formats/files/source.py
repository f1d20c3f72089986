"""A file to be read, wherever it came from."""

import base64
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import IO, Any, NamedTuple

from chessrate.model import limits
from chessrate.model.errors import InputError, located, over_limit
from chessrate.model.notes import Note, assumption
from chessrate.model.place import Place
from chessrate.model.words import quoted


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
    return over_limit(most // limits.MEBIBYTE, "MiB, unpacked", "Split it up.")


def cut_off(where: Place) -> InputError:
    return InputError("The file is cut off here: save or copy it again, whole.", place=where)


def from_bytes(name: str, data: bytes) -> Source:
    return Source(name, lambda: io.BytesIO(data), len(data))


def from_content(item: Mapping[Any, object]) -> Source:
    """A name, which is only a label, with `content` as text or `base64`."""
    name = str(item.get("name") or "input").encode(errors="replace").decode()[:200]
    if unknown := [key for key in item if key not in ("name", "content", "base64")]:
        raise InputError(f"A file has a name, and content or base64, but no {quoted(unknown[0])}.")
    text = item.get("content", item.get("base64"))
    if not isinstance(text, str):
        raise InputError("The content must be text.", place=Place(name))
    if "content" in item:
        return from_bytes(name, text.encode("utf-8-sig", "replace") if text else b"")
    try:
        return from_bytes(name, base64.b64decode(text, validate=True))
    except ValueError:
        raise InputError("The content is not valid base64.", place=Place(name)) from None


def without_repeats(sources: Iterable[Source], notes: list[Note]) -> Iterator[Source]:
    """Leave out any file that has the same content as an earlier one."""
    sources = list(sources)
    if len(sources) < 2:
        yield from sources
        return
    import hashlib

    seen: dict[bytes, str] = {}
    for source in sources:
        digest = hashlib.sha256()
        with located(Place(source.name)):
            for chunk in source.chunks():
                digest.update(chunk)
        if digest.digest() in seen:
            text = f"{source.name} is the same as {seen[digest.digest()]}, and is read once."
            notes.append(assumption("repeated-file", text))
        else:
            seen[digest.digest()] = source.name
            yield source


class Reading(NamedTuple):
    """How the files are to be read. What is None is told from the files themselves."""

    encoding: str | None = None
    columns: str | None = None
    both_sides: bool | None = None
    date_order: str | None = None
    repeats: bool | None = None
    """Whether games that look alike in two files are the same games."""
    aliases: Mapping[str, str] = {}
    skip_bad_rows: bool = False
    system: str | None = None
    systems: Sequence[str] = ()
    """All that a column's heading may name."""
    guessed_date_order: str | None = None
    """For a column of dates that could be read either way."""
    takes_logs: bool = False
    """Whether a table may have one player's games, and not name both sides."""
    needs_ratings: bool = True
    """If not, an unreadable rating is no reason to refuse its game."""
