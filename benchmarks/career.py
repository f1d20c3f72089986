"""A long career against the one-game command, and against a career a tenth as long."""

import random
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from benchmarks.measure import CHESSRATE, median_seconds, report, within


def made_up_log(games: int) -> str:
    """Over 20 years, in events of five games."""
    chance, rows = random.Random(1), ["date,event,opponent,opponent_rating,colour,result"]
    for game in range(games):
        day = date(2006, 1, 1) + timedelta(game // 5 * 7300 * 5 // games + game % 5 // 2)
        opponent = f"Player {chance.randrange(5000)},{chance.randint(1700, 2100)}"
        result = chance.choice(["1", "0.5", "0"])
        rows.append(f"{day},Event {game // 5},{opponent},{'WB'[game % 2]},{result}")
    return "\n".join(rows) + "\n"


def main() -> bool:
    verdicts = []
    with tempfile.TemporaryDirectory() as folder:
        for games in (2000, 20_000):
            Path(folder, f"{games}.csv").write_text(made_up_log(games))
        for system in ("fide", "uschess", "elo"):
            career = [CHESSRATE, "career", "--system", system, "--rating", "1900"]
            commands = {name: [*career, f"{folder}/{name}.csv"] for name in ("2000", "20000")}
            times = median_seconds(commands | {"one": [CHESSRATE, system, "1600", "W1700"]}, 21)
            verdicts.append(within(5, f"{system}, 2,000 games", times["2000"], times["one"]))
            report(f"{system}, 20,000 games", times["20000"], times["2000"])
    return all(verdicts)


if __name__ == "__main__":
    sys.exit(not main())
