"""Pairing a round of 200 players, against a script that calls gacrux and nothing else."""

import random
import sys
import tempfile
from pathlib import Path

import chessrate
from benchmarks.measure import CHESSRATE, median_seconds, report

_BARE = """
import sys
from gacrux import pairingdutch, trf2json
reader = trf2json.trf2json()
reader.parse_file(open(sys.argv[1]).read(), 0)
options = {"experimental": [], "verbose": 0}
engine = pairingdutch.pairing_dutch(reader.get_tournament(1), int(sys.argv[2]), options)
boards = [pair for bracket in engine.compute_pairing(False) for pair in bracket["pairs"]]
assert len(boards) == 100
print(boards)
"""
# Each run must find the round unpaired. The copy is timed on both sides.
_ON_A_COPY = 'cp "$0" "$0.trf" && exec "$@"'


def main() -> None:
    chance = random.Random(1)
    entries = [{"name": f"Player {n}", "rating": chance.randint(1400, 2500)} for n in range(200)]
    state = chessrate.tournament_new(entries, rounds=9, first_colour="white")
    with tempfile.TemporaryDirectory() as folder:
        for number in range(1, 10):
            if number in (1, 3, 6, 9):
                path = Path(folder, f"round-{number}")
                path.write_bytes(state.text.encode())
                start = ["sh", "-c", _ON_A_COPY, str(path)]
                commands = {
                    "ours": [*start, CHESSRATE, "tournament", "pair", f"{path}.trf"],
                    "bare": [*start, sys.executable, "-c", _BARE, f"{path}.trf", str(number)],
                }
                times = median_seconds(commands, 7)
                report(f"round {number}", times["ours"], times["bare"])
            state = chessrate.tournament_pair(state)
            results = chance.choices(["1-0", "1/2-1/2", "0-1"], k=len(state.boards))
            state = chessrate.tournament_result(
                state, [f"{n}={result}" for n, result in enumerate(results, start=1)]
            )


if __name__ == "__main__":
    main()
