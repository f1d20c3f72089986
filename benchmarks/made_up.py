"""Made-up tournaments of any size, the same on every run."""

import random
from collections.abc import Sequence

FEDERATIONS = ("GER", "IND", "ESP", "FRA", "POL", "USA", "NED", "NOR")
_TITLES = ((2500, "GM"), (2400, "IM"), (2300, "FM"), (0, ""))


def swiss_trf(ratings: Sequence[int], rounds: int, seed: int = 1) -> str:
    """Players with like scores meet, and results follow the ratings."""
    chance = random.Random(seed)
    cells = [""] * len(ratings)
    points = [0.0] * len(ratings)
    met: list[set[int]] = [set() for _ in ratings]
    for _ in range(rounds):
        waiting = sorted(range(len(ratings)), key=lambda i: (points[i], chance.random()))
        while waiting:
            white = waiting.pop()
            black = next((i for i in reversed(waiting) if i not in met[white]), None)
            if black is None:
                cells[white] += "  0000 - Z"
                continue
            waiting.remove(black)
            expected = 1 / (1 + 10 ** ((ratings[black] - ratings[white]) / 400))
            luck = chance.random()
            halves = 2 if luck < expected - 0.12 else 1 if luck < expected + 0.12 else 0
            for own, other, colour, won in (
                (white, black, "w", halves),
                (black, white, "b", 2 - halves),
            ):
                cells[own] += f"  {other + 1:4} {colour} {'0=1'[won]}"
                points[own] += won / 2
                met[own].add(other)

    lines = ["012 Made-up Open", "022 Nowhere", "032 GER", "042 2026/03/14", "052 2026/03/24"]
    lines += ["102 Made-up Arbiter", "122 90+30"]
    for index, rating in enumerate(ratings):
        title = next(title for least, title in _TITLES if rating >= least)
        lines.append(
            f"001 {index + 1:4} m{title:>3} {f'Player, Number {index + 1}':33} {rating:4} "
            f"{chance.choice(FEDERATIONS)} {900_000_001 + index:11} 1990/01/01 "
            f"{points[index]:4.1f} {index + 1:4}{cells[index]}"
        )
    return "\n".join(lines) + "\n"


def spread_of_ratings(players: int, lowest: int = 1400, highest: int = 2700) -> list[int]:
    return [highest - (highest - lowest) * index // players for index in range(players)]
