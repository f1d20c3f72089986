"""Which players can be put on one scale."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from chessrate.replay.fitting.meetings import Rows

Links = Sequence["array[int]"]


class Points(NamedTuple):
    """For each player: whom they took points from, and whom they gave points to."""

    taken: Links
    given: Links


def points_between(rows: Rows, players: int, anchors: Sequence[int]) -> Points:
    """Anchors are on one scale, as if they had drawn with each other."""
    taken, given = ([array("i") for _ in range(players)] for _ in range(2))
    results = zip(rows.first, rows.second, rows.games, rows.score, strict=True)
    for each in (results, ((a, b, 1.0, 0.5) for a, b in pairwise(anchors))):
        for first, second, games, score in each:
            if score > 0:
                taken[first].append(second)
                given[second].append(first)
            if score < games:
                taken[second].append(first)
                given[first].append(second)
    return Points(taken, given)


def perfect_scorers(points: Points, players: Sequence[int]) -> list[int]:
    """Those who won or lost everything, and then those who did among the rest, and so on."""
    takes, gives = ([len(own) for own in links] for links in points)
    waiting = [*(p for p in players if not gives[p]), *(p for p in players if not takes[p])]
    aside = set(waiting)
    for player in waiting:
        for links, counts in (points.taken, gives), (points.given, takes):
            for other in links[player]:
                counts[other] -= 1
                if not counts[other] and other not in aside:
                    aside.add(other)
                    waiting.append(other)
    return waiting


def groups(points: Points, players: Sequence[int], aside: Sequence[int]) -> list[list[int]]:
    """In each, points have gone both ways between any two parts. The largest is first."""
    seen = set(aside)
    order = [each for p in players if p not in seen for each in _reached(p, points.taken, seen)]
    seen = set(aside)
    found = [sorted(_reached(p, points.given, seen)) for p in reversed(order) if p not in seen]
    return sorted(found, key=len, reverse=True)


def _reached(start: int, links: Links, seen: set[int]) -> Iterator[int]:
    """Depth first, with each player after all whom they lead to."""
    seen.add(start)
    path = [(start, iter(links[start]))]
    while path:
        for other in path[-1][1]:
            if other not in seen:
                seen.add(other)
                path.append((other, iter(links[other])))
                break
        else:
            yield path.pop()[0]
