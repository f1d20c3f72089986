"""How a kept game may differ from a row that comes in, and still be taken for it."""

from collections.abc import Collection, Mapping, Sequence
from difflib import SequenceMatcher
from math import inf
from typing import NamedTuple, TypeVar, cast

from chessrate.games.repeats.meetings import (
    AMONG_PLAYERS,
    COMPARED,
    IN_OWN_RECORD,
    Meeting,
    Policy,
    fits,
    has_same_opponent,
    has_same_rating,
    matched,
)
from chessrate.model.game_record import Side
from chessrate.model.identity import may_be_one
from chessrate.model.names import begins_words, loose_key, name_words

_DAYS_OFF = 3
"""A game that is entered by hand may have the day of its entering, or its weekend's first."""
_LONGEST_TOURNAMENT = 14
_RATINGS_APART = 50
_LIKE_NAMES = 0.7

Known = TypeVar("Known")
Offered = TypeVar("Offered")


class Likeness(NamedTuple):
    """A policy for a club or a record, whose games are corrected between imports.

    The user is asked about a row that is like a game but not the same.
    """

    ignored: Collection[str]
    policy: Policy = AMONG_PLAYERS


def _share_a_result(one: Meeting, other: Meeting) -> bool:
    ours, theirs = (
        zip(*cast("list[Sequence[object]]", [game.players, game.score]), strict=True)
        for game in (one, other)
    )
    return not set(ours).isdisjoint(theirs)


def _is_nearby(entered: Meeting, row: Meeting) -> bool:
    return not (row.day and entered.day) or abs(entered.day - row.day) <= _DAYS_OFF


def _days_apart(one: Meeting, other: Meeting) -> int:
    return max(0, one.days[0] - other.days[-1], other.days[0] - one.days[-1])


def _may_be_logged_as(entered: Meeting, row: Meeting) -> bool:
    """One of the opponent's name and rating may be wrong, or the day."""
    ours, theirs = ((game.opponent or Side("")).name for game in (entered, row))
    if not (entered.days and row.days):
        return bool(ours and theirs) and may_be_one(ours, theirs)
    is_one_event = bool(entered.event and row.event) and (
        begins_words(entered.event, row.event) or begins_words(row.event, entered.event)
    )
    if (apart := _days_apart(entered, row)) > (_LONGEST_TOURNAMENT if is_one_event else _DAYS_OFF):
        return False
    gap = abs(entered.rating - row.rating) if entered.rating and row.rating else inf
    if ours and theirs:
        return has_same_opponent(entered, row) or (gap <= _RATINGS_APART and _is_like(ours, theirs))
    is_close = not apart and gap <= _RATINGS_APART and entered.score == row.score
    return is_close or has_same_rating(entered, row)


def _is_like(name: str, other: str) -> bool:
    ratio = SequenceMatcher(None, loose_key(name), loose_key(other)).ratio()
    is_numbered = any(letter.isdigit() for letter in name + other)
    return (ratio >= _LIKE_NAMES and not is_numbered) or may_be_one(name, other)


def _has_like_names(entered: Meeting, row: Meeting) -> bool:
    ours, theirs = (
        list(zip(*cast("list[Sequence[str]]", [game.players, game.score]), strict=True))
        for game in (entered, row)
    )
    return _is_nearby(entered, row) and any(
        all(a[1] == b[1] and _is_like(a[0], b[0]) for a, b in zip(ours, each, strict=True))
        for each in (theirs, theirs[::-1])
    )


ANY_TIME = Likeness(["second"])
ANY_COLOURS = Likeness(["second", "white"])
ANY_RESULT = Likeness(["second", "white", "score"])
ANY_DAY = Likeness(["second", "white", "day"])
ONE_PLAYER = Likeness(
    [*ANY_RESULT.ignored, "players"], Policy(_share_a_result, trusts_crosstables=False)
)
"""The same day, and the same result for one of the two."""
NEARBY = Likeness(ANY_DAY.ignored, Policy(_is_nearby, trusts_crosstables=False))
MISSPELT = Likeness(
    [*ANY_DAY.ignored, "players", "score"], Policy(_has_like_names, trusts_crosstables=False)
)
"""For meetings whose `players` are names."""
AS_LOGGED = Likeness((), IN_OWN_RECORD)
_LOOSELY = Policy(_may_be_logged_as, trusts_crosstables=False, compares_days=False)
LOGGED_LOOSELY = (
    Likeness(["day"], _LOOSELY),
    Likeness(["day", "rating"], _LOOSELY),
    Likeness(["day", "rating", "score"], _LOOSELY),
)
"""How a game in a player's record may differ from another copy of it, the nearest first."""


def paired(
    known: Mapping[Known, Meeting], offered: Mapping[Offered, Meeting], likeness: Likeness
) -> dict[Offered, Known]:
    """Each offered game takes the first known one that is like it and still free."""
    ours, theirs = list(known), list(offered)
    games = dict(enumerate(known.values())), dict(enumerate(offered.values()))
    return {theirs[second]: ours[first] for first, second in matched(*games, *likeness)}


def within_reach(
    games: Mapping[Known, Meeting], others: Collection[Meeting]
) -> dict[Known, Meeting]:
    """Those that `LOGGED_LOOSELY` could pair with one of `others`. It is slow over long lists."""
    reach = range(-_LONGEST_TOURNAMENT, _LONGEST_TOURNAMENT + 1)
    days = {day + step for day in {d for game in others for d in game.days} for step in reach}

    def words(game: Meeting) -> Collection[str]:
        return name_words((game.opponent or Side("")).name)

    named = {word for game in others for word in words(game)}
    undated = {word for game in others if not game.days for word in words(game)}
    return {
        key: game
        for key, game in games.items()
        if not (
            days.isdisjoint(game.days) and (undated if game.days else named).isdisjoint(words(game))
        )
    }


def are_alike(known: Meeting, offered: Meeting, likeness: Likeness) -> bool:
    values = (
        (getattr(known, n), getattr(offered, n)) for n in COMPARED if n not in likeness.ignored
    )
    agree = all(ours == theirs or None in (ours, theirs) for ours, theirs in values)
    return agree and fits(known, offered, likeness.policy)
