"""A few tags of each game in a large PGN. A test holds it to its reference, scan_pgn.

An export repeats its tags in the same order, so a pattern made from a few games matches the
rest at a stroke. The moves are then stepped over by looking for the next quotation mark. Any game
that does not fit goes the general way. Unlike scan_pgn, it may let a tag that it has no use for run
over two lines.
"""

from collections.abc import Iterable, Iterator

from chessrate.formats.pgn.scan import GAME, Tags, broken_tag, end_of_preamble, games_of, scan_pgn
from chessrate.formats.pgn.tags import with_standard_names
from chessrate.formats.pgn.templates import WANTED, Template, learn
from chessrate.model import limits
from chessrate.model.place import NOWHERE

NO_RESULT = "\0"
"""Stands for a missing Result tag. No text that was read can hold this character."""
Columns = list[list[str]]
"""One for each tag of WANTED."""

_SHORT_TAIL = 8192
_GAME_START = "[Event "
_TO_QUOTE = len(_GAME_START)


def wanted_values(tags: Tags) -> tuple[str, ...]:
    tags = with_standard_names(tags)
    return tuple(tags.get(name, NO_RESULT if name == "Result" else "") for name in WANTED)


def skim_pgn(pieces: Iterable[str]) -> Iterator[Columns]:
    """The lines in its errors are not counted from the start of the file."""
    text, last_moves = "", None
    templates: list[Template] = []
    columns: Columns = [[] for _ in WANTED]
    for piece in pieces:
        text += piece
        has_comments = "{" in text or "}" in text
        position = end_of_preamble(text) if last_moves is None else 0
        while True:
            for template in templates:
                if last_moves and last_moves.rstrip()[-1:] == "}":
                    continue  # The next game may be one that was pasted into this.
                values, end = _skim(text, position, template, has_comments=has_comments)
                if values:
                    _add_values(columns, values, template)
                    position, last_moves = end, text[text.rfind('"', 0, end) + 2 : end]
                    break
            else:
                if templates and len(text) - position < _SHORT_TAIL:
                    break  # More likely the piece has ended than the game is odd.
                # A game is whole only once the next has begun.
                match = GAME.match(text, position)
                if match is None or not GAME.match(text, match.end()):
                    break
                games = games_of(match, last_moves, 0)
                _add_games(columns, games)
                position, last_moves = match.end(), match[2]
                if games:
                    learn(templates, tuple(games[-1][1]))
        text = text if last_moves is None else text[position:]
        if len(text) > limits.PGN_GAME_LENGTH:
            break
        if columns[0]:
            yield columns
            columns = [[] for _ in WANTED]
    _add_games(columns, scan_pgn([text], last_moves))
    if columns[0]:
        yield columns


def _skim(
    text: str, position: int, template: Template, *, has_comments: bool
) -> tuple[list[str], int]:
    """Take games for as long as they fit: their groups in one list, and where the last one ends."""
    match_at, find, rfind = template.pattern.match, text.find, text.rfind
    values: list[str] = []
    quote = last_quote = position + _TO_QUOTE
    while match := match_at(text, quote):
        end = match.end()
        following = find('"', end)
        # Unless a comment is still open there, the first tag after the moves starts the next game.
        if has_comments and (
            rfind("{", end, following) > (closed := rfind("}", end, following))
            or (closed > 0 and text[closed + 1 : following - _TO_QUOTE].isspace())
        ):
            break
        values += match.groups("")
        last_quote, quote = quote, following
    # Each match showed that the game before it had ended. Nothing has shown that of the last.
    if quote < 0 or not text.endswith(f"\n{_GAME_START}", 0, quote):
        return values[: -template.pattern.groups], last_quote - _TO_QUOTE
    return values, quote - _TO_QUOTE


def _add_values(columns: Columns, values: list[str], template: Template) -> None:
    # In the pattern, this check would slow the whole run by an eighth.
    if "\n" in "".join(values):
        raise broken_tag(NOWHERE)
    groups, width = template.pattern.groupindex, template.pattern.groups
    absent = [""] * (len(values) // width)
    for name, column in zip(WANTED, columns, strict=True):
        column.extend(values[groups[name] - 1 :: width] if name in groups else absent)


def _add_games(columns: Columns, games: Iterable[tuple[int, Tags]]) -> None:
    for _, tags in games:
        for column, value in zip(columns, wanted_values(tags), strict=True):
            column.append(value)
