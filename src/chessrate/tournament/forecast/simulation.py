"""Playing the rest of an event once. Its pairings are rough, and are never shown."""

import math
from collections.abc import Sequence
from random import Random

from chessrate.systems.chances import for_white
from chessrate.tournament.forecast.field import Field


class Simulation:
    """`forced` is a player, and which of win, draw and loss their next game is made to be."""

    def __init__(self, field: Field, chance: Random, forced: tuple[int, int] | None = None) -> None:
        self._field, self._random = field, chance.random
        self._ratings = [each.rating for each in field.strengths]
        # A strength lasts the whole event.
        self._strengths = [chance.gauss(s.mean, math.sqrt(s.variance)) for s in field.strengths]
        self._scale, self._draws = field.speed.scale, field.speed.draws
        self._worths = field.scoring[:3]
        self._forced_player, self._forced_result = forced or (-1, 0)
        self.points = list(field.points)
        self.weight = 1.0
        """How likely the forced result was, with the strengths that were drawn."""

    def play(self) -> None:
        field, points = self._field, self.points
        staying = set(field.staying)
        for white, black, has_colours in field.fixtures:
            if not field.byes and not staying.issuperset((white, black)):
                for player in staying.intersection((white, black)):
                    points[player] += field.scoring.win
            elif has_colours or self._random() < 0.5:
                self._game(white, black)
            else:
                self._game(black, white)
        if field.byes:
            self._swiss_rounds()

    def _swiss_rounds(self) -> None:
        field, points = self._field, self.points
        met, colours = list(map(set, field.met)), list(field.colours)
        had_free_point = list(field.had_free_point)
        for byes in field.byes:
            present = [player for player in field.staying if player not in byes]
            present.sort(key=points.__getitem__, reverse=True)
            for player, worth in byes.items():
                points[player] += worth
            if len(present) % 2:
                lowest = [player for player in present if not had_free_point[player]] or present
                present.remove(odd := lowest[-1])
                points[odd] += field.scoring.pairing_bye
                had_free_point[odd] = True
            for first, second in _pairs(present, points, met):
                white, black = (
                    (second, first) if colours[second] < colours[first] else (first, second)
                )
                met[white].add(black)
                met[black].add(white)
                colours[white] += 1
                colours[black] -= 1
                self._game(white, black)

    def _game(self, white: int, black: int) -> None:
        rating = (self._ratings[white] + self._ratings[black]) / 2.0
        lead = self._strengths[white] - self._strengths[black]
        chances = for_white(rating, lead, self._scale, self._draws)
        luck = self._random()
        result = 0 if luck < chances[0] else 1 if luck < chances[0] + chances[1] else 2
        if self._forced_player == white or self._forced_player == black:
            result = (
                self._forced_result if self._forced_player == white else 2 - self._forced_result
            )
            self.weight, self._forced_player = chances[result], -1
        self.points[white] += self._worths[result]
        self.points[black] += self._worths[2 - result]


def _pairs(
    players: Sequence[int], points: Sequence[float], met: Sequence[set[int]]
) -> list[tuple[int, int]]:
    """Down the score groups, with the top half against the bottom half. `players` are in order."""
    groups: dict[float, list[int]] = {}
    for player in players:
        groups.setdefault(points[player], []).append(player)
    pairs: list[tuple[int, int]] = []
    waiting: list[int] = []
    for group in groups.values():
        waiting = _choose(waiting, group, met, pairs)
        lower = group[len(group) // 2 :]
        waiting += _choose(group[: len(group) // 2], lower, met, pairs) + lower
    while waiting:
        if _choose([first := waiting.pop(0)], waiting, met, pairs):
            pairs.append((first, waiting.pop(0)))
    return pairs


def _choose(
    choosers: list[int], others: list[int], met: Sequence[set[int]], pairs: list[tuple[int, int]]
) -> list[int]:
    """Each takes the first of `others` whom they have not met. Gives those who found nobody."""
    left = []
    for player in choosers:
        own = met[player]
        for other in others:
            if other not in own:
                others.remove(other)
                pairs.append((player, other))
                break
        else:
            left.append(player)
    return left
