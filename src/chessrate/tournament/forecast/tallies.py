"""What the simulations add up to. Players level on points share places and prizes."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, groupby
from random import Random
from typing import NamedTuple

from chessrate.model.prizes import Prize
from chessrate.systems.chances import unsettled
from chessrate.tournament.forecast.field import Field
from chessrate.tournament.forecast.simulation import Simulation
from chessrate.tournament.prize_sharing import Category


class Stakes(NamedTuple):
    places: int
    prizes: Sequence[Prize]
    categories: Sequence[frozenset[Category]]
    """Those that each player may win in."""


class Odds(NamedTuple):
    first: float
    top: float
    prize: float | None
    expected_points: float
    points_low: float
    points_high: float


def odds_in(
    field: Field, stakes: Stakes, runs: int, seed: int, forced: tuple[int, int] | None = None
) -> list[Odds]:
    chance, players = Random(seed), range(len(field.players))
    first, top, prize = ([0.0] * len(players) for _ in range(3))
    finals: list[dict[float, float]] = [{} for _ in players]
    lists = _prize_lists(stakes.prizes)
    for _ in range(runs):
        run = Simulation(field, chance, forced)
        run.play()
        points, weight = run.points, run.weight
        for own, final in zip(finals, points, strict=True):
            own[final] = own.get(final, 0) + weight
        order = sorted(players, key=points.__getitem__, reverse=True)
        groups = [list(level) for _, level in groupby(order, key=points.__getitem__)]
        for tally, places in (first, 1), (top, stakes.places):
            for group in groups[:places]:
                for player in group if places > 0 else ():
                    tally[player] += weight * min(places / len(group), 1)
                places -= len(group)
        for player in {each for own in lists for each in _winners(groups, own, stakes.categories)}:
            prize[player] += weight
    total = sum(finals[0].values())
    odds = [
        Odds(
            first[p] / total,
            top[p] / total,
            prize[p] / total if lists else None,
            *_spread(finals[p]),
        )
        for p in players
    ]
    return _settled(odds, field, stakes, forced) if field.fixtures or field.byes else odds


def _prize_lists(prizes: Sequence[Prize]) -> list[list[Category]]:
    """The cash, with the most valuable first, and the trophies. A player takes one of each."""
    cash = sorted((p for p in prizes if p.amount), key=lambda prize: -prize.amount)
    trophies = [prize for prize in prizes if prize.has_trophy]
    return [[prize.category_key for prize in own] for own in (cash, trophies) if own]


def _winners(
    groups: Sequence[Sequence[int]],
    prizes: Sequence[Category],
    categories: Sequence[frozenset[Category]],
) -> list[int]:
    left, winners = list(prizes), []
    for group in groups:
        if not left:
            break
        pool = set()
        for player in group:
            if (
                won := next((each for each in left if each in categories[player]), None)
            ) is not None:
                left.remove(won)
                pool.add(won)
        winners += [player for player in group if not pool.isdisjoint(categories[player])]
    return winners


def _spread(finals: Mapping[float, float]) -> tuple[float, float, float]:
    """The mean, and the 10th and 90th percentiles."""
    scores = sorted(finals)
    so_far = list(accumulate(finals[score] for score in scores))
    low, high = (round(scores[bisect_left(so_far, share * so_far[-1])], 2) for share in (0.1, 0.9))
    return sum(score * finals[score] for score in scores) / so_far[-1], low, high


def _settled(
    odds: Sequence[Odds], field: Field, stakes: Stakes, forced: tuple[int, int] | None
) -> list[Odds]:
    """A chance is 0 or 1 only if the best and the worst that each can still do show it."""
    least, most = _score_limits(field, forced)
    lows, highs = sorted(least), sorted(most)
    sizes = Counter((prize.category_key, prize.place) for prize in stakes.prizes)
    rivals = {
        key: sorted(high for high, own in zip(most, stakes.categories, strict=True) if key in own)
        for key, _ in sizes
    }
    longest = max(map(len, _prize_lists(stakes.prizes)), default=0)
    in_all = frozenset(rivals)
    ahead = sorted(low for low, own in zip(least, stakes.categories, strict=True) if own == in_all)

    def at_worst(player: int, highs: Sequence[float]) -> int:
        return len(highs) - bisect_left(highs, least[player])

    def at_best(player: int, lows: Sequence[float]) -> int:
        return len(lows) - bisect_right(lows, most[player]) + 1

    def of_place(player: int, places: int, chance: float) -> float:
        if at_best(player, lows) > places:
            return 0.0
        return 1.0 if at_worst(player, highs) <= places else unsettled(chance)

    def of_prize(player: int, chance: float) -> float:
        own = stakes.categories[player]
        if not own or at_best(player, ahead) > longest:
            return 0.0
        is_sure = any(
            all((key, place + 1) in sizes for place in range(at_worst(player, rivals[key])))
            for key in own
        )
        return 1.0 if is_sure else unsettled(chance)

    return [
        own._replace(
            first=of_place(player, 1, own.first),
            top=of_place(player, stakes.places, own.top),
            prize=None if own.prize is None else of_prize(player, own.prize),
        )
        for player, own in enumerate(odds)
    ]


def _score_limits(field: Field, forced: tuple[int, int] | None) -> tuple[list[float], list[float]]:
    """Someone who has only stayed away may yet come back."""
    scoring = field.scoring
    games = Counter(player for fixture in field.fixtures for player in fixture[:2])
    least, most = list(field.points), list(field.points)
    for player, entry in enumerate(field.players):
        best = 0 if entry.withdrawn else max(scoring.win, scoring.pairing_bye)
        most[player] += scoring.win * games[player] + sum(b.get(player, best) for b in field.byes)
        least[player] += sum(byes.get(player, 0) for byes in field.byes)
    if forced and games[forced[0]]:
        player, result = forced
        other = next(sum(each[:2]) - player for each in field.fixtures if player in each[:2])
        for side, worth in (player, scoring[result]), (other, scoring[2 - result]):
            least[side] += worth
            most[side] += worth - scoring.win
    return least, most
