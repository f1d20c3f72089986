import base64
import json
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from chessrate import elo
from chessrate.api import requests
from chessrate.model import limits
from chessrate.web import jobs, routes
from tests.samples import FOLDER
from tests.web.driving import fill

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


# Loaded by the server and its workers. An endless job calls the test and spins until it is
# answered, so the line's closing shows that the job's process has ended.
SITECUSTOMIZE = """
import os, select, socket, sys
from chessrate.web import routes

def respond(route, body, respond=routes.respond):
    if body.startswith(b"endless"):
        with socket.create_connection(("127.0.0.1", {port})) as line:
            line.send(b"%d" % os.getpid())
            while not select.select([line], [], [], 0)[0]:
                pass
        return 200, "[]"
    if body == b"faulty":
        raise ZeroDivisionError
    return respond(route, body)

routes.respond = respond
if "serve" in sys.orig_argv:
    from chessrate.web import jobs, server
    {settings}
"""
LARGE = b"endless".ljust(jobs.SMALL_BYTES + 1)
on_posix = pytest.mark.skipif(os.name != "posix", reason="it sends signals")


class Rig:
    """A server of the test's own, which can be given endless jobs."""

    def __init__(self, stack, folder, settings):
        self.keep = stack.enter_context
        self.listener = self.keep(socket.create_server(("127.0.0.1", 0)))
        code = SITECUSTOMIZE.format(port=self.listener.getsockname()[1], settings=settings)
        (folder / "sitecustomize.py").write_text(code)
        # The test's runner may have been started with Ctrl-C ignored.
        main = "import signal as s; s.signal(s.SIGINT, s.default_int_handler); "
        main += "from chessrate.__main__ import main; main()"
        self.process = self.keep(
            subprocess.Popen(
                [sys.executable, "-c", main, "serve", "--port", "0", "--no-browser"],
                env=os.environ | {"PYTHONPATH": str(folder)},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                start_new_session=True,
            )
        )
        stack.callback(self.process.kill)
        self.address = re.search(r"http\S+", self.process.stdout.readline())[0]

    def send(self, body, headers=None, route="/api/rate"):
        client = self.keep(closing(HTTPConnection(urlsplit(self.address).netloc)))
        client.request("POST", route, body, headers or {})
        return client

    def start_job(self, body=b"endless", route="/api/rate"):
        """Its client, its line, and its process's id, once it is running."""
        client = self.send(body, route=route)
        line = self.keep(self.listener.accept()[0])
        return client, line, int(line.recv(20))


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        yield lambda settings="": Rig(stack, tmp_path, settings)


def has_ended(line):
    try:
        return line.recv(1) == b""
    except ConnectionResetError:
        return True


def test_fifty_small_clients_are_answered_while_there_is_no_room_for_large_jobs(start):
    # Their being answered must not depend on this machine's speed.
    rig = start("jobs.SMALL_SECONDS = None; jobs.LARGE_JOBS = 1")
    client, line, _ = rig.start_job(LARGE)
    ratings, event = range(1500, 1550), {"files": (FOLDER / "event.trf").read_text("utf-8")}
    with ThreadPoolExecutor(50) as pool:
        answers = pool.map(lambda r: post(rig.address, "/api/elo", GAME | {"rating": r}), ratings)
        assert list(answers) == [(200, elo(r, "W1600", k=32).to_dict()) for r in ratings]
        assert set(pool.map(lambda _: post(rig.address, "/api/rate", event)[0], ratings)) == {200}
    line.send(b".")
    assert client.getresponse().status == 200


def test_typed_games_never_wait_for_files(start):
    rig = start("jobs.SMALL_SECONDS = None")
    rig.start_job()
    rig.start_job(route="/page/club")
    assert post(rig.address, "/api/elo", GAME)[0] == 200


def test_a_small_body_that_runs_long_gives_way_and_counts_as_large(start):
    rig = start("jobs.SMALL_SECONDS = 0.01; jobs.LARGE_JOBS = 1")
    # The second can start only when the first has given up its turn.
    first, first_line, _ = rig.start_job(route="/api/elo")
    assert post(rig.address, "/api/elo", b"endless")[0] == 503
    first_line.send(b".")
    assert first.getresponse().status == 200


@pytest.mark.parametrize("body", [LARGE, [LARGE]], ids=["declared", "chunked"])
def test_a_body_still_being_read_holds_its_place(start, body):
    rig = start("jobs.SMALL_SECONDS = None")
    for _ in range(jobs.LARGE_JOBS):
        rig.send(b"{", {"Content-Length": str(len(LARGE))})
    assert post(rig.address, "/api/elo", GAME)[0] == 200
    response = rig.send(body).getresponse()
    assert (response.status, response.headers["Retry-After"]) == (503, "5")
    assert "busy" in json.load(response)["error"]


def test_a_silent_sender_loses_its_place(start):
    rig = start("server._SILENT_SECONDS = 0.1; jobs.SMALL_JOBS = 1")
    for _ in range(2):
        assert rig.send(b"{", {"Content-Length": "9"}).getresponse().status == 408


@pytest.mark.parametrize("body", [b"endless", LARGE], ids=["small", "large"])
def test_a_job_stops_when_its_client_goes(start, body):
    rig = start()
    client, line, _ = rig.start_job(body)
    client.close()
    assert has_ended(line)
    assert post(rig.address, "/api/elo", json.dumps(GAME).encode().ljust(len(body)))[0] == 200
    rig.process.kill()
    assert rig.process.communicate()[1] == ""


@on_posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_the_server_ends_silently_and_no_worker_outlives_it(start, name):
    rig, number = start(), signal.Signals[name]
    rig.send(b"{", {"Content-Length": "9"})
    _, line, _ = rig.start_job(LARGE)
    rig.send(LARGE)
    os.killpg(rig.process.pid, number)
    # Every worker shares this pipe, so it closes only when they have all gone.
    assert rig.process.communicate()[1].strip() == ""
    assert (rig.process.returncode, has_ended(line)) == (130 if name == "SIGINT" else -number, True)


STOP_AS_A_CLIENT_ARRIVES = """
    async def main_loop(self):
        select.select(self.servers[0].sockets, [], [])
        for _ in range({turns}):
            await server.asyncio.sleep(0)

    server._Server.main_loop = main_loop
"""


@pytest.mark.parametrize("turns", range(1, 5))
def test_a_client_that_arrives_just_before_the_end_does_not_hold_it_up(start, turns):
    # Accepting a connection takes several turns of the event loop.
    rig = start(STOP_AS_A_CLIENT_ARRIVES.format(turns=turns))
    with suppress(ConnectionError):
        rig.send(b"{", {"Content-Length": "9"})
    assert (rig.process.communicate()[1], rig.process.returncode) == ("", 0)


def test_a_worker_that_fails_or_dies_costs_only_its_own_job(start):
    rig = start()
    client, _, worker = rig.start_job()
    os.kill(worker, signal.SIGTERM)
    assert client.getresponse().status == 500
    assert post(rig.address, "/api/elo", b"faulty")[0] == 500
    assert post(rig.address, "/api/elo", GAME)[0] == 200
    rig.process.kill()
    assert "ZeroDivisionError" in rig.process.communicate()[1]


def test_the_page_says_that_the_server_is_busy(start, tab):
    tab.goto(start("jobs.SMALL_JOBS = 0").address)
    fill(tab, rating=1613, opponent=1609)
    expect(tab.get_by_text("The server is busy")).to_be_visible()
