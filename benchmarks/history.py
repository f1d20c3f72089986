"""A million games from CSV, a large PGN, and memory at ten million."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import history_peers as peers
from benchmarks.made_up_games import write_csv, write_pgn
from benchmarks.measure import CHESSRATE, median_seconds, peak_megabytes, program, report

PLAYERS = 20_000


def agreements(file: Path, commands: dict[str, list[str]]) -> list[bool]:
    """Whether each peer gives the ratings that `history` does."""
    ours = json.loads(subprocess.check_output([CHESSRATE, "history", str(file), "--json"]))
    verdicts = []
    for name, command in commands.items():
        theirs = json.loads(subprocess.check_output(command))
        gap = max(abs(theirs[player["name"]] - player["rating"]) for player in ours["players"])
        print(f"The largest difference from the ratings of {name}: {gap:.1e}")
        verdicts.append(gap < 1e-6)
    return verdicts


def from_csv(file: Path) -> list[bool]:
    programs = {"the bare loop": peers.BARE_LOOP, "evalica": peers.EVALICA, "elote": peers.ELOTE}
    commands = {name: program(code, file) for name, code in programs.items()}
    ours = [CHESSRATE, "history", str(file), "--json"]
    times = median_seconds(commands | {"ours": ours}, rounds=5)
    elote = times["elote"]
    print(f"Against elote: {times['ours']:.3f} / {elote:.3f} s = {times['ours'] / elote:.2f}x")
    return [
        *agreements(file, commands),
        report("Against the bare loop", times["ours"], times["the bare loop"], at_most=2),
        report("Against evalica", times["ours"], times["evalica"], at_most=1 / 1.25),
    ]


def from_pgn(label: str, file: Path, games: int, **shape: bool) -> list[bool]:
    write_pgn(file, games, PLAYERS, **shape)
    bare = {"the bare loop": program(peers.BARE_PGN_LOOP, file)}
    commands = bare | {"scan": program(peers.PYTHON_CHESS, file)}
    times = median_seconds(commands | {"ours": [CHESSRATE, "history", str(file)]}, rounds=3)
    verdicts = [report(label, times["ours"], times["scan"], at_most=1 / 8), *agreements(file, bare)]
    print(f"The bare loop against the same scan: {times['the bare loop'] / times['scan']:.3f}x")
    file.unlink()
    return verdicts


def main(folder: Path) -> bool:
    million, ten_million, pgn = folder / "1.csv", folder / "10.csv", folder / "games.pgn"
    write_csv(million, 1_000_000, PLAYERS)
    verdicts = from_csv(million)
    verdicts += from_pgn("PGN, against python-chess's scan", pgn, 500_000, clocks=True)
    verdicts += from_pgn("With no comments", pgn, 200_000, clocks=False)
    verdicts += from_pgn("And with tags that vary", pgn, 200_000, clocks=False, titles=True)
    write_csv(ten_million, 10_000_000, PLAYERS)
    small, large = (peak_megabytes([CHESSRATE, "history", str(f)]) for f in (million, ten_million))
    return report("Memory, ten million against one", large, small, at_most=1.1, unit="MB") and all(
        verdicts
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
