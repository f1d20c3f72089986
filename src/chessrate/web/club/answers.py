"""The Club view's figures. A request has `history`'s options, and files or a kept `club`."""

from dataclasses import replace

from chessrate.api.requests import call, find_command
from chessrate.model.fit_results import FitResult
from chessrate.model.history_results import HistoryResult, Standing
from chessrate.reports.charts import rating_points, spans_dates
from chessrate.reports.fit import match_verdict
from chessrate.reports.history import head_to_head
from chessrate.web.club import starting
from chessrate.web.club.kept import Club, Json
from chessrate.web.club.tables import games_file, history_request
from chessrate.web.fields import page_wording

_LEADERS_CHARTED = 5
# A kept club has no fields for aliases or an earlier list.
_REMEDIES = {
    "similar-names": "To merge two, edit one of them under Members.",
    "before-last-day": starting.REMEDY,
}


def with_files(request: Json) -> Json:
    return history_request(request) if request.get("club") is not None else request


def leaderboard(request: Json) -> Json:
    """The whole list, and lines to chart: the leaders', or those of `request["player"]`."""
    remedies = _REMEDIES if request.get("club") is not None else {}
    request, chosen = with_files(request), request.get("player")
    with page_wording(find_command("history").options) as wording:
        board = _history(request | {"player": None, "courses": 0 if chosen else _LEADERS_CHARTED})
        charted = _history(request | {"compare_k": False}) if chosen else board
    followed = [player for player in charted.players if player.course]
    by_date = spans_dates(followed)
    lines = [
        {"name": each.name, "points": rating_points(each, by_date=by_date)} for each in followed
    ]
    messages = tuple(n._replace(remedy=remedies.get(n.code, n.remedy)) for n in board.messages)
    players, unranked = _brief(board.players), _brief(board.unranked)
    result = replace(board, players=players, unranked=unranked, messages=messages)
    return {
        "result": result.to_json(wording),
        "lines": lines,
        "is_by_date": by_date,
        "opponents": head_to_head(followed[0], board.hidden).rows if chosen and followed else [],
    }


def _history(request: Json) -> HistoryResult:
    result = call("history", request)
    assert isinstance(result, HistoryResult)
    return result


def _brief(players: tuple[Standing, ...]) -> tuple[Standing, ...]:
    return tuple(replace(each, course=()) for each in players)


def fitted(request: Json) -> Json:
    """`fit` on all the games. It takes only those of the request's options that it has."""
    options = find_command("fit").options
    given = {option.name: request.get(option.name) for option in options}
    hidden = set()
    if request.get("club") is not None:
        club = Club(request["club"])
        given["files"] = games_file(club)
        hidden = {each["name"] for each in club.present_members().values() if each.get("hidden")}
    with page_wording(options) as wording:
        result = call("fit", given)
    assert isinstance(result, FitResult)
    shown = tuple(player for player in result.players if player.name not in hidden)
    return {
        "result": replace(result, players=shown).to_json(wording),
        "verdict": result.match and match_verdict(result.match),
    }
