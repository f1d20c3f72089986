"""The answers that the page's views need, made of the commands' own. JavaScript only draws them."""

from dataclasses import replace
from typing import Any

from chessrate.api.fide_ids import rating_or_id
from chessrate.api.games import split_games
from chessrate.api.requests import call
from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.results import Result

Json = dict[str, Any]

_SYSTEMS = ("elo", "fide", "uschess")
_SCORES = {"win": 1.0, "draw": 0.5, "loss": 0.0}
_CURVE_REACH, _CURVE_STEP = 600, 10
_LEADERS_CHARTED = 5
_MOST_GAMES_CHARTED = 60


def _result(system: str, request: Json) -> Result:
    result = call(system, request)
    assert isinstance(result, Result)
    return result


def game(request: Json) -> Json:
    """Both sides of one game, what each result would do, and the curve of expected scores."""
    system = checks.choice(request.get("system"), "system", _SYSTEMS)
    score = _SCORES[checks.choice(request.get("result"), "result", _SCORES)]
    check = {"elo": checks.rating, "fide": rating_or_id, "uschess": checks.uschess_rating}
    own, other = (check[system](request.get(name, ""), name) for name in ("rating", "opponent"))

    def rated(rating: float, k_field: str, games: list[tuple[float, float | None]]) -> Result:
        k = {} if system == "uschess" else {"k": request.get(k_field)}
        if system == "elo":
            k["k"] = k["k"] or request.get("k")
        try:
            return _result(system, {"rating": rating, "games": games} | k)
        except InputError as error:
            mine, theirs = ("rating", "opponent") if k_field == "k" else ("opponent", "rating")
            field = {"rating": mine, "games": theirs}.get(error.field or "", k_field)
            raise InputError(str(error), field) from None

    player = rated(own, "k", [(other, score)])
    if player.rating is None or player.games[0].opponent is None:
        field = "rating" if player.rating is None else "opponent"
        raise InputError("FIDE lists this player as unrated: use the Event view.", field)

    reach = range(-_CURVE_REACH, _CURVE_REACH + 1, _CURVE_STEP)
    nearby = (player.rating + gap for gap in reach)
    spread = sorted({player.games[0].opponent, *(each for each in nearby if 100 <= each <= 4000)})
    curve = rated(own, "k", [(rating, 0.5) for rating in spread]).games
    return {
        "player": player.to_dict(),
        "opponent": rated(other, "opponent_k", [(own, 1 - score)]).to_dict(),
        "prospects": rated(own, "k", [(other, None)]).pending[0].to_dict(),
        "curve": [[row.opponent, row.expected] for row in curve],
    }


def event(request: Json) -> Json:
    """One player's result, and where they stood after each game."""
    request = dict(request)
    system = checks.choice(request.pop("system", None), "system", _SYSTEMS)
    result = _result(system, request)
    games = split_games(request.get("games", []))
    running = []
    request.pop("target", None)
    if len(games) <= _MOST_GAMES_CHARTED and not request.get("events"):
        finished = [item for item in games if _result(system, request | {"games": [item]}).games]
        so_far = (request | {"games": finished[:count]} for count in range(1, len(finished) + 1))
        running = [_result(system, part).change for part in so_far]
    return {"result": result.to_dict(), "running": running}


def club(request: Json) -> Json:
    """The whole leaderboard, and lines to chart: the leaders', or those of `request["player"]`."""
    from chessrate.model.history_results import HistoryResult
    from chessrate.reports.charts import course_points, spans_dates

    chosen = request.get("player")
    board = call(
        "history", request | {"player": None, "courses": 0 if chosen else _LEADERS_CHARTED}
    )
    charted = call("history", request | {"compare_k": False}) if chosen else board
    assert isinstance(board, HistoryResult) and isinstance(charted, HistoryResult)
    followed = [player for player in charted.players if player.course]
    by_date = spans_dates(followed)
    lines = [
        {"name": each.name, "points": course_points(each, by_date=by_date)} for each in followed
    ]
    result = replace(board, players=tuple(replace(each, course=()) for each in board.players))
    return {"result": result.to_dict(), "lines": lines, "is_by_date": by_date}
