"""Files inside zip, gzip, bzip2 and zstd, unpacked as they are read."""

import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib import import_module
from typing import IO, TYPE_CHECKING

from chessrate.formats.files.source import Source, too_large
from chessrate.model import limits
from chessrate.model.errors import InputError, located, over_limit
from chessrate.model.place import Place

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

ZIP_MAGIC = b"PK\x03\x04"
_COMPRESSIONS = {b"\x1f\x8b": "gzip", b"\x28\xb5\x2f\xfd": "zstd"} | {
    b"BZh%d1AY" % level: "bz2" for level in range(1, 10)
}
# Lichess's archives open with a frame that zstd skips.
_COMPRESSIONS[b"\x50\x2a\x4d\x18"] = "zstd"

_Opener = Callable[[IO[bytes], ExitStack], IO[bytes]]


def unpack(sources: Iterable[Source]) -> list[Source]:
    """The plain files within `sources`. A workbook is a zip too, but is left whole."""
    files = []
    for source in sources:
        with located(Place(source.name)):
            for file in _unpack(source, depth=0):
                files.append(file)
                _check_count(len(files))
    return files


def _check_count(files: int) -> None:
    if files > limits.FILES:
        raise over_limit(limits.FILES, "files", "Give fewer.")


def _unpack(source: Source, depth: int) -> Iterator[Source]:
    head = source.head(8)
    compression = next((name for m, name in _COMPRESSIONS.items() if head.startswith(m)), None)
    if compression:
        inner = [source._replace(open=partial(_open, source, _decompressor(compression)))]
    elif head.startswith(ZIP_MAGIC):
        inner = _members(source if depth == 0 else _in_memory(source))
    else:
        inner = []
    if not inner:
        yield source
    elif depth >= limits.ARCHIVE_DEPTH:
        raise over_limit(limits.ARCHIVE_DEPTH, "archives nested in each other", "Unpack it first.")
    for member in inner:
        yield from _unpack(member, depth + 1)


def _in_memory(source: Source) -> Source:
    """A zip is read from its end, and an unpacked stream cannot seek."""
    source.read()
    return source._replace(open=lambda: io.BytesIO(source.read()))


def _members(source: Source) -> list[Source]:
    import zipfile

    with damage_reported("archive"), source.open() as stream, zipfile.ZipFile(stream) as archive:
        names = archive.namelist()
    if "[Content_Types].xml" in names or "mimetype" in names:
        return []
    names = sorted({name for name in names if not name.endswith("/") and not is_hidden(name)})
    if not names:
        raise InputError("The archive is empty.")
    _check_count(len(names))

    def member(name: str, stream: IO[bytes], stack: ExitStack) -> IO[bytes]:
        return stack.enter_context(zipfile.ZipFile(stream)).open(name)

    return [
        source._replace(
            name=f"{source.name}/{name}",
            open=partial(_open, source, partial(member, name)),
            bundled=len(names) > 1,
        )
        for name in names
    ]


def is_hidden(path: str) -> bool:
    """The hidden files that macOS, Windows and Office leave in folders."""
    parts = path.split("/")
    return parts[-1] == "Thumbs.db" or any(
        part.startswith((".", "__MACOSX", "~$")) and part not in (".", "..") for part in parts
    )


def _decompressor(name: str) -> _Opener:
    for module_name in ("compression.zstd", "backports.zstd") if name == "zstd" else (name,):
        try:
            module = import_module(module_name)
        except ImportError:
            continue
        return lambda stream, _: module.open(stream)
    raise InputError(f"Reading {name} needs the package backports.zstd: install it, or unpack it.")


@contextmanager
def damage_reported(what: str) -> Iterator[None]:
    """Libraries for packed formats raise errors of many types on a damaged file."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(
            f"The {what} is damaged, cut off or locked ({type(error).__name__}): save it again."
        ) from None


def _open(source: Source, opener: _Opener) -> IO[bytes]:
    most = max(limits.UNPACKED_BYTES, limits.UNPACKED_RATIO * source.size)
    with ExitStack() as stack, damage_reported("archive"):
        stream = stack.enter_context(opener(stack.enter_context(source.open()), stack))
        return io.BufferedReader(_Unpacked(stream, stack.pop_all(), most))


class _Unpacked(io.RawIOBase):
    """An unpacking stream that reports damage as our error, and stops at the limit on size."""

    def __init__(self, stream: IO[bytes], resources: ExitStack, most: int) -> None:
        self._stream, self._resources, self._most, self._size = stream, resources, most, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        with damage_reported("archive"):
            data = self._stream.read(min(len(view), limits.MEBIBYTE))
        self._size += len(data)
        if self._size > self._most:
            raise too_large(self._most)
        view[: len(data)] = data
        return len(data)

    def close(self) -> None:
        self._resources.close()
        super().close()
