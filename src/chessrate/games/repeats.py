"""Whether two rows are one game. Nothing else decides that.

Within one file or sheet every row is a game, because people do play twice. Between two, rows are
one game if they agree in all that both give: other colours, another round or another time make
another game. Each row matches one of another list at most.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from datetime import date
from difflib import SequenceMatcher
from itertools import product
from math import inf
from typing import NamedTuple, TypeVar, cast

from chessrate.model.errors import InputError
from chessrate.model.game_record import DAY, Occasion, Side
from chessrate.model.identity import may_be_one
from chessrate.model.names import begins_words, loose_key, name_words
from chessrate.model.notes import Note, assumption
from chessrate.model.place import Place
from chessrate.model.words import count

_LONGEST_EVENT = 400
_MOST_UNDATED_LISTS_COMPARED = 200
# Fewer games than this can come again in the same order by chance.
_TELLING_RUN = 3
# Nobody copies so many results wrongly: the same pairings were played again.
_MANY_DISPUTES = 10
DAYS_OFF = 3
"""A game that is entered by hand may have the day of its entering, or its weekend's first."""
_LONGEST_TOURNAMENT = 14
_RATINGS_APART = 50
_LIKE_NAMES = 0.7

Known = TypeVar("Known")
Offered = TypeVar("Offered")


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


def _has_same_rating(one: Meeting, other: Meeting) -> bool:
    return one.rating == other.rating or bool(one.ratings_by_system & other.ratings_by_system)


def _has_same_opponent(one: Meeting, other: Meeting) -> bool:
    ours, theirs = one.opponent or Side(""), other.opponent or Side("")
    if ours.fide_id and theirs.fide_id:
        return ours.fide_id == theirs.fide_id
    if not (ours.name and theirs.name):
        return _has_same_rating(one, other)
    is_same_family = not set(name_words(ours.name)).isdisjoint(name_words(theirs.name))
    return may_be_one(ours.name, theirs.name) or (is_same_family and _has_same_rating(one, other))


AMONG_PLAYERS = Policy(lambda *_: True, trusts_crosstables=False)
"""Both players of every game are known."""
IN_OWN_RECORD = Policy(_has_same_opponent, trusts_crosstables=True)
"""A log may give an opponent's rating alone, or misspell the name. A crosstable has all of its
event's games, so a log's game against the same opponent is one of them, whatever its colour
or round."""

Row = tuple[int, int]
"""A list's index, and a game's within it."""
Pairs = list[tuple[int, int]]
_COMPARED = ("players", "score", "day", "second", "white", "round", "rating", "opening", "started")


def find_repeats(
    lists: Sequence[Sequence[Meeting]],
    policy: Policy,
    are_repeats: bool | None,
    notes: list[Note],
    disputes: dict[Row, Row] | None = None,
) -> dict[Row, Row]:
    """For each row that repeats another, that other. `are_repeats` is the user's word on it.

    One game with two results is an error, unless the caller takes `disputes` to ask about them.
    Such a caller is also told of doubtful pairs, which otherwise pass as two games.
    """
    repeats: dict[Row, Row] = {}
    if are_repeats is False or len(lists) < 2:
        return repeats
    for earlier, later in _lists_to_compare(lists, policy):
        known, offered = (
            {at: game for at, game in enumerate(lists[each]) if (each, at) not in repeats}
            for each in (earlier, later)
        )
        differing: Pairs = []
        doubts = [] if disputes is None else differing
        for first, second in _same_games(known, offered, policy, are_repeats, differing, doubts):
            repeats[later, second] = earlier, first
        for first, second in differing:
            if disputes is None:
                raise _dispute(known[first], offered[second])
            disputes[later, second] = earlier, first
    if repeats:
        text = f"Counted once: {count(len(repeats), 'game')} found in more than one file or sheet."
        remedy = "If they are different games, use {repeats: no}."
        notes.append(assumption("repeated-games", text, remedy))
    return repeats


def unrepeated(
    rated: Sequence[Meeting], offered: Sequence[Meeting], *, has_all: bool
) -> tuple[list[int], int]:
    """Of one day's games, the indexes of those that a list has not rated, and how many of
    the list's are not among them.

    If the day is offered whole, a game with another result is one that was corrected since.
    """
    known, new = dict(enumerate(rated)), dict(enumerate(offered))
    list(_matched(known, new, (), AMONG_PLAYERS))
    for _, second in _matched(dict(known), dict(new), ("score",), AMONG_PLAYERS) if has_all else ():
        raise InputError(
            "The starting list has rated this game with another result.",
            "initial",
            place=offered[second].where,
            remedy="To correct it, replay the whole record without {initial}.",
        )
    return list(new), len(known)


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
    return not (row.day and entered.day) or abs(entered.day - row.day) <= DAYS_OFF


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
    if (apart := _days_apart(entered, row)) > (_LONGEST_TOURNAMENT if is_one_event else DAYS_OFF):
        return False
    gap = abs(entered.rating - row.rating) if entered.rating and row.rating else inf
    if ours and theirs:
        return _has_same_opponent(entered, row) or (
            gap <= _RATINGS_APART and _is_like(ours, theirs)
        )
    is_close = not apart and gap <= _RATINGS_APART and entered.score == row.score
    return is_close or _has_same_rating(entered, row)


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
    return {theirs[second]: ours[first] for first, second in _matched(*games, *likeness)}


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
        (getattr(known, n), getattr(offered, n)) for n in _COMPARED if n not in likeness.ignored
    )
    agree = all(ours == theirs or None in (ours, theirs) for ours, theirs in values)
    return agree and _fits(known, offered, likeness.policy)


def _lists_to_compare(lists: Sequence[Sequence[Meeting]], policy: Policy) -> Iterator[Row]:
    """The list that knows more comes first, and keeps its rows."""

    def rank(index: int) -> tuple[bool, int]:
        games = lists[index]
        is_trusted = policy.trusts_crosstables and games[0].is_in_crosstable
        return not is_trusted, 0 if any(game.days for game in games) else 10**9 - len(games)

    by_day: defaultdict[tuple[Hashable, int], list[int]] = defaultdict(list)
    order = sorted((index for index, games in enumerate(lists) if games), key=rank)
    undated: set[int] = set()
    for position, index in enumerate(order):
        keys = {(game.players, day) for game in lists[index] for day in game.days}
        others = {other for key in keys for other in by_day[key]}
        if not all(game.days for game in lists[index]):
            undated.add(position)
        recent = range(max(0, position - _MOST_UNDATED_LISTS_COMPARED), position)
        others.update(other for other in recent if {other, position} & undated)
        yield from ((order[other], index) for other in sorted(others))
        for key in keys:
            by_day[key].append(position)


def _same_games(
    known: dict[int, Meeting],
    offered: dict[int, Meeting],
    policy: Policy,
    are_repeats: bool | None,
    disputes: Pairs,
    doubts: Pairs,
) -> Iterator[tuple[int, int]]:
    """Rows may agree by chance, so each pair of events is judged by all of its games."""
    unmatched = dict(known), dict(offered)
    ignoring: list[Collection[str]] = [(), ("rating",)] if policy.trusts_crosstables else [()]
    if policy.trusts_crosstables and _is_crosstable(known):
        ignoring += [("rating", "round"), ("rating", "round", "white")]
    same = [pair for ignored in ignoring for pair in _matched(*unmatched, ignored, policy)]
    disputed = list(_matched(*unmatched, ("rating", "score"), policy))
    groups: defaultdict[tuple[str, str, str], tuple[Pairs, Pairs]] = defaultdict(lambda: ([], []))
    for kind, pairs in enumerate((same, disputed)):
        for first, second in pairs:
            one, other = known[first], offered[second]
            groups[one.event, other.event, _common_ground(one, other)][kind].append((first, second))
    events = _by_event(known), _by_event(offered)
    found = Counter(known[first].event for first, _ in same)
    for (ours, theirs, ground), (agreeing, differing) in groups.items():
        one_event, other_event = events[0][ours], events[1][theirs]
        if ground != "days" and policy.trusts_crosstables and _is_crosstable(one_event):
            # A log dates a crosstable only if it has most of its games, and not just one opponent.
            if 2 * found[ours] > len(one_event):
                doubts += differing
                yield from agreeing
        elif not ground:
            yield from agreeing if are_repeats else _copied_list(one_event, other_event, agreeing)
        elif are_repeats or _are_one_event(one_event, other_event, ground, agreeing, differing):
            disputes += differing
            yield from agreeing
        elif ground == "days":
            doubts += differing


def _matched(
    known: dict[int, Meeting], offered: dict[int, Meeting], ignored: Collection[str], policy: Policy
) -> Iterator[tuple[int, int]]:
    """Takes out of both the games that agree in all that they give, other than what is ignored."""
    fields = [Meeting._fields.index(name) for name in _COMPARED if name not in ignored]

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
            found = next((each for each in queue if _fits(known[each], game, policy)), None)
            if found is not None:
                queue.remove(found)
                del known[found], offered[second]
                yield found, second


def _fits(one: Meeting, other: Meeting, policy: Policy) -> bool:
    if (
        policy.compares_days
        and one.days
        and other.days
        and max(one.days[0], other.days[0]) > min(one.days[-1], other.days[-1])
    ):
        return False
    return policy.has_same_players(one, other)


def _common_ground(one: Meeting, other: Meeting) -> str:
    return "days" if one.days and other.days else "round" if one.round and other.round else ""


def _by_event(games: dict[int, Meeting]) -> dict[str, dict[int, Meeting]]:
    events: defaultdict[str, dict[int, Meeting]] = defaultdict(dict)
    for index, game in games.items():
        events[game.event][index] = game
    return events


def _are_one_event(
    ours: dict[int, Meeting], theirs: dict[int, Meeting], ground: str, same: Pairs, disputed: Pairs
) -> bool:
    """Under different names, or with no dates, only if they have most of their games in common."""
    if len(disputed) >= _MANY_DISPUTES and 5 * len(disputed) > len(same):
        return False
    name, other = (next(iter(games.values())).event for games in (ours, theirs))
    is_named_alike = begins_words(name, other) or begins_words(other, name)
    if is_named_alike and (ground == "days" or (name and other)):
        return True

    def occasions(game: Meeting) -> Collection[int | None]:
        return game.days if ground == "days" else [game.round]

    def size(games: dict[int, Meeting], others: dict[int, Meeting]) -> int:
        shared = {each for game in others.values() for each in occasions(game)}
        return sum([not shared.isdisjoint(occasions(game)) for game in games.values()])

    return 2 * len(same) > min(size(ours, theirs), size(theirs, ours))


def _is_crosstable(games: dict[int, Meeting]) -> bool:
    return any(game.is_in_crosstable for game in games.values())


def _copied_list(known: dict[int, Meeting], offered: dict[int, Meeting], same: Pairs) -> Pairs:
    """With no dates, only a whole list can be seen to repeat."""
    undated = [{at: g for at, g in games.items() if not g.days} for games in (known, offered)]
    copy = min(filter(None, undated), key=len)
    if len(same) < len(copy):
        return []
    if len(undated[0]) == len(undated[1]):
        return same
    is_offered = copy is undated[1]
    whole = known if is_offered else offered
    if len(copy) >= _TELLING_RUN and (run := _run_within(copy, whole)):
        pairs = zip(run, copy, strict=True) if is_offered else zip(copy, run, strict=True)
        return list(pairs)
    inner, outer = (next(iter(games.values())).where for games in (copy, whole))
    raise InputError(
        f"Every game here is also in {_list_at(outer)}. With no dates, they may be the same games "
        "or the same results again: add dates, or remove the copy.",
        "repeats",
        place=_list_at(inner),
        remedy="Or use {repeats} to count them once, or {repeats: no} to count them all.",
    )


def _run_within(part: dict[int, Meeting], whole: dict[int, Meeting]) -> list[int]:
    ours, theirs = (
        [(g.players, g.score, g.rating) for g in each.values()] for each in (part, whole)
    )
    tally = Counter(theirs)
    rarest = min(range(len(ours)), key=lambda at: tally[ours[at]])
    for start in range(len(theirs) - len(ours) + 1):
        if theirs[start + rarest] == ours[rarest] and all(
            game == theirs[at] for at, game in enumerate(ours, start)
        ):
            return list(whole)[start : start + len(ours)]
    return []


def _list_at(where: Place) -> Place:
    return Place(where.file, where.sheet)


def _dispute(one: Meeting, other: Meeting) -> InputError:
    return InputError(
        f"This game has another result at {one.where}: correct one of them.",
        "repeats",
        place=other.where,
        remedy="If the files have no game in common, use {repeats: no}.",
    )
