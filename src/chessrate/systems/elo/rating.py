"""One event under plain Elo, and the settings of a league."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import fsum, log
from typing import NamedTuple

from chessrate.model.game import UNRATED_OPPONENT, Game
from chessrate.model.notes import assumption
from chessrate.model.numbers import round_half_up
from chessrate.model.results import Result, Step, counted_row, uncounted_row
from chessrate.model.words import figure, signed
from chessrate.systems.logistic import expected_score, performance

DEFAULT_K = 32
DEFAULT_START = 1500
K_TIERS = {"new": 32, "established": 24, "master": 16}


class Entrant(NamedTuple):
    rating: float
    k: float = DEFAULT_K
    floor: float | None = None


def rate(player: Entrant, games: Sequence[Game], *, explain: bool = False) -> Result:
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
        text = (
            f"The floor holds the rating at {figure(player.floor)}; "
            f"without it the change would be {signed(change)}."
        )
        notes.append(assumption("floor-holds", text))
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
        messages=tuple(notes),
    )
    return replace(result, steps=tuple(_working(player, result))) if explain else result


def _working(player: Entrant, result: Result) -> Iterator[Step]:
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


class League(NamedTuple):
    """Elo over a long record: K by tiers, and FiveThirtyEight's margin and regression."""

    k: float = DEFAULT_K
    start: float = DEFAULT_START
    k_new: float | None = None
    new_games: int = 30
    k_top: float | None = None
    top_rating: float = 2400
    floor: float | None = None
    advantage: float = 0
    margin: bool = False
    regress: float = 0
    regress_to: float = DEFAULT_START

    def k_for(self, rating: float, games: int) -> float:
        if self.k_new and games < self.new_games:
            return self.k_new
        return self.k_top if self.k_top and rating >= self.top_rating else self.k

    def regressed(self, rating: float) -> float:
        """At a player's first game of a new season."""
        return rating + self.regress * (self.regress_to - rating)

    def held(self, before: float, after: float) -> float:
        """The floor stops a fall. It does not lift a player who came in below it."""
        return after if self.floor is None else max(after, min(before, self.floor))


def margin_multiplier(margin: float, score: float, lead: float) -> float:
    """Wide wins count for more, but less so for the favourite. `lead` includes any advantage."""
    size = log(max(margin, 1) + 1) * 2.2
    if score == 0.5:
        return size
    # The formula has a pole where the underdog wins from 2200 points behind.
    return size / max(0.2, 2.2 + 0.001 * (lead if score else -lead))
