"""The answers of Game and Event from tables, under Node.js, against Python's."""

import json
import random
import subprocess
from datetime import date

import pytest

from chessrate.api.requests import call
from chessrate.systems import find_system, system_names
from chessrate.web import views
from chessrate.web.assets import PAGE, quick_tables
from chessrate.web.game_rows import joined_rows, rows_in_text

SCRIPT = """
import { readFileSync } from "node:fs";
const { source, name, tables, requests, now } = JSON.parse(readFileSync(0, "utf8"));
const quick = await import(`data:text/javascript,${encodeURIComponent(source)}`);
const answers = requests.map((request) =>
  name === "quickRows" ? quick[name](request) : quick[name](tables, request, new Date(now)));
if (answers.length > 100) for (const answer of answers) delete answer?.curve;
console.log(JSON.stringify(answers));
"""
WITH_TABLES = [name for name in system_names() if find_system(name).quick_table]


def quick(system, requests, built=None, opened=None, name="quickGame"):
    job = {
        "source": (PAGE / "quick-answer.js").read_text("utf-8"),
        "name": name,
        "tables": quick_tables(find_system(system), built or date.today()),
        "requests": requests,
        "now": f"{opened or date.today()}T12:00",
    }
    command = ["node", "--input-type=module", "-e", SCRIPT]
    return json.loads(subprocess.check_output(command, input=json.dumps(job), text=True))


def game(system, rating, opponent, result="win", **more):
    fields = {"system": system, "rating": rating, "opponent": opponent, "result": result, **more}
    return {name: str(value) for name, value in fields.items()}


def assert_same(ours, pythons):
    """In all that both have. Only Python's has words, and only ours has a bonus of 0 for none."""
    if isinstance(ours, dict):
        for name in ours.keys() & pythons.keys() - {"notes", "messages", "steps"}:
            assert_same(ours[name], (pythons[name] or 0) if name == "bonus" else pythons[name])
    elif isinstance(ours, list):
        for one, other in zip(ours, pythons, strict=True):
            assert_same(one, other)
    else:
        assert ours == pytest.approx(pythons, abs=1e-5)


@pytest.mark.parametrize("system", WITH_TABLES)
def test_every_rating_and_every_gap(system):
    table, *_ = quick_tables(find_system(system), date.today()).values()
    ratings = range(table["lowest"], table["highest"] + 1)
    _, highest_k = table["entries"].get("k", (0, 0))
    pairs = [
        *((each, ratings[index * 7 % len(ratings)]) for index, each in enumerate(ratings)),
        *((own, each) for own in (ratings[0], ratings[-1]) for each in ratings[::17]),
        *((own, own + gap) for own in (2649, 2650) for gap in range(-800, 801)),
    ]
    requests = []
    for index, pair in enumerate(pairs):
        k = {"k": index % highest_k + 1} if highest_k and index % 2 else {}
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


@pytest.mark.parametrize("system", WITH_TABLES)
def test_the_whole_answer(system):
    requests = [
        game(system, *pair, result, **ks)
        for pair in ((1400, 1401), (1613, 2210), (2700, 2100), (3900, 2400))
        for result in ("win", "draw", "loss")
        for ks in ({}, {"k": 15}, {"opponent_k": 25}, {"k": 10, "opponent_k": 40})
    ]
    for request, ours in zip(requests, quick(system, requests), strict=True):
        assert ours.keys() == {"player", "opponent", "prospects", "curve"}
        assert_same(ours, views.game(request))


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
    assert quick("fide", [game("fide", 1600, 1700)], date(2024, 2, 10), "2024-02-10") == [None]


def event(system, rating, games, **more):
    rows = rows_in_text({"text": games})["rows"]
    return {"system": system, "rating": str(rating), "rows": rows, **more}


def random_event(system, chance):
    rating = chance.choice([chance.randint(250, 2900), chance.randint(1400, 2450), 1400, 2400])
    spread, form = chance.choice([0, 150, 150, 500]), chance.choice(["WDL", "WWWD", "LLLD"])
    rows = []
    for _ in range(chance.choice([1, 2, 3, 4, 5, 6, 9, 9, 19, 40])):
        opponent = max(100, rating + chance.randint(-spread, spread))
        row = {"result": chance.choice(form), "opponent": str(opponent)}
        odd = [{"result": ""}] * 4 + [{"result": "bye"}, {"opponent": "0"}, {"after": len(rows)}]
        rows.append(row | (chance.choice(odd) if chance.random() < 0.15 else {}))
    entries = {
        "k": chance.choice([10, 15, 20, 40, 700]),
        "born": date.today().year - chance.choice([0, 9, 18, 19, 60]),
        "kind": chance.choice(find_system(system).kinds or [""]),
        "floor": rating - chance.choice([-10, 0, 20, 300]),
        "prior_games": chance.choice([5, 25, 26, 30, 200]),
        "target": rating + chance.randint(-20, 60),
    }
    known = {option.name for option in find_system(system).player_options}
    given = {n: str(value) for n, value in entries.items() if n in known and chance.random() < 0.25}
    return {"system": system, "rating": str(rating), "rows": rows, **given}


@pytest.mark.parametrize("system", WITH_TABLES)
def test_any_event_that_is_answered_has_pythons_figures(system):
    chance = random.Random(system)
    requests = [random_event(system, chance) for _ in range(400)]
    answers = quick(system, requests, name="quickEvent")
    answered = [pair for pair in zip(requests, answers, strict=True) if pair[1]]
    assert len(answered) > 150
    for request, ours in answered:
        pythons = views.event(request | joined_rows(request))
        assert_same(ours, pythons)
        assert ours["result"].keys() >= pythons["result"].keys() - {"opponent"}
        assert not [each for each in pythons["result"]["messages"] if each["level"] == "warning"]


@pytest.mark.parametrize(
    "request_",
    [
        event("elo", 1500, "W1600 Dunr bye 1700", k="24", floor="1400", target="1540"),
        event("fide", 1850, "W1900 L2310 Wunr bye 2000", born="2011", kind="rapid"),
        event("fide", 1400, "L1400 L1500"),
        event("uschess", 1300, "W1500 W1600 W1700 W1400 bye 1800", prior_games="40"),
    ],
)
def test_a_usual_event_is_answered(request_):
    assert_same(*quick(request_["system"], [request_], name="quickEvent"), views.event(request_))


def test_an_event_in_doubt_waits_for_python():
    played_again = event("uschess", 1500, "1700 W1700")
    played_again["rows"][1]["after"] = 1
    requests = [
        played_again,
        *(event("uschess", rating, "W1500") for rating in ("unrated", "1200P6")),
        *(event("uschess", 1500, games) for games in ("Wunr", "W1700@ann W1700@ann W1600")),
        *(event("uschess", 1500, "W1500", **{n: "20"}) for n in ("prior_games", "time_control")),
        event("uschess", 1500, "W1500", kind="dual"),
        event("uschess", 250, "L250 " * 9),
    ]
    assert quick("uschess", requests, name="quickEvent") == [None] * len(requests)


def test_a_system_with_no_table_waits_for_python(monkeypatch):
    monkeypatch.setattr(type(find_system("elo")), "quick_table", None)
    monkeypatch.delitem(vars(find_system("elo")), "quick_table", raising=False)
    assert quick("elo", [game("elo", 1500, 1600)]) == [None]
    assert quick("elo", [event("elo", 1500, "W1600")], name="quickEvent") == [None]


def test_any_text_that_is_read_has_pythons_rows():
    chance = random.Random(1)
    words = ["W1700", "D850", "L2400", "1650", "bye", "Wunr", "unr"] * 4
    words += ["1", "W", "0.5", "W1", "700", "W1,700", "W1700@ann", "X1700", "W0170"]
    texts = [" ".join(chance.choices(words, k=chance.randint(1, 5))) for _ in range(500)]
    answers = quick("elo", texts, name="quickRows")
    read = {text: rows for text, rows in zip(texts, answers, strict=True) if rows}
    assert len(read) > 100
    assert read == {text: rows_in_text({"text": text})["rows"] for text in read}
