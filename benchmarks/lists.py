"""Importing and searching a list of 1.9 million players."""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks.made_up_list import HEADER, many_rows
from benchmarks.measure import CHESSRATE, median_seconds, peak_megabytes, report

PLAYERS = 1_900_000
BARE_LOOP = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[2])
database.execute("CREATE TABLE players (id, name, fed, sex, title, born, s, sk, r, rk, b, bk)")
lines = open(sys.argv[1])
next(lines)
rows = (
    (int(x[:15]), x[15:76].strip(), x[76:79], x[80], x[84:89].strip(), x[152:156], x[113:117],
     x[123:125], x[126:130], x[136:138], x[139:143], x[149:151])
    for x in lines
)
database.executemany("INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
database.commit()
os.remove(sys.argv[2])
"""


def main(folder: Path) -> None:
    os.environ["CHESSRATE_HOME"] = str(folder)
    source = folder / "players_list_foa.txt"
    with source.open("w", newline="\r\n") as file:
        print(HEADER, file=file)
        for row in many_rows(PLAYERS):
            print(row, file=file)
    importing = [CHESSRATE, "players", "import", str(source)]
    bare = [sys.executable, "-c", BARE_LOOP, str(source), str(folder / "bare.sqlite")]
    times = median_seconds({"ours": importing, "bare": bare}, rounds=3)
    report("Import against a bare loop", times["ours"], times["bare"])
    print(f"Import's memory: {peak_megabytes(importing):.0f} MB")

    family, given = row[15:76].replace(",", "").split()
    queries = {"ID": row[:15].strip(), "name": f"{given} {family}", "first letters": family[:3]}
    commands = {label: [CHESSRATE, "players", "find", query] for label, query in queries.items()}
    times = median_seconds(commands | {"version": [CHESSRATE, "--version"]}, rounds=20)
    for name in queries:
        report(f"Search by {name}", times[name], times["version"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
