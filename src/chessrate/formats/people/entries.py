"""A table of a tournament's entries, or a list of names that was typed or pasted."""

import re
from collections.abc import Iterator, Mapping, Sequence

from chessrate.formats.files.decoding import numbered_lines, whole_text
from chessrate.formats.files.source import Source
from chessrate.formats.people import headings
from chessrate.formats.people.records import TableRecord, find_people, given_record, table_rows
from chessrate.formats.tables.grid import label
from chessrate.formats.tables.webpage import is_webpage
from chessrate.formats.tables.workbook import is_workbook
from chessrate.model.errors import InputError, located
from chessrate.model.names import tidy
from chessrate.model.notes import Note, assumption
from chessrate.model.place import Place
from chessrate.model.words import quoted, series

COLUMNS = (
    *("name", "rating", "id", "title", "federation", "born", "sex", "club", "section"),
    *("grade", "k", "prior_games"),
)
_ROLES = headings.roles(*COLUMNS, "number")
_HEADINGS = {*headings.NAME, *headings.NUMBER, *headings.RATING}
_TYPED = re.compile(
    r"(?:\d{1,4}[.)]?\s+)?(?P<name>[^\d\t;]*?)"
    r"(?:[\s,;(]*(?P<number>\d{3,11})(?P<games> ?[P/]\d\d?)?\)?"
    r"|[\s,;(]+(?:(?i:unr|unrated|n/a)|NR|0)\.?\)?)?"
)
_LOWEST_ID = 100_000
_SWISSSYS = re.compile(r"^Name ?=", re.IGNORECASE | re.MULTILINE)


def read_entries(
    tables: Sequence[Source | Mapping[object, object]],
    federation: str | None,
    encoding: str | None,
    notes: list[Note],
    chosen: Mapping[str, str] = {},
) -> Iterator[TableRecord]:
    """`chosen` holds the headings that the user gave for the rating or the ID."""
    for position, table in enumerate(tables, start=1):
        if isinstance(table, Source):
            with located(Place(table.name)):
                records = _records(table, federation, encoding, notes, chosen)
            yield from records
        else:
            yield given_record(table, position, COLUMNS)


def _records(
    source: Source,
    federation: str | None,
    encoding: str | None,
    notes: list[Note],
    chosen: Mapping[str, str],
) -> list[TableRecord]:
    rows = table_rows(source, encoding, notes)
    if table := find_people(rows, _ROLES, federation, notes, chosen=chosen):
        if table.unused:
            text = f"These columns of {source.name} are not used: {series(table.unused)}."
            notes.append(assumption("unused-columns", text))
        return list(table.records(source.name))
    if is_workbook(source.head(8)) or is_webpage(text := whole_text(source, encoding, notes)):
        raise InputError("Give the table a header, with name and perhaps rating.")
    if _SWISSSYS.search(text):
        raise InputError("SwissSys's import file is not read: give a table, with name and rating.")
    reading = "With no header, each line is read as a name, then perhaps a rating or an ID."
    notes.append(assumption("guessed-columns", reading))
    return list(_typed(text, source.name))


def _typed(text: str, file: str) -> Iterator[TableRecord]:
    for number, line in numbered_lines(text):
        line = line.strip().strip(",;").replace('"', "")
        match = _TYPED.fullmatch(line[:200])
        if match is None and not re.fullmatch(r"[^\t;,]*[^\W\d][^\t;,]* \d\d?", line):
            raise InputError(
                f"{quoted(line)} is not a name and a rating: "
                "give the table a header, such as name,rating,club.",
                place=Place(line=number),
            )
        name, figure, games = match.groups("") if match else (line, "", "")
        values = {
            "name": tidy(name).rstrip(" -\N{EN DASH}:"),
            "id" if int(figure or 0) >= _LOWEST_ID else "rating": figure + games,
        }
        if not _HEADINGS.issuperset(map(label, line.split())):
            yield TableRecord(
                Place(file, line=number), {key: each for key, each in values.items() if each}
            )
