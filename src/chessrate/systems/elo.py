"""Plain Elo: each game moves the rating by K x (score - expected score).

>>> rate(Player(1500), [Game(1600, 1)]).new_rating
1520
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import fsum
from typing import NamedTuple

from chessrate.model.game import UNRATED_OPPONENT, Game
from chessrate.model.numbers import round_half_up
from chessrate.model.results import Result, Step, counted_row, uncounted_row
from chessrate.model.words import figure, signed
from chessrate.systems.logistic import expected_score, performance

DEFAULT_K = 32
DEFAULT_START = 1500
K_TIERS = {"new": 32, "established": 24, "master": 16}


class Player(NamedTuple):
    rating: float
    k: float = DEFAULT_K
    floor: float | None = None


def rate(player: Player, games: Sequence[Game], *, explain: bool = False) -> Result:
    """Rate one event. Every game is rated from the rating before it, and the changes are added."""
    rows, opponents = [], []
    for game in games:
        if game.left_out or game.opponent is None:
            rows.append(uncounted_row(game, game.left_out or UNRATED_OPPONENT))
        else:
            chance = expected_score(player.rating, game.opponent)
            rows.append(counted_row(game, chance, player.k * (game.points - chance)))
            opponents.append(game.opponent)

    score = fsum(row.score for row in rows if row.counted)
    expected = fsum(row.expected or 0 for row in rows)
    change = player.k * (score - expected)
    notes = []
    if player.floor is not None and player.rating + change < player.floor:
        notes.append(
            f"The floor holds the rating at {figure(player.floor)}; "
            f"without it the change would be {signed(change)}."
        )
        change = player.floor - player.rating

    result = Result(
        system="elo",
        rating=player.rating,
        change=change,
        new_rating=round_half_up(player.rating + change),
        new_rating_exact=player.rating + change,
        k=player.k,
        score=score,
        expected=expected,
        performance=performance(opponents, score),
        games=tuple(rows),
        notes=tuple(notes),
    )
    return replace(result, steps=tuple(_working(player, result))) if explain else result


def _working(player: Player, result: Result) -> Iterator[Step]:
    rating, k = figure(player.rating), figure(player.k)
    for number, row in enumerate(result.games, start=1):
        if row.opponent is None or row.expected is None or row.change is None:
            continue
        yield Step(
            f"Game {number}",
            f"Expected 1 / (1 + 10^(({figure(row.opponent)} - {rating}) / 400)) = "
            f"{row.expected:.4f}. Change {k} x ({figure(row.score)} - {row.expected:.4f}) = "
            f"{signed(row.change, 2)}.",
            "Elo's formula: K x (score - expected score)",
        )
    earned = fsum(row.change or 0 for row in result.games)
    exact = player.rating + earned
    text = f"{rating} {'-' if earned < 0 else '+'} {abs(earned):.2f} = {exact:.2f}"
    if player.floor is not None and exact < player.floor:
        text += f", raised to the floor of {figure(player.floor)}"
    yield Step(
        "New rating",
        f"{text}, shown as {result.new_rating}.",
        "Rounded once, to a whole number, with halves going up",
    )
