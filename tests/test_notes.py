"""Notes and errors are data, and each way in words them for itself."""

import ast
import json
import pickle
import re
from pathlib import Path

import pytest

import chessrate
from chessrate import InputError
from chessrate.api import requests
from chessrate.model.notes import options_in, warning
from chessrate.model.place import Place
from chessrate.web import routes
from tests.formats.test_every_format import SAMPLES
from tests.samples import EXAMPLES, FOLDER, text_of
from tests.samples.builders import workbook

UNDATED = text_of("event.trf").replace("042 2026/03/14", "042 soon")


def test_one_note_in_each_way_in(cli, tmp_path):
    result = chessrate.elo(1500, "W1600")
    text = "K is 32, the usual default."
    message = {"code": "default-k", "level": "assumption", "text": text, "field": "k"}
    nowhere = dict.fromkeys(["file", "sheet", "part", "line", "row"])
    assert result.to_dict()["messages"] == [message | {"place": nowhere}]
    assert result.notes == (f"{text} `k=` sets it.",)
    assert result.to_dict()["notes"] == [f"{text} --k sets it."]
    assert f"Note: {text} --k sets it." in cli("elo", 1500, "W1600", "-o", tmp_path / "r.html").out
    assert f"<li>{text}</li>" in (tmp_path / "r.html").read_text("utf-8")
    _, answer = routes.respond("page/elo", '{"rating": 1500, "games": "W1600"}')
    assert json.loads(answer)["notes"] == [f"{text} “K” sets it."]


def test_warnings_come_first_and_information_only_when_asked(cli):
    line = ["fide", 1500, "W1350", "W2100"]
    assert cli(*line).out.startswith("Warning: FIDE publishes no rating under 1400")
    assert ["gap counts as" in cli(*line, *more).out for more in ([], ["--explain"])] == [
        False,
        True,
    ]
    levels = [message["level"] for message in cli(*line, "--json").json["messages"]]
    assert levels == ["warning", "assumption", "info"]


@pytest.mark.parametrize("command", ["rate", "history", "trf"])
@pytest.mark.parametrize("name", [*SAMPLES, "undated"])
def test_a_command_names_only_flags_that_it_has(cli, tmp_path, command, name):
    (tmp_path / "undated").write_text(UNDATED, "utf-8")
    file = tmp_path / name if name == "undated" else FOLDER / name
    ran = cli(command, file, "--json", *["--explain"] * (command != "trf"))
    flags = set(re.findall(r"--[a-z][-a-z]+", json.dumps(ran.json)))
    assert flags <= set(re.findall(r"--[a-z][-a-z]+", cli(command, "--help").out))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_published_report_names_no_flag(cli, tmp_path, name):
    cli("rate", FOLDER / name, "--explain", "-o", tmp_path / "report.html")
    body = (tmp_path / "report.html").read_text("utf-8").partition("<body>")[2]
    assert re.findall(r"--[a-z]+|\{\w+\}", body) == []


def test_every_remedy_mentions_a_real_option():
    commands = map(requests.find_command, requests.command_names())
    known = {option.name for command in commands for option in command.options}
    mentioned = {
        name
        for path in Path(chessrate.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for name in options_in(node.value)
        if not name.isdecimal()
    }
    assert mentioned - known == {"port", "pyodide"}


def test_an_error_has_its_place_and_field_as_data():
    rows = [["number", "k"], [3, "high"]]
    with pytest.raises(InputError) as caught:
        chessrate.rate(FOLDER / "event.trf", players=workbook(rows))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.field, error.place.file, error.place.line) == ("players", "input", 2)

    request = {"files": {"name": "games.csv", "content": "white,black,result\nA,B,maybe\n"}}
    answer = json.loads(routes.respond("api/history", json.dumps(request))[1])
    assert (answer["place"]["file"], answer["place"]["line"]) == ("games.csv", 2)


def test_a_message_has_its_place_as_an_error_has():
    note = warning("left-out", "A game is left out.", place=Place("games.csv", line=3))
    result = chessrate.elo(1500, "W1600").with_messages([note])
    assert result.notes == ("A game is left out.",)
    place = {"file": "games.csv", "sheet": None, "part": None, "line": 3, "row": None}
    assert result.to_dict()["messages"][0]["place"] == place


def test_results_print_briefly():
    rated, pool = (
        chessrate.rate(FOLDER / "event.trf"),
        chessrate.history(EXAMPLES / "club-ladder.csv"),
    )
    results = [rated, rated.events[0], rated.events[0].players[0], pool, pool.players[0]]
    assert max(len(repr(each)) for each in [*results, chessrate.norm("W2400")]) < 100
    one_game = chessrate.fide(1600, "W1700")
    assert repr(one_game) == "<Result system='fide', rating=1600, new_rating=1613, games: 1>"
