"""Games as players type them: `W1700`, `1650:0.5`, `Wunr`, or a bare `1700` still to be played."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from chessrate.model import checks, limits
from chessrate.model.errors import InputError
from chessrate.model.game import Game
from chessrate.model.numbers import read_number
from chessrate.model.results import Result
from chessrate.model.words import quoted
from chessrate.systems.outlook import RateWith, outlook, pending_games

Games = str | Iterable[str | float | tuple[float | None, float | None]]
"""`"W1700 D1650"`, `["W1700", "D1650"]`, or pairs of opponent and score: `[(1700, 1)]`."""

RatingCheck = Callable[[object, str], float]

_RESULTS = {"w": 1.0, "d": 0.5, "l": 0.0}
_OPPONENT = r"(?P<opponent>unr(?:ated)?|\d+(?:\.\d+)?)"
_GAME = re.compile(
    rf"(?P<letter>[wdl])?{_OPPONENT}(?::(?P<score>[^@]+))?(?:@(?P<name>.+))?", re.IGNORECASE
)


def split_games(games: object) -> list[object]:
    """One item for each game. Spaces part games, and so does a comma outside a number."""
    if isinstance(games, str):
        games = [games]
    if not isinstance(games, Iterable) or isinstance(games, (bytes, dict)):
        raise InputError("The games must be a list such as W1700 D1650 L1800.", "games")
    items: list[object] = []
    for item in games:
        if isinstance(item, str):
            items += filter(None, re.split(r"[\s;]+|,(?!\d(?!\d))", item))
        else:
            items.append(item)
        if len(items) > limits.GAMES_IN_REQUEST:
            raise InputError(f"Give at most {limits.GAMES_IN_REQUEST} games at a time.", "games")
    return items


def read_games(games: object, check_rating: RatingCheck) -> list[Game]:
    return [read_game(item, check_rating) for item in split_games(games)]


def read_game(item: object, check_rating: RatingCheck) -> Game:
    def opponent_of(value: object) -> float | None:
        return None if checks.is_unrated(value) else check_rating(value, "games")

    if isinstance(item, (tuple, list)) and len(item) == 2:
        return Game(opponent_of(item[0]), None if item[1] is None else _score(item[1], item))
    if isinstance(item, (int, float)):
        return Game(opponent_of(item), None)
    match = _GAME.fullmatch(item) if isinstance(item, str) else None
    if match is None or (match["letter"] and match["score"]):
        raise InputError(
            f"{quoted(item)} is not a game: write the result and the opponent's rating, "
            "like W1700, D1650 or L1800.",
            "games",
        )
    score = _RESULTS[match["letter"].lower()] if match["letter"] else None
    if match["score"]:
        score = _score(match["score"], item)
    name = match["name"].lower() if match["name"] else None
    return Game(opponent_of(match["opponent"]), score, name)


def _score(value: object, game: object) -> float:
    score = 0.5 if value == "=" else read_number(value)
    if score is None or score not in (0, 0.5, 1):
        raise InputError(f"The score in {quoted(game)} must be 1, 0.5 or 0.", "games")
    return float(score)


def played(games: Iterable[Game]) -> list[Game]:
    return [game for game in games if game.score is not None]


def require_games(games: list[Game]) -> None:
    if not games:
        raise InputError("Give at least one game, like W1700, D1650 or L1800.", "games")


def with_pending(
    result: Result, rate_with: RateWith, games: Iterable[Game], target: float | None
) -> Result:
    pending = [game for game in games if game.score is None]
    if len(pending) > limits.PENDING_GAMES:
        raise InputError(f"Give at most {limits.PENDING_GAMES} games with no result.", "games")
    if not pending and target is None:
        return result
    return replace(
        result,
        pending=pending_games(rate_with, pending),
        outlook=outlook(rate_with, pending, target),
    )


def with_notes(result: Result, notes: Iterable[str]) -> Result:
    return replace(result, notes=tuple(dict.fromkeys([*notes, *result.notes])))
