"""The order of a day's games, on which Elo depends, as a file has it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date

from chessrate.club.state import Club, Game


def days_out_of_order(
    before: Club, after: Club, rows: Mapping[str, Game]
) -> Iterator[tuple[date | None, list[str]]]:
    """Each with its games' ids as the file orders them. `rows` is by the id of each one's game."""
    games = after.games
    ours: dict[date | None, list[str]] = defaultdict(list)
    for key, game in games.items():
        ours[game.day].append(key)
    theirs: dict[date | None, list[str]] = defaultdict(list)
    for key, row in rows.items():
        # A game that was moved to another day on the page has no place among that day's rows.
        if key in games and row.day in (None, games[key].day):
            theirs[games[key].day].append(key)

    def as_rated(keys: Sequence[str]) -> list[tuple[object, ...]]:
        """Times overrule an order, and it does not matter which of two identical games is first."""
        return [game[:4] for game in sorted(map(games.__getitem__, keys), key=lambda g: g.second)]

    for day, in_file in theirs.items():
        wanted = _merged(ours[day], in_file, before.entries)
        if as_rated(wanted) != as_rated(ours[day]):
            yield day, wanted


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
