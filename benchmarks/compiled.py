"""The compiled loops, against evalica and against the last release. `make compiled` builds them."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.analysis import FRAME, WINNERS
from benchmarks.history import BASELINE, baseline
from benchmarks.history_peers import EVALICA
from benchmarks.made_up_games import write_csv
from benchmarks.measure import CHESSRATE, median_seconds, peak_megabytes, program, within

COMPILED = ["env", "PYTHONPATH=.venv/compiled", CHESSRATE]


def verdicts(file: Path, earlier: list[str]) -> Iterator[bool]:
    def against(most: float, label: str, line: str, peer: str = "", rounds: int = 3) -> bool:
        arguments = [*line.split(), str(file)]
        theirs = program(peer, file) if peer else [*earlier, *arguments]
        times = median_seconds({"ours": [*COMPILED, *arguments], "theirs": theirs}, rounds)
        return within(
            most,
            f"{label}, against {'evalica' if peer else BASELINE}",
            times["ours"],
            times["theirs"],
        )

    write_csv(file, 1_000_000, 20_000)
    yield against(0.55, "A million games", "history --json", EVALICA)
    yield against(1.1, "A million games", "history --json")
    write_csv(file, 300_000, 2000)
    yield against(0.6, "Glicko-2 by game", "history --system glicko2 --period game")
    yield against(0.5, "A trial of K", "history --compare-k")
    write_csv(file, 100_000, 200)
    peer = f"{FRAME}{WINNERS}evalica.bradley_terry(games.white, games.black, winners)"
    yield against(0.4, "fit, 200 players", "fit", peer)
    write_csv(file, 500_000, 20_000)
    yield against(0.2, "fit, 20,000 players", "fit", rounds=1)
    yield within(1, "Its memory", peak_megabytes([*COMPILED, "fit", str(file)]), 150, "MB")
    write_csv(file, 100_000, 2000, reach=20)
    yield against(0.02, "fit, 2,000 players who meet their equals", "fit", rounds=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not all(list(verdicts(Path(scratch, "games.csv"), baseline(Path(scratch))))))
