"""What analysts ask of a long record: Glicko-2, a trial of K, a frame, a fit and a workbook."""

import sys
import tempfile
from pathlib import Path

from benchmarks.history_peers import GLICKO2
from benchmarks.made_up import swiss_trf
from benchmarks.made_up_games import write_csv
from benchmarks.measure import CHESSRATE, median_seconds, peak_megabytes, program, report

_FRAME = "import sys, pandas; games = pandas.read_csv(sys.argv[1]);"
_WINNERS = (
    "import evalica; W = evalica.Winner;"
    "winners = games['result'].map({'1-0': W.X, '0-1': W.Y, '1/2-1/2': W.Draw});"
)


def methods(file: Path) -> list[bool]:
    write_csv(file, 300_000, 2000)
    plain = [CHESSRATE, "history", str(file)]
    targets = {
        "Glicko-2 by month": (["--system", "glicko2"], 12),
        "Glicko-2 by game": (["--system", "glicko2", "--period", "game"], 18),
        "A trial of K": (["--compare-k"], 13),
    }
    commands = {name: [*plain, *options] for name, (options, _) in targets.items()}
    peers = {period: [*program(GLICKO2, file), period] for period in ("month", "game")}
    times = median_seconds(commands | peers | {"plain": plain}, rounds=3)
    verdicts = [
        report(name, times[name], times["plain"], at_most=most)
        for name, (_, most) in targets.items()
    ]
    return verdicts + [
        report(f"Against glicko2, by {by}", times[f"Glicko-2 by {by}"], times[by], at_most=1)
        for by in peers
    ]


def against_evalica(file: Path) -> list[bool]:
    write_csv(file, 100_000, 200)
    theirs = program(
        f"{_FRAME}{_WINNERS}evalica.bradley_terry(games.white, games.black, winners)", file
    )
    times = median_seconds({"ours": [CHESSRATE, "fit", str(file)], "theirs": theirs}, rounds=3)
    verdicts = [report("fit", times["ours"], times["theirs"], at_most=1)]
    write_csv(file, 1_000_000, 20_000)
    ours = program(f"{_FRAME}import chessrate; chessrate.history(games)", file)
    theirs = program(f"{_FRAME}{_WINNERS}evalica.elo(games.white, games.black, winners)", file)
    times = median_seconds({"ours": ours, "theirs": theirs}, rounds=3)
    return [
        *verdicts,
        report("A million games in a frame", times["ours"], times["theirs"], at_most=1),
    ]


def workbook(file: Path) -> bool:
    write_csv(file, 300_000, 190_000)
    plain = [CHESSRATE, "history", str(file)]
    written = peak_megabytes([*plain, "-o", str(file.with_suffix(".xlsx"))])
    return report("Memory for a workbook", written, peak_megabytes(plain), at_most=2, unit="MB")


def archives(file: Path) -> bool:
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
    return report("Memory for two million players", peak, 1500, at_most=1, unit="MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        games = Path(scratch, "games.csv")
        sys.exit(
            not all([*methods(games), *against_evalica(games), workbook(games), archives(games)])
        )
