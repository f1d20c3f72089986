"""Who gets how much, one prize to a player. It follows US Chess rule 32B3 (7th edition, 2019).

Each tied player brings at most one prize to the pool. The pool is split equally, except that no
player, and no set of players, gets more than they could have won without the others. So a
category's player keeps that category's prize where it pays more than a share of the pool.
"""

from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from math import inf
from typing import NamedTuple

from chessrate.model.prizes import Prize

Category = tuple[object, ...]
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


class _Tier(NamedTuple):
    """Players who split some prizes equally."""

    players: Sequence[Claimant]
    prizes: Sequence[Prize]

    @property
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

    def __init__(self, players: Sequence[Claimant]) -> None:
        self._free = Counter(player.categories for player in players)
        self._held: dict[frozenset[Category], Counter[Category]] = {
            kind: Counter() for kind in self._free
        }

    def add(self, category: Category, tried: set[Category] | None = None) -> bool:
        tried = set() if tried is None else tried
        tried.add(category)
        kinds = [kind for kind in self._free if category in kind]
        for kind in kinds:
            if self._free[kind]:
                self._free[kind] -= 1
                self._held[kind][category] += 1
                return True
        for kind in kinds:
            for other in +self._held[kind]:
                if other not in tried and self.add(other, tried):
                    self._held[kind].update({other: -1, category: 1})
                    return True
        return False


def _take_pool(group: Sequence[Claimant], waiting: Mapping[Category, deque[Prize]]) -> list[Prize]:
    """The most valuable prizes that the group can take, one each. The rest pass down."""
    seating, pool = _Seating(group), []
    open_queues = {category: queue for category, queue in waiting.items() if queue}
    while open_queues:
        category = max(open_queues, key=lambda each: open_queues[each][0].cents)
        if is_taken := seating.add(category):
            pool.append(waiting[category].popleft())
        if not is_taken or not waiting[category]:
            del open_queues[category]
    return sorted(pool, key=lambda prize: -prize.cents)


def _won_alone(players: Sequence[Claimant], pool: Sequence[Prize]) -> list[Prize]:
    seating = _Seating(players)
    return [prize for prize in pool if seating.add(prize.category_key)]


def _tiers(
    group: Sequence[Claimant], pool: Sequence[Prize], served: Sequence[Claimant] = ()
) -> Iterator[_Tier]:
    """Those who could win least for each of them split that, and so on upwards."""
    in_pool = frozenset(prize.category_key for prize in pool)
    left = list(group)
    while left:
        gone = set(_won_alone(served, pool))
        options = []
        for categories in _combinations([player.categories & in_pool for player in left]):
            players = [player for player in left if player.categories & in_pool <= categories]
            won = _won_alone([*served, *players], pool)
            options.append(_Tier(players, [prize for prize in won if prize not in gone]))
        poorest = min(options, key=lambda tier: (tier.share, -len(tier.players)))
        yield poorest
        served, paid = [*served, *poorest.players], set(poorest.players)
        left = [player for player in left if player not in paid]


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
