import base64
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import uvicorn

from benchmarks.made_up import spread_of_ratings, swiss_trf
from chessrate import elo
from chessrate.api import requests
from chessrate.model import limits
from chessrate.web import routes
from chessrate.web import server as web_server
from tests.samples import FOLDER

GAME = {"rating": 1500, "games": ["W1600"], "k": 32}


def post(server, route, body, headers=None):
    connection = HTTPConnection(urlsplit(server).netloc)
    connection.request(
        "POST", route, body if isinstance(body, bytes) else json.dumps(body), headers or {}
    )
    response = connection.getresponse()
    answer = response.status, json.load(response)
    connection.close()
    return answer


def test_the_answer_is_the_commands(server, cli):
    assert post(server, "/api/elo", GAME) == (
        200,
        cli("elo", 1500, "W1600", "--k", 32, "--json").json,
    )
    trf = FOLDER / "event.trf"
    file = {"name": "event.trf", "base64": base64.b64encode(trf.read_bytes()).decode()}
    assert post(server, "/api/rate", {"files": [file]}) == (200, cli("rate", trf, "--json").json)


def test_bad_input_gets_the_commands_message(server, cli):
    status, answer = post(server, "/api/elo", GAME | {"k": "0"})
    assert (status, answer["field"]) == (400, "k")
    assert cli("elo", 1500, "W1600", "--k", 0).err == f"Error: {answer['error']}\n"


@pytest.mark.parametrize(
    "body",
    [GAME | {"kay": 1}, {"games": ["W1"]}, [], b"{", b"[" * 99_999, b"\xff"],
    ids=lambda _: "",
)
def test_malformed_requests(server, body):
    assert post(server, "/api/elo", body)[0] == 400


@pytest.mark.parametrize(
    "wrapped",
    [lambda p: p, lambda p: [p], lambda p: [[p]], lambda p: [[[p]]], lambda p: {"name": p}],
    ids=["bare", "listed", "two deep", "three deep", "as a name"],
)
@pytest.mark.parametrize(
    ("route", "key"),
    [
        (f"{group}/{name}", option.name)
        for group in ("api", "page")
        for name in requests.command_names()
        for option in requests.find_command(name).options
        if option.type.entry == "file"
    ]
    + [("page/club", "initial"), ("page/download", "players")],
)
def test_a_path_is_never_opened(tmp_path, monkeypatch, route, key, wrapped):
    (tmp_path / "table.csv").write_text("name,rating\nAnn Alder,1000\n")
    path = FOLDER / "event.trf" if key == "files" else tmp_path / "table.csv"
    request = {"files": (FOLDER / "event.trf").read_text("utf-8"), key: wrapped(str(path))}
    if route == "page/download":
        request = {"command": "rate", "format": "csv", "request": request}
    monkeypatch.setattr(Path, "open", lambda *_: pytest.fail("A local file was opened"))
    assert routes.respond(route, json.dumps(request))[0] == 400


@pytest.mark.parametrize(
    "headers",
    [{"Host": "rebound.example"}, {"Origin": "https://other.example"}, {"Origin": "null"}],
)
def test_a_foreign_host_or_origin_is_refused(server, headers):
    assert post(server, "/api/elo", GAME, headers)[0] == 403


def test_a_body_over_the_limit(server):
    assert post(server, "/api/elo", b" " * (limits.REQUEST_BYTES + 1))[0] == 413


def test_a_busy_port(server, cli):
    status, _, err = cli("serve", "--no-browser", "--port", urlsplit(server).port)
    assert (status, "Choose another with --port" in err) == (2, True)


def test_fifty_clients_are_answered_while_a_large_file_is_being_rated(monkeypatch):
    arrived, others_done = threading.Event(), threading.Event()

    def respond(route, body):
        if route == "api/rate":
            arrived.set()
            others_done.wait()
        return routes.respond(route, body)

    monkeypatch.setattr(web_server, "respond", respond)
    large, ratings = {"files": swiss_trf(spread_of_ratings(2000), rounds=11)}, range(1500, 1550)
    with web_server.listen(0) as listener, ThreadPoolExecutor(52) as pool:
        port = listener.getsockname()[1]
        address = f"http://127.0.0.1:{port}/"
        running = uvicorn.Server(uvicorn.Config(web_server.create_app(port), log_config=None))
        pool.submit(running.run, [listener])
        try:
            slow = pool.submit(post, address, "/api/rate", large)
            assert arrived.wait()
            answers = pool.map(lambda r: post(address, "/api/elo", GAME | {"rating": r}), ratings)
            assert list(answers) == [(200, elo(r, "W1600", k=32).to_dict()) for r in ratings]
            assert not slow.done()
            others_done.set()
            assert slow.result()[0] == 200
        finally:
            others_done.set()
            running.should_exit = True
