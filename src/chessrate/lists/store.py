"""Where the lists are kept: one SQLite file for each month and list.

A file is built under another name and then renamed, and is never changed afterwards. So a failed
import leaves nothing behind, and a reader sees either the old list or the new one.
"""

import os
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from chessrate.model.errors import InputError
from chessrate.model.time_control import LIST_KINDS

SCHEMA_VERSION = 2
"""Version 1 lacks the last column, and is read as it is."""
COMBINED = "combined"
SET_ASIDE = "earlier-"
"""Before the name of a list that the page can put back."""
SCHEMA = f"""
CREATE TABLE players ( -- A value that is not known is empty or 0.
    id INTEGER NOT NULL, name TEXT NOT NULL, federation TEXT, sex TEXT, title TEXT,
    standard INTEGER, standard_k INTEGER, rapid INTEGER, rapid_k INTEGER,
    blitz INTEGER, blitz_k INTEGER, born INTEGER, womens_title TEXT
);
CREATE VIRTUAL TABLE names USING fts5(name, content='', detail=none, columnsize=0, tokenize=ascii);
PRAGMA user_version = {SCHEMA_VERSION};
"""
ROW_BITS = 24
"""A key in `names` is the player's row, with the distance of their best rating from the top in
the bits above these. The index then yields the strongest players first, with nothing to sort."""

_FILE_NAME = re.compile(rf"fide-(\d{{4}}-\d\d)-({COMBINED}|{'|'.join(LIST_KINDS)})\.sqlite")


class ListFile(NamedTuple):
    month: str
    kind: str
    path: Path

    @property
    def kinds(self) -> tuple[str, ...]:
        return LIST_KINDS if self.kind == COMBINED else (self.kind,)


def folder() -> Path:
    if home := os.environ.get("CHESSRATE_HOME"):
        return Path(home).absolute() / "lists"
    from platformdirs import user_data_path

    return user_data_path("chessrate", appauthor=False) / "lists"


def list_file(month: str, kind: str) -> ListFile:
    return ListFile(month, kind, folder() / f"fide-{month}-{kind}.sqlite")


def stored_files(prefix: str = "") -> list[ListFile]:
    """By month. Within a month a combined list comes first, and single ones overrule it."""
    paths = folder().glob(f"{prefix}fide-*")
    names = ((_FILE_NAME.fullmatch(path.name.removeprefix(prefix)), path) for path in paths)
    files = [ListFile(name[1], name[2], path) for name, path in names if name]
    return sorted(files, key=lambda file: (file.month, file.kind != COMBINED, file.kind))


def erase(files: Sequence[ListFile]) -> None:
    for file in files:
        file.path.unlink()


def set_aside(files: Sequence[ListFile]) -> None:
    """Lists are large, so only the last that went are kept."""
    erase(stored_files(SET_ASIDE))
    for file in files:
        file.path.rename(file.path.with_name(SET_ASIDE + file.path.name))


def put_back() -> None:
    """Each list that was set aside changes places with any that replaced it."""
    for earlier in stored_files(SET_ASIDE):
        path = list_file(earlier.month, earlier.kind).path
        waiting = earlier.path.rename(earlier.path.with_suffix(".moving"))
        if path.exists():
            path.rename(earlier.path)
        waiting.rename(path)


@contextmanager
def reading(file: ListFile) -> Iterator[sqlite3.Connection]:
    try:
        # With its separators escaped too, a network share's server is not taken for an authority.
        uri = f"file:{quote(os.fsencode(file.path), safe='')}?mode=ro&immutable=1"
        with closing(sqlite3.connect(uri, uri=True)) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
                raise InputError(f"{file.path} was stored by a newer chessrate: upgrade this one.")
            yield database
    except sqlite3.DatabaseError as error:
        raise InputError(
            f"{file.path} cannot be read ({error}): import it again, or remove {file.month}."
        ) from None


def count_players(file: ListFile) -> int:
    with reading(file) as database:
        return int(database.execute("SELECT max(rowid) FROM players").fetchone()[0])
