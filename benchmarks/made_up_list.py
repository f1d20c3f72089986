"""Made-up rating lists, in the columns of FIDE's combined TXT download."""

import random
from collections.abc import Iterator

HEADER = (
    f"{'ID Number':15}{'Name':61}Fed Sex Tit  WTit {'OTit':15}FOA "
    "SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag"
)
_SYLLABLES = [a + b + c for a in "bcdfghjklmnprstvz" for b in "aeiou" for c in ("", "n", "r", "l")]

Rating = tuple[int, int] | None


def list_row(
    fide_id: int,
    name: str,
    *ratings: Rating,
    federation: str = "ENG",
    title: str = "",
    born: int = 1990,
    officials: str = "",
) -> str:
    """`ratings` are standard, rapid and blitz, each with its K."""
    lists = "".join(f"{each[0]:<6}0   {each[1]:<3}" if each else " " * 13 for each in ratings)
    titles = f"{title:10}{officials:15}    "
    return f"{fide_id:<15}{name:61}{federation} M   {titles}{lists:39}{born:<10}"


def many_rows(players: int) -> Iterator[str]:
    """As on the real list, most players are unrated, and given names repeat a great deal."""
    chance = random.Random(1)

    def word(syllables: int) -> str:
        return "".join(chance.choices(_SYLLABLES, k=syllables)).title()

    given = [word(2) for _ in range(20_000)]
    family = [word(3) for _ in range(500_000)]
    for index in range(players):
        ratings = [
            (chance.randint(1400, 2600), 20) if chance.random() < 0.27 else None for _ in "srb"
        ]
        name = f"{chance.choice(family)}, {given[int(20_000 * chance.random() ** 3)]}"
        yield list_row(100_000 + index * 7919 % 99_000_007, name, *ratings, born=1950 + index % 70)
