"""A table of starting ratings: typed by hand, or the list that an earlier run exported."""

import json
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

from chessrate.formats.fields import read_fide_id
from chessrate.formats.files.source import Source, from_bytes
from chessrate.formats.people import headings
from chessrate.formats.people.records import TableRecord, find_people, table_rows, two_columns
from chessrate.formats.people.saved_state import (
    DEVIATIONS,
    RATINGS,
    VOLATILITIES,
    read_state,
    write_state,
)
from chessrate.formats.tables.grid import Row, label, vocabulary
from chessrate.formats.tables.workbook import is_workbook, workbook_sheets
from chessrate.model import checks
from chessrate.model.errors import InputError, located
from chessrate.model.history_results import HistoryResult, PoolGame
from chessrate.model.names import name_key
from chessrate.model.notes import Note
from chessrate.model.numbers import ungrouped_rating
from chessrate.model.place import Place
from chessrate.model.pool import Initial

VERSION = 3
"""Version 2 has no saved state. Version 1 has no version column, no IDs and no last day either."""

_ROLES = {
    "name": (*headings.NAME, "team"),
    "rating": vocabulary("rating elo start initial"),
    "games": vocabulary("career_games games"),
    "deviation": vocabulary("deviation rd"),
    "volatility": vocabulary("volatility sigma"),
    "peak": vocabulary("peak"),
    **{name: vocabulary(f"career_{name} {name}") for name in ("wins", "draws", "losses")},
    "fide_id": headings.FIDE_ID,
    "last_games": vocabulary("last_day_games"),
    "recent_change": vocabulary("recent_change"),
    "season": vocabulary("season"),
    "saved_state": vocabulary("saved_state"),
    "version": vocabulary("list_version"),
}
_CARRIED = (
    *("name", "rating", "deviation", "volatility", "peak", "fide_id", "saved_state"),
    *("career_games", "career_wins", "career_draws", "career_losses"),
)
_LARGEST_SOUGHT = 2**20


class StartingRow(NamedTuple):
    where: Place
    name: str
    initial: Initial


class StartingList(NamedTuple):
    rows: Sequence[StartingRow]
    last_day: date | None
    """The day up to which the list has rated the record."""
    last_day_games: Sequence[PoolGame]
    version: int = 0
    """0 if it was typed, so that its ratings are a fresh start."""
    games_covered: int = 0
    """How many of the record's first games it has rated, where no last day says so."""

    @property
    def has_deviations(self) -> bool:
        return any(row.initial.deviation for row in self.rows)


NO_LIST = StartingList((), None, ())


def is_starting_list(source: Source, encoding: str | None) -> bool:
    """Whether it is a table that chessrate exported, or has only a list's own columns."""
    is_book = is_workbook(source.head(8)) and source.size < _LARGEST_SOUGHT
    start = source if is_book else from_bytes(source.name, source.head(2000).partition(b"\n")[0])
    try:
        header = next(iter(table_rows(start, encoding, [])), None)
        # A sheet of members may come before the sheets of games.
        has_more = is_book and sum(map(_has_rows, workbook_sheets(source.read(), []))) > 1
    except InputError:
        return False
    labels = set(map(label, header.cells)) - {""} if header else set()
    if {"name", "rating", "careergames"} <= labels:
        return True
    is_named = all(labels.intersection(_ROLES[role]) for role in ("name", "rating"))
    return is_named and not has_more and labels <= set(chain(*_ROLES.values()))


def _has_rows(sheet: tuple[str, Iterable[Row]]) -> bool:
    return any(any(row.cells) for row in sheet[1])


def read_starting_list(
    sources: Sequence[Source], encoding: str | None, notes: list[Note]
) -> StartingList:
    def records(source: Source) -> list[TableRecord]:
        with located(Place(source.name)):
            return list_records(table_rows(source, encoding, notes), Place(source.name), notes)

    return starting_list_of(chain.from_iterable(map(records, sources)))


def starting_list_of(records: Iterable[TableRecord]) -> StartingList:
    found: dict[str, StartingRow] = {}
    games: list[tuple[date, PoolGame]] = []
    version = 0
    for where, values in records:
        with located(where):
            unnumbered = int("recent_change" in values)
            own = checks.whole(values.get("version", unnumbered), "The list's version", 0, 10**6)
            if (version := max(version, own)) > VERSION:
                raise InputError("A later chessrate wrote this list: upgrade to read it.")
            if "name" not in values:
                raise InputError("The row needs a name.")
            row = StartingRow(where, values["name"], read_initial(values))
            earlier = found.setdefault(name_key(row.name), row)
            if earlier.initial != row.initial:
                raise InputError(f"{row.name} is also on line {earlier.where.line}: keep one row.")
            if earlier is row:
                games += _games(values.get("last_games", "[]"))
    last_day = max((day for day, _ in games), default=None)
    last_games = [game for day, game in games if day == last_day]
    return StartingList(list(found.values()), last_day, last_games, version)


def list_records(rows: Sequence[Row], place: Place, notes: list[Note]) -> list[TableRecord]:
    with located(place):
        table = find_people(rows, _ROLES, None, notes)
        if not (table and "rating" in table.columns):
            table = two_columns(rows, "name", "rating")
        records = table.records(place.file or "")
        return [TableRecord(where.within(place), values) for where, values in records]


def games_cells(result: HistoryResult) -> dict[str, str]:
    names = (player.name for player in result.everyone())
    return last_day_cells(names, result.last_day, result.last_day_games)


def last_day_cells(
    names: Iterable[str], day: date | None, played: Iterable[PoolGame]
) -> dict[str, str]:
    """By name. Each game is in its first player's row, so that no cell outgrows a spreadsheet's.

    The day has no cell of its own, which a spreadsheet would rewrite in its own order.
    """
    games: dict[str, list[object]] = {name: [] for name in names}
    for game in played:
        own = games.get(game.first, next(iter(games.values()), []))
        time = [game.time] if game.time else []
        own.append([str(day), game.first, game.second, game.score, *time])
    return {name: json.dumps(own, ensure_ascii=False) for name, own in games.items() if own}


def starting_rows(result: HistoryResult) -> list[dict[str, object]]:
    """A result, as the list that it would be exported as."""
    cells = games_cells(result)
    return [
        {name: getattr(player, name) for name in _CARRIED}
        | {"last_day_games": cells.get(player.name), "list_version": VERSION}
        for player in result.everyone()
    ]


def read_initial(values: dict[str, str]) -> Initial:
    rating = checks.number(ungrouped_rating(values.get("rating", "")), "The rating", *RATINGS)
    deviation, volatility = values.get("deviation"), values.get("volatility")
    return Initial(
        rating,
        checks.whole(values.get("games", 0), "The number of games", 0, 10**9),
        None if deviation is None else checks.number(deviation, "The deviation", *DEVIATIONS),
        None if volatility is None else checks.number(volatility, "The volatility", *VOLATILITIES),
        read_fide_id(values.get("fide_id", "")),
        checks.number(values.get("peak", rating), "The peak", *RATINGS),
        tuple(
            checks.whole(values.get(name, 0), f"The number of {name}", 0, 10**9)
            for name in ("wins", "draws", "losses")
        ),
        _saved_state(values),
    )


def _saved_state(values: dict[str, str]) -> str | None:
    state = read_state(values.get("saved_state"))
    if "season" in values:
        return write_state(state._replace(season=values["season"]))
    return values.get("saved_state")


def _games(cell: str) -> list[tuple[date, PoolGame]]:
    try:
        return [
            (
                date.fromisoformat(day),
                PoolGame(str(first), str(second), float(score), *map(int, time)),
            )
            for day, first, second, score, *time in json.loads(cell)
        ]
    except (ValueError, TypeError, RecursionError, OverflowError):
        raise InputError("The last day's games were altered: export the list again.") from None
