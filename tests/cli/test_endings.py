"""However a run is ended, it ends cleanly and leaves no half-written file."""

import errno
import os
import signal
import subprocess
import sys

import pytest

from benchmarks.made_up import spread_of_ratings, swiss_trf
from tests.samples import FOLDER

CHESSRATE = [sys.executable, "-m", "chessrate"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's signals and devices")


@on_linux
def test_ctrl_c(tmp_path):
    command = [*CHESSRATE, "history", "-", "-o", tmp_path / "list.csv"]
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE}
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(
        command,
        **pipes,
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        # More than a pipe holds, so the command is reading by the time that this returns.
        process.stdin.write(b"A,B,1-0\n" * 200_000)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        _, err = process.communicate()
    assert (process.returncode, err.strip(), list(tmp_path.iterdir())) == (130, b"", [])


@on_linux
@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe(tmp_path, options):
    (tmp_path / "big.trf").write_text(swiss_trf(spread_of_ratings(2000), rounds=3))
    command = [*CHESSRATE, "rate", tmp_path / "big.trf", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@on_linux
def test_standard_output_on_a_full_disk():
    with open("/dev/full", "w") as full:  # noqa: PTH123
        ran = subprocess.run(
            [*CHESSRATE, "elo", "1500", "W1500"], stdout=full, stderr=subprocess.PIPE
        )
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
def test_a_console_that_is_not_utf8(encoding):
    games = "white,black,result\nИван,Zoë,1-0\n".encode()
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    ran = subprocess.run(
        [*CHESSRATE, "history", "-"], input=games, capture_output=True, env=environment
    )
    assert (ran.returncode, ran.stderr, b"1516" in ran.stdout) == (0, b"", True)
