"""Patterns that match a game's tags at a stroke, learnt from the games that came before it."""

import re
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple

from chessrate.formats.pgn import standard_name

WANTED = (
    *("White", "Black", "Result", "Termination", "Date", "UTCDate", "UTCTime"),
    *("WhiteFideId", "BlackFideId"),
)
Values = tuple[str, ...]
_MOST_TEMPLATES = 8
_MOST_TAGS = 40


class Template(NamedTuple):
    names: Sequence[str]
    """In the file's order."""
    optional: frozenset[str]
    pattern: re.Pattern[str]
    wanted: Callable[[Values], Values]
    """Picks them from a match's groups."""


def learn(templates: list[Template], names: Sequence[str]) -> None:
    """Widens the first template that agrees with this game on the order of its tags."""
    standard = set(map(standard_name, names))
    if names[0] != "Event" or not standard >= set(WANTED[:3]):
        return
    for at, known in enumerate(templates):
        if (merged := _merged(known.names, names)) and _is_usable(merged):
            optional = known.optional | (set(known.names) ^ set(names))
            if optional != known.optional:
                templates[at] = _template(merged, optional)
            return
    if len(templates) < _MOST_TEMPLATES and _is_usable(names):
        templates.append(_template(names, frozenset()))


def _is_usable(names: Sequence[str]) -> bool:
    return len(set(map(standard_name, names))) == len(names) <= _MOST_TAGS


def _merged(known: Sequence[str], names: Sequence[str]) -> list[str] | None:
    """The tags of both, in an order that suits both, if there is one."""
    merged, at = list(known), 0
    for name in names:
        if name not in merged:
            merged.insert(at, name)
        elif merged.index(name) < at:
            return None
        at = merged.index(name) + 1
    return merged


def _template(names: Sequence[str], optional: frozenset[str]) -> Template:
    values = {name: f'(?P<{name}>[^"]*+)' for name in WANTED}
    # Only the moves can tell whether a game of 0-0 was played.
    values["Result"] = f'(?!0-0"){values["Result"]}'
    text = ""
    for name in names:
        value = values.get(standard_name(name), '[^"]*+')
        line = f'\\[{name} "{value}"\\]\n'
        text += f"(?:{line}|)" if name in optional else line
    pattern = re.compile(f"{text}(?P<absent>)")
    groups = pattern.groupindex
    wanted = itemgetter(*(groups.get(name, groups["absent"]) - 1 for name in WANTED))
    return Template(names, optional, pattern, wanted)
