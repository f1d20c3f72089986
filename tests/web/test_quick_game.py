"""The Game view's answer from tables, under Node.js, against Python's."""

import json
import subprocess
from datetime import date

import pytest

from chessrate.api.requests import call
from chessrate.systems import find_system, system_names
from chessrate.web import views
from chessrate.web.assets import PAGE, quick_table

SCRIPT = """
import { readFileSync } from "node:fs";
const { source, table, requests, now } = JSON.parse(readFileSync(0, "utf8"));
const { quickGame } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const answers = requests.map((request) => quickGame(table, request, new Date(now)));
if (answers.length > 100) for (const answer of answers) delete answer?.curve;
console.log(JSON.stringify(answers));
"""


def quick(system, requests, built=None, opened=None):
    job = {
        "source": (PAGE / "quick-game.js").read_text("utf-8"),
        "table": quick_table(find_system(system), built or date.today()),
        "requests": requests,
        "now": f"{opened or date.today()}T12:00",
    }
    command = ["node", "--input-type=module", "-e", SCRIPT]
    return json.loads(subprocess.check_output(command, input=json.dumps(job), text=True))


def game(system, rating, opponent, result="win", **more):
    fields = {"system": system, "rating": rating, "opponent": opponent, "result": result, **more}
    return {name: str(value) for name, value in fields.items()}


def assert_same(ours, pythons):
    assert ours == pytest.approx({name: pythons[name] for name in ours}, abs=1e-8)


@pytest.mark.parametrize("system", system_names())
def test_every_rating_and_every_gap(system):
    table = find_system(system).quick_table(date.today())
    ratings = range(table.lowest, table.highest + 1)
    pairs = [
        *((each, ratings[index * 7 % len(ratings)]) for index, each in enumerate(ratings)),
        *((own, each) for own in (ratings[0], ratings[-1]) for each in ratings[::17]),
        *((own, own + gap) for own in (2649, 2650) for gap in range(-800, 801)),
    ]
    requests = []
    for index, pair in enumerate(pairs):
        k = {"k": index % int(table.highest_k) + 1} if table.highest_k and index % 2 else {}
        requests.append(game(system, *pair, ("win", "draw", "loss")[index % 3], **k))
    for request, answer in zip(requests, quick(system, requests), strict=True):
        player = answer["player"]
        given = {"rating": request["rating"], "k": request.get("k")}
        result = call(system, given | {"games": [(request["opponent"], player["score"])]})
        names = ("k", "change", "new_rating", "new_rating_exact")
        expected = [*(getattr(result, name) for name in names), result.expected]
        found = [*(player[name] for name in names), answer["prospects"]["expected"]]
        assert found == pytest.approx(expected, abs=1e-8), request
        assert not [note for note in result.messages if note.level == "warning"]


@pytest.mark.parametrize("system", system_names())
def test_the_whole_answer(system):
    requests = [
        game(system, *pair, result, **ks)
        for pair in ((1400, 1401), (1613, 2210), (2700, 2100), (3900, 2400))
        for result in ("win", "draw", "loss")
        for ks in ({}, {"k": 15}, {"opponent_k": 25}, {"k": 10, "opponent_k": 40})
    ]
    for request, ours in zip(requests, quick(system, requests), strict=True):
        pythons = views.game(request)
        for side in ("player", "opponent"):
            assert_same({n: value for n, value in ours[side].items() if value != []}, pythons[side])
        for name in ("win", "draw", "loss"):
            del ours["prospects"][name]["new_rating_exact"]
            assert_same(ours["prospects"][name], pythons["prospects"][name])
        assert_same(dict(ours["curve"]), dict(pythons["curve"]))
        assert len(ours["curve"]) == len(pythons["curve"])


def test_what_a_table_does_not_cover_has_no_figure():
    odd = ["1399", "4001", "1.650", "1500.5", "1500P12", "unrated", "1503014", "1e3", ""]
    requests = [
        *(game("fide", text, 1600) for text in odd),
        *(game("fide", 1600, text) for text in odd),
        *(game("fide", 1600, 1600, k=k) for k in ("0", "701", "2.5", "master")),
        game("fide", 1600, 1600, "constructor"),
    ]
    assert quick("fide", requests) == [None] * len(requests)


def test_a_table_lasts_as_long_as_its_rules():
    request, built = game("fide", 2700, 2100), date(2025, 6, 1)
    assert quick("fide", [request], built, "2025-09-30")[0]["player"]["change"] == 0.8
    assert quick("fide", [request], built, "2025-10-01") == [None]
    assert quick("fide", [request], built, "2024-02-29") == [None]


def test_a_table_leaves_the_rise_of_march_2024_to_python():
    request, built = game("fide", 1600, 1700), date(2024, 1, 2)
    assert quick("fide", [request], built, "2024-01-29")[0]["player"]["new_rating"] == 1613
    assert quick("fide", [request], built, "2024-01-30") == [None]
    assert quick("fide", [request], date(2024, 2, 10), "2024-02-10") == [None]
