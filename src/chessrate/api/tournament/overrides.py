"""`--players`: a table that supplies what a tournament's file lacks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.api.elo import elo_k
from chessrate.api.files import File, is_inline_file, sources_of
from chessrate.api.tournament.lookup import ids_of
from chessrate.api.tournament.setting import Setting
from chessrate.formats import fields
from chessrate.formats.source import Source
from chessrate.formats.tables.grid import vocabulary
from chessrate.formats.tables.records import TableRecord, read_records, table_rows
from chessrate.model import checks
from chessrate.model.errors import InputError, blamed_on, located
from chessrate.model.names import loose_key, name_key, read_title
from chessrate.model.numbers import read_number
from chessrate.model.other_rating import read_other_rating
from chessrate.model.tournament import Listing, Player
from chessrate.model.words import first_few, quoted, series
from chessrate.systems.uschess.entrant import RECORDS

_KEYS = ("number", "id", "name")
_LISTING_COLUMNS: dict[str, Callable[[str, str], object]] = {
    "rating": lambda text, _: fields.read_rating(text),
    "k": elo_k,
    "prior_games": checks.whole,
    "peak": checks.rating,
    "floor": checks.rating,
    "record": lambda text, field: checks.choice(text, field, RECORDS),
    "initial_rating": checks.rating,
}
_QUICK_COLUMNS = {f"quick_{name}": name for name in _LISTING_COLUMNS if name != "k"}
_PLAYER_COLUMNS: dict[str, Callable[[str, str], object]] = {
    "born": checks.birth,
    "standard_rating": checks.fide_rating,
    "title": lambda text, _: read_title(text),
    "federation": lambda text, _: fields.read_federation(text),
    "sex": lambda text, _: fields.read_sex(text),
    "other_ratings": lambda text, field: tuple(
        read_other_rating(part, field) for part in text.replace(";", " ").split()
    ),
}
_SYNONYMS = {
    "number": "no nr # pair",
    "id": "fide_id uscf_id member_id",
    "name": "player",
    "k": "k_factor",
    "born": "birth_year year_of_birth birth_date date_of_birth",
    "other_ratings": "other_rating",
    "federation": "fed",
}
_ROLES = {
    role: vocabulary(f"{role} {_SYNONYMS.get(role, '')}")
    for role in ("section", *_KEYS, *_LISTING_COLUMNS, *_QUICK_COLUMNS, *_PLAYER_COLUMNS)
}


class _Entry(NamedTuple):
    section: int
    setting: Setting
    player: Player


Players = File | Sequence[File | Mapping[str, object]]
"""A table, or several, or rows such as `[{"number": 3, "k": 40}]`."""


def read_overrides(
    players: object, encoding: str | None, notes: list[str]
) -> list[list[TableRecord]]:
    """The rows of each table. A row given on its own counts as a table."""
    items = players if isinstance(players, (list, tuple)) else [] if players is None else [players]
    tables = []
    with blamed_on("players"):
        for position, item in enumerate(items):
            if isinstance(item, Mapping) and not is_inline_file(item):
                tables.append([_record_of(item, position)])
            else:
                tables += [
                    _table(source, encoding, notes) for source in sources_of(item, "players")
                ]
    return tables


def _table(source: Source, encoding: str | None, notes: list[str]) -> list[TableRecord]:
    with located(source.name):
        table = read_records(table_rows(source, encoding, notes), _ROLES, _KEYS)
        if table is None:
            raise InputError("Give a header with number, id or name, and other columns.")
    records, unused = table
    if unused:
        notes.append(f"These columns of {source.name} are not used: {series(unused)}.")
    return [record._replace(where=f"{source.name}: {record.where}") for record in records]


def apply_overrides(settings: Sequence[Setting], tables: Sequence[Sequence[TableRecord]]) -> None:
    """Later tables overrule earlier ones."""
    index = _index(settings) if tables else {}
    with blamed_on("players"):
        for records in tables:
            _apply_all(records, index)


def _record_of(row: Mapping[object, object], position: int) -> TableRecord:
    if unknown := [key for key in row if key not in _ROLES]:
        raise InputError(f"{quoted(unknown[0])} is not a column: use {series(list(_ROLES), 'or')}.")
    values = {str(key): str(value).strip() for key, value in row.items() if value is not None}
    return TableRecord(f"row {position + 1}", {key: text for key, text in values.items() if text})


def _index(settings: Sequence[Setting]) -> dict[tuple[str, str], list[_Entry]]:
    index: dict[tuple[str, str], list[_Entry]] = {}
    for section, setting in enumerate(settings, start=1):
        for player in setting.tournament.players:
            keys = [("number", str(player.number)), ("name", loose_key(player.name))]
            for key in keys + [("id", each) for each in ids_of(player)]:
                index.setdefault(key, []).append(_Entry(section, setting, player))
    return index


def _apply_all(records: Sequence[TableRecord], index: dict[tuple[str, str], list[_Entry]]) -> None:
    applied: dict[tuple[int, int], TableRecord] = {}
    for record in records:
        with located(record.where):
            for entry in _matches(record.values, index):
                first = applied.setdefault((entry.section, entry.player.number), record)
                if first.values != record.values:
                    line = first.where.rpartition(": ")[2]
                    raise InputError(f"{entry.player.label} is also on {line}: keep one row.")
                _apply(record.values, entry)


def _matches(values: dict[str, str], index: dict[tuple[str, str], list[_Entry]]) -> list[_Entry]:
    """The entries of one person, who may play in several sections. Every key given must fit."""
    keys = dict(_keys(values))
    if not keys:
        raise InputError("The row needs a number, an id or a name.")
    known = [key for key in keys.items() if key[0] != "id" or key in index or len(keys) == 1]
    found = [entry for entry in index.get(known[0], []) if _fits(entry, keys, values)]
    if "name" in values:
        exact = [each for each in found if name_key(each.player.name) == name_key(values["name"])]
        found = exact or found
    described = ", ".join(f"{key} {values[key]}" for key in ("section", *_KEYS) if key in values)
    if not found:
        raise InputError(f"Nobody in the tournament has {described}: correct the row.")
    people = {min(ids_of(each.player), default=loose_key(each.player.name)) for each in found}
    if len(people) > 1 or (len({each.section for each in found}) < len(found) and "id" not in keys):
        names = first_few(
            [f"{e.player.number} {e.player.name} in section {e.section}" for e in found]
        )
        raise InputError(f"Several players have {described} ({names}): add a number or a section.")
    return found


def _keys(values: dict[str, str]) -> Iterator[tuple[str, str]]:
    for key in ("number", "id"):
        if key in values:
            number = read_number(values[key])
            yield key, str(number) if isinstance(number, int) else values[key].lstrip("0")
    if "name" in values:
        yield "name", loose_key(values["name"])


def _fits(entry: _Entry, keys: dict[str, str], values: dict[str, str]) -> bool:
    player, ids = entry.player, ids_of(entry.player)
    section = values.get("section")
    return (
        (
            section is None
            or read_number(section) == entry.section
            or section == entry.setting.tournament.name
        )
        and keys.get("number") in (None, str(player.number))
        and (keys.get("id") in (None, *ids) or not _has_own_id(entry))
        # A matching ID vouches for a name that is spelt another way.
        and (keys.get("name") in (None, loose_key(player.name)) or keys.get("id") in ids)
    )


def _has_own_id(entry: _Entry) -> bool:
    """Whether the file gives an ID of the federation whose rules apply."""
    player = entry.player
    return bool(player.national_id if entry.setting.system == "uschess" else player.fide_id)


def _apply(values: dict[str, str], entry: _Entry) -> None:
    player, setting = entry.player, entry.setting
    is_dual = setting.kind == "dual"
    for column, text in values.items():
        if column in _PLAYER_COLUMNS:
            setattr(player, column, _PLAYER_COLUMNS[column](text, column))
        elif column in _LISTING_COLUMNS:
            for listing in _listings_for(column, values, player, is_dual=is_dual):
                setattr(listing, column, _LISTING_COLUMNS[column](text, column))
    for column, name in _QUICK_COLUMNS.items():
        if column in values and setting.kind in ("dual", "quick"):
            listing = player.lists["quick"] if is_dual else player.listing
            setattr(listing, name, _LISTING_COLUMNS[name](values[column], column))
    if "id" in values and not _has_own_id(entry) and values["id"].lstrip("0") not in ids_of(player):
        if setting.system == "uschess":
            player.national_id = fields.read_member_id(values["id"])
        else:
            player.fide_id = fields.read_fide_id(values["id"])


def _listings_for(
    column: str, values: dict[str, str], player: Player, *, is_dual: bool
) -> list[Listing]:
    """In a dual section a newcomer's start holds for whichever lists they are new to."""
    is_about_start = column == "initial_rating" or (
        column == "prior_games" and "initial_rating" in values
    )
    if is_dual and is_about_start:
        return [each for each in (player.listing, player.lists["quick"]) if each.rating is None]
    return [player.listing]
