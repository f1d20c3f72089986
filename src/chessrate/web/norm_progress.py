"""The Norm view's answer, for a player who may be in the middle of the event."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from chessrate.api.norm import norm_command
from chessrate.api.requests import call
from chessrate.model.errors import InputError
from chessrate.model.event_results import NormResult, NormVerdict
from chessrate.model.options import read_options
from chessrate.model.words import count
from chessrate.systems.fide.norms import Attempt, is_in_reach
from chessrate.web.fields import page_wording
from chessrate.web.game_rows import typed_games, with_faulty_row

Json = dict[str, Any]


def norm_progress(request: Json) -> Json:
    def check(games: Sequence[str], **other: object) -> NormResult:
        result = call("norm", request | {"rows": None, "games": list(games)} | other)
        assert isinstance(result, NormResult)
        return result

    options = norm_command().options
    with page_wording(options) as wording:
        games = typed_games(request.get("rows"))
        finished = [
            game for game, row in zip(games, request["rows"], strict=True) if row.get("result")
        ]
        result = with_faulty_row(games, check)
        least = Attempt((), 9, championship=request.get("championship")).least_games
        # An event whose length is not given has at least the rounds that a norm takes.
        rounds_left = 0 if request.get("rounds") else least - len(games)
        if rounds_left == 1 and finished == games:
            result, rounds_left, games = check([*games, "?"]), 0, [*games, "?"]
        # The quotas of titles and federations are those of a whole norm, not of the games so far.
        whole = (
            check([*games, *["unr"] * rounds_left])
            if rounds_left > 0 and games[-1][0] != "?"
            else result
        )
        total = read_options(options, request | {"rows": None, "games": games})["rounds"] or least
        is_running = finished != games or len(games) < total
        try:
            so_far = check(finished, rounds=None).norms
        except InputError:
            so_far = ()  # No game has been played yet.
    norms = [
        _progress(
            replace(norm, tests=full.tests),
            rounds_left,
            [each for each in so_far if each.title == norm.title],
        )
        if is_running and norm.achieved is False
        else norm.to_dict() | {"status": _status(norm)}
        for norm, full in zip(result.norms, whole.norms, strict=True)
    ]
    return {"result": result.to_json(wording), "norms": norms}


def _status(norm: NormVerdict) -> str:
    if norm.achieved is False:
        return "In reach" if is_in_reach(norm) else "No"
    return "Yes" if norm.achieved and not norm.assumed_rounds else "Depends"


def _progress(norm: NormVerdict, rounds_left: int, so_far: Sequence[NormVerdict]) -> Json:
    """Each test shows only the games that were played, and none is passed yet."""
    has = {test.name: test.has for each in so_far for test in each.tests}
    status, summary = _status(norm), norm.summary
    if rounds_left > 0:
        status, summary = "Not yet", f"a norm takes at least {count(rounds_left, 'more round')}"
    tests = [
        test.to_dict()
        | {"has": has.get(test.name, ""), "passed": None}
        | ({"passed": False} if status == "No" and test.passed is False else {})
        for test in norm.tests
    ]
    return {
        "title": norm.title,
        "status": status,
        "summary": summary,
        "chance": norm.chance,
        "tests": tests,
        "is_open": True,
    }
