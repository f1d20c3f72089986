"""`chessrate players`: FIDE's stored lists."""

import tempfile
from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from chessrate.api.command import Command
from chessrate.formats.files.source import Source
from chessrate.lists.importing import Progress, import_lists
from chessrate.lists.search import stored_months
from chessrate.lists.store import count_players, erase, set_aside, stored_files
from chessrate.model import checks, limits, options
from chessrate.model.errors import InputError, about_field
from chessrate.model.list_results import FoundPlayers, StoredList, StoredLists
from chessrate.model.notes import assumption
from chessrate.model.options import Option, ValueType, settings_of
from chessrate.model.time_control import LIST_KINDS
from chessrate.model.words import quoted, series

FIDE_URL = "https://ratings.fide.com/download/players_list.zip"
_NO_LIST = assumption(
    "no-list", "No FIDE rating list is stored.", "Store one with {chessrate players update}."
)
_MONTH = Option("month", "Month", options.MONTH, "Such as 2026-03.", "by the file")
_KIND = Option(
    "kind",
    "List",
    options.one_of(LIST_KINDS, "LIST"),
    "For a single list: standard, rapid or blitz.",
    "By the file",
)


def find_command() -> Command[FoundPlayers]:
    query = Option("query", "The query", options.TEXT, on_command_line=None, is_required=True)
    limit = Option("limit", "Limit", options.whole_between(1, 1000), "How many to show: 20.")
    return Command([query, _MONTH, limit], lambda given: _find(settings_of(_Search, given)))


def months_command() -> Command[StoredLists]:
    return Command([], lambda _: _stored())


def import_command() -> Command[StoredLists]:
    file = ValueType(lambda sources, _: sources, "FILE", "file")
    list_file = Option("file", "File", file, on_page=None, on_command_line=None, is_required=True)
    return Command(
        [list_file, _MONTH, _KIND],
        lambda given: _import(settings_of(_Import, given)),
        limits.LIST_BYTES,
    )


def update_command() -> Command[StoredLists]:
    return Command([_MONTH, _KIND], lambda given: _update(settings_of(_Import, given)))


def remove_month(month: str, kind: str | None = None, can_undo: bool = False) -> str:
    """All of a month's lists, or one. Returns the month's name."""
    with about_field("month"):
        name = f"{checks.month(month, 'The month'):%Y-%m}"
    files = [file for file in stored_files() if file.month == name and kind in (None, file.kind)]
    if not files:
        raise InputError(
            f"{name} is not stored.", "month", remedy="See {chessrate players months}."
        )
    (set_aside if can_undo else erase)(files)
    return name


class _Search(NamedTuple):
    query: str = ""
    month: date | None = None
    limit: int = 20


def _find(search: _Search) -> FoundPlayers:
    """By FIDE ID, or by the words of a name or their beginnings, in the latest month stored."""
    text, most = search.query.strip(), search.limit
    months = {each.name: each for each in stored_months()}
    if not months:
        raise InputError(_NO_LIST.text, "query", remedy=_NO_LIST.remedy)
    name = f"{search.month:%Y-%m}" if search.month else max(months)
    if name not in months:
        raise InputError(f"{name} is not stored: choose {series(list(months), 'or')}.", "month")
    if text.isdecimal() and len(text) < 16:
        players = list(months[name].look_up([int(text)]).values())
    else:
        players = months[name].find(text, most + 1)

    notes = []
    if len(players) > most:
        remedy = "Add to the name, or raise {limit}."
        notes.append(assumption("more-players", f"More than {most} players fit.", remedy))
    if not players:
        notes.append(assumption("nobody-fits", f"Nobody on the list fits {quoted(text)}."))
    if lacking := [kind for kind in LIST_KINDS if not months[name].has(kind)]:
        text = f"No {series(lacking, 'or')} list is stored for {name}."
        if others := [f"{file.kind} list of {file.month}" for file in months[name].stand_ins]:
            text += f" Those ratings are from the {series(others)}."
        notes.append(assumption("list-not-stored", text))
    return FoundPlayers(name, tuple(players[:most]), messages=tuple(notes))


def _stored() -> StoredLists:
    lists = tuple(StoredList(file.month, file.kind, count_players(file)) for file in stored_files())
    return StoredLists(lists, messages=() if lists else (_NO_LIST,))


class _Import(NamedTuple):
    progress: Progress
    file: Sequence[Source] = ()
    month: date | None = None
    kind: str | None = None
    url: str = FIDE_URL
    can_undo: bool = False


def _import(settings: _Import) -> StoredLists:
    return import_lists(
        settings.file, settings.month, settings.kind, settings.progress, settings.can_undo
    )


def _update(settings: _Import) -> StoredLists:
    # Only this command needs urllib3.
    from chessrate.lists.download import download

    with tempfile.TemporaryDirectory(prefix="chessrate-") as folder:
        target = Path(folder) / "list"
        download(settings.url, target, partial(settings.progress, "Downloading"))
        source = Source(settings.url, lambda: target.open("rb"), target.stat().st_size)
        return _import(settings._replace(file=[source]))
