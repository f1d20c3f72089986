"""The tags of each game in a PGN, found without reading the moves."""

import re
from collections.abc import Iterable, Iterator

from chessrate.formats.files.source import cut_off
from chessrate.formats.results import PLAYED_0_0
from chessrate.model import limits
from chessrate.model.errors import InputError, over_limit
from chessrate.model.place import Place

Tags = dict[str, str]
_ROSTER = frozenset({"Event", "Site", "Date", "Round", "White", "Black", "Result"})

# A quote ends the value only before a bracket, since many programs do not escape the others.
_VALUE = r'[^"\n]*(?:(?:"(?![ \t]*\])|(?<=\\)"(?=\][^\n\[]{0,200}"))[^"\n]*)*'
_TAG = re.compile(rf'\[[ \t]*(\w+)\s*"({_VALUE})"[ \t]*\]')
_REMARK = r";[^\n]*|(?<![^\n])%[^\n]*"
# A brace that was never closed would swallow whole games, so such a comment is not matched.
_COMMENT = r'\{[^{}]*\}|\{(?:(?!\n\[Event ")[^}])*\}'
_MOVES = rf'[^\[{{;%]*(?:(?:{_COMMENT}|{_REMARK}|%|\[(?![ \t]*\w+\s*"))[^\[{{;%]*)*'
_ONE_TAG = rf'\[[ \t]*\w+\s*"{_VALUE}"[ \t]*\]\s*(?:(?:{_REMARK})\s*)*'
_TAGS = rf'{_ONE_TAG}(?:(?!(?<=\n\n)\[Event "){_ONE_TAG})*'
GAME = re.compile(f"({_TAGS})({_MOVES})")
_PREAMBLE = re.compile(_MOVES)
_NOT_MOVES = re.compile(f"{_COMMENT}|{_REMARK}")
_TAG_OR_REMARK = re.compile(f"{_TAG.pattern}|{_REMARK}")
_ENDING = re.compile(r"(?:[01½2.,5]\s?[-:\u2013]\s?(?:0[.,]5|1/2|[01½])|\*|[+-][-/:]?[+-])\s*$")
_TWO_ENDINGS = re.compile(r"(?:1-0|0-1|1/2-1/2|\*)\s+(?:1-0|0-1|1/2-1/2)\s*$")
_A_MOVE = re.compile(r"[a-h][1-8]")


def scan_pgn(
    pieces: Iterable[str], previous_moves: str | None = None, line: int = 1
) -> Iterator[tuple[int, Tags]]:
    """Each game's first line and its tags, with the values still escaped.

    `previous_moves` are those of the game before, where the text is the rest of a file from
    that `line`.
    """
    text = ""
    for piece, is_last in _marking_last(pieces):
        text += piece
        # Each game is held back until the next is seen, since it may go on in the next piece.
        held, start, end = None, 0, 0 if previous_moves is not None else end_of_preamble(text)
        while match := GAME.match(text, end):
            if held:
                line += text.count("\n", start, held.start())
                yield from games_of(held, previous_moves, line)
                start, previous_moves = held.start(), held[2]
            held, end = match, match.end()
        kept = held.start() if held and (previous_moves is not None or is_last) else 0
        line += text.count("\n", start, kept)
        if (is_last and end < len(text)) or len(text) - kept > limits.PGN_GAME_LENGTH:
            raise _unreadable(text[end:], line + text.count("\n", kept, end), len(text) - kept)
        if is_last and held:
            _check_last_game(held, previous_moves, line)
            yield from games_of(held, previous_moves, line)
        text = text[kept:]


def _marking_last(pieces: Iterable[str]) -> Iterator[tuple[str, bool]]:
    held = ""
    for piece in pieces:
        if piece and held:
            yield held, False
        held = piece or held
    yield held, True


def end_of_preamble(text: str) -> int:
    match = _PREAMBLE.match(text)
    assert match
    return match.end()


def games_of(match: re.Match[str], previous_moves: str | None, line: int) -> list[tuple[int, Tags]]:
    """The games in one match of GAME, with what only their moves can tell."""
    games, moves = list(_games_in(match[1], line)), match[2]
    # A whole game that was pasted in as another's moves brings its own tags, and a second result.
    if previous_moves and previous_moves.rstrip()[-1:] == "}" and _TWO_ENDINGS.search(moves[-30:]):
        return games[1:]
    last = games[-1][1]
    if last.get("Result") == "0-0" and _A_MOVE.search(_NOT_MOVES.sub("", moves)):
        last["Result"] = PLAYED_0_0
    return games


def _games_in(block: str, line: int) -> Iterator[tuple[int, Tags]]:
    """With no moves between games, a new one starts where a complete game's tag is repeated."""
    if ";" not in block and "%" not in block:
        pairs = _TAG.findall(block)
        tags = dict(pairs)
        if len(tags) == len(pairs):
            yield line, tags
            return
    tags, start = {}, 0
    for match in _TAG_OR_REMARK.finditer(block):
        if match[1] in tags and match[1] in _ROSTER and _is_another_game(tags, match[1]):
            yield line, tags
            line += block.count("\n", start, match.start())
            tags, start = {}, match.start()
        if match[1]:
            tags[match[1]] = match[2]
    yield line, tags


def _is_another_game(tags: Tags, name: str) -> bool:
    return (
        "White" in tags
        and "Black" in tags
        and ("Result" in tags or name in ("Event", "White", "Black"))
    )


def _check_last_game(match: re.Match[str], previous_moves: str | None, line: int) -> None:
    """A last game that does not end as the one before it did has been cut short."""
    moves = _NOT_MOVES.sub("", match[2]).strip()
    # A move number alone is what an editor leaves of a game whose moves were never entered.
    if _ENDING.search(moves[-20:]) or moves in ("1", "1."):
        return
    *_, (line, tags) = _games_in(match[1], line)
    if previous_moves is None:
        is_cut = bool(moves) and not match[2].endswith("\n")
    else:
        is_cut = bool(_ENDING.search(_NOT_MOVES.sub("", previous_moves).strip()[-20:]))
    if is_cut or "result" not in map(str.lower, tags) or moves.startswith("["):
        raise cut_off(Place(line=line))


def _unreadable(rest: str, line: int, length: int) -> InputError:
    place = Place(line=line)
    is_too_long = length > limits.PGN_GAME_LENGTH
    if rest.startswith("{") and (not is_too_long or '\n[Event "' in rest):
        return InputError("A comment is never closed: add its }, or is it cut off?", place=place)
    if not rest.startswith("[") or (is_too_long and "\n" not in rest.rstrip()):
        return over_limit(limits.PGN_GAME_LENGTH // limits.MEBIBYTE, "MiB in a game", place=place)
    if "\n" not in rest.rstrip():
        return cut_off(place)
    return broken_tag(place)


def broken_tag(place: Place) -> InputError:
    return InputError('A tag is broken: write it like [White "Name"].', place=place)
