"""Building one list's database."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path

from chessrate.formats.fide_list import Rows
from chessrate.lists.store import COMBINED, KINDS, ROW_BITS, SCHEMA, ListFile, stored_files
from chessrate.model import limits
from chessrate.model.errors import InputError
from chessrate.model.names import name_words

_DAY = 24 * 3600
# No journal is needed: until it is complete the file has another name.
_SETTINGS = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -24000;"
_INDEXES = f"""
CREATE INDEX players_by_id ON players (id);
INSERT INTO names (names, rank) VALUES ('automerge', 0);
INSERT INTO names (rowid, name)
    SELECT (9999 - max(standard + 0, rapid + 0, blitz + 0) << {ROW_BITS}) + rowid AS key,
           CASE WHEN length(name) = length(CAST(name AS BLOB)) THEN replace(name, '''', '')
                ELSE plain_words(name) END
    FROM players ORDER BY key;
"""


def store_list(file: ListFile, batches: Iterable[Rows], on_rows: Callable[[int], None]) -> int:
    """Returns the number of players."""
    file.path.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned_drafts(file.path.parent)
    draft = file.path.with_name(f"import-{os.getpid()}-{time.time_ns()}.part")
    try:
        players = _build(draft, file, batches, on_rows)
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file.path)
    except sqlite3.Error as error:
        raise InputError(f"The list could not be stored in {file.path.parent}: {error}.") from None
    finally:
        draft.unlink(missing_ok=True)
    for older in stored_files() if file.kind == COMBINED else ():
        if older.month == file.month and older != file:
            older.path.unlink()
    return players


def _build(
    draft: Path, file: ListFile, batches: Iterable[Rows], on_rows: Callable[[int], None]
) -> int:
    # The columns' types turn the digits into numbers, several times faster than Python would.
    ratings = ", ".join("?, ?" if kind in file.kinds else "'', ''" for kind in KINDS)
    columns = ", ".join(f"{kind}, {kind}_k" for kind in KINDS)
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
                raise InputError(f"Over the limit of {limits.LISTED_PLAYERS:,} players in a list.")
            on_rows(players)
        if not players:
            raise InputError("The list has no players: download it again.")
        database.executescript(_INDEXES)
    return players


def _remove_abandoned_drafts(folder: Path) -> None:
    """A process that was killed could not remove its own."""
    for draft in folder.glob("import-*.part"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - _DAY:
                draft.unlink()
