"""Reading and rating a large TRF, against gacrux only reading it, and against a tenth of it."""

import sys
import tempfile
from pathlib import Path

from benchmarks.made_up import spread_of_ratings, swiss_trf
from benchmarks.measure import CHESSRATE, median_seconds, peak_megabytes, report

GACRUX_READS = (
    "import sys; from gacrux.trf2json import trf2json;"
    "trf2json().parse_file(open(sys.argv[1]).read(), 0)"
)


def main(folder: Path) -> None:
    files = {}
    for players in (900, 2000, 9000):
        files[players] = folder / f"{players}.trf"
        files[players].write_text(swiss_trf(spread_of_ratings(players), rounds=11))
    rate = {players: [CHESSRATE, "rate", str(file)] for players, file in files.items()}
    times = median_seconds(
        {"gacrux": [sys.executable, "-c", GACRUX_READS, str(files[2000])]}
        | {"json": [*rate[2000], "--json"]}
        | {str(players): command for players, command in rate.items()},
        rounds=3,
    )
    small, large = peak_megabytes(rate[900]), peak_megabytes(rate[9000])
    report("2,000 players against gacrux", times["2000"], times["gacrux"])
    report("The same with --json", times["json"], times["gacrux"])
    report("Time, 9,000 players against 900", times["9000"], times["900"])
    report("Memory, 9,000 players against 900", large, small, "MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
