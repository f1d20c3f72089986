"""Who gets how much, one prize to a player. It follows US Chess rule 32B3 (7th edition, 2019).

Each tied player brings at most one prize to the pool. The pool is split equally, except that no
player, and no set of players, gets more than they could have won without the others. So a
category's player keeps that category's prize where it pays more than a share of the pool.
"""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, partial
from itertools import groupby
from math import inf
from typing import NamedTuple

from chessrate.model.prizes import Prize

Category = tuple[object, ...]
Kind = frozenset[Category]
"""Players who may win the same categories are alike."""
# Only a score group that spans a dozen unrelated categories has more.
_MOST_COMBINATIONS = 2000


class Claimant(NamedTuple):
    number: int
    place: int
    points: float
    categories: frozenset[Category]
    """Those whose prizes the player may win."""


class Award(NamedTuple):
    cents: int
    prizes: Sequence[Prize]
    shared_by: int


@dataclass(frozen=True)
class _Tier:
    """Players who split some prizes equally."""

    players: Sequence[Claimant]
    prizes: Sequence[Prize]

    @cached_property
    def share(self) -> Fraction:
        return Fraction(sum(prize.cents for prize in self.prizes), len(self.players))


def share_out(players: Sequence[Claimant], prizes: Sequence[Prize], share: str) -> dict[int, Award]:
    """`players` come best first. Those whom no tie-break separates always share equally."""
    waiting, listed = _queues(prizes), set(prizes)
    awards = {}
    for _, tied in groupby(players, lambda p: p.place if share == "tiebreak" else p.points):
        group = list(tied)
        pool = _take_pool(group, waiting)
        tiers = {p.number: tier for tier in _tiers(group, pool) for p in tier.players}
        exact = {p.number: tiers[p.number].share for p in group}
        if share == "hort":
            own = _by_place(group, pool)
            exact = {number: (equal + own[number]) / 2 for number, equal in exact.items()}
        for number, cents in _whole_cents(exact).items():
            if won := [prize for prize in tiers[number].prizes if prize in listed]:
                awards[number] = Award(cents, won, len(tiers[number].players))
    return awards


def _precedence(prize: Prize) -> tuple[float, float, float, str]:
    """Of equal amounts, a place comes first, then the higher class, then the older age (32B4)."""
    kind = 0 if not prize.limits else 1 if prize.under or prize.min_rating else 2
    return kind, -(prize.under or inf), -(prize.max_age or inf), str(prize.category_key)


def _queues(prizes: Sequence[Prize]) -> dict[Category, deque[Prize]]:
    by_place: dict[Category, dict[int, Prize]] = {}
    for prize in sorted(prizes, key=_precedence):
        by_place.setdefault(prize.category_key, {})[prize.place] = prize
    # A place that the table skips is still somebody's.
    return {
        category: deque(
            own.get(place) or own[max(own)]._replace(place=place, amount=0)
            for place in range(1, max(own) + 1)
        )
        for category, own in by_place.items()
    }


class _Seating:
    """Gives each prize a player of its own, and moves the earlier ones if that makes room."""

    def __init__(self, players: Mapping[Kind, int]) -> None:
        self._free = dict(players)
        self._held: dict[Kind, Counter[Category]] = {kind: Counter() for kind in players}
        self._kinds: dict[Category, list[Kind]] = {}
        # Those with the fewest chances go first, so that few have to be moved.
        for kind in sorted(players, key=len):
            for category in kind:
                self._kinds.setdefault(category, []).append(kind)
        self._full: set[Category] = set()

    def add(self, category: Category) -> bool:
        if category in self._full:
            return False
        tried = set(self._full)
        if self._make_room(category, tried):
            return True
        # More prizes never free a player, so none of these need be tried again.
        self._full = tried
        return False

    def _make_room(self, category: Category, tried: set[Category]) -> bool:
        tried.add(category)
        kinds = self._kinds.get(category, ())
        for kind in kinds:
            if self._free[kind]:
                self._free[kind] -= 1
                self._held[kind][category] += 1
                return True
        for kind in kinds:
            for other in +self._held[kind]:
                if other not in tried and self._make_room(other, tried):
                    self._held[kind].update({other: -1, category: 1})
                    return True
        return False


def _take_pool(group: Sequence[Claimant], waiting: Mapping[Category, deque[Prize]]) -> list[Prize]:
    """The most valuable prizes that the group can take, one each. The rest pass down."""
    seating, pool = _Seating(Counter(player.categories for player in group)), []
    open_queues = {category: queue for category, queue in waiting.items() if queue}
    while open_queues:
        category = max(open_queues, key=lambda each: open_queues[each][0].cents)
        if is_taken := seating.add(category):
            pool.append(waiting[category].popleft())
        if not is_taken or not waiting[category]:
            del open_queues[category]
    return sorted(pool, key=lambda prize: -prize.cents)


def _tiers(
    group: Sequence[Claimant], pool: Sequence[Prize], served: Sequence[Claimant] = ()
) -> Iterator[_Tier]:
    """Those who could win least for each of them split that, and so on upwards."""
    keys, cents = [prize.category_key for prize in pool], [prize.cents for prize in pool]
    in_pool = frozenset(keys)
    kind_of = {player.number: player.categories & in_pool for player in (*group, *served)}
    own, earlier = (Counter(kind_of[p.number] for p in each) for each in (group, served))

    @cache
    def won(kinds: frozenset[Kind]) -> tuple[list[int], int]:
        """The places in the pool of what these could win beside `served`, and its worth."""
        seating = _Seating(earlier + Counter({kind: own[kind] for kind in kinds}))
        places = [at for at, key in enumerate(keys) if seating.add(key)]
        return places, sum(cents[at] for at in places)

    def poverty(kinds: frozenset[Kind], paid: frozenset[Kind]) -> tuple[Fraction, int]:
        players = sum(own[kind] for kind in kinds)
        return Fraction(won(paid | kinds)[1] - won(paid)[1], players), -players

    paid = frozenset[Kind]()
    while left := [kind for kind in own if kind not in paid]:
        options = (frozenset(k for k in left if k <= each) for each in _combinations(left))
        poorest = min(options, key=partial(poverty, paid=paid))
        gone, paid = set(won(paid)[0]), paid | poorest
        yield _Tier(
            [player for player in group if kind_of[player.number] in poorest],
            [pool[at] for at in won(paid)[0] if at not in gone],
        )


def _combinations(kinds: Sequence[frozenset[Category]]) -> list[frozenset[Category]]:
    distinct = list(dict.fromkeys(kinds))
    found = dict.fromkeys([*distinct, frozenset[Category]().union(*distinct)])
    for kind in distinct:
        if len(found) < _MOST_COMBINATIONS:
            found |= dict.fromkeys([kind | other for other in found])
    return list(found)


def _by_place(group: Sequence[Claimant], pool: Sequence[Prize]) -> dict[int, Fraction]:
    """The pool as the tie-breaks would give it out."""
    shares: dict[int, Fraction] = {}
    for _, tied in groupby(group, lambda player: player.place):
        for tier in _tiers(list(tied), pool, group[: len(shares)]):
            shares |= {player.number: tier.share for player in tier.players}
    return shares


def _whole_cents(exact: Mapping[int, Fraction]) -> dict[int, int]:
    """The odd cents go to the largest remainders, and among equals to the better placed."""
    cents = {number: int(share) for number, share in exact.items()}
    odd = int(sum(exact.values())) - sum(cents.values())
    for number in sorted(exact, key=lambda each: cents[each] - exact[each])[:odd]:
        cents[number] += 1
    return cents
