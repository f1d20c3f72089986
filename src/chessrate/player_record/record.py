"""A record as values, read from the fields that the page stores.

Each game, crosstable and published figure has a field of its own, whose name is its id. So any
change to a record is a few fields, and is taken back by restoring them.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from chessrate.formats.files.source import Reading
from chessrate.formats.games.log_writer import LOG_HEADINGS
from chessrate.model.errors import InputError
from chessrate.model.place import Place
from chessrate.systems import find_system, system_names
from chessrate.systems.base import System

Fields = Mapping[str, Any]
Cells = Mapping[str, str]
"""A row of a log, by heading, with no blanks."""
Changes = dict[str, object]
"""New values of fields. None deletes one."""

GAME, CROSSTABLE, _PUBLISHED = "game", "crosstable", "published"


@dataclass(frozen=True)
class StoredGame:
    id: str
    where: Place
    """What messages call it."""
    cells: Cells
    """As typed, so perhaps faulty. `crosstable` is the id of the one that it came from."""


@dataclass(frozen=True)
class Crosstable:
    """Files that are kept whole, because their event's exact figure needs every player."""

    id: str
    name: str
    files: tuple[Fields, ...]
    date_order: str | None = None


@dataclass(frozen=True)
class PlayerRecord:
    system: System
    name: str = ""
    """What the user calls the record, which may be the player's name."""
    player: str = ""
    kind: str = ""
    games: tuple[StoredGame, ...] = ()
    """In the order of their adding."""
    crosstables: tuple[Crosstable, ...] = ()
    aliases: tuple[str, ...] = ()

    @property
    def reading(self) -> Reading:
        pairs = (alias.partition("=")[::2] for alias in self.aliases)
        return Reading(system=self.system.name, takes_logs=True, aliases=dict(pairs))

    def id_at(self, where: Place) -> str | None:
        return next((game.id for game in self.games if game.where == where), None)


def read_record(fields: Fields, name: str = "") -> PlayerRecord:
    system = fields.get("system")
    return PlayerRecord(
        find_system(system if system in system_names() else "fide"),
        name,
        typed(fields, "player"),
        typed(fields, "kind"),
        tuple(
            StoredGame(key, Place(part=f"game {number}"), cells_of(_object(row, key)))
            for number, (key, row) in enumerate(_stored_as(fields, GAME), 1)
        ),
        tuple(_crosstable(key, _object(each, key)) for key, each in _stored_as(fields, CROSSTABLE)),
        tuple(line for line in typed(fields, "alias").splitlines() if line.strip()),
    )


def career_options(fields: Fields, record: PlayerRecord) -> dict[str, object]:
    """As `career` takes them. What was entered for another system waits until that is chosen."""
    system = record.system
    lists = list(dict.fromkeys(system.lists_of(kind)[0] for kind in system.kinds))
    main = record.kind or "".join(lists[:1])
    others = {kind: typed(fields, f"rating_{kind}") for kind in lists if kind != main}
    ratings = [typed(fields, "rating"), *(text and f"{k}:{text}" for k, text in others.items())]
    figures = {key.partition(" ")[2]: each for key, each in _stored_as(fields, _PUBLISHED)}
    names = ("kind", "date", "target", *(option.name for option in system.career_options))
    return {name: typed(fields, name) or None for name in names} | {
        "system": system.name,
        "alias": list(record.aliases),
        "rating": list(filter(None, ratings)),
        "published": [
            f"{month}={figure}"
            for month, figure in figures.items()
            if month.rpartition(":")[0] in ("", *lists)
        ],
    }


def typed(fields: Fields, name: str) -> str:
    return str(fields.get(name) or "").strip()


def cells_of(row: Fields) -> dict[str, str]:
    return {name: str(row[name]) for name in (*LOG_HEADINGS, CROSSTABLE) if row.get(name)}


def _stored_as(fields: Fields, prefix: str) -> Iterator[tuple[str, object]]:
    return ((key, value) for key, value in fields.items() if value and key.startswith(f"{prefix} "))


def _object(value: object, key: str) -> Fields:
    if not isinstance(value, dict):
        raise InputError("This part of the record is damaged.", place=Place(part=key))
    return value


def _crosstable(key: str, stored: Fields) -> Crosstable:
    files = stored.get("files")
    return Crosstable(
        key,
        typed(stored, "name"),
        tuple(_object(file, key) for file in (files if isinstance(files, list) else [files])),
        typed(stored, "date_order") or None,
    )
