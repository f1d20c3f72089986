"""Past a limit, a file is refused by name, in a process that may use 1 GiB."""

import gzip
import subprocess
import sys

import pytest

from benchmarks.made_up import swiss_trf
from chessrate import InputError, elo, history, norm
from chessrate.model import limits
from tests.samples.builders import zipped

resource = pytest.importorskip("resource", reason="memory can be capped only on Unix")
MIB = limits.MEBIBYTE
HEADER = b"white,black,result\n"


def nested(depth):
    return gzip.compress(nested(depth - 1)) if depth else HEADER


TOO_MUCH = {
    "file size": ("rate", lambda: HEADER + b" " * (65 * MIB)),
    "unpacked size": ("rate", lambda: gzip.compress(b"\n" * MIB) * 3000),
    "unpacked size, streamed": (
        "history",
        lambda: gzip.compress(HEADER) + gzip.compress(b"\n" * MIB) * 3000,
    ),
    "unpacked workbook": (
        "rate",
        lambda: zipped({"[Content_Types].xml": "", "xl/a": b" " * (129 * MIB)}),
    ),
    "nesting": ("rate", lambda: nested(5)),
    "nested JSON": ("rate", lambda: b'{"a":' * 200_000),
    "files": ("rate", lambda: zipped({str(number): "" for number in range(50_100)})),
    "line length": ("rate", lambda: HEADER + b"x" * (20 * MIB)),
    "line length, streamed": ("history", lambda: HEADER + b"x" * (20 * MIB)),
    "line length, within a piece": ("history", lambda: HEADER + b"x" * 100_001 + b",b,1\n"),
    "lines": ("rate", lambda: HEADER + b"a,b,1\n" * 5_000_000),
    "columns": ("rate", lambda: HEADER + b"a," * 2000 + b"\n"),
    "tags of a page": ("rate", lambda: b"<html>" + b"<table>" * 1_000_000),
    "one PGN game": ("history", lambda: b'[Event "x"]\n' + b"{a} " * (5 * MIB)),
    "one PGN game, whole": ("rate", lambda: b'[Event "x"]\n' + b"{a} " * (15 * MIB)),
    "players": ("rate", lambda: HEADER + b"".join(b"a%d,b%d,1\n" % (n, n) for n in range(11_000))),
    "events": (
        "rate",
        lambda: b"event," + HEADER + b"".join(b"e%d,a,b,1\n" % n for n in range(5001)),
    ),
    "a padded TRF line": ("rate", lambda: ("001    9 é" + " " * 99_000 + "x\n").encode() * 100),
    "empty rounds": (
        "rate",
        lambda: (
            b"No,Name," + b",".join(b"%d" % n for n in range(1, 400)) + b"\n1,a" * 19_000 + b"\n"
        ),
    ),
    "rounds": ("rate", lambda: swiss_trf([2000] * 2, 600).encode()),
    "games": ("rate", lambda: HEADER + b"a,b,1\n" * 250_000),
}


def cap_memory():
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


@pytest.mark.parametrize("name", TOO_MUCH)
def test_too_much(tmp_path, name):
    command, make = TOO_MUCH[name]
    (tmp_path / "big").write_bytes(make())
    arguments = [sys.executable, "-m", "chessrate", command, tmp_path / "big"]
    ran = subprocess.run(arguments, capture_output=True, text=True, preexec_fn=cap_memory)
    (tmp_path / "big").unlink()
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1), ran.stderr[-500:]
    assert any(word in ran.stderr for word in ("limit", "nested"))


def test_games_in_a_request():
    for too_many in (
        lambda: elo(1500, "W1500 " * 1001),
        lambda: elo(1500, "1500 " * 101),
        lambda: norm("W2400 " * 31),
    ):
        with pytest.raises(InputError, match="at most"):
            too_many()


def test_players_in_a_streamed_record(monkeypatch):
    monkeypatch.setattr(limits, "HISTORY_PLAYERS", 3)
    with pytest.raises(InputError, match="limit"):
        history(HEADER + b"a,b,1\nc,d,1\n")
