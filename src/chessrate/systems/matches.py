"""A long match between two players, whose difference Elo's formula does not measure."""

from collections.abc import Iterator, Sequence

from chessrate.model.game import Game
from chessrate.model.notes import Note, warning
from chessrate.systems.match_statistics import Meetings, match_figures

LONG_MATCH = 100
"""Games between one pair."""


def meetings_of(scores: Sequence[float]) -> Meetings:
    return Meetings(len(scores), sum(scores), sum([score * score for score in scores]))


def long_matches(games: Sequence[Game]) -> Iterator[tuple[Game, Meetings]]:
    """Among one player's finished games, each with its first game."""
    by_opponent: dict[object, list[Game]] = {}
    for game in games:
        if game.opponent and not game.left_out:
            opponent = game.opponent_number or game.opponent_name or game.opponent
            by_opponent.setdefault(opponent, []).append(game)
    for own in by_opponent.values():
        if len(own) >= LONG_MATCH:
            yield own[0], meetings_of([game.points for game in own])


def on_long_match(first: str, second: str, met: Meetings) -> Note:
    """The difference that `fit` gives, from the games of `first` against `second`."""
    difference, margin, _ = match_figures(met)
    leader, other = (first, second) if 2 * met.score >= met.games else (second, first)
    if difference is None:
        found = f"{leader} won all {met.games:,} games against {other}, so no difference fits"
    else:
        found = f"the {met.games:,} games put {leader} {abs(difference):.0f} points above {other}"
        found += "" if margin is None else f", give or take {margin:.0f}"
    return warning(
        "long-match",
        f"Elo ratings from so long a match owe more to K than to strength: {found}.",
        "{chessrate fit} gives such figures for a whole pool.",
    )
