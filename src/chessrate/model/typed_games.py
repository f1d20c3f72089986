"""Games as players type them: `W1700`, `1650:0.5`, `Wunr`, or a bare `1700` still to be played."""

import re
from collections.abc import Callable, Iterable, Sequence

from chessrate.model import checks, limits
from chessrate.model.errors import InputError
from chessrate.model.game import Game
from chessrate.model.numbers import read_number
from chessrate.model.options import Option, ValueType
from chessrate.model.words import quoted

Games = str | Iterable[str | float | tuple[float | None, float | None]]
"""`"W1700 D1650"`, `["W1700", "D1650"]`, or pairs of opponent and score: `[(1700, 1)]`."""

RatingCheck = Callable[[object, str], float]

_RESULTS = {"w": 1.0, "d": 0.5, "l": 0.0}
_OPPONENT = r"(?P<opponent>unr(?:ated)?|\d+(?:\.\d+)?)"
_GAME = re.compile(
    rf"(?P<letter>[wdl])?{_OPPONENT}(?::(?P<score>[^@]+))?(?:@(?P<name>.+))?", re.IGNORECASE
)


def split_games(games: object) -> list[object]:
    """One item for each game. Spaces separate games, and so does a comma outside a number."""
    if isinstance(games, str):
        games = [games]
    if not isinstance(games, Iterable) or isinstance(games, (bytes, dict)):
        raise InputError("The games must be a list such as W1700 D1650 L1800.")
    items: list[object] = []
    for item in games:
        if isinstance(item, str):
            items += filter(None, re.split(r"[\s;]+|,(?!\d(?!\d))", item))
        else:
            items.append(item)
        if len(items) > limits.GAMES_IN_REQUEST:
            raise InputError(f"Give at most {limits.GAMES_IN_REQUEST} games at a time.")
    return items


def read_games(games: object, check_rating: RatingCheck) -> list[Game]:
    return [read_game(item, check_rating) for item in split_games(games)]


def read_game(item: object, check_rating: RatingCheck) -> Game:
    def opponent_of(value: object) -> float | None:
        return None if checks.is_unrated(value) else check_rating(value, "An opponent's rating")

    if isinstance(item, (tuple, list)) and len(item) == 2:
        return Game(opponent_of(item[0]), None if item[1] is None else _score(item[1], item))
    if isinstance(item, (int, float)):
        return Game(opponent_of(item), None)
    match = _GAME.fullmatch(item) if isinstance(item, str) else None
    if match is None or (match["letter"] and match["score"]):
        raise InputError(
            f"{quoted(item)} is not a game: write the result and the opponent's rating, "
            "like W1700, D1650 or L1800."
        )
    score = _RESULTS[match["letter"].lower()] if match["letter"] else None
    if match["score"]:
        score = _score(match["score"], item)
    name = match["name"].lower() if match["name"] else None
    return Game(opponent_of(match["opponent"]), score, name)


def _score(value: object, game: object) -> float:
    score = 0.5 if value == "=" else read_number(value)
    if score is None or score not in (0, 0.5, 1):
        raise InputError(f"The score in {quoted(game)} must be 1, 0.5 or 0.")
    return float(score)


def require_games(games: Sequence[Game]) -> None:
    if not games:
        raise InputError("Give at least one game, like W1700, D1650 or L1800.", "games")


def games_option(check_rating: RatingCheck) -> Option:
    games = ValueType(lambda value, _: read_games(value, check_rating), "GAME...", "list")
    return Option("games", "Games", games, on_page=None, on_command_line="argument")


def rating_option(check_rating: RatingCheck) -> Option:
    """The player's own, which is None for an unrated player."""

    def check(value: object, what: str) -> float | None:
        return None if checks.is_unrated(value) else check_rating(value, what)

    rating = ValueType(check, "RATING", "number")
    return Option(
        "rating", "The rating", rating, on_page=None, on_command_line="argument", is_required=True
    )
