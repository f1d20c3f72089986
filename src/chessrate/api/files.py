"""The ways in which a caller can hand over a file."""

import base64
import io
import os
import shutil
import tempfile
import weakref
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO

from chessrate.formats.archives import is_hidden
from chessrate.formats.source import Source, from_bytes, too_large
from chessrate.model import limits
from chessrate.model.errors import InputError, blamed_on, located
from chessrate.model.words import quoted

File = str | os.PathLike[str] | bytes | IO[bytes] | Mapping[str, str]
"""A path to a file or a folder, a file's bytes, an open binary file, or
`{"name": ..., "content": text}`, with `"base64"` in place of `"content"` for bytes."""
Files = File | Sequence[File]


def sources_of(files: object, field: str, most: int = limits.TOURNAMENT_BYTES) -> list[Source]:
    """`most` bounds a stream, which has to be copied because it can be read only once."""
    items = files if isinstance(files, (list, tuple)) else [files]
    if not items:
        raise InputError("Give at least one file.", field)
    with blamed_on(field):
        return [source for item in items for source in _sources(item, most)]


def is_inline_file(item: object) -> bool:
    return isinstance(item, Mapping) and ("content" in item or "base64" in item)


def _sources(item: object, most: int) -> Iterator[Source]:
    if isinstance(item, (str, os.PathLike)):
        yield from _from_path(Path(item))
    elif isinstance(item, bytes):
        yield from_bytes("input", item)
    elif isinstance(item, Mapping) and is_inline_file(item):
        yield _inline(item)
    elif isinstance(item, (io.BufferedIOBase, io.RawIOBase)):
        yield _copied(item, most)
    else:
        raise InputError("A file must be a path, bytes, a binary file, or a name with content.")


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
    with located(str(path)), _open(path) as file:
        return Source(str(path), partial(_open, path), os.fstat(file.fileno()).st_size)


def _open(path: Path) -> IO[bytes]:
    try:
        return path.open("rb")
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "Not a usable name"
        raise InputError(f"{cause}: check the file's name and folder.") from None


def _inline(item: Mapping[object, object]) -> Source:
    name = str(item.get("name") or "input").encode(errors="replace").decode()[:200]
    if unknown := [key for key in item if key not in ("name", "content", "base64")]:
        raise InputError(f"A file has a name, and content or base64, but no {quoted(unknown[0])}.")
    text = item.get("content", item.get("base64"))
    if not isinstance(text, str):
        raise InputError(f"{name}: The content must be text.")
    if "content" in item:
        return from_bytes(name, text.encode("utf-8-sig", "replace") if text else b"")
    try:
        return from_bytes(name, base64.b64decode(text, validate=True))
    except ValueError:
        raise InputError(f"{name}: The content is not valid base64.") from None


def _copied(stream: io.BufferedIOBase | io.RawIOBase, most: int) -> Source:
    folder = Path(tempfile.mkdtemp(prefix="chessrate-"))
    opener = partial(_open, folder / "input")
    weakref.finalize(opener, shutil.rmtree, folder, ignore_errors=True)
    with (folder / "input").open("wb") as copy:
        while chunk := stream.read(limits.MEBIBYTE):
            copy.write(chunk)
            if copy.tell() > most:
                raise too_large(most)
        size = copy.tell()
    name = getattr(stream, "name", None)
    return Source(name.strip("<>") if isinstance(name, str) else "input", opener, size)
