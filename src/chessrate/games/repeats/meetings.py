"""What is compared of a game, and which games agree in all that they give."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterator
from datetime import date
from itertools import product
from typing import NamedTuple

from chessrate.model.game_record import DAY, Occasion, Side
from chessrate.model.identity import may_be_one
from chessrate.model.names import name_words
from chessrate.model.place import Place

_LONGEST_EVENT = 400
COMPARED = ("players", "score", "day", "second", "white", "round", "rating", "opening", "started")


class Meeting(NamedTuple):
    """A game, as far as it bears on being the same as another. None fits anything."""

    where: Place
    players: Hashable
    score: Hashable
    day: int | None = None
    second: int | None = None
    white: Hashable = None
    round: int | None = None
    rating: float | None = None
    event: str = ""
    days: range = range(0)
    """Those on which it may have been played, as ordinals."""
    opponent: Side | None = None
    is_in_crosstable: bool = False
    ratings_by_system: frozenset[tuple[str, float]] = frozenset()
    opening: str | None = None
    started: str | None = None


def meeting(
    where: Place,
    players: tuple[int, int],
    points: tuple[float, float] | None,
    when: int,
    occasion: Occasion,
) -> Meeting:
    """Of two who are known by their indexes, with White first."""
    step = 1 if players[0] <= players[1] else -1
    days = days_between(occasion.start, occasion.end)
    day = None if len(days) > 1 else when // DAY or None
    return Meeting(
        where,
        players[::step],
        points and points[::step],
        day,
        when % DAY or None,
        players[0] if occasion.has_colours else None,
        occasion.round,
        event=occasion.event,
        days=range(day, day + 1) if day else days,
        opening=occasion.opening or None,
        started=occasion.started or None,
    )


def days_between(first: date | None, last: date | None) -> range:
    if first and last:
        return range(first.toordinal(), last.toordinal() + 1)[:_LONGEST_EVENT]
    return range(0)


class Policy(NamedTuple):
    has_same_players: Callable[[Meeting, Meeting], bool]
    """Beyond what `players` shows."""
    trusts_crosstables: bool
    compares_days: bool = True


def has_same_rating(one: Meeting, other: Meeting) -> bool:
    return one.rating == other.rating or bool(one.ratings_by_system & other.ratings_by_system)


def has_same_opponent(one: Meeting, other: Meeting) -> bool:
    ours, theirs = one.opponent or Side(""), other.opponent or Side("")
    if ours.fide_id and theirs.fide_id:
        return ours.fide_id == theirs.fide_id
    if not (ours.name and theirs.name):
        return has_same_rating(one, other)
    is_same_family = not set(name_words(ours.name)).isdisjoint(name_words(theirs.name))
    return may_be_one(ours.name, theirs.name) or (is_same_family and has_same_rating(one, other))


AMONG_PLAYERS = Policy(lambda *_: True, trusts_crosstables=False)
"""Both players of every game are known."""
IN_OWN_RECORD = Policy(has_same_opponent, trusts_crosstables=True)
"""A log may give an opponent's rating alone, or misspell the name. A crosstable has all of its
event's games, so a log's game against the same opponent is one of them, whatever its colour
or round."""


def matched(
    known: dict[int, Meeting], offered: dict[int, Meeting], ignored: Collection[str], policy: Policy
) -> Iterator[tuple[int, int]]:
    """Takes out of both the games that agree in all that they give, other than what is ignored."""
    fields = [Meeting._fields.index(name) for name in COMPARED if name not in ignored]

    def by_fields_given(games: dict[int, Meeting]) -> list[tuple[tuple[int, ...], list[int]]]:
        found = defaultdict(list)
        for index, game in games.items():
            found[tuple(at for at in fields if game[at] is not None)].append(index)
        return sorted(found.items(), key=lambda item: -len(item[0]))

    for (ours, firsts), (theirs, seconds) in product(*map(by_fields_given, (known, offered))):
        shared = [at for at in ours if at in theirs]
        waiting: defaultdict[tuple[object, ...], deque[int]] = defaultdict(deque)
        for first in filter(known.__contains__, firsts):
            waiting[tuple(known[first][at] for at in shared)].append(first)
        for second in filter(offered.__contains__, seconds):
            game = offered[second]
            queue = waiting.get(tuple(game[at] for at in shared), deque())
            found = next((each for each in queue if fits(known[each], game, policy)), None)
            if found is not None:
                queue.remove(found)
                del known[found], offered[second]
                yield found, second


def fits(one: Meeting, other: Meeting, policy: Policy) -> bool:
    if (
        policy.compares_days
        and one.days
        and other.days
        and max(one.days[0], other.days[0]) > min(one.days[-1], other.days[-1])
    ):
        return False
    return policy.has_same_players(one, other)
