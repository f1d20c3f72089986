"""A million games from CSV, a large PGN, and memory at ten million."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import history_peers as peers
from benchmarks.made_up_games import write_csv, write_pgn
from benchmarks.measure import CHESSRATE, median_seconds, peak_megabytes, report

PLAYERS = 20_000


def from_csv(file: Path) -> list[bool]:
    programs = {"the bare loop": peers.BARE_LOOP, "evalica": peers.EVALICA, "elote": peers.ELOTE}
    commands = {name: [sys.executable, "-c", code, str(file)] for name, code in programs.items()}
    ours = [CHESSRATE, "history", str(file), "--json"]
    ratings = {p["name"]: p["rating"] for p in json.loads(subprocess.check_output(ours))["players"]}
    verdicts = []
    for name, command in commands.items():
        theirs = json.loads(subprocess.check_output(command))
        gap = max(abs(theirs[player] - rating) for player, rating in ratings.items())
        print(f"The largest difference from the ratings of {name}: {gap:.1e}")
        verdicts.append(gap < 1e-6)
    times = median_seconds(commands | {"ours": ours}, rounds=5)
    elote = times["elote"]
    print(f"Against elote: {times['ours']:.3f} / {elote:.3f} s = {times['ours'] / elote:.2f}x")
    return [
        *verdicts,
        report("Against the bare loop", times["ours"], times["the bare loop"], at_most=2),
        report("Against evalica", times["ours"], times["evalica"], at_most=1 / 1.25),
    ]


def pgn_seconds(file: Path, games: int, **shape: bool) -> tuple[float, float]:
    """Ours, and python-chess's."""
    write_pgn(file, games, PLAYERS, **shape)
    theirs = [sys.executable, "-c", peers.PYTHON_CHESS, str(file)]
    times = median_seconds({"ours": [CHESSRATE, "history", str(file)], "theirs": theirs}, rounds=3)
    file.unlink()
    return times["ours"], times["theirs"]


def main(folder: Path) -> bool:
    million, ten_million, pgn = folder / "1.csv", folder / "10.csv", folder / "games.pgn"
    write_csv(million, 1_000_000, PLAYERS)
    verdicts = from_csv(million)
    ours, theirs = pgn_seconds(pgn, 500_000, clocks=True)
    verdicts.append(report("PGN, against python-chess's scan", ours, theirs, at_most=1 / 8))
    for label, titles in {"With no comments": False, "And with tags that vary": True}.items():
        ours, theirs = pgn_seconds(pgn, 200_000, clocks=False, titles=titles)
        verdicts.append(report(label, ours, theirs, at_most=1 / 8))
    write_csv(ten_million, 10_000_000, PLAYERS)
    small, large = (peak_megabytes([CHESSRATE, "history", str(f)]) for f in (million, ten_million))
    return report("Memory, ten million against one", large, small, at_most=1.1, unit="MB") and all(
        verdicts
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
