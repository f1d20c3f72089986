"""The players table: whom each row is about, and the tournaments that result from applying it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from chessrate.formats import fields
from chessrate.formats.files.source import Source
from chessrate.formats.people.records import PLAYER_KEYS, TableRecord, read_players_table
from chessrate.model.errors import InputError, about_field, located
from chessrate.model.grades import check_grade
from chessrate.model.identity import is_same_name, person_key, spellings
from chessrate.model.names import loose_key, name_key, read_title
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import read_number
from chessrate.model.options import TEXT, Option, ValueType, distinct
from chessrate.model.rating_marks import split_marks
from chessrate.model.tournament import Player
from chessrate.model.words import first_few, series
from chessrate.systems import all_systems
from chessrate.systems.sections import Section

_COMMON_COLUMNS = (
    Option("rating", "Rating", ValueType(lambda text, _: fields.read_rating(text))),
    Option("title", "Title", ValueType(lambda text, _: read_title(text))),
    Option("federation", "Federation", ValueType(lambda text, _: fields.read_federation(text))),
    Option("sex", "Sex", ValueType(lambda text, _: fields.read_sex(text))),
    Option("club", "Club", TEXT),
    Option("grade", "Grade", ValueType(check_grade)),
)
_NOT_FIGURES = ("id", "title", "federation", "sex", "club", "grade")
_UNUSED = object()
Tables = Sequence[Source | Mapping[object, object]]
"""Files, or rows."""


class _Entry(NamedTuple):
    position: int
    """The section's, from 1."""
    section: Section
    player: Player


_Index = dict[tuple[str, str], list[_Entry]]


def corrected(
    sections: Sequence[Section],
    tables: Tables,
    encoding: str | None,
) -> list[Section]:
    """Later tables overrule earlier ones."""
    if not tables:
        return list(sections)
    columns = distinct([*_COMMON_COLUMNS, *(c for each in all_systems() for c in each.columns)])
    names, index = [column.name for column in columns], _index(sections)
    federations = dict.fromkeys(section.system.ratings_from for section in sections)
    notes: list[Note] = []
    values: dict[int, dict[int, dict[str, Any]]] = {}
    with about_field("players"):
        for (position, table), federation in product(enumerate(tables, start=1), federations):
            records = read_players_table(table, position, names, federation, encoding, notes)
            for entry, record in _matched(records, index):
                if entry.section.system.ratings_from != federation:
                    continue
                own = values.setdefault(entry.position, {}).setdefault(entry.player.number, {})
                with located(record.where):
                    own |= _checked(record.values, entry)
    return [
        _applied(section, values.get(position, {})).noting(*notes)
        for position, section in enumerate(sections, start=1)
    ]


def _checked(texts: Mapping[str, str], entry: _Entry) -> dict[str, Any]:
    """A column for which the system has no use gets _UNUSED."""
    system = entry.section.system
    columns = {column.name: column for column in (*_COMMON_COLUMNS, *system.columns)}
    values: dict[str, Any] = {}
    figure, marks = split_marks(texts.get("rating", ""))
    if marks:
        usable = {name: str(mark) for name, mark in marks.items() if name in columns}
        texts = {**usable, **texts, "rating": figure}
    for name, text in texts.items():
        if column := columns.get(name):
            is_list = column.type.entry == "list"
            value = text.replace(";", " ").split() if is_list else text
            values[name] = column.type.check(value, column.label)
        elif name not in ("section", *PLAYER_KEYS):
            values[name] = _UNUSED
    if (
        "id" in texts
        and not _has_own_id(entry)
        and texts["id"].lstrip("0") not in entry.player.id_numbers
    ):
        values["id"] = system.read_id(texts["id"])
    return values


def _applied(section: Section, values: Mapping[int, Mapping[str, Any]]) -> Section:
    system, players, unused = section.system, [], set()
    for player in section.players:
        if own := values.get(player.number):
            used = {name: value for name, value in own.items() if value is not _UNUSED}
            unused |= own.keys() - used.keys()
            player = system.corrected(player, used, section.kind)
        players.append(player)
    if unused:
        text = f"These columns have no effect under {system.title} rules: {series(sorted(unused))}."
        section = section.noting(warning("unused-columns", text))
    return section.with_players(players).noting(*_changes(section, players))


def _changes(section: Section, players: Sequence[Player]) -> Iterator[Note]:
    """Whoever reads the report should know which figures are not the file's."""
    changes = [
        f"{after.label} ({', '.join(names)})"
        for before, after in zip(section.players, players, strict=True)
        if (names := [_described(name, value) for name, value in _figures(before, after)])
    ]
    if changes:
        text = f"Given by hand, in place of what the file says: {first_few(changes, 10)}."
        yield assumption("corrected-by-hand", text)


def _figures(before: Player, after: Player) -> Iterator[tuple[str, object]]:
    for name, value in after.corrections.items():
        if name not in _NOT_FIGURES and value != getattr(before.listing, name, _UNUSED):
            yield name, value


def _described(name: str, value: object) -> str:
    label = "K" if name == "k" else name.replace("_", " ")
    return f"{label} {value:g}" if isinstance(value, int | float) else label


def _index(sections: Sequence[Section]) -> _Index:
    index: _Index = {}
    for position, section in enumerate(sections, start=1):
        for player in section.players:
            keys = [
                ("number", str(player.number)),
                *(("name", k) for k in _name_keys(player.name)),
            ]
            for key in keys + [("id", each) for each in player.id_numbers]:
                index.setdefault(key, []).append(_Entry(position, section, player))
    return index


def _matched(records: Sequence[TableRecord], index: _Index) -> Iterator[tuple[_Entry, TableRecord]]:
    seen: dict[tuple[int, int], TableRecord] = {}
    for record in records:
        with located(record.where):
            entries = _entries_of(record.values, index)
        for entry in entries:
            first = seen.setdefault((entry.position, entry.player.number), record)
            if first.values != record.values:
                message = f"{entry.player.label} is also on line {first.where.line}: keep one row."
                raise InputError(message, place=record.where)
            yield entry, record


def _entries_of(values: dict[str, str], index: _Index) -> list[_Entry]:
    """The entries of one person, who may play in several sections. Every key given must fit."""
    keys = dict(_keys(values))
    if not keys:
        raise InputError("The row needs a number, an id or a name.")
    known = [key for key in keys.items() if key[0] != "id" or key in index or len(keys) == 1]
    role, key = known[0]
    candidates = {
        (entry.position, entry.player.number): entry
        for each in (sorted(_name_keys(key)) if role == "name" else [key])
        for entry in index.get((role, each), [])
    }
    found = [entry for entry in candidates.values() if _fits(entry, keys, values)]
    if "name" in values:
        exact = [each for each in found if name_key(each.player.name) == name_key(values["name"])]
        found = exact or found
    described = ", ".join(
        f"{key} {values[key]}" for key in ("section", *PLAYER_KEYS) if key in values
    )
    if not found:
        raise InputError(f"Nobody in the tournament has {described}: correct the row.")
    people = {min(each.player.id_numbers, default=person_key(each.player.name)) for each in found}
    if len(people) > 1 or (
        len({each.position for each in found}) < len(found) and "id" not in keys
    ):
        names = first_few(
            [f"{e.player.number} {e.player.name} in section {e.position}" for e in found]
        )
        raise InputError(f"Several players have {described} ({names}): add a number or a section.")
    return found


def _keys(values: dict[str, str]) -> Iterator[tuple[str, str]]:
    for key in ("number", "id"):
        if key in values:
            number = read_number(values[key])
            yield key, str(number) if isinstance(number, int) else values[key].lstrip("0")
    if "name" in values:
        yield "name", values["name"]


def _fits(entry: _Entry, keys: dict[str, str], values: dict[str, str]) -> bool:
    player, ids = entry.player, entry.player.id_numbers
    section = values.get("section")
    return (
        (
            section is None
            or read_number(section) == entry.position
            or section == entry.section.tournament.name
        )
        and keys.get("number") in (None, str(player.number))
        and (keys.get("id") in (None, *ids) or not _has_own_id(entry))
        # A matching ID vouches for a name that is spelt another way.
        and ("name" not in keys or keys.get("id") in ids or _is_named(player, keys["name"]))
    )


def _name_keys(name: str) -> set[str]:
    return {*spellings(name), loose_key(name)}


def _is_named(player: Player, name: str) -> bool:
    """A row points at someone who is known to be there, so its words may be in any order."""
    return loose_key(name) == loose_key(player.name) or is_same_name(name, player.name)


def _has_own_id(entry: _Entry) -> bool:
    """Whether the file gives an ID of the federation whose rules apply."""
    return bool(entry.player.id_in(entry.section.system.federation))
