"""The games of the Event and Norm views, each a row: its result, opponent, title and federation."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from chessrate.model import checks
from chessrate.model.errors import InputError, about_field
from chessrate.model.game import BYE
from chessrate.model.numbers import read_number, ungrouped_rating
from chessrate.model.place import Place
from chessrate.model.rating_marks import split_marks
from chessrate.model.typed_games import read_game, split_games
from chessrate.model.words import quoted
from chessrate.systems.fide.norms import opponent_details
from chessrate.web.fields import Json, objects_in

Row = dict[str, str]
Answer = TypeVar("Answer")

_LETTERS = {1.0: "W", 0.5: "D", 0.0: "L", None: ""}
SCORES = {letter: score for score, letter in _LETTERS.items()}
_NO_OPPONENT = (BYE, "absent")
_RATING = re.compile(r"(?:[2-9]|[1-9]\d+)(?:\.\d+)?(?:p\d{0,2})?|unr(?:ated)?|\?", re.IGNORECASE)


def rows_in_text(request: dict[str, Any]) -> dict[str, Any]:
    with about_field("games"):
        items = split_games(checks.text(request.get("text"), "The games"))
        read = _norm_row if request.get("isForNorm") else _row
        return {"rows": [read(str(item)) for item in items]}


def has_opponent(row: Row) -> bool:
    return row.get("result") not in _NO_OPPONENT


def joined_rows(request: Json) -> Json:
    """A result against an opponent who is still to play is that game's, and not another game.

    Whatever is added after a round against `?` is that round.
    A row that was just added has `after`, the number of rows that were there before it.
    """
    rows: list[Row] = []
    for row in objects_in(request, "rows"):
        after, opponent = row.pop("after", None), str(row.get("opponent")).strip()
        is_result = row.get("result") and has_opponent(row)
        for earlier in rows[:after] if isinstance(after, int) else ():
            awaited = None if earlier.get("result") else str(earlier.get("opponent")).strip()
            if awaited == "?" or (is_result and awaited == opponent):
                earlier |= {key: text for key, text in row.items() if text and text != "?"}
                break
        else:
            rows.append(row)
    return {"rows": rows}


def _row(item: str) -> Row:
    if item.lower() == BYE:
        return {"result": BYE, "opponent": ""}
    game = read_game(item, lambda value, _: read_number(ungrouped_rating(str(value))) or 0)
    row = {"result": _LETTERS[game.score], "opponent": str(game.opponent or 0)}
    return row | ({"name": game.opponent_name} if game.opponent_name else {})


def _norm_row(item: str) -> Row:
    game, *details = item.replace(":1/2", ":0.5").split("/")
    if game.lower() in (*_NO_OPPONENT, "x"):
        row = {"result": "X" if game.lower() == "x" else game.lower(), "opponent": ""}
    elif game == "?":
        row = {"result": "", "opponent": game}
    else:
        row = _row(game[1:]) | {"result": "X"} if game[:1] in ("x", "X") else _row(game)
    title, federation = opponent_details(details, item)
    return row | {"title": "?" if title is None else title, "federation": federation or ""}


def typed_games(rows: object) -> list[str]:
    """As the commands take them, one for each row."""
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise InputError("The games must be a list of rows.", "games")
    return [_typed(row, Place(row=number)) for number, row in enumerate(rows, start=1)]


def _typed(row: Row, place: Place) -> str:
    result, opponent, name, federation = (
        str(row.get(key, "")).strip() for key in ("result", "opponent", "name", "federation")
    )
    if result in _NO_OPPONENT or (result, opponent) == ("X", ""):
        return result
    rating = "unr" if opponent == "0" else ungrouped_rating(split_marks(opponent)[0])
    if not _RATING.fullmatch(rating) or (rating == "?" and result):
        cause = f"{quoted(opponent)} is not a rating." if opponent not in ("", "?") else ""
        raise InputError(
            cause or "Give the opponent's rating, or 0 if unrated.", "games", place=place
        )
    if federation and not checks.is_federation_code(federation.upper()):
        raise InputError("A federation has three letters, such as IND.", "games", place=place)
    name = re.sub(r"[\s,;]", "", name)
    details = f"/{row['title']}/{federation or '?'}" if "title" in row else ""
    return f"{result}{rating}{'@' * bool(name)}{name}{details}"


def with_faulty_row(games: Sequence[str], answer: Callable[[Sequence[str]], Answer]) -> Answer:
    """The answer for `games`. An error that one game causes on its own is given that row."""
    try:
        return answer(games)
    except InputError as error:
        for number, game in enumerate(games if error.field == "games" else (), start=1):
            try:
                answer([game])
            except InputError as alone:
                if alone.cause == error.cause:
                    error.place = Place(row=number)
                    break
        raise
