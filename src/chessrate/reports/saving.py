"""Writing a file so that nothing is lost."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from chessrate.model.errors import InputError


def write_atomically(path: str, content: bytes, inputs: Sequence[str] = ()) -> None:
    """Leave at `path` either all of `content`, or whatever was there."""
    target = Path(path).resolve()
    if target.exists() and any(_is_or_holds(name, target) for name in inputs):
        raise InputError(f"{path} is an input, and would be overwritten: choose another name.")
    draft = target.with_name(f".chessrate-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        if draft.exists():
            draft.unlink()


def _is_or_holds(name: str, target: Path) -> bool:
    if name == "-":
        # The shell may have connected standard input to the very file.
        return os.path.samestat(os.fstat(0), target.stat())
    source = Path(name).resolve()
    return source in target.parents or (source.exists() and source.samefile(target))
