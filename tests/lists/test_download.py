"""Downloads, from a server of the tests' own on loopback."""

import os
import socket
import threading
from base64 import b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from chessrate.lists import download
from chessrate.model import limits
from tests.commands import stored_lists
from tests.lists.made_up import TEXT
from tests.samples.builders import zipped

ZIP = zipped({"players_list_foa.txt": TEXT})
GOOD = (200, {}, ZIP)
CUT = (200, {"Content-Length": len(ZIP)}, ZIP[:100])
MOVED = (302, {"Location": "/moved.zip"}, b"")
BROKEN = (500, {}, b"")
SILENT = None


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    # With no variable at all, macOS and Windows would use the system's proxy.
    monkeypatch.setenv("no_proxy", "localhost")


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The pauses between tries, which are noted and not waited for."""
    noted = []
    clock = SimpleNamespace(sleep=noted.append, time=lambda: 0)
    monkeypatch.setattr("urllib3.util.retry.time", clock)
    return noted


@contextmanager
def serving(*answers):
    """Gives the answers in turn, repeating the last. Yields its address and the requests."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            answer = answers[min(len(asked), len(answers) - 1)]
            asked.append(self)
            if answer is SILENT:
                self.rfile.read()
                return
            self.send_response_only(answer[0])
            for name, value in answer[1].items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(answer[2])

        do_CONNECT = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_port}", asked
        finally:
            server.shutdown()


@pytest.fixture
def update(cli):
    """Runs an update against a list of answers, and gives the requests that were made."""

    def run(*answers):
        with serving(*answers) as (host, asked):
            return cli("players", "update", "--url", f"http://{host}/list.zip"), asked

    return run


@pytest.mark.parametrize(
    "first",
    [MOVED, (408, {}, b""), (429, {"Retry-After": 0}, b""), BROKEN, CUT],
)
def test_success_after_a_setback(update, first):
    ran, asked = update(first, GOOD)
    assert (ran.status, len(asked), stored_lists().lists[0].players) == (0, 2, 7)


@pytest.mark.parametrize(
    ("answer", "tries", "cause"),
    [
        ((404, {}, b""), 1, "404"),
        ((429, {}, b""), 4, "429"),
        (BROKEN, 4, "the server answered 500 Internal Server Error"),
        (CUT, 4, "cut off"),
        ((200, {"Transfer-Encoding": "chunked"}, b"ff\r\nPK"), 4, "cut off"),
        (MOVED, 11, "too many redirects"),
        ((200, {}, b"<!DOCTYPE html><p>Down for maintenance"), 1, "a web page"),
    ],
)
def test_failure_keeps_the_stored_list(update, answer, tries, cause):
    update(GOOD)
    ran, asked = update(answer)
    assert (ran.status, len(asked), cause in ran.err) == (2, tries, True)
    assert stored_lists().lists[0].players == 7


def test_a_server_that_never_answers(update, monkeypatch):
    monkeypatch.setattr(download, "TIMEOUT_SECONDS", 0.1)
    assert "timed out" in update(SILENT)[0].err


def test_a_refused_connection(cli):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}/"
        error = cli("players", "update", "--url", url).err
    assert ("refused" in error, "HTTPConnection" in error) == (True, False)


@pytest.mark.parametrize("url", ["http://", "http://127.0.0.1:port/"])
def test_an_invalid_address(cli, url):
    assert "not a valid address" in cli("players", "update", "--url", url).err


def test_all_failures_share_the_four_tries(update, pauses):
    ran, asked = update(BROKEN, CUT, BROKEN, CUT, GOOD)
    assert (ran.status, len(asked), pauses) == (2, 4, [4, 8])


def test_a_redirect_costs_no_try(update):
    assert update(MOVED, BROKEN, MOVED, CUT, MOVED, BROKEN, MOVED, GOOD)[0].status == 0


@pytest.mark.parametrize(("header", "expected"), [(7, [7]), (3600, [60]), ("soon", [])])
def test_retry_after(update, pauses, header, expected):
    ran, _ = update((503, {"Retry-After": header}, b""), GOOD)
    assert (ran.status, pauses) == (0, expected)


def test_the_size_limit(update, monkeypatch):
    monkeypatch.setattr(limits, "LIST_BYTES", 100)
    ran, asked = update(GOOD)
    assert (ran.status, len(asked), "Could not fetch" in ran.err) == (2, 1, False)


@pytest.mark.parametrize("total", [len(ZIP), None])
def test_progress(tmp_path, total):
    told = []
    with serving((200, {"Content-Length": total} if total else {}, ZIP)) as (host, _):
        download.download(f"http://{host}/", tmp_path / "list", lambda *both: told.append(both))
    assert (told, (tmp_path / "list").read_bytes()) == ([(len(ZIP), total)], ZIP)


@pytest.mark.parametrize("scheme", ["http://", ""])
def test_a_proxy_with_a_password(update, monkeypatch, scheme):
    with serving(GOOD) as (proxy, proxied):
        monkeypatch.setenv("http_proxy", f"{scheme}ann:p%40ss@{proxy}")
        ran, asked = update(BROKEN)
    assert (ran.status, asked) == (0, [])
    assert proxied[0].headers["Proxy-Authorization"] == f"Basic {b64encode(b'ann:p@ss').decode()}"


def test_https_has_its_own_proxy(cli, monkeypatch):
    with serving((403, {}, b"")) as (proxy, proxied), serving(GOOD) as (host, _):
        monkeypatch.setenv("https_proxy", f"http://{proxy}")
        assert "403" in cli("players", "update", "--url", f"https://{host}/").err
    assert (proxied[0].command, proxied[0].path) == ("CONNECT", host)


def test_no_proxy_applies_after_a_redirect(update, monkeypatch):
    with (
        serving(GOOD) as (mirror, asked),
        serving((302, {"Location": f"http://{mirror}/"}, b"")) as (proxy, proxied),
    ):
        monkeypatch.setenv("http_proxy", f"http://{proxy}")
        monkeypatch.setenv("no_proxy", mirror)
        assert (update(BROKEN)[0].status, len(proxied), len(asked)) == (0, 1, 1)
