"""Checks that the compiled loops give the very same figures as their source does.

Usage: compare_builds.py FOLDER, where the compiled copy is installed.
"""

import os
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
COMMANDS = (
    "history club-ladder.csv --advantage 30 --compare-k",
    "history club-ladder.csv --k tiers --floor 1450",
    "history club-ladder.csv --system glicko2",
    "history club-ladder.csv --system glicko2 --speed blitz",
    "fit club-ladder.csv",
    "forecast spring-open.trf --after 2 --player 1",
)


def output(line: str, path: str) -> bytes:
    command = [sys.executable, "-m", "chessrate", *line.split(), "--json"]
    return subprocess.check_output(command, cwd=EXAMPLES, env=os.environ | {"PYTHONPATH": path})


if __name__ == "__main__":
    compiled = str(Path(sys.argv[1]).resolve())
    differing = [line for line in COMMANDS if output(line, compiled) != output(line, "")]
    sys.exit(f"The compiled figures differ in: {differing}" if differing else 0)
