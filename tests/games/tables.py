"""Made-up games, and the many ways in which people write them down."""

import csv
import io
import random
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

SPELLINGS = [
    ["Ada Alder", "Alder, Ada", "ADA  ALDER", "Alder,Ada"],
    ["Jörg Müller", "Müller, Jörg", "Jorg Muller", "Mueller, Joerg"],
    ["Šárka Žofka", "Zofka, Sarka"],
    ["Jean-Luc Pin", "Pin, Jean Luc"],
    ["Martin, Thomas"],
    ["Thomas, Martin"],
]
NAMESAKES = {6: 9_000_001, 7: 9_000_002}
"""Both are called Sam Spruce."""


class Game(NamedTuple):
    day: date
    white: int
    black: int
    score: float
    mark: str
    """Empty for a game that counts."""


def random_games(chance: random.Random, people: int) -> list[Game]:
    """Everyone's first two games count, so each is in every answer."""
    pairs = [(each, (each + 1) % people) for each in range(people)]
    marks = [""] * people + chance.choices(["", "", "", "forfeit", "unrated"], k=12)
    pairs += [tuple(chance.sample(range(people), 2)) for _ in range(12)]
    return [
        Game(date(2025, 3, 13) + timedelta(at), *pair, chance.choice((0, 0.5, 1)), mark)
        for at, (pair, mark) in enumerate(zip(pairs, marks, strict=True))
    ]


def true_records(games: list[Game]) -> list[tuple[int, float]]:
    """Everyone's games and score, in no order of players."""
    played, scored = Counter(), Counter()
    for game in games:
        if not game.mark:
            played.update((game.white, game.black))
            scored.update({game.white: game.score, game.black: 1 - game.score})
    return sorted((played[each], scored[each]) for each in played)


def written(chance: random.Random, games: list[Game], *, has_ids: bool) -> bytes:
    form = chance.choice(["colours", "player", "both sides", "league"])
    dated = chance.choice([_iso, _european, _american, _timestamp])
    in_notes = chance.random() < 0.5
    met = Counter()

    def name(player):
        met[player] += 1
        if player in NAMESAKES:
            return "Sam Spruce"
        # Only the spelling with an umlaut shows that the two without are one.
        return chance.choice(SPELLINGS[player][: met[player]])

    def row(game, is_white):
        own, other = (game.white, game.black)[:: 1 if is_white else -1]
        result = {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}[game.score]
        first, second = name(own), name(other)
        if form == "colours":
            sides = {"White": first, "Black": second}
        elif form == "league":
            sides = {"Home": "North", "Home player": first, "Away": "South", "Away player": second}
        else:
            sides = {"Player": first, "Opponent": second, "Colour": "W" if is_white else "B"}
        marks = (
            {"Notes": {"": "sharp", "forfeit": "won by default", "unrated": "not rated"}[game.mark]}
            if in_notes
            else {"Forfeit": game.mark == "forfeit", "Rated": game.mark != "unrated"}
        )
        ids = {"id1": NAMESAKES.get(own), "id2": NAMESAKES.get(other)} if has_ids else {}
        ratings = {"rating1": 1500, "rating2": 1500}
        return {"Date": dated(game.day), **sides, "Result": result, **marks, **ids, **ratings}

    sides = {"player": lambda: [chance.random() < 0.5], "both sides": lambda: [True, False]}
    rows = [row(game, each) for game in games for each in sides.get(form, lambda: [True])()]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=chance.choice(",;\t"))
    writer.writeheader()
    writer.writerows(rows[:: chance.choice((1, -1))])
    return text.getvalue().encode()


def _iso(day):
    return day.isoformat()


def _european(day):
    return f"{day:%d.%m.%Y}"


def _american(day):
    return f"{day:%m/%d/%Y}"


def _timestamp(day):
    return int(datetime(day.year, day.month, day.day, 19, tzinfo=UTC).timestamp())
