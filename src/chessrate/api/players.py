"""`chessrate players find`, `months` and `remove`."""

import datetime

from chessrate.lists.search import stored_months
from chessrate.lists.store import KINDS, count_players, stored_files
from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.list_results import FoundPlayers, StoredList, StoredLists
from chessrate.model.words import quoted, series

NO_LIST = "No FIDE rating list is stored: run chessrate players update, or players import FILE."


def find_players(
    query: str | int, *, month: str | datetime.date | None = None, limit: int | str = 20
) -> FoundPlayers:
    """By FIDE ID, or by the words of a name or their beginnings, in the latest month stored."""
    text, most = checks.text(query, "query").strip(), checks.whole(limit, "limit", 1, 1000)
    months = {each.name: each for each in stored_months()}
    if not months:
        raise InputError(NO_LIST, "query")
    name = max(months) if month is None else f"{checks.month(month, 'month'):%Y-%m}"
    if name not in months:
        raise InputError(f"{name} is not stored: choose {series(list(months), 'or')}.", "month")
    if text.isdecimal() and len(text) < 16:
        players = list(months[name].look_up([int(text)]).values())
    else:
        players = months[name].find(text, most + 1)

    notes = []
    if len(players) > most:
        notes.append(f"More than {most} players fit: add to the name, or raise --limit.")
    if not players:
        notes.append(f"Nobody on the list fits {quoted(text)}.")
    if lacking := [kind for kind in KINDS if not months[name].has(kind)]:
        notes.append(f"No {series(lacking, 'or')} list is stored for {name}.")
    return FoundPlayers(name, tuple(players[:most]), tuple(notes))


def stored_lists() -> StoredLists:
    files = stored_files()
    lists = tuple(StoredList(file.month, file.kind, count_players(file)) for file in files)
    return StoredLists(lists, () if lists else (NO_LIST,))


def remove_month(month: str) -> str:
    """Returns the month's name."""
    name = f"{checks.month(month, 'month'):%Y-%m}"
    files = [file for file in stored_files() if file.month == name]
    if not files:
        raise InputError(f"{name} is not stored: see chessrate players months.", "month")
    for file in files:
        file.path.unlink()
    return name
