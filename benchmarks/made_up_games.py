"""Long made-up records of games."""

import random
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

_START = datetime(2020, 1, 1)
_OPTIONAL = ("WhiteTitle", "BlackTitle", "Variation", "Annotator")


def _games(games: int, players: int, reach: int = 0) -> Iterator[tuple[int, str, str, str]]:
    chance = random.Random(1)
    names = [f"Player {index}" for index in range(players)]
    strengths = [chance.gauss(1500, 200) for _ in names]
    if reach:
        strengths.sort()
    for game in range(games):
        a = int(players * chance.random())
        step = 1 + int((reach or players - 1) * chance.random())
        b = a - step if reach and a + step >= players else (a + step) % players
        luck = 1 / (1 + 10 ** ((strengths[b] - strengths[a]) / 400)) - chance.random()
        yield game, names[a], names[b], "1-0" if luck > 0.1 else "1/2-1/2" if luck > -0.1 else "0-1"


def write_csv(path: Path, games: int, players: int, reach: int = 0) -> None:
    """With `reach`, players meet only those within so many places of them."""
    days = [f"{_START + timedelta(days=day):%Y-%m-%d}" for day in range(1000)]
    with path.open("w") as file:
        file.write("date,white,black,result\n")
        for game, white, black, result in _games(games, players, reach):
            file.write(f"{days[game * 1000 // games]},{white},{black},{result}\n")


def write_pgn(path: Path, games: int, players: int, *, clocks: bool, titles: bool = False) -> None:
    """In the shape of a Lichess export: 16 tags and 70 moves, each perhaps with a clock reading.

    With `titles`, some tags come and go from game to game, as they do in The Week in Chess.
    """
    move = (
        "{0}. Nf3 {{ [%clk 0:02:58] }} {0}... Nf6 {{ [%clk 0:02:57] }}"
        if clocks
        else "{0}. Nf3 Nf6"
    )
    moves = " ".join(map(move.format, range(1, 36)))
    with path.open("w") as file:
        for game, white, black, result in _games(games, players):
            when = _START + timedelta(seconds=7 * game)
            tags = {"Event": "Made-up game", "Site": f"Board {game}", "Date": f"{when:%Y.%m.%d}"}
            tags |= {"Round": "-", "White": white, "Black": black, "Result": result}
            tags |= {"UTCDate": f"{when:%Y.%m.%d}", "UTCTime": f"{when:%H:%M:%S}"}
            tags |= {"WhiteElo": "1500", "BlackElo": "1500", "WhiteRatingDiff": "+5", "ECO": "A04"}
            tags |= {
                "Opening": "Zukertort Opening",
                "TimeControl": "180+0",
                "Termination": "Normal",
            }
            tags |= {tag: "FM" for bit, tag in enumerate(_OPTIONAL) if titles and game >> bit & 1}
            file.writelines(f'[{name} "{value}"]\n' for name, value in tags.items())
            file.write(f"\n{moves} {result}\n\n")
