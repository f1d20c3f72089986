"""The files that a program or a command line can hand over: any that it can reach itself."""

import io
import os
import weakref
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Protocol, cast

from chessrate.api.frames import from_frame, from_rows, is_frame
from chessrate.formats.files.archives import is_hidden
from chessrate.formats.files.decoding import check_encoding
from chessrate.formats.files.source import Source, from_bytes, from_content, too_large
from chessrate.model import limits
from chessrate.model.errors import InputError, located
from chessrate.model.options import Option, ValueType
from chessrate.model.place import Place

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


class Frame(Protocol):
    """From pandas, Polars or Arrow."""

    @property
    def columns(self) -> object: ...


File = str | os.PathLike[str] | bytes | IO[bytes] | IO[str] | Frame | Mapping[str, object]
"""A path to a file or a folder, a file's bytes, an open file, a data frame, a row of a table, or
`{"name": ..., "content": text}`, with `"base64"` in place of `"content"` for bytes."""
Files = File | Sequence[File]


def _only_files(items: list[object], what: str) -> list[object]:
    """Rows that were given one by one make a table."""
    if rows := [item for item in items if isinstance(item, Mapping)]:
        if any(set(row) <= {"name", "path", "file", "url"} for row in rows):
            raise InputError("A file must have a name, and content or base64.")
        items = [*(item for item in items if not isinstance(item, Mapping)), from_rows(rows)]
    if not all(isinstance(item, Source) for item in items):
        raise InputError("A file must have a name, and content or base64.")
    if not items:
        raise InputError("Give at least one file.")
    return items


FILE = ValueType(_only_files, "FILE", "file")
FILE_OR_ROWS = FILE._replace(check=lambda items, _: items)
FILES = Option(
    "files",
    "Files",
    FILE._replace(metavar="FILE..."),
    on_page=None,
    on_command_line="argument",
    is_required=True,
)
ENCODING = Option(
    "encoding",
    "Encoding",
    ValueType(check_encoding, "NAME"),
    "For text that is neither Unicode nor Western: cp1251.",
    "cp1251",
)


def local_sources(item: object, most: int) -> Iterator[Source]:
    if isinstance(item, (str, os.PathLike)):
        yield from _from_path(Path(item))
    elif isinstance(item, bytes):
        yield from_bytes("input", item)
    elif isinstance(item, Mapping):
        yield from_content(item)
    elif is_frame(item):
        yield from_frame(item)
    elif hasattr(item, "read"):
        stream = cast("IO[Any]", item)
        is_text = isinstance(stream.read(0), str)
        yield (
            from_content({"name": "input", "content": stream.read()})
            if is_text
            else _copied(stream, most)
        )
    else:
        raise InputError("A file must be a path, bytes, an open file, a data frame, or rows.")


def _from_path(path: Path) -> Iterator[Source]:
    if not os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
        yield _stored(path)
        return
    found = (
        file
        for file in path.rglob("*")
        if file.is_file() and not is_hidden(file.relative_to(path).as_posix())
    )
    for file in sorted(islice(found, limits.FILES + 1)):
        yield _stored(file)._replace(bundled=True)


def _stored(path: Path) -> Source:
    with located(Place(str(path))), _open(path) as file:
        return Source(str(path), partial(_open, path), os.fstat(file.fileno()).st_size)


def _open(path: Path) -> IO[bytes]:
    try:
        return path.open("rb")
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "Not a usable name"
        raise InputError(f"{cause}: check the file's name and folder.") from None


def _copied(stream: IO[bytes], most: int) -> Source:
    copy = _Copy()
    while chunk := stream.read(limits.MEBIBYTE):
        copy.size += copy.file.write(chunk)
        if copy.size > most:
            raise too_large(most)
    name = getattr(stream, "name", None)
    return Source(name.strip("<>") if isinstance(name, str) else "input", copy.open, copy.size)


class _Copy:
    """A file with no name, so that nothing is left of it however the process ends."""

    def __init__(self) -> None:
        import tempfile

        self.file = tempfile.TemporaryFile(prefix="chessrate-")  # noqa: SIM115 - closed with self
        self.size = 0
        weakref.finalize(self, self.file.close)

    def open(self) -> IO[bytes]:
        return io.BufferedReader(_CopyReader(self))


class _CopyReader(io.RawIOBase):
    """A copy cannot be opened a second time, so each reader keeps its own position in it."""

    def __init__(self, copy: _Copy) -> None:
        self._copy, self._position = copy, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._copy.file.seek(self._position)
        self._position = self._copy.file.seek(offset, whence)
        return self._position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        self._copy.file.seek(self._position)
        size = self._copy.file.readinto(buffer)
        self._position += size
        return size
