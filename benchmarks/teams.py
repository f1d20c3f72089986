"""The table of a 200-team, 11-round event, against `rate` of the same file and against 20 teams."""

import random
import tempfile
from pathlib import Path

from benchmarks.measure import CHESSRATE, median_seconds, within

_ROUNDS, _BOARDS = 11, 4


def team_event(teams: int) -> str:
    """Made up. Each round turns the circle of teams by one, so that nobody meets twice."""
    chance = random.Random(1)
    lines = ["date,round,board,white,black,result,white_rating,black_rating,white_team,black_team"]
    others = list(range(1, teams))
    for number in range(1, _ROUNDS + 1):
        circle = [0, *others[number:], *others[:number]]
        for at in range(teams // 2):
            for board in range(1, _BOARDS + 1):
                white, black = (circle[at], circle[-1 - at])[:: 1 if board % 2 else -1]
                result = chance.choice(["1-0", "1/2-1/2", "0-1"])
                lines.append(
                    f"2026-05-{number:02},{number},{board},Player {white}x{board},"
                    f"Player {black}x{board},{result},{2400 - white},{2400 - black},"
                    f"Team {white},Team {black}"
                )
    return "\n".join([*lines, ""])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        large, small = (Path(folder, f"{teams}.csv") for teams in (200, 20))
        large.write_text(team_event(200))
        small.write_text(team_event(20))
        commands = {
            "table": [CHESSRATE, "standings", str(large)],
            "rate": [CHESSRATE, "rate", str(large), "--system", "fide"],
            "small": [CHESSRATE, "standings", str(small)],
        }
        times = median_seconds(commands, 5)
    within(3, "200 teams: standings against rate", times["table"], times["rate"])
    within(12, "200 teams against 20", times["table"], times["small"])


if __name__ == "__main__":
    main()
