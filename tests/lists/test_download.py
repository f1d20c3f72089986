"""Downloads, from a server of the tests' own on loopback."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from chessrate.lists import download
from tests.commands import stored_lists
from tests.lists.made_up import TEXT
from tests.samples.builders import zipped

ZIP = zipped({"players_list_foa.txt": TEXT})
GOOD = (200, {}, ZIP)
CUT = (200, {"Content-Length": len(ZIP)}, ZIP[:100])
SILENT = None


@pytest.fixture
def update(cli, monkeypatch):
    """Runs an update against a list of answers, and gives the paths that were asked for."""
    monkeypatch.setattr(download, "PAUSES", (0, 0))
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def run(*answers):
        asked = []

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                answer = answers[min(len(asked), len(answers) - 1)]
                asked.append(self.path)
                if answer is SILENT:
                    self.rfile.read()
                    return
                self.send_response_only(answer[0])
                for name, value in answer[1].items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer[2])

        with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
            threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
            ran = cli(
                "players", "update", "--url", f"http://127.0.0.1:{server.server_port}/list.zip"
            )
            server.shutdown()
        return ran, asked

    return run


@pytest.mark.parametrize(
    "first",
    [(302, {"Location": "/moved.zip"}, b""), (429, {"Retry-After": 0}, b""), (500, {}, b""), CUT],
)
def test_success_after_a_setback(update, first):
    ran, asked = update(first, GOOD)
    assert (ran.status, len(asked), stored_lists().lists[0].players) == (0, 2, 7)


@pytest.mark.parametrize(
    ("answer", "tries", "cause"),
    [
        ((404, {}, b""), 1, "404"),
        ((429, {}, b""), 3, "429"),
        ((500, {}, b""), 3, "500"),
        (CUT, 3, "cut off"),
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
