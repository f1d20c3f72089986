"""The order of a day's games, on which Elo depends, as a file has it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.web.club.kept import Json, in_order_of_play


class Day(NamedTuple):
    date: str
    is_touched: bool
    """Whether the file changes any of its games anyway."""
    changes: Json


def days_out_of_order(
    before: Mapping[str, Json], changes: Json, keys: Mapping[int, str], rows: Sequence[Json]
) -> Iterator[Day]:
    """`before` is the club's games, and `keys` has the game that each row stands for."""
    games = in_order_of_play({**before, **changes})
    ours: dict[str, list[str]] = defaultdict(list)
    for key, game in games.items():
        ours[game.get("date", "")].append(key)
    theirs: dict[str, list[str]] = defaultdict(list)
    for index, key in sorted(keys.items()):
        # A game that was moved to another day on the page has no place among that day's rows.
        if key in games and rows[index].get("date") in (None, games[key].get("date")):
            theirs[games[key].get("date", "")].append(key)
    for date, in_file in theirs.items():
        wanted = _merged(ours[date], in_file, before)
        if not _rate_alike([games[key] for key in wanted], [games[key] for key in ours[date]]):
            placed = {
                key: (changes.get(key) or before[key]) | {"order": place}
                for place, key in enumerate(wanted, 1)
            }
            yield Day(date, any(key in changes for key in in_file), placed)


def _merged(ours: Sequence[str], in_file: Sequence[str], known: Collection[str]) -> list[str]:
    """Games that the file lacks keep their places. A new one goes before the row that follows."""
    runs: list[list[str]] = [[]]
    for key in in_file:
        runs[-1].append(key)
        if key in known:
            runs.append([])
    waiting, shared = iter(runs), set(in_file)
    places = (next(waiting) if key in shared else [key] for key in ours if key in known)
    return [key for run in places for key in run] + runs[-1]


def _rate_alike(one: Sequence[Json], other: Sequence[Json]) -> bool:
    """Times overrule an order, and it does not matter which of two identical games is first."""

    def played(games: Sequence[Json]) -> list[tuple[str, str, str]]:
        in_time = sorted(games, key=lambda game: game.get("time", ""))
        return [(game["white"], game["black"], game["result"]) for game in in_time]

    return played(one) == played(other)
