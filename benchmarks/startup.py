"""One game answered, as a whole process, against the start-up of a bare interpreter."""

import sys

from benchmarks.measure import CHESSRATE, median_seconds, within

SYSTEMS = ("elo", "fide", "uschess")


def main() -> bool:
    commands = {"bare": [sys.executable, "-c", "pass"]}
    for system in SYSTEMS:
        commands[f"{system} table"] = [CHESSRATE, system, "1600", "W1700"]
        commands[f"{system} --json"] = [CHESSRATE, system, "1600", "W1700", "--json"]
    times = median_seconds(commands, rounds=30)
    bare = times.pop("bare")
    verdicts = [within(7, name, seconds, bare) for name, seconds in times.items()]
    return all(verdicts)


if __name__ == "__main__":
    sys.exit(not main())
