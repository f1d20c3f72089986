"""A record as values, read from the fields that the page stores.

Each game, crosstable and published figure has a field of its own, whose name is its id. So any
change to a record is a few fields, and is taken back by restoring them.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from chessrate.formats.files.source import Reading
from chessrate.formats.games.log_writer import LOG_HEADINGS, further_headings
from chessrate.model.errors import InputError
from chessrate.model.online import SITES
from chessrate.model.place import Place
from chessrate.systems import find_system, system_names
from chessrate.systems.base import System

Fields = Mapping[str, Any]
Cells = Mapping[str, str]
"""A row of a log, by heading, with no blanks."""
Changes = dict[str, object]
"""New values of fields. None deletes one."""

VERSION = 3
"""Version 2 has one system and no online ratings. Version 1 also has no saved events, and does not
tell imported games from those entered by hand."""
ALSO, ACCOUNT = "also", "account"
GAME, CROSSTABLE, PUBLISHED, EVENT, DELETED = "game", "crosstable", "published", "event", "deleted"
IMPORTED = "imported"
EVENT_CELLS = (
    *("event", "start", "end", "kind", "k", "list", "time_control"),
    *(f"{name}_{system}" for system in system_names() for name in ("k", "list")),
)
FURTHER_HEADINGS = further_headings(system_names())
_DAMAGED = "This part of the record is damaged."
_FIRST_EVENT_ID = re.compile(r"game (of \[.*\]) \d+")


@dataclass(frozen=True)
class StoredGame:
    id: str
    where: Place
    """What messages call it."""
    cells: Cells
    """As typed, so perhaps faulty. `crosstable` is the id of the one that it came from."""
    was: Cells | None = None
    """As its file has it, if it has been corrected since."""

    def stored(self, cells: Cells | None = None) -> dict[str, object]:
        """As a field, with these cells."""
        return {**(cells or self.cells), **({"was": self.was} if self.was else {})}


@dataclass(frozen=True)
class SavedRow:
    game: str
    cells: Cells
    """As they were last saved, which shows whether the event or the record has changed since."""
    found: Fields | None = None
    """The game as the record had it before, if it had it."""


@dataclass(frozen=True)
class SavedEvent:
    id: str
    """The name of its field."""
    cells: Cells
    """Those that its games share."""
    rows: tuple[SavedRow, ...] = ()
    players: Mapping[str, Cells] = field(default_factory=dict)
    """By system, what was entered about the player: their rating, their birth and so on."""

    @property
    def name(self) -> str:
        return self.cells.get("event", "")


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
    events: tuple[SavedEvent, ...] = ()
    deleted: tuple[StoredGame, ...] = ()
    """Imported games, which their files must not bring back."""
    others: tuple[System, ...] = ()
    """Further systems. A game's cells for one of these name it, and the rest are for `system`."""
    accounts: Mapping[str, str] = field(default_factory=dict)
    """The player's name on each site."""
    is_begun: bool = False
    """It has a rating, or a game over the board."""

    @property
    def reading(self) -> Reading:
        pairs = (alias.partition("=")[::2] for alias in self.aliases)
        return Reading(system=self.system.name, takes_logs=True, aliases=dict(pairs))

    @property
    def systems(self) -> tuple[System, ...]:
        return self.system, *self.others

    def main_list(self, system: System) -> str:
        lists = system.main_lists
        return self.kind if self.kind in lists else "".join(lists[:1])

    def field_of(self, system: System, name: str) -> str:
        """The main system's fields do not say whose they are, and a birth is the same for all."""
        return name if system is self.system or name == "born" else f"{name}_{system.name}"

    def prefix_of(self, system: System) -> str:
        """In the name of a field that is about one of its lists."""
        return "" if system is self.system else f"{system.name}:"

    def rating_field(self, system: System, kind: str) -> str:
        """For the first rating on that list."""
        if kind == self.main_list(system):
            return self.field_of(system, "rating")
        return f"rating_{self.prefix_of(system)}{kind}"

    def id_at(self, where: Place) -> str | None:
        return next((game.id for game in self.games if game.where == where), None)


def read_record(fields: Fields, name: str = "") -> PlayerRecord:
    system = typed(fields, "system") if fields.get("system") in system_names() else "fide"
    others = [each for each in system_names() if fields.get(f"{ALSO} {each}") and each != system]
    games = _games(fields, GAME)
    return PlayerRecord(
        find_system(system),
        name,
        typed(fields, "player"),
        typed(fields, "kind"),
        games,
        tuple(_crosstable(key, _object(each, key)) for key, each in _stored_as(fields, CROSSTABLE)),
        tuple(line for line in typed(fields, "alias").splitlines() if line.strip()),
        _events(fields, games),
        _games(fields, DELETED),
        tuple(map(find_system, others)),
        {site: typed(fields, f"{ACCOUNT} {site}") for site in SITES},
        bool(typed(fields, "rating")) or any("online_site" not in game.cells for game in games),
    )


def _games(fields: Fields, prefix: str) -> tuple[StoredGame, ...]:
    rows = ((key, _object(row, key)) for key, row in _stored_as(fields, prefix))
    return tuple(
        StoredGame(
            key,
            Place(part=f"{prefix} {number}"),
            cells_of(row),
            cells_of(_object(row.get("was") or {}, key)) or None,
        )
        for number, (key, row) in enumerate(rows, 1)
    )


def _events(fields: Fields, games: Sequence[StoredGame]) -> tuple[SavedEvent, ...]:
    events = [_event(key, _object(each, key)) for key, each in _stored_as(fields, EVENT)]
    # Version 1 put an event's name and first day in the ids of its games.
    linked = {row.game for event in events for row in event.rows}
    first: dict[str, list[SavedRow]] = {}
    for game in games:
        if game.id not in linked and (found := _FIRST_EVENT_ID.fullmatch(game.id)):
            entered = only(game.cells, (*EVENT_CELLS, "opponent_rating", "result"))
            first.setdefault(f"{EVENT} {found[1]}", []).append(SavedRow(game.id, entered))
    return (
        *events,
        *(
            SavedEvent(key, only(rows[0].cells, EVENT_CELLS), tuple(rows))
            for key, rows in first.items()
            if not fields.get(key)
        ),
    )


def _event(key: str, stored: Fields) -> SavedEvent:
    try:
        return SavedEvent(
            key,
            cells_of(stored["cells"]),
            tuple(
                SavedRow(str(row["game"]), cells_of(row["cells"]), dict(row["found"] or {}) or None)
                for row in stored["rows"]
            ),
            {
                system: {name: str(text) for name, text in player.items()}
                for system, player in stored["players"].items()
            },
        )
    except (TypeError, LookupError, AttributeError, ValueError):
        raise InputError(_DAMAGED, place=Place(part=key)) from None


def only(cells: Cells, names: Sequence[str]) -> dict[str, str]:
    return {name: cells[name] for name in names if name in cells}


def career_options(fields: Fields, record: PlayerRecord) -> dict[str, object]:
    """As `career` takes them. What was entered for another system waits until that is chosen."""
    ratings: list[str] = []
    published: list[str] = []
    for system in record.systems:
        own, lists, main = record.prefix_of(system), system.main_lists, record.main_list(system)
        names = {"": record.rating_field(system, main)}
        names |= {f"{kind}:": record.rating_field(system, kind) for kind in lists if kind != main}
        ratings += (
            f"{system.name}:{kind}{text}"
            for kind, name in names.items()
            if (text := typed(fields, name))
        )
        prefixes = [own, *(f"{own}{kind}:" for kind in lists)]
        published += (
            f"{system.name}:{month.removeprefix(own)}={figure}"
            for key, figure in _stored_as(fields, PUBLISHED)
            if "".join((month := key.partition(" ")[2]).rpartition(":")[:2]) in prefixes
        )
    settings = ("kind", "date", "target", *(option.name for option in record.system.career_options))
    return {name: typed(fields, name) or None for name in settings} | {
        # With the sites named, online games are never rated afresh.
        "system": [*(system.name for system in record.systems), *SITES],
        "alias": list(record.aliases),
        "rating": ratings,
        "published": published,
    }


def options_by_system(fields: Fields, record: PlayerRecord) -> dict[str, dict[str, str]]:
    """The further systems', in fields such as `peak_uschess`."""
    return {
        system.name: {
            name: text
            for name in ("target", *(option.name for option in system.career_options))
            if (text := typed(fields, record.field_of(system, name)))
        }
        for system in record.others
    }


def typed(fields: Fields, name: str) -> str:
    return str(fields.get(name) or "").strip()


def cells_of(row: Fields) -> dict[str, str]:
    names = (*LOG_HEADINGS, *FURTHER_HEADINGS, CROSSTABLE, IMPORTED)
    return {name: str(row[name]) for name in names if row.get(name)}


def _stored_as(fields: Fields, prefix: str) -> Iterator[tuple[str, object]]:
    return ((key, value) for key, value in fields.items() if value and key.startswith(f"{prefix} "))


def _object(value: object, key: str) -> Fields:
    if not isinstance(value, dict):
        raise InputError(_DAMAGED, place=Place(part=key))
    return value


def _crosstable(key: str, stored: Fields) -> Crosstable:
    files = stored.get("files")
    return Crosstable(
        key,
        typed(stored, "name"),
        tuple(_object(file, key) for file in (files if isinstance(files, list) else [files])),
        typed(stored, "date_order") or None,
    )
