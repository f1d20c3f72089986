"""Games as players type them: `W1700`, `=1650`, `1800 0`, `bye`, or a bare `1700` to be played."""

import re
from collections.abc import Callable, Iterable, Sequence

from chessrate.model import checks, limits
from chessrate.model.errors import InputError
from chessrate.model.game import BYE, Game
from chessrate.model.numbers import read_number
from chessrate.model.options import Option, ValueType
from chessrate.model.words import quoted

Games = str | Iterable[str | float | tuple[float | None, float | None]]
"""`"W1700 D1650"`, `["W1700", "D1650"]`, or pairs of opponent and score: `[(1700, 1)]`."""

RatingCheck = Callable[[object, str], float]

_MINUSES = "-\N{MINUS SIGN}\N{EN DASH}"
_RESULTS = {"w": 1.0, "+": 1.0, "d": 0.5, "=": 0.5, "l": 0.0} | dict.fromkeys(_MINUSES, 0.0)
_LETTERS = {1.0: "W", 0.5: "D", 0.0: "L"}
_WORDS = {"win": 1.0, "won": 1.0, "draw": 0.5, "drew": 0.5, "loss": 0.0, "lost": 0.0}
_SIGN = f"[{_MINUSES}+=wdl]"
# A rating may have its marks: 850P12, 1850K or 1887-44. With no result before it, 1700-1 may be a
# score, and is refused.
_OPPONENT = r"(?P<opponent>unr(?:ated)?|\d+(?:\.\d+)?)(?:p\d{0,2}|[ahk]|-[1-9]\d{0,2})?"
_GAME = re.compile(
    rf"(?P<before>{_SIGN})?{_OPPONENT}(?P<after>{_SIGN})?(?::(?P<score>[^@]+))?(?:@(?P<name>.+))?",
    re.IGNORECASE,
)
_NO_RESULT = re.compile(rf"{_OPPONENT}(?:[@/][^:]*)?", re.IGNORECASE)
_THOUSANDS = re.compile(
    r"(?<![\d.:])([1-3])(?:[,'\u2019\u00a0\u2009\u202f]|(?<=[wdlWDL]\d) )(?=\d{3}(?!\d))"
)
_SCORE_OR_THOUSAND = re.compile(r"\d,1,\d{3}(?!\d)")
# The comma of 0,5 is a decimal point.
_SEPARATOR = re.compile(r"[\s;]+|,(?![2-9](?![\d,]))(?!(?<=0,)5(?!\d))")


def split_games(games: object) -> list[object]:
    """One item for each game. Spaces separate games, and so does a comma outside a number."""
    if isinstance(games, str):
        games = [games]
    if not isinstance(games, Iterable) or isinstance(games, (bytes, dict)):
        raise InputError("The games must be a list such as W1700 D1650 L1800.")
    items: list[object] = []
    for item in games:
        items += _words(item) if isinstance(item, str) else [item]
        # A game may be two words.
        if len(items) > 2 * limits.GAMES_IN_REQUEST:
            break
    items = _with_results_joined(items)
    if len(items) > limits.GAMES_IN_REQUEST:
        raise InputError(f"Give at most {limits.GAMES_IN_REQUEST} games at a time.")
    return items


def _words(text: str) -> list[str]:
    if _SCORE_OR_THOUSAND.search(text):
        raise InputError(f"{quoted(text)} can be read two ways: put spaces between the games.")
    return [word for word in _SEPARATOR.split(_THOUSANDS.sub(r"\1", text)) if word]


def _lone_result(item: object) -> float | None:
    word = item.lower() if isinstance(item, str) else ""
    score = _RESULTS.get(word, _WORDS.get(word, read_number(item)))
    return score if score in _LETTERS else None


def _lacks_result(item: object) -> bool:
    is_number = isinstance(item, (int, float)) and read_number(item) is not None
    is_rating = (is_number or isinstance(item, str)) and _NO_RESULT.fullmatch(str(item))
    return bool(is_rating) and _lone_result(item) is None


def _with_results_joined(items: Sequence[object]) -> list[object]:
    """`1720 1` or `W 1720`. The first such result shows on which side all of them stand."""
    lone = {at: score for at, item in enumerate(items) if (score := _lone_result(item)) is not None}
    first = min(lone, default=0)
    step = -1 if first and _lacks_result(items[first - 1]) else 1
    joined = list(items)
    for at, score in lone.items():
        if at + step == len(items) or not _lacks_result(items[at + step]):
            raise InputError(
                f"The result {quoted(items[at])} has no opponent: "
                "write each game like W1700, D1650 or L1800."
            )
        joined[at + step] = f"{_LETTERS[score]}{items[at + step]}"
    return [item for at, item in enumerate(joined) if at not in lone]


def read_games(games: object, check_rating: RatingCheck) -> list[Game]:
    return [
        Game(None, 1.0, left_out=BYE)
        if isinstance(item, str) and item.lower() == BYE
        else read_game(item, check_rating)
        for item in split_games(games)
    ]


def read_game(item: object, check_rating: RatingCheck) -> Game:
    def opponent_of(value: object) -> float | None:
        return None if checks.is_unrated(value) else check_rating(value, "An opponent's rating")

    if isinstance(item, (tuple, list)) and len(item) == 2:
        return Game(opponent_of(item[0]), None if item[1] is None else _score(item[1], item))
    if isinstance(item, (int, float)):
        return Game(opponent_of(item), None)
    match = _GAME.fullmatch(item) if isinstance(item, str) else None
    if (
        match is None
        or sum(map(bool, match.group("before", "after", "score"))) > 1
        or re.fullmatch(r"\d+-1", match[0])
    ):
        raise InputError(
            f"{quoted(item)} is not a game: write the result and the opponent's rating, "
            "like W1700, D1650 or L1800."
        )
    sign = match["before"] or match["after"] or ""
    score = _score(match["score"], item) if match["score"] else _RESULTS.get(sign.lower())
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
