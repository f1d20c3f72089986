"""Storing a list that FIDE published, as a database."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from datetime import date
from pathlib import Path, PurePath

from chessrate.formats.fide_list import Rows, read_fide_list
from chessrate.formats.files.archives import unpack
from chessrate.formats.files.decoding import text_pieces
from chessrate.formats.files.saving import replacing
from chessrate.formats.files.source import Source, Unrecognised
from chessrate.lists.store import (
    COMBINED,
    ROW_BITS,
    SCHEMA,
    ListFile,
    erase,
    list_file,
    set_aside,
    stored_files,
)
from chessrate.model import limits
from chessrate.model.dates import read_month
from chessrate.model.errors import InputError, located, over_limit
from chessrate.model.list_results import StoredList, StoredLists
from chessrate.model.names import name_words
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.place import Place
from chessrate.model.time_control import LIST_KINDS
from chessrate.model.words import count, first_few

Progress = Callable[[str, int, int | None], None]
"""Told what is being done, how far it has got, and the total if that is known."""

_MONTH_IN_NAME = re.compile(
    r"(?<![a-z])(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[- ]?(?:20)?\d\d(?!\d)"
    r"|20\d\d-\d\d(?!\d)"
)
# No journal is needed: until it is complete the file has another name.
_SETTINGS = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -24000;"
_STEPS_BETWEEN_SIGNALS = 100_000
_INDEXES = f"""
CREATE INDEX players_by_id ON players (id);
INSERT INTO names (names, rank) VALUES ('automerge', 0);
INSERT INTO names (rowid, name)
    SELECT (9999 - max(standard + 0, rapid + 0, blitz + 0) << {ROW_BITS}) + rowid AS key,
           CASE WHEN length(name) = length(CAST(name AS BLOB)) THEN replace(name, '''', '')
                ELSE plain_words(name) END
    FROM players ORDER BY key;
"""


def import_lists(
    sources: Sequence[Source],
    month: date | None,
    kind: str | None,
    progress: Progress,
    can_undo: bool = False,
) -> StoredLists:
    stored = []
    notes: list[Note] = []
    for source in unpack(sources):
        try:
            with located(Place(source.name)):
                stored.append(_import_one(source, month, kind, progress, can_undo, notes))
        except Unrecognised:
            if not source.bundled:
                raise
    if not stored:
        raise InputError("No FIDE rating list was found in it, as TXT or XML.", "file")
    return StoredLists(tuple(stored), messages=tuple(notes))


def _import_one(
    source: Source,
    month: date | None,
    kind: str | None,
    progress: Progress,
    can_undo: bool,
    notes: list[Note],
) -> StoredList:
    found = read_fide_list(text_pieces(source, None, []))
    # The member of a zip is asked first, and then the zip. The folders above say nothing.
    *above, own = PurePath(source.name.lower().replace("_", " ")).parts
    names = " / ".join([own, *(name for name in above[-1:] if name.endswith(".zip"))])
    kind = COMBINED if found.is_combined else kind or _kind_in(names)
    named = next(filter(None, map(read_month, _MONTH_IN_NAME.findall(names))), None)
    own_month = found.month or named
    if month and own_month:
        _refuse_another_months_place(list_file(f"{month:%Y-%m}", kind), f"{own_month:%Y-%m}")
    month = month or own_month
    if month is None:
        month = date.today()
        text = f"The file gives no month, so it is stored as {month:%Y-%m}."
        notes.append(assumption("default-month", text, "{month} sets it."))
    file = list_file(f"{month:%Y-%m}", kind)
    players = store_list(
        file, found.batches, lambda rows: progress("Storing players", rows, None), can_undo
    )
    if found.skipped:
        lines = first_few([f"line {line}" for line in found.skipped])
        text = f"Skipped {count(len(found.skipped), 'unreadable row')} ({lines})."
        notes.append(warning("bad-rows", text))
    return StoredList(file.month, kind, players)


def _refuse_another_months_place(file: ListFile, own_month: str) -> None:
    if file.month != own_month and _replaced_by(file):
        message = f"This is the list of {own_month}, and it would replace that of {file.month}."
        raise InputError(message, "month", remedy=f"Leave {{month}} out, or remove {file.month}.")


def _replaced_by(file: ListFile) -> list[ListFile]:
    of_month = (each for each in stored_files() if each.month == file.month)
    return [each for each in of_month if file.kind in (COMBINED, each.kind)]


def _kind_in(names: str) -> str:
    if named := re.search("|".join(LIST_KINDS), names):
        return named[0]
    remedy = "Set {kind} to standard, rapid or blitz."
    raise InputError("Nothing says which list this is.", "kind", remedy=remedy)


def store_list(
    file: ListFile, batches: Iterable[Rows], on_rows: Callable[[int], None], can_undo: bool = False
) -> int:
    """Returns the number of players."""
    file.path.parent.mkdir(parents=True, exist_ok=True)
    # In a browser the stored list is a link to a read-only file, which `replacing` would follow.
    built = file.path.with_suffix(f".{os.getpid()}.new")
    try:
        with replacing(built) as draft:
            players = _build(draft, file, batches, on_rows)
        if can_undo and (replaced := _replaced_by(file)):
            set_aside(replaced)
        built.replace(file.path)
    except (sqlite3.Error, OSError) as error:
        raise InputError(f"The list could not be stored in {file.path.parent}: {error}.") from None
    finally:
        built.unlink(missing_ok=True)
    erase([older for older in _replaced_by(file) if older != file])
    return players


def _build(
    draft: Path, file: ListFile, batches: Iterable[Rows], on_rows: Callable[[int], None]
) -> int:
    # The columns' types turn the digits into numbers, several times faster than Python would.
    ratings = ", ".join("?, ?" if kind in file.kinds else "'', ''" for kind in LIST_KINDS)
    columns = ", ".join(f"{kind}, {kind}_k" for kind in LIST_KINDS)
    insert = (
        f"INSERT INTO players (id, name, federation, sex, title, womens_title, {columns}, born) "
        f"VALUES (?, rtrim(?), ?, ?, ?, ?, {ratings}, ?)"
    )
    players = 0
    with closing(sqlite3.connect(draft)) as database:
        database.create_function("plain_words", 1, lambda name: " ".join(name_words(name)))
        database.executescript(_SETTINGS + SCHEMA)
        for rows in batches:
            database.executemany(insert, rows)
            players += len(rows)
            if players > limits.LISTED_PLAYERS:
                raise over_limit(limits.LISTED_PLAYERS, "players in a list")
            on_rows(players)
        if not players:
            raise InputError("The list has no players: download it again.")
        _index(database)
    return players


def _index(database: sqlite3.Connection) -> None:
    # Python acts on a signal only while it runs, so SQLite must call it now and then.
    database.set_progress_handler(lambda: 0, _STEPS_BETWEEN_SIGNALS)
    try:
        database.executescript(_INDEXES)
    except sqlite3.OperationalError as error:
        # SQLite stops at the signal's exception, and raises its own in its place.
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            raise KeyboardInterrupt from None
        raise
