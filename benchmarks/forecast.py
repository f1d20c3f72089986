"""2,000 simulations of a Swiss from half-way, against `standings` of the same file."""

import tempfile
from pathlib import Path

from benchmarks.made_up import spread_of_ratings, swiss_trf
from benchmarks.measure import CHESSRATE, median_seconds, within


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (Path(folder, f"{size}.trf") for size in (60, 300))
        for path in small, large:
            path.write_text(swiss_trf(spread_of_ratings(int(path.stem)), 4))
        commands = {
            "standings": [CHESSRATE, "standings", str(small)],
            "small": [CHESSRATE, "forecast", str(small), "--rounds", "9"],
            "large": [CHESSRATE, "forecast", str(large), "--rounds", "9"],
        }
        times = median_seconds(commands, 5)
    within(4, "60 players: forecast against standings", times["small"], times["standings"])
    within(12, "300 players against 60", times["large"], times["small"])


if __name__ == "__main__":
    main()
