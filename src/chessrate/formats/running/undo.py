"""The steps that can be undone. They are kept in the TRF, so that it is all a program needs.

Each is the difference from a version to the one before it, and holds a checksum of the later one.
A long one takes several lines, of which only the last has the checksum.
"""

import base64
import json
import re
import zlib
from collections.abc import Sequence
from itertools import chain, repeat, zip_longest

from chessrate.formats.running.comments import MARK, comment, comments
from chessrate.model import limits
from chessrate.model.errors import InputError

_STEP = re.compile(rf"{MARK}\d+ undo ")
_MOST_STEPS = 30
_LONGEST_LINE = limits.LINE_LENGTH // 2


def _parted(text: str) -> tuple[list[str], list[list[str]]]:
    """The event's lines, and those of each step."""
    lines, steps, step = [], [], []
    for line in filter(None, map(str.rstrip, text.split("\n"))):
        if not _STEP.match(line):
            lines.append(line)
            continue
        step.append(line)
        if '"checksum": ' in line:
            steps.append(step)
            step = []
    return lines, steps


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
    *first, last = (packed[at : at + _LONGEST_LINE] for at in range(0, len(packed), _LONGEST_LINE))
    step = [comment("undo", {"changes": part}) for part in first]
    step.append(comment("undo", {"name": done, "checksum": _checksum(new), "changes": last}))
    return _joined([*new, *chain(*[*steps, step][-_MOST_STEPS:])])


def last_step(text: str) -> str | None:
    """What undoing would take back, unless something else has changed the file since."""
    lines, steps = _parted(text)
    step = next(comments(steps[-1][-1:] if steps else (), "undo"), {})
    return step.get("name") if step.get("checksum") == _checksum(lines) else None


def undone(text: str) -> str:
    lines, steps = _parted(text)
    if not last_step(text):
        reason = (
            "Another program has changed the file since." if steps else "No earlier step is kept."
        )
        raise InputError(f"Nothing can be undone. {reason}")
    try:
        packed = base64.b64decode("".join(each["changes"] for each in comments(steps[-1], "undo")))
        changes = json.loads(zlib.decompressobj().decompress(packed, limits.TOURNAMENT_BYTES))
        old = [
            now[: change[0]] + change[1] + now[len(now) - change[2] :] if change else now
            for change, now in zip(changes, chain(lines, repeat("")), strict=False)
        ]
    except (ValueError, TypeError, LookupError, zlib.error):
        raise InputError("Nothing can be undone. The record of the last step is damaged.") from None
    return _joined([*old, *chain(*steps[:-1])])
