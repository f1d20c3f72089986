"""Checks that the compiled loops give the very same figures as their source does.

Usage: compare_builds.py FOLDER, where the compiled copy is installed.
"""

import os
import subprocess
import sys
from pathlib import Path

GAMES = Path(__file__).resolve().parent.parent / "examples" / "club-ladder.csv"
COMMANDS = (
    "history --advantage 30 --compare-k",
    "history --k tiers --floor 1450",
    "history --system glicko2",
    "history --system glicko2 --speed blitz",
    "fit",
)


def output(line: str, path: str) -> bytes:
    command = [sys.executable, "-m", "chessrate", *line.split(), str(GAMES), "--json"]
    return subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path})


if __name__ == "__main__":
    differing = [line for line in COMMANDS if output(line, sys.argv[1]) != output(line, "")]
    sys.exit(f"The compiled figures differ in: {differing}" if differing else 0)
