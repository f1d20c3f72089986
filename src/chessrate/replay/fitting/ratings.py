"""One group's ratings, and White's advantage in it."""

from array import array
from collections.abc import Mapping, Sequence
from itertools import compress, repeat
from math import log
from operator import sub

from chessrate.model.errors import InputError
from chessrate.replay.fitting.meetings import Rows, totals
from chessrate.replay.fitting.newton import Games, solve

POINTS_PER_UNIT = 400 / log(10)
_MOST_STEPS = 2000
# From the ratings, a finite advantage is found in a few steps.
_MOST_STEPS_FOR_ADVANTAGE = 30


def fitted(rows: Rows, players: int, anchors: Mapping[int, float], mean: float) -> list[float]:
    """With no anchors, they have that mean."""
    centre = sum(anchors.values()) / len(anchors) if anchors else 0.0
    start = [anchors.get(player, centre) - centre for player in range(players)]
    games = Games(rows.first, rows.second, rows.games, array("d", [0.0]) * len(rows.games))
    found = _solved(games, rows, start, anchors, None, _MOST_STEPS)
    if found is None:
        raise InputError("The ratings do not settle, because the results are too lopsided.")
    shift = centre if anchors else mean - sum(found[:players]) / players
    return [anchors.get(player, found[player] + shift) for player in range(players)]


def white_advantage(
    rows: Rows, ratings: Sequence[float], anchors: Mapping[int, float]
) -> float | None:
    """Fitted with the ratings, since White's bare score misleads if the colours were uneven."""
    score = sum(rows.white_score)
    if not 0 < score < sum(rows.whites) + sum(rows.blacks):
        return None
    unknown = array("d", map(sub, map(sub, rows.games, rows.whites), rows.blacks))
    games = Games(array("i"), array("i"), array("d"), array("d"))
    for colour, counts in (1.0, rows.whites), (-1.0, rows.blacks), (0.0, unknown):
        games.first.extend(compress(rows.first, counts))
        games.second.extend(compress(rows.second, counts))
        games.games.extend(compress(counts, counts))
        games.colour.extend(repeat(colour, len(games.games) - len(games.colour)))
    if not _tells_colour_from_strength(games, len(ratings)):
        return None
    found = _solved(games, rows, ratings, anchors, score, _MOST_STEPS_FOR_ADVANTAGE)
    return None if found is None else found[-1]


def _solved(
    games: Games,
    rows: Rows,
    start: Sequence[float],
    anchors: Mapping[int, float],
    white_score: float | None,
    most_steps: int,
) -> list[float] | None:
    """The ratings, and last the advantage. With no anchor, the busiest player is held still."""
    played, scored = totals(rows, len(start))
    held = anchors.keys() or {played.index(max(played))}
    is_free = [*(player not in held for player in range(len(start))), white_score is not None]
    scored.append(white_score or 0.0)
    strengths = array("d", [*(rating / POINTS_PER_UNIT for rating in start), 0.0])
    found = solve(games, scored, strengths, array("d", is_free), most_steps)
    return None if found is None else [POINTS_PER_UNIT * strength for strength in found]


def _tells_colour_from_strength(games: Games, players: int) -> bool:
    """Not if the players fit on a ladder on which White is always one rung above Black."""
    leaders, rungs = list(range(players)), [0.0] * players

    def placed(player: int) -> tuple[int, float]:
        rung = 0.0
        while leaders[player] != player:
            # Each is hung from its leader's leader, which keeps the paths short.
            above = leaders[player]
            rungs[player] += rungs[above]
            leaders[player] = leaders[above]
            rung, player = rung + rungs[player], leaders[player]
        return player, rung

    for first, second, colour in zip(games.first, games.second, games.colour, strict=True):
        (ours, our_rung), (theirs, their_rung) = placed(first), placed(second)
        if ours != theirs:
            leaders[ours], rungs[ours] = theirs, their_rung + colour - our_rung
        elif our_rung - their_rung != colour:
            return True
    return False
