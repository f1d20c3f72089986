"""What the Record view asks of Python, with no browser."""

import base64
import json

import pytest

import chessrate
from chessrate.web.routes import respond
from tests.samples import EXAMPLES, FOLDER

WIN = {"date": "2026-01-16", "opponent": "Bruno Birch", "opponent_rating": "1700", "result": "win"}
START = {"system": "fide", "rating": "1600", "date": "2026-01-20"}
EVENT = {"event": "Open", "start": "2026-01-16", "end": "2026-01-18"}
MSA = {"name": "msa.txt", "content": (FOLDER / "msa.txt").read_text("utf-8")}


def ask(route, fields, **request):
    status, text = respond(f"page/{route}", json.dumps({"fields": fields} | request))
    assert status == 200, text
    return json.loads(text)


def log(*rows):
    lines = [rows[0], *(row.values() for row in rows)]
    return {"name": "log.csv", "content": "".join(f"{','.join(line)}\n" for line in lines)}


def imported(fields, *files, **request):
    answer = ask("record-import", fields, files=files, id=str(len(fields)), **request)
    return fields | answer["changes"]


def games(fields):
    return [row for key, row in fields.items() if row and key.startswith("game ")]


def career(fields):
    return ask("record", fields)["result"]["careers"][0]


@pytest.mark.parametrize("route", ["record", "record-import"])
@pytest.mark.parametrize("fault", [{"k": "x"}, {"date": "soon"}, {"result": "maybe"}])
def test_a_fault_names_its_game(route, fault):
    fields = START | {"game a": WIN | {"event": "a\nb"}, "game x": None, "game b": WIN | fault}
    status, text = respond(f"page/{route}", json.dumps({"fields": fields, "files": [log(WIN)]}))
    assert (status, json.loads(text)["place"]["part"]) == (400, "game b")


def test_each_game_has_its_outcome():
    fields = START | {"game a": WIN | {"opponent": "Bye"}, "game b": WIN}
    outcomes = ask("record", fields)["outcomes"]
    assert (outcomes["game a"]["reason"], outcomes["game b"]["change"]) == ("a bye", 12.8)


@pytest.mark.parametrize(
    ("answer", "results"), [("ours", ["win"]), ("theirs", ["loss"]), ("both", ["win", "loss"])]
)
@pytest.mark.parametrize("name", ["Open", "Winter Swiss"])
def test_another_result_is_a_question(answer, results, name):
    fields = START | {"game a": WIN | {"event": name}}
    file = log(WIN | {"result": "loss", "event": "Open"})
    event = EVENT | {"rows": [{"result": "L", "opponent": "1700"}]}
    for route, request in (("import", {"files": [file]}), ("event", {"event": event})):
        asked = ask(f"record-{route}", fields, **request)
        assert [question["answer"] for question in asked["questions"]] == ["ours"]
        answers = {asked["questions"][0]["key"]: answer}
        after = fields | ask(f"record-{route}", fields, answers=answers, **request)["changes"]
        assert [row["result"] for row in games(after)] == results
        assert career(after)["games"] == len(results)


@pytest.mark.parametrize(("answer", "total"), [(None, 2), ("new", 3)])
def test_undated_games_that_may_be_known_are_a_question(answer, total):
    rows = [{"opponent_rating": rating, "result": "win"} for rating in ("1500", "1600")]
    fields = {"system": "elo", "game a": rows[0]}
    (question,) = ask("record-import", fields, files=[log(*rows)])["questions"]
    assert len(games(imported(fields, log(*rows), answers={question["key"]: answer}))) == total


def test_a_crosstable_that_a_stored_game_contradicts_opens_and_is_asked_about():
    fields = imported({"system": "uschess"}, MSA, options={"player": "ANN ALDER"})
    assert imported(fields, MSA) == fields
    true = career(fields)
    key, row = next((k, v) for k, v in fields.items() if k.startswith("game "))
    # As the first version stored them, with no rounds.
    old = {k: v | {"round": ""} if k.startswith("game ") else v for k, v in fields.items()}
    assert career(old) == true
    old[key] = old[key] | {"result": "draw" if row["result"] != "draw" else "win"}
    assert career(old) == true
    (dispute,) = ask("record", old)["disputes"]
    for answer, more in (("theirs", 0), ("ours", 0), ("both", 1)):
        after = old | dispute["changes"][answer]
        assert not ask("record", after)["disputes"]
        assert career(after)["games"] == true["games"] + more
    assert career(old | dispute["changes"]["theirs"]) == true


def test_a_corrected_crosstable_takes_the_place_of_the_old():
    def table(ours, theirs):
        rows = f"1,Ann Alder,1500,{ours}2,W3,W4\n2,Ben Birch,1600,{theirs}1,U,U\n"
        rows += "3,Cy Cedar,1400,U,L1,U\n4,Di Dale,1450,U,U,L1\n"
        return {"name": "open.csv", "content": f"No,Name,Rating,Rd 1,Rd 2,Rd 3\n{rows}"}

    start = {"system": "elo", "player": "Ann Alder", "rating": "1500"}
    fields = imported(start | {"system": "uschess"}, table("W", "L"))
    (question,) = ask("record-import", fields, files=[table("D", "D")])["questions"]
    fields = imported(fields, table("D", "D"), answers={question["key"]: "theirs"}) | start
    assert (career(fields)["games"], career(fields)["score"]) == (3, 2.5)


def test_the_exported_log_gives_career_the_same_games():
    first, second, friendly = (
        WIN | {"round": number, "fide_rated": rated}
        for number, rated in (("1", "yes"), ("2", "yes"), ("3", "no"))
    )
    fields = imported(imported(START, log(first, friendly)), log(second))
    order = {"command": "log", "request": {"fields": fields}}
    exported = base64.b64decode(
        json.loads(respond("page/download", json.dumps(order))[1])["base64"]
    )
    (own,) = chessrate.career(exported, **START).careers
    assert (len(games(fields)), career(fields)["live_rating"], own.live_rating) == (
        3,
        1625.6,
        1625.6,
    )
    assert imported(fields, {"name": "again.csv", "content": exported.decode()}) == fields


def test_the_records_name_finds_its_player_in_a_tournament():
    files = [{"name": "open.trf", "content": (EXAMPLES / "spring-open.trf").read_text("utf-8")}]
    answer = ask("record-import", START, files=files, name="Bruno Birch")
    assert (answer["player"], bool(answer["added"]["count"])) == ("Birch, Bruno", True)
    request = {"fields": START, "files": files, "name": "Nobody"}
    assert "whose record" in respond("page/record-import", json.dumps(request))[1]


def test_an_event_that_the_first_version_saved_is_replaced():
    key = 'game of ["élite open","2026-01-16"] 1'
    fields = START | {key: {"opponent_rating": "1700", "colour": "black", "result": "win"}}
    event = EVENT | {"event": "Élite Open", "rows": [{"result": "D", "opponent": "1700"}]}
    saved_as = 'event of ["élite open","2026-01-16"]'
    (row,) = games(fields | ask("record-event", fields, event=event, saved_as=saved_as)["changes"])
    assert (row["result"], row["colour"]) == ("draw", "black")


@pytest.mark.parametrize(
    ("rating", "start"),
    [
        ("", {}),
        ("1500", {"rating": "1500"}),
        ("unrated", {"rating": "unrated"}),
        ("1200P12", {"rating": "1200", "prior_games": "12"}),
        ("1503014", {"player": "1503014"}),
        ("Birch, Bruno", {"player": "Birch, Bruno"}),
    ],
)
def test_an_events_rating_in_any_form_starts_a_record(rating, start):
    fields = {"system": "uschess" if "prior_games" in start else "fide"}
    event = EVENT | {"rating": rating, "rows": [{"result": "W", "opponent": "1700"}]}
    fields |= ask("record-event", fields, event=event, id="a")["changes"]
    given = ask("record", fields)["from_events"]
    assert {name: text for name, text in given.items() if name != "kind"} == start
