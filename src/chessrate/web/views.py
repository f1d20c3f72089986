"""The answers that the page's views need, made of the commands' own. JavaScript only draws them."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from chessrate.api.requests import call, find_command
from chessrate.model import checks
from chessrate.model.errors import InputError, about_field
from chessrate.model.results import Result
from chessrate.systems import find_system, system_names
from chessrate.systems.base import System
from chessrate.web.fields import page_wording
from chessrate.web.game_rows import joined_rows, rows_in_text, typed_games, with_faulty_row

Json = dict[str, Any]

_SCORES = {"win": 1.0, "draw": 0.5, "loss": 0.0}
_CURVE_REACH, _CURVE_STEP = 600, 10
_MOST_GAMES_CHARTED = 60


def command(name: str, request: Json) -> Json:
    with page_wording(find_command(name).options) as wording:
        return call(name, request).to_json(wording)


def _system(request: Json) -> System:
    with about_field("system"):
        return find_system(checks.choice(request.get("system"), "The system", system_names()))


def _result(system: System, request: Json) -> Result:
    result = call(system.name, request)
    assert isinstance(result, Result)
    return result


def game(request: Json) -> Json:
    """Both sides of one game, what each result would do, and the curve of expected scores."""
    system = _system(request)
    options = {option.name: option for option in system.player_options}
    with about_field("result"):
        score = _SCORES[checks.choice(request.get("result"), "The result", _SCORES)]
    own, other = request.get("rating", ""), request.get("opponent", "")
    # A system that rates the opponent's side itself gives it the same K.
    ks = {"k": request.get("k"), "opponent_k": request.get("opponent_k")}
    if "opponent_k" in options:
        ks["opponent_k"] = ks["opponent_k"] or ks["k"]

    def rated(rating: object, k_field: str, games: list[tuple[object, float | None]]) -> Result:
        k = {"k": ks[k_field]} if "k" in options else {}
        try:
            return _result(system, {"rating": rating, "games": games} | k)
        except InputError as error:
            mine, theirs = ("rating", "opponent") if k_field == "k" else ("opponent", "rating")
            error.field = {"rating": mine, "games": theirs}.get(error.field or "", k_field)
            raise

    with page_wording([options["k"]] if "k" in options else []) as wording:
        player = rated(own, "k", [(other, score)])
        if player.rating is None or player.games[0].opponent is None:
            field = "rating" if player.rating is None else "opponent"
            raise InputError("This player is unrated: use “My event”.", field)
        nearby = (
            player.rating + gap for gap in range(-_CURVE_REACH, _CURVE_REACH + 1, _CURVE_STEP)
        )
        spread = sorted({player.games[0].opponent, *(r for r in nearby if 100 <= r <= 4000)})
        curve = rated(own, "k", [(rating, 0.5) for rating in spread]).games
        return {
            "player": player.to_json(wording),
            "opponent": rated(other, "opponent_k", [(own, 1 - score)]).to_json(wording),
            "prospects": rated(own, "k", [(other, None)]).pending[0].to_dict(),
            "curve": [[row.opponent, row.expected] for row in curve],
        }


def event(request: Json) -> Json:
    """One player's result, and where they stood after each game."""
    system = _system(request)
    games = typed_games(request.get("rows"))
    finished = [game for game, row in zip(games, request["rows"], strict=True) if row.get("result")]
    request = request | {"system": None, "rows": None}
    with page_wording(system.player_options) as wording:
        result = with_faulty_row(games, lambda some: _result(system, request | {"games": some}))
    running = []
    if len(games) <= _MOST_GAMES_CHARTED and not request.get("events"):
        so_far = (
            {"games": finished[: index + 1], "target": None} for index in range(len(finished))
        )
        running = [_result(system, request | part).change for part in so_far]
    return {"result": result.to_json(wording), "running": running}


def _when_asked(module: str, function: str) -> Callable[[Json], Json]:
    """Imported only then, so that no other view waits for the readers or the engine."""
    return lambda request: getattr(import_module(f"chessrate.web.{module}"), function)(request)


VIEWS = {
    "game": game,
    "event": event,
    "club": _when_asked("club", "leaderboard"),
    "club-contents": _when_asked("club", "contents"),
    "club-fit": _when_asked("club", "fitted"),
    "club-import": _when_asked("club_import", "proposal"),
    "club-merge": _when_asked("club", "merge"),
    "club-member": _when_asked("club", "checked_member"),
    "record": _when_asked("record", "standing"),
    "record-import": _when_asked("record", "imported"),
    "record-event": _when_asked("record", "saved_event"),
    "record-event-deleted": _when_asked("record", "deleted_event"),
    "record-game": _when_asked("record", "added_game"),
    "tournament": _when_asked("corrections", "tournament"),
    "tournament-corrected": _when_asked("corrections", "rated"),
    "tournament-again": _when_asked("corrections", "is_exported_again"),
    "standings-sheet": _when_asked("sheets", "standings_sheet"),
    "forecast-sheet": _when_asked("sheets", "forecast_sheet"),
    "link": _when_asked("links", "with_figures"),
    "lists": _when_asked("browser_lists", "lists"),
    "download": _when_asked("downloads", "exported"),
    "rows": rows_in_text,
    "rows-joined": joined_rows,
    "norm-progress": _when_asked("norm_progress", "norm_progress"),
    "run/start": _when_asked("running", "start"),
    "run/open": _when_asked("running", "take_over"),
    "run/step": _when_asked("running", "step"),
    "run/sections": _when_asked("running", "sections"),
    "run/across": _when_asked("running", "across_sections"),
    "run/sheet": _when_asked("running_reports", "sheet"),
    "run/live": _when_asked("running_reports", "live"),
    "run/trf": _when_asked("running_reports", "trf_report"),
    "run/dbf": _when_asked("running_reports", "dbf_report"),
}
