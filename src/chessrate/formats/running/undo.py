"""The steps that can be undone. They are kept in the TRF, so that it is all a program needs.

Each is the difference from a version to the one before it, and holds a checksum of the later one.
"""

import base64
import json
import zlib
from collections.abc import Sequence
from itertools import chain, repeat, zip_longest

from chessrate.formats.running.comments import MARK, VERSION, comment, comments
from chessrate.model import limits
from chessrate.model.errors import InputError

_STEP = f"{MARK}{VERSION} undo "
_MOST_STEPS = 30
_LONGEST_STEP = limits.LINE_LENGTH // 2


def _parted(text: str) -> tuple[list[str], list[str]]:
    lines = [line.rstrip() for line in text.replace("\r\n", "\n").split("\n") if line.strip()]
    return [each for each in lines if not each.startswith(_STEP)], [
        each for each in lines if each.startswith(_STEP)
    ]


def _joined(lines: Sequence[str]) -> str:
    return "".join(f"{line}\r\n" for line in lines)


def _checksum(lines: Sequence[str]) -> int:
    return zlib.crc32(_joined(lines).encode())


def _shared(one: str, other: str) -> int:
    """The length of the beginning that they have in common."""
    if one == other:
        return len(one)
    return next(at for at, (a, b) in enumerate(zip_longest(one, other)) if a != b)


def with_step(before: str, after: str, done: str) -> str:
    (old, steps), (new, _) = _parted(before), _parted(after)
    changes = []
    for was, now in zip_longest(old, new[: len(old)], fillvalue=""):
        head = _shared(was, now)
        tail = _shared(was[head:][::-1], now[head:][::-1])
        changes.append([head, was[head : len(was) - tail], tail] if was != now else 0)
    packed = base64.b64encode(zlib.compress(json.dumps(changes).encode(), 9)).decode()
    step = comment("undo", {"name": done, "checksum": _checksum(new), "changes": packed})
    latest = [*steps, step][-_MOST_STEPS:] if len(step) < _LONGEST_STEP else []
    return _joined([*new, *latest])


def last_step(text: str) -> str | None:
    """What undoing would take back, unless something else has changed the file since."""
    lines, steps = _parted(text)
    step = next(comments(steps[-1:], "undo"), {})
    return step.get("name") if step.get("checksum") == _checksum(lines) else None


def undone(text: str) -> str:
    lines, steps = _parted(text)
    if not last_step(text):
        reason = (
            "Another program has changed the file since." if steps else "No earlier step is kept."
        )
        raise InputError(f"Nothing can be undone. {reason}")
    try:
        packed = base64.b64decode(next(comments(steps[-1:], "undo"))["changes"])
        changes = json.loads(zlib.decompressobj().decompress(packed, limits.TOURNAMENT_BYTES))
        old = [
            now[: change[0]] + change[1] + now[len(now) - change[2] :] if change else now
            for change, now in zip(changes, chain(lines, repeat("")), strict=False)
        ]
    except (ValueError, TypeError, LookupError, zlib.error):
        raise InputError("Nothing can be undone. The record of the last step is damaged.") from None
    return _joined([*old, *steps[:-1]])
