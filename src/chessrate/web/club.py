"""The Club view's routes. A request has `history`'s options, and files or a stored `club`."""

from dataclasses import replace
from typing import cast

from chessrate.api import requests
from chessrate.api.club_book import KEPT_READING, KEPT_SETTINGS
from chessrate.api.fit import fit_settings
from chessrate.api.history import history_settings
from chessrate.club import starting
from chessrate.club.members import edited_member
from chessrate.club.merging import merged
from chessrate.club.rating import fit_club, rate_club
from chessrate.club.stored import Json, changed_fields, member_fields, read_club
from chessrate.games.review import Review
from chessrate.model.fit_results import FitResult
from chessrate.model.history_results import HistoryResult, Standing
from chessrate.model.options import Values, read_options
from chessrate.reports.charts import rating_points, spans_dates
from chessrate.reports.club import club_workbook
from chessrate.reports.fit import fit_summary
from chessrate.reports.history import head_to_head
from chessrate.web.fields import object_in, page_wording
from chessrate.web.reviews import answers_in, review_json

_LEADERS_CHARTED = 5
# A stored club has no fields for aliases or an earlier list.
_REMEDIES = {
    "similar-names": "To merge two, edit one of them under Members.",
    "shared-id": "",
    "before-last-day": starting.REMEDY,
}


def checked(command: str, request: Json) -> Values:
    """The command's options, other than its files."""
    options = requests.find_command(command).options
    return read_options((each for each in options if each.type.entry != "file"), request)


def history_of(request: Json) -> HistoryResult:
    if request.get("club") is None:
        return cast("HistoryResult", requests.call("history", request))
    club, given = read_club(request["club"]), checked("history", request)
    settings = history_settings(given, given["system"] or "elo")
    result = rate_club(
        club, settings, given["until"], given["file_ratings"], requests.on_games.get()
    )
    messages = (n._replace(remedy=_REMEDIES.get(n.code, n.remedy)) for n in result.messages)
    return replace(result, messages=tuple(messages))


def leaderboard(request: Json) -> Json:
    """The whole list, and lines to chart: the leaders', or those of `request["player"]`."""
    chosen = request.get("player")
    with page_wording(requests.find_command("history").options) as wording:
        board = history_of(request | {"player": None, "courses": 0 if chosen else _LEADERS_CHARTED})
        charted = history_of(request | {"compare_k": False}) if chosen else board
    followed = [player for player in charted.players if player.course]
    by_date = spans_dates(followed)
    lines = [
        {"name": each.name, "points": rating_points(each, by_date=by_date)} for each in followed
    ]
    result = replace(board, players=_brief(board.players), unranked=_brief(board.unranked))
    return {
        "result": result.to_json(wording),
        "lines": lines,
        "is_by_date": by_date,
        "opponents": head_to_head(followed[0], board.hidden).rows if chosen and followed else [],
    }


def _brief(players: tuple[Standing, ...]) -> tuple[Standing, ...]:
    return tuple(replace(each, course=()) for each in players)


def fitted(request: Json) -> Json:
    """`fit` on all the games. It takes only those of the request's options that it has."""
    options = requests.find_command("fit").options
    with page_wording(options) as wording:
        if request.get("club") is None:
            given = {option.name: request.get(option.name) for option in options}
            result = cast("FitResult", requests.call("fit", given))
        else:
            club = read_club(request["club"])
            result = fit_club(club, fit_settings(checked("fit", request)))
    return {
        "result": result.to_json(wording),
        "verdict": " ".join(fit_summary(result)),
    }


def contents(request: Json) -> Json:
    """The games in the order of play, and the members after their merges."""
    club = read_club(request.get("club"))
    last_games = club.last_day.games if club.last_day else ()
    listed = {key for game in last_games for key in game[:2]}
    survivors = {key: club.survivor(key) for key in club.members if key not in club.present}
    needed = {*club.games_played, *listed, *survivors.values()}
    return {
        "games": [
            {"id": key, "white": g.white, "black": g.black, "is_covered": club.is_covered(key)}
            | ({"season": g.season} if g.season else {})
            for key, g in club.games.items()
        ],
        "members": [
            {
                "id": key,
                "games": club.games_played[key],
                "merged": [other for other, into in survivors.items() if into == key],
                "can_be_deleted": key not in needed,
            }
            for key in club.present
        ],
    }


def checked_member(request: Json) -> Json:
    """The member under `key`, or a new one, with the typed `name`, `rating` and `aliases`."""
    club = read_club(request.get("club"))
    key, name, rating, aliases = (
        str(request.get(each) or "") for each in ("key", "name", "rating", "aliases")
    )
    return {"member": member_fields(edited_member(club, key, name, rating, aliases.splitlines()))}


def merge(request: Json) -> Json:
    """What changes if the member under `key` is the same person as the one under `into`."""
    club, review = read_club(request.get("club")), Review(answers_in(request), "club", "file")
    after = merged(club, str(request.get("key")), str(request.get("into")), review)
    return review_json(review, changed_fields(club, after))


def workbook(request: Json) -> bytes:
    settings = {name: request.get(name) for name in ("name", *KEPT_SETTINGS)}
    reading = object_in(request, "reading")
    settings |= {row: reading.get(name) for name, row in KEPT_READING.items()}
    given = checked("history", {"file_ratings": request.get("file_ratings")})
    return club_workbook(read_club(request.get("club")), settings, given["file_ratings"])
