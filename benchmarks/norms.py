"""What looking for norms adds to rating a 500-player, 11-round event."""

import tempfile
from pathlib import Path

from benchmarks.made_up import spread_of_ratings, swiss_trf
from benchmarks.measure import CHESSRATE, median_seconds, report


def main(folder: Path) -> None:
    # A strong field, so that many players have to be searched.
    file = folder / "open.trf"
    file.write_text(swiss_trf(spread_of_ratings(500, 1900, 2700), rounds=11))
    plain = [CHESSRATE, "rate", str(file)]
    times = median_seconds({"plain": plain, "norms": [*plain, "--norms"]}, rounds=10)
    report("With --norms against without", times["norms"], times["plain"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
