"""Which rows of one file or sheet repeat those of another."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Sequence

from chessrate.games.repeats.meetings import AMONG_PLAYERS, Meeting, Policy, matched
from chessrate.model.errors import InputError
from chessrate.model.names import begins_words
from chessrate.model.notes import Note, assumption
from chessrate.model.place import Place
from chessrate.model.words import count

_MOST_UNDATED_LISTS_COMPARED = 200
# Fewer games than this can come again in the same order by chance.
_TELLING_RUN = 3
# Nobody copies so many results wrongly: the same pairings were played again.
_MANY_DISPUTES = 10

Row = tuple[int, int]
"""A list's index, and a game's within it."""
Pairs = list[tuple[int, int]]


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
    list(matched(known, new, (), AMONG_PLAYERS))
    for _, second in matched(dict(known), dict(new), ("score",), AMONG_PLAYERS) if has_all else ():
        raise InputError(
            "The starting list has rated this game with another result.",
            "initial",
            place=offered[second].where,
            remedy="To correct it, replay the whole record without {initial}.",
        )
    return list(new), len(known)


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
    same = [pair for ignored in ignoring for pair in matched(*unmatched, ignored, policy)]
    disputed = list(matched(*unmatched, ("rating", "score"), policy))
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
