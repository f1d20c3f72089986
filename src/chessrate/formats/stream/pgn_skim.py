"""A few tags of each game in a large PGN. A test holds it to its reference, scan_pgn.

An export repeats the same tags in the same order, so a pattern made from one game matches the
next at a stroke. The moves are then stepped over by looking for the next quotation mark. Any game
that does not fit goes the general way.
"""

import re
from collections.abc import Iterable, Iterator

from chessrate.formats.pgn import standard_name, with_standard_names
from chessrate.formats.pgn_scan import GAME, Tags, end_of_preamble, games_of, scan_pgn
from chessrate.model import limits

WANTED = (
    *("White", "Black", "Result", "Termination", "Date", "UTCDate", "UTCTime"),
    *("WhiteFideId", "BlackFideId"),
)
NO_RESULT = "\0"
"""Stands for a missing Result tag. No text that was read can hold this character."""

Values = tuple[str, ...]
_NEXT_GAME = '\n[Event "'
_MOST_TEMPLATES = 8
_SHORT_TAIL = 8192


def wanted_values(tags: Tags) -> Values:
    tags = with_standard_names(tags)
    return tuple(tags.get(name, NO_RESULT if name == "Result" else "") for name in WANTED)


def skim_pgn(pieces: Iterable[str]) -> Iterator[list[Values]]:
    """The lines in its errors are not counted from the start of the file."""
    text, last_moves = "", None
    templates: list[re.Pattern[str]] = []
    for piece in pieces:
        text += piece
        rows: list[Values] = []
        has_comments = "{" in text or "}" in text
        position = end_of_preamble(text) if last_moves is None else 0
        while True:
            for template in templates:
                if last_moves and last_moves.rstrip()[-1:] == "}":
                    continue  # The next game may be one that was pasted into this.
                moves_start, end = _skim(text, position, template, rows, has_comments=has_comments)
                if end > position:
                    position, last_moves = end, text[moves_start:end]
                    break
            else:
                if templates and len(text) - position < _SHORT_TAIL:
                    break  # More likely the piece has ended than the game is odd.
                # A game is whole only once the next has begun.
                match = GAME.match(text, position)
                if match is None or not GAME.match(text, match.end()):
                    break
                games = [tags for _, tags in games_of(match, last_moves, 0)]
                rows += map(wanted_values, games)
                position, last_moves = match.end(), match[2]
                if games:
                    _learn(templates, games[-1])
        text = text if last_moves is None else text[position:]
        yield rows
        if len(text) > limits.PGN_GAME_LENGTH:
            break
    yield [wanted_values(tags) for _, tags in scan_pgn([text], last_moves)]


def _skim(
    text: str, position: int, template: re.Pattern[str], rows: list[Values], *, has_comments: bool
) -> tuple[int, int]:
    """Take games for as long as they fit. Returns where the last one's moves start and end."""
    match_at, find, rfind, starts_with = template.match, text.find, text.rfind, text.startswith
    before_quote, moves_start = len(_NEXT_GAME) - 1, position
    groups = [template.groupindex[name] for name in WANTED]
    while match := match_at(text, position):
        end = match.end()
        following = find('"', end) - before_quote
        # Unless a comment is still open there, the first tag after the moves starts the next game.
        if following < end or not starts_with(_NEXT_GAME, following):
            break
        if has_comments and (
            rfind("{", end, following) > (closed := rfind("}", end, following))
            or (closed > 0 and text[closed + 1 : following].isspace())
        ):
            break
        rows.append(match.group(*groups))
        moves_start, position = end, following + 1
    return moves_start, position


def _learn(templates: list[re.Pattern[str]], tags: Tags) -> None:
    names, standard = list(tags), with_standard_names(tags)
    if (
        len(templates) >= _MOST_TEMPLATES
        or names[0] != "Event"
        or len(standard) < len(names)
        or not set(WANTED[:3]) <= set(standard)
    ):
        return
    # Only the moves can tell whether a game of 0-0 was played.
    patterns = {name: f'(?P<{name}>[^"]*+)' for name in WANTED}
    patterns["Result"] = f'(?!0-0"){patterns["Result"]}'
    values = [patterns.get(standard_name(name), '[^"]*+') for name in names]
    lines = [f'\\[{name} "{value}"\\]' for name, value in zip(names, values, strict=True)]
    absent = "".join(f"(?P<{name}>)" for name in WANTED if name not in standard)
    template = re.compile("\n".join(lines) + absent + "(?=\n)")
    if template not in templates:
        templates.append(template)
