"""Installs chessrate outside the checkout, and runs every command there.

Usage: check_package.py [wheel] [uncompiled] [sdist] [git].
"uncompiled" is the wheel that a machine with no compiler builds. "git" installs the last commit.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
COMMANDS = (
    "--version",
    "elo 1500 W1600 -o game.xlsx",
    "fide 1600 W1700 --explain",
    "uschess 1500 W1600",
    "norm W2400/GM/IND",
    "rate examples/spring-open.trf -o event.html",
    "history examples/club-ladder.csv -o ladder.html",
    "history examples/club-ladder.csv --system glicko2",
    "fit examples/engine-test.pgn --sprt 0,5",
    "standings examples/league.csv",
    "forecast examples/spring-open.trf --after 3",
    "players import examples/standard_mar26frl.txt",
    "players find alder",
    "trf examples/club-night.csv -o night.trf",
    "trf --check examples/spring-open.trf",
    "career examples/my-games.csv --system fide --rating 1712 -o record.html",
    "tournament new examples/entries.csv -o open.trf --rounds 3",
    "tournament pair open.trf",
    "tournament result open.trf 1=1-0 2=0-1 3=1-0 4=0-1",
    "standings open.trf",
    "dbf open.trf -o report",
    "site site",
)


def requirement(kind: str, folder: Path) -> str:
    if kind == "git":
        return f"git+{ROOT.as_uri()}"
    build = [
        sys.executable,
        "-m",
        "build",
        "--sdist" if kind == "sdist" else "--wheel",
        "--outdir",
        str(folder / "dist"),
        str(ROOT),
    ]
    # Optimising takes most of a build's time, and `make test-compiled` checks that build.
    compiler = {"CC": "no-such-compiler"} if kind == "uncompiled" else {"CFLAGS": "-O0"}
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL, env=os.environ | compiler)
    return str(next((folder / "dist").iterdir()))


def check_server(chessrate: Path, folder: Path) -> None:
    fetch = build_opener(ProxyHandler({})).open
    command = [str(chessrate), "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            (address,) = re.findall(r"http\S+", server.stdout.readline())
            assert b"main.js" in fetch(address).read()
            assert fetch(f"{address}app/vendor/preact.js").read()
            answer = json.load(fetch(f"{address}api/elo", b'{"rating": 1500, "games": ["W1600"]}'))
            assert answer["new_rating"] == 1520
        finally:
            server.terminate()


def check(kind: str, folder: Path) -> None:
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    install = [str(programs / "pip"), "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, requirement(kind, folder)], check=True)
    shutil.copytree(ROOT / "examples", folder / "examples")
    os.environ["CHESSRATE_HOME"] = str(folder / "home")
    for line in COMMANDS:
        command = [str(programs / "chessrate"), *line.split()]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    version = subprocess.check_output([programs / "chessrate", "--version"], text=True)
    assert ("not compiled" in version) == (kind == "uncompiled"), version
    assert (folder / "site" / "service-worker.js").exists()
    assert list(folder.glob("venv/**/chessrate/py.typed"))
    check_server(programs / "chessrate", folder)
    print(f"Installed from the {kind}, every command works.")


if __name__ == "__main__":
    for name in sys.argv[1:] or ["wheel"]:
        with tempfile.TemporaryDirectory() as scratch:
            check(name, Path(scratch))
