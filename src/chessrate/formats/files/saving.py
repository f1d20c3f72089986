"""Writing a file so that nothing is lost. Every file that chessrate writes goes through here."""

import os
import platform
import re
import shutil
import time
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from chessrate.model.errors import InputError

_DRAFT = re.compile(r"\.chessrate-(?P<host>[0-9a-f]+)-(?P<process>\d{1,9})-\d+\.part")
_DAY = 24 * 3600


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write. `path` then holds either all of it, or whatever was there."""
    target = path.resolve()
    draft = target.with_name(f".chessrate-{_host()}-{os.getpid()}-{time.time_ns()}.part")
    try:
        _remove_abandoned_drafts(target.parent)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def write_together(files: Mapping[Path, bytes]) -> None:
    """For files that only make sense as a set: none is replaced until all have been drafted."""
    with ExitStack() as drafts:
        for path, content in files.items():
            if path.is_dir():
                raise InputError(f"Cannot write {path}: it is a folder.")
            draft = drafts.enter_context(replacing(path))
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(content)


def check_targets(targets: Sequence[str], inputs: Sequence[str] = ()) -> None:
    """No file may be written twice, or over an input. Check before the work, to waste none."""
    paths = [Path(target).resolve() for target in targets]
    for target, path in zip(targets, paths, strict=True):
        if paths.count(path) > 1:
            raise InputError(f"{target} would be written twice: give each output its own name.")
        if path.exists() and any(_is_or_holds(name, path) for name in inputs):
            raise InputError(
                f"{target} is an input, and would be overwritten: choose another name."
            )


def _is_or_holds(name: str, target: Path) -> bool:
    if name == "-":
        # The shell may have connected standard input to the very file.
        return os.path.samestat(os.fstat(0), target.stat())
    source = Path(name).resolve()
    return source in target.parents or (source.exists() and source.samefile(target))


def _host() -> str:
    return f"{zlib.crc32(platform.node().encode(errors='replace')):x}"


def _remove_abandoned_drafts(folder: Path) -> None:
    """A process that was killed could not remove its own."""
    for draft in folder.glob(".chessrate-*.part"):
        with suppress(OSError):
            if _is_abandoned(draft):
                draft.unlink()


def _is_abandoned(draft: Path) -> bool:
    name = _DRAFT.fullmatch(draft.name)
    if name is None:
        return False
    # Signal 0 only asks whether the process exists. On Windows it would end it.
    if name["host"] == _host() and os.name == "posix":
        try:
            os.kill(int(name["process"]), 0)
        except ProcessLookupError:
            return True
    return draft.stat().st_mtime < time.time() - _DAY
