"""A few tags of each game in a large PGN. A test holds it to its reference, scan_pgn.

An export repeats its tags in the same order, so a pattern made from a few games matches the
rest at a stroke. The moves are then stepped over by looking for the next quotation mark. Any game
that does not fit goes the general way. Unlike scan_pgn, it may let a tag that it has no use for run
over two lines.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate, repeat
from typing import NamedTuple

from chessrate.formats.pgn.scan import GAME, Tags, end_of_preamble, games_of, scan_pgn
from chessrate.formats.pgn.tags import with_standard_names
from chessrate.formats.pgn.templates import WANTED, Template, learn
from chessrate.model import limits

NO_RESULT = "\0"
"""Stands for a missing Result tag. No text that was read can hold this character."""


class Skimmed(NamedTuple):
    lines: list[int]
    columns: dict[str, list[str]]
    """One for each tag of WANTED."""


_SHORT_TAIL = 8192
_GAME_START = "[Event "
_TO_QUOTE = len(_GAME_START)


def wanted_values(tags: Tags) -> tuple[str, ...]:
    tags = with_standard_names(tags)
    return tuple(tags.get(name, NO_RESULT if name == "Result" else "") for name in WANTED)


def skim_pgn(pieces: Iterable[str]) -> Iterator[Skimmed]:
    text, last_moves, line = "", None, 1
    templates: list[Template] = []
    games = _no_games()
    for piece in pieces:
        text += piece
        has_comments = "{" in text or "}" in text
        position = end_of_preamble(text) if last_moves is None else 0
        here = line + text.count("\n", 0, position)
        while True:
            for template in templates:
                if last_moves and last_moves.rstrip()[-1:] == "}":
                    continue  # The next game may be one that was pasted into this.
                values, starts = _skim(text, position, template, has_comments=has_comments)
                # In the pattern, the check for a broken tag would slow the whole run.
                if values and "\n" not in "".join(values):
                    lengths = map(text.count, repeat("\n"), starts, starts[1:])
                    *lines, here = accumulate(lengths, initial=here)
                    _add_values(games, lines, values, template)
                    position = starts[-1] - _TO_QUOTE
                    last_moves = text[text.rfind('"', 0, position) + 2 : position]
                    break
            else:
                if templates and len(text) - position < _SHORT_TAIL:
                    break  # More likely the piece has ended than the game is odd.
                # A game is whole only once the next has begun.
                match = GAME.match(text, position)
                if match is None or not GAME.match(text, match.end()):
                    break
                found = games_of(match, last_moves, here)
                _add_games(games, found)
                position, last_moves, here = match.end(), match[2], here + match[0].count("\n")
                for _, tags in found[-1:]:
                    learn(templates, tuple(tags))
        if last_moves is not None:
            text, line = text[position:], here
        if len(text) > limits.PGN_GAME_LENGTH:
            break
        yield games
        games = _no_games()
    _add_games(games, scan_pgn([text], last_moves, line))
    yield games


def _no_games() -> Skimmed:
    return Skimmed([], {name: [] for name in WANTED})


def _skim(
    text: str, position: int, template: Template, *, has_comments: bool
) -> tuple[list[str], list[int]]:
    """Takes games for as long as they fit.

    It gives their groups in one list, and the first quotation mark of each and of the next.
    """
    match_at, find, rfind = template.pattern.match, text.find, text.rfind
    values: list[str] = []
    starts = [quote := position + _TO_QUOTE]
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
        starts.append(quote := following)
    # Each match showed that the game before it had ended. Nothing has shown that of the last.
    if quote < 0 or not text.endswith(f"\n{_GAME_START}", 0, quote):
        return values[: -template.pattern.groups], starts[:-1]
    return values, starts


def _add_values(games: Skimmed, lines: list[int], values: list[str], template: Template) -> None:
    groups, width = template.pattern.groupindex, template.pattern.groups
    games.lines.extend(lines)
    for name, column in games.columns.items():
        column.extend(values[groups[name] - 1 :: width] if name in groups else [""] * len(lines))


def _add_games(games: Skimmed, found: Iterable[tuple[int, Tags]]) -> None:
    for line, tags in found:
        games.lines.append(line)
        for column, value in zip(games.columns.values(), wanted_values(tags), strict=True):
            column.append(value)
