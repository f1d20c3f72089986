"""However a run is ended, it ends cleanly and leaves no half-written file."""

import errno
import os
import signal
import subprocess
import sys
import time

import pytest

from benchmarks.made_up import spread_of_ratings, swiss_trf
from tests.samples import EXAMPLES, FOLDER

CHESSRATE = [sys.executable, "-m", "chessrate"]
TWO_ALPHABETS = "white,black,result\nИван,Zoë,1-0\n".encode()
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's signals and devices")


# The command, but it says when a draft is written and then waits for its input to close.
HELD_AT_THE_DRAFT = """
import os, sys
from chessrate.__main__ import main
os.fsync = lambda _: (print(flush=True), sys.stdin.read())
main()
"""
# The command, but it says when it starts an index that would take for ever.
HELD_AT_THE_INDEX = """
from chessrate.__main__ import main
from chessrate.lists import importing
importing.name_words = lambda _: (print(flush=True), [])[1]
importing._INDEXES = (
    "SELECT plain_words('');"
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n;"
)
main()
"""
WRITERS = {
    "one player": ["elo", "1500", "W1500", "-o", "lists/out.csv"],
    "rate": ["rate", FOLDER / "event.trf", "-o", "lists/out.csv"],
    "import": ["players", "import", EXAMPLES / "standard_mar26frl.txt"],
}


def start(command, ignoring=None):
    def set_signals():
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_IGN if number == ignoring else signal.SIG_DFL)

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, **pipes, preexec_fn=set_signals)


@pytest.fixture
def folder(home, monkeypatch):
    """Where each of WRITERS writes."""
    monkeypatch.chdir(home)
    (home / "lists").mkdir()
    return home / "lists"


def signal_at_the_draft(arguments, number, ignoring=None):
    with start([sys.executable, "-c", HELD_AT_THE_DRAFT, *arguments], ignoring) as process:
        assert process.stdout.readline() == b"\n"
        process.send_signal(number)
        _, err = process.communicate()
    return process.returncode, err


@on_linux
@pytest.mark.parametrize(
    ("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129), ("SIGKILL", -9)]
)
def test_a_signal_removes_the_copy_of_standard_input(tmp_path, monkeypatch, name, status):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with start([*CHESSRATE, "history", "-", "-o", tmp_path / "list.csv"]) as process:
        # More than a pipe holds, so the command is reading by the time that this returns.
        process.stdin.write(b"A,B,1-0\n" * 200_000)
        process.stdin.flush()
        process.send_signal(signal.Signals[name])
        _, err = process.communicate()
    assert (process.returncode, err.strip(), list(tmp_path.iterdir())) == (status, b"", [])


@on_linux
@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_signal_removes_the_draft(folder, writer, name, status):
    assert signal_at_the_draft(WRITERS[writer], signal.Signals[name]) == (status, b"")
    assert list(folder.iterdir()) == []


@on_linux
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_a_signal_does_not_wait_for_a_lists_index(folder, name, status):
    with start([sys.executable, "-c", HELD_AT_THE_INDEX, *WRITERS["import"]]) as process:
        try:
            assert process.stdout.readline() == b"\n"
            time.sleep(0.3)  # To be back inside SQLite.
            process.send_signal(signal.Signals[name])
            _, err = process.communicate(timeout=20)
        finally:
            process.kill()
    assert (process.returncode, err.strip(), list(folder.iterdir())) == (status, b"", [])


@on_linux
def test_nohup_is_respected(folder):
    assert signal_at_the_draft(WRITERS["rate"], signal.SIGHUP, ignoring=signal.SIGHUP)[0] == 0


@on_linux
@pytest.mark.parametrize("writer", ["rate", "import"])
def test_the_next_write_removes_the_draft_that_sigkill_left(cli, folder, writer):
    signal_at_the_draft(WRITERS[writer], signal.SIGKILL)
    (draft,) = folder.iterdir()
    assert cli(*WRITERS[writer]).status == 0
    (written,) = folder.iterdir()
    assert draft.suffix == ".part" != written.suffix


@pytest.fixture(params=["", "1"], ids=["buffered", "unbuffered"])
def either_buffering(request, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", request.param)


@pytest.fixture(params=[[], ["--json"]], ids=["text", "json"])
def long_answer(request, tmp_path, either_buffering):
    """A command that prints more than a pipe holds."""
    (tmp_path / "big.trf").write_text(swiss_trf(spread_of_ratings(2000), rounds=3))
    return [*CHESSRATE, "rate", tmp_path / "big.trf", *request.param]


@on_linux
def test_a_pipe_that_is_closed_part_way(long_answer):
    with subprocess.Popen(long_answer, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@on_linux
@pytest.mark.parametrize("line", ["elo 1500 W1500", "elo 1500 W1500 --json", "--help"])
def test_a_closed_pipe(either_buffering, line):
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([*CHESSRATE, *line.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (141, b"")


@on_linux
def test_a_disk_that_fills_part_way(long_answer, tmp_path):
    import resource

    with (tmp_path / "out").open("w") as out:
        ran = subprocess.run(
            long_answer,
            stdout=out,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        )
    assert (ran.returncode, ran.stderr) == (2, b"Error: The output: File too large.\n")


@on_linux
def test_standard_output_on_a_full_disk(either_buffering):
    command = [*CHESSRATE, "elo", "1500", "W1500"]
    with open("/dev/full", "w") as full:  # noqa: PTH123
        ran = subprocess.run(command, stdout=full, stderr=subprocess.PIPE)
        assert subprocess.run(command, stdout=full, stderr=full).returncode == 2
    assert (ran.returncode, ran.stderr) == (2, b"Error: The output: No space left on device.\n")


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(errno.ENOSPC, "No space left"), 2), (KeyboardInterrupt, 130)]
)
def test_a_failure_while_writing_keeps_the_old_file(cli, tmp_path, monkeypatch, failure, status):
    def fail(descriptor):
        raise failure

    (tmp_path / "out.csv").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    assert cli("rate", FOLDER / "event.trf", "-o", tmp_path / "out.csv").status == status
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"out.csv": "old"}


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_redirected_output_is_utf8(monkeypatch, encoding):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    ran = subprocess.run([*CHESSRATE, "history", "-"], input=TWO_ALPHABETS, capture_output=True)
    assert {"Иван", "Zoë"} <= set(ran.stdout.decode().split())
    assert (
        "Иван" in subprocess.run([*CHESSRATE, "rate", "Иван"], capture_output=True).stderr.decode()
    )


@on_linux
def test_a_terminal_keeps_its_own_encoding(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    screen, terminal = os.openpty()
    subprocess.run([*CHESSRATE, "history", "-"], input=TWO_ALPHABETS, stdout=terminal, check=True)
    shown = b""
    while b"1484" not in shown:
        shown += os.read(screen, 4096)
    os.close(terminal)
    os.close(screen)
    assert {"????", "Zoë"} <= set(shown.decode("cp1252").split())


def test_a_web_page_is_read_quietly_with_no_css_selectors_loaded():
    page = b"<table><tr><th>White<th>Black<th>Result<tr><td>Ada<td>Ben<td>1-0</table>"
    ran = subprocess.run([*CHESSRATE, "history", "-", "--k", "20"], input=page, capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert {"Ada", "1510", "Ben", "1490"} <= set(ran.stdout.decode().split())
