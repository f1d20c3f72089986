"""A few tags of each game in a large PGN. A test holds it to its reference, scan_pgn.

An export repeats its tags in the same order, so a pattern made from a few games matches the
rest at a stroke. The moves are then stepped over by looking for the next quotation mark. Any game
that does not fit goes the general way.
"""

from collections.abc import Iterable, Iterator

from chessrate.formats.pgn import with_standard_names
from chessrate.formats.pgn_scan import GAME, Tags, end_of_preamble, games_of, scan_pgn
from chessrate.formats.stream.pgn_templates import WANTED, Template, Values, learn
from chessrate.model import limits

NO_RESULT = "\0"
"""Stands for a missing Result tag. No text that was read can hold this character."""

_NEXT_GAME = '\n[Event "'
_SHORT_TAIL = 8192


def wanted_values(tags: Tags) -> Values:
    tags = with_standard_names(tags)
    return tuple(tags.get(name, NO_RESULT if name == "Result" else "") for name in WANTED)


def skim_pgn(pieces: Iterable[str]) -> Iterator[list[Values]]:
    """The lines in its errors are not counted from the start of the file."""
    text, last_moves = "", None
    templates: list[Template] = []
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
                    learn(templates, tuple(games[-1]))
        text = text if last_moves is None else text[position:]
        yield rows
        if len(text) > limits.PGN_GAME_LENGTH:
            break
    yield [wanted_values(tags) for _, tags in scan_pgn([text], last_moves)]


def _skim(
    text: str, position: int, template: Template, rows: list[Values], *, has_comments: bool
) -> tuple[int, int]:
    """Take games for as long as they fit. Returns where the last one's moves start and end."""
    match_at, wanted = template.pattern.match, template.wanted
    find, rfind, starts_with = text.find, text.rfind, text.startswith
    before_quote, moves_start = len(_NEXT_GAME) - 1, position
    while match := match_at(text, position):
        end = match.end() - 1
        following = find('"', end) - before_quote
        # Unless a comment is still open there, the first tag after the moves starts the next game.
        if following < end or not starts_with(_NEXT_GAME, following):
            break
        if has_comments and (
            rfind("{", end, following) > (closed := rfind("}", end, following))
            or (closed > 0 and text[closed + 1 : following].isspace())
        ):
            break
        rows.append(wanted(match.groups("")))
        moves_start, position = end, following + 1
    return moves_start, position
