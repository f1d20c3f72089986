"""The points and the official places that a crosstable gives beside its games."""

import re
from collections.abc import Sequence
from itertools import pairwise

from chessrate.formats.people import headings as people
from chessrate.formats.tables.grid import Row, label
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Player

_PLACE = re.compile(r"[=T]?(\d{1,5})(?:\.0|\.|=|st|nd|rd|th)?(?: ?[-\u2013] ?\d{1,5}\.?)?")
# Fewer players than this may finish in the order of their numbers by chance.
_ENOUGH_PLAYERS = 8


def with_standings(
    players: list[Player], header: Row, rows: Sequence[Row], spare: list[int]
) -> list[Player]:
    """`spare` are the columns that hold neither games nor the players' details."""
    if not any(player.scored_points for player in players):
        return players
    if all(player.points is None for player in players):
        players = _with_points(players, rows, spare)
    labels = {at: label(header.cells[at]) for at in spare}
    for at in sorted(spare, key=lambda at: labels[at] not in people.RANK):
        ranked = _with_places(players, [row.cell(at) for row in rows])
        if _are_places(ranked, labels[at]):
            return ranked
    return players


def placed_by_number(players: list[Player]) -> list[Player]:
    """For a table whose one column of numbers may be the seeding or the final order."""
    ranked = [player._replace(place=player.number) for player in players]
    is_played = any(player.scored_points for player in players)
    return ranked if is_played and _are_places(ranked, people.NUMBER[0]) else players


def _with_points(players: list[Player], rows: Sequence[Row], spare: list[int]) -> list[Player]:
    """The column that the games add up to, for nearly everyone."""
    for at in spare:
        pairs = [(p, read_number(row.cell(at))) for p, row in zip(players, rows, strict=True)]
        if sum([player.scored_points == points for player, points in pairs]) > 0.9 * len(pairs):
            return [player._replace(points=points) for player, points in pairs]
    return players


def _with_places(players: Sequence[Player], texts: Sequence[str]) -> list[Player]:
    """In a table sorted by place, a blank is a tie with the row above."""
    places = [int(match[1]) if (match := _PLACE.fullmatch(text)) else None for text in texts]
    is_sorted = all(a <= b for a, b in pairwise(filter(None, places)))
    for index in range(1, len(players)):
        is_level = players[index].standing_points == players[index - 1].standing_points
        if is_sorted and is_level and texts[index] in ("", "="):
            places[index] = places[index - 1]
    return [p._replace(place=place or None) for p, place in zip(players, places, strict=True)]


def _are_places(players: Sequence[Player], heading: str) -> bool:
    ranked = sorted((p for p in players if p.place), key=lambda player: player.place or 0)
    rises = sum([a.standing_points < b.standing_points for a, b in pairwise(ranked)])
    if heading in people.RANK:
        return bool(ranked) and rises <= len(ranked) // 10
    # Under any other heading they must run 1, 2, 2, 4 down the points, and not down the ratings.
    places = [player.place for player in ranked]
    counts_up = all(
        place in (position, places[max(0, position - 2)])
        for position, place in enumerate(places, 1)
    )
    if rises or len(ranked) < len(players) or places[0] != 1 or not counts_up:
        return False
    if heading not in people.NUMBER and any(p.place != p.number for p in ranked):
        return len(set(places)) >= len({player.standing_points for player in ranked})
    ratings = [player.listing.rating or 0 for player in ranked]
    is_seeding = any(ratings) and ratings == sorted(ratings, reverse=True)
    return len(ranked) >= _ENOUGH_PLAYERS and not is_seeding
