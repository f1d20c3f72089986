"""Patterns that match a game's tags at a stroke, learnt from the games that came before it."""

import re
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import NamedTuple

from chessrate.formats.pgn.tags import standard_name

WANTED = (
    *("White", "Black", "Result", "Termination", "Date", "UTCDate", "UTCTime"),
    *("WhiteFideId", "BlackFideId", "WhiteElo", "BlackElo", "WhiteRating", "BlackRating"),
    *("Event", "Section", "Round", "FEN", "GameStartTime"),
)
Layout = tuple[str, ...]
"""The names of one game's tags, in the file's order."""
_MOST_TEMPLATES = 8
_MOST_LAYOUTS = 40
_MOST_TAGS = 60


class Template(NamedTuple):
    layouts: Sequence[Layout]
    pattern: re.Pattern[str]
    """Matches from a game's first quotation mark, with a group for each wanted tag that it has."""


def learn(templates: list[Template], layout: Layout) -> None:
    """Widens the first template that agrees with this game on the order of its tags."""
    is_usable = layout[0] == "Event" and set(map(standard_name, layout)) >= set(WANTED[:3])
    if not is_usable or any(layout in known.layouts for known in templates):
        return
    for at, known in enumerate(templates):
        if len(known.layouts) < _MOST_LAYOUTS and (wider := _template([*known.layouts, layout])):
            templates[at] = wider
            return
    if len(templates) < _MOST_TEMPLATES and (new := _template([layout])):
        templates.append(new)


def _common_order(layouts: Sequence[Layout]) -> list[str] | None:
    order = TopologicalSorter[str]()
    for layout in layouts:
        for earlier, later in pairwise(layout):
            order.add(later, earlier)
    try:
        names = list(order.static_order())
    except CycleError:
        return None
    return names if len(set(map(standard_name, names))) == len(names) <= _MOST_TAGS else None


def _template(layouts: Sequence[Layout]) -> Template | None:
    if (names := _common_order(layouts)) is None:
        return None
    values = {name: f'(?P<{name}>[^"]*+)' for name in WANTED}
    # Only the moves can tell whether a game of 0-0 was played.
    values["Result"] = f'(?!0-0"){values["Result"]}'
    # Every layout begins with Event, at the start of a line.
    text = rf'(?<=^\[Event )"{values["Event"]}"\]\n'
    for name in names[1:]:
        value = values.get(standard_name(name), '[^"]*+')
        line = f'\\[{name} "{value}"\\]\n'
        text += line if all(name in each for each in layouts) else f"(?:{line}|)"
    return Template(layouts, re.compile(text, re.MULTILINE))
