"""A million games from CSV, a large PGN, and memory at ten million."""

import compileall
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import history_peers as peers
from benchmarks.made_up_games import write_csv, write_pgn
from benchmarks.measure import CHESSRATE, median_seconds, peak_megabytes, program, report, within

PLAYERS = 20_000
BASELINE = "eff7007"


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


def baseline(folder: Path) -> list[str]:
    """The command as it was at the baseline commit, on this interpreter and these libraries."""
    archive = subprocess.check_output(["git", "archive", BASELINE, "src"])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    compileall.compile_dir(folder / "src", quiet=1)
    return ["env", f"PYTHONPATH={folder / 'src'}", CHESSRATE]


def compare(
    label: str, earlier: list[str], arguments: list[str], others: dict[str, list[str]]
) -> bool:
    ours = {"ours": [CHESSRATE, *arguments], BASELINE: [*earlier, *arguments]}
    times = median_seconds(ours | others, rounds=5)
    for name in others:
        report(f"{label}, against {name}", times["ours"], times[name])
    return within(1.5, f"{label}, against {BASELINE}", times["ours"], times[BASELINE])


def from_csv(file: Path, earlier: list[str]) -> list[bool]:
    programs = {"the bare loop": peers.BARE_LOOP, "evalica": peers.EVALICA, "elote": peers.ELOTE}
    others = {name: program(code, file) for name, code in programs.items()}
    return [
        compare("CSV", earlier, ["history", str(file), "--json"], others),
        *agreements(file, others),
    ]


def from_pgn(label: str, file: Path, earlier: list[str]) -> list[bool]:
    scan = {"python-chess": program(peers.PYTHON_CHESS, file)}
    bare = {"the bare loop": program(peers.BARE_PGN_LOOP, file)}
    return [compare(label, earlier, ["history", str(file)], scan), *agreements(file, bare)]


def main(folder: Path) -> bool:
    million, ten_million, pgn = folder / "1.csv", folder / "10.csv", folder / "games.pgn"
    earlier = baseline(folder)
    write_csv(million, 1_000_000, PLAYERS)
    verdicts = from_csv(million, earlier)
    for label, games, clocks, titles in (
        ("PGN with clock comments", 500_000, True, False),
        ("PGN with no comments", 200_000, False, False),
        ("PGN with tags that vary", 200_000, False, True),
    ):
        write_pgn(pgn, games, PLAYERS, clocks=clocks, titles=titles)
        verdicts += from_pgn(label, pgn, earlier)
    write_csv(ten_million, 10_000_000, PLAYERS)
    small, large = (peak_megabytes([CHESSRATE, "history", str(f)]) for f in (million, ten_million))
    return all([*verdicts, within(1.3, "Memory, ten million against one", large, small, "MB")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not main(Path(scratch)))
