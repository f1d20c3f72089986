"""What analysts ask of a long record: Glicko-2, a trial of K, a frame, a fit and a workbook."""

import tempfile
from pathlib import Path

from benchmarks.history_peers import GLICKO2
from benchmarks.made_up import swiss_trf
from benchmarks.made_up_games import write_csv
from benchmarks.measure import CHESSRATE, median_seconds, peak_megabytes, program, report

FRAME = "import sys, pandas; games = pandas.read_csv(sys.argv[1]);"
WINNERS = (
    "import evalica; W = evalica.Winner;"
    "winners = games['result'].map({'1-0': W.X, '0-1': W.Y, '1/2-1/2': W.Draw});"
)


def methods(file: Path) -> None:
    write_csv(file, 300_000, 2000)
    plain = [CHESSRATE, "history", str(file)]
    options = {
        "Glicko-2 by month": ["--system", "glicko2"],
        "Glicko-2 by game": ["--system", "glicko2", "--period", "game"],
        "A trial of K": ["--compare-k"],
    }
    commands = {name: [*plain, *more] for name, more in options.items()}
    peers = {period: [*program(GLICKO2, file), period] for period in ("month", "game")}
    times = median_seconds(commands | peers | {"plain": plain}, rounds=3)
    for name in commands:
        report(name, times[name], times["plain"])
    for by in peers:
        report(f"Against glicko2, by {by}", times[f"Glicko-2 by {by}"], times[by])


def against_evalica(file: Path) -> None:
    write_csv(file, 1_000_000, 20_000)
    ours = program(f"{FRAME}import chessrate; chessrate.history(games)", file)
    theirs = program(f"{FRAME}{WINNERS}evalica.elo(games.white, games.black, winners)", file)
    times = median_seconds({"ours": ours, "theirs": theirs}, rounds=3)
    report("A million games in a frame", times["ours"], times["theirs"])


def workbook(file: Path) -> None:
    write_csv(file, 300_000, 190_000)
    plain = [CHESSRATE, "history", str(file)]
    written = peak_megabytes([*plain, "-o", str(file.with_suffix(".xlsx"))])
    report("Memory for a workbook", written, peak_megabytes(plain), "MB")


def archives(file: Path) -> None:
    with file.open("w") as games:
        games.write("date,white,black,result\n")
        for game in range(1_000_000):
            games.write(f"2026-01-{1 + game // 40_000:02},user_{game}a,user_{game}b,1-0\n")
    peak = peak_megabytes([CHESSRATE, "history", str(file)])
    folder = file.with_name("tournaments")
    folder.mkdir()
    for number in range(20_000):
        (folder / f"{number}.trf").write_text(f"022 Town {number}\n{swiss_trf([2000] * 6, 3)}")
    print(f"20,000 tournaments: {peak_megabytes([CHESSRATE, 'history', str(folder)]):.0f} MB")
    print(f"Two million players: {peak:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        games = Path(scratch, "games.csv")
        for measure in (methods, against_evalica, workbook, archives):
            measure(games)
