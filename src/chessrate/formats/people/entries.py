"""A table of a tournament's entries, or a list of names that was typed or pasted."""

import re
from collections.abc import Iterator, Mapping, Sequence

from chessrate.formats.crosstables import headings
from chessrate.formats.files.decoding import numbered_lines, whole_text
from chessrate.formats.files.source import Source
from chessrate.formats.people.records import TableRecord, read_records, table_rows
from chessrate.formats.tables.grid import vocabulary
from chessrate.formats.tables.workbook import is_workbook
from chessrate.model.errors import InputError, located
from chessrate.model.names import tidy
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.place import Place
from chessrate.model.words import quoted, series

COLUMNS = (
    *("name", "rating", "id", "title", "federation", "born", "sex", "club", "section"),
    *("k", "prior_games"),
)
_ROLES = {
    "name": (*headings.NAME, *vocabulary("fullname")),
    "first": vocabulary("firstname givenname forename vorname"),
    "last": vocabulary("lastname surname familyname nachname"),
    "rating": (*headings.RATING, *vocabulary("fiderating fideelo uscfrating grade")),
    "id": (*vocabulary("id uscfid memberid"), *headings.FIDE_ID),
    "title": vocabulary("title tit"),
    "federation": (*headings.FEDERATION, *vocabulary("country")),
    "born": (*headings.BORN, *vocabulary("birthyear birthdate dateofbirth dob")),
    "sex": vocabulary("sex gender"),
    "club": vocabulary("club school team verein"),
    "section": vocabulary("section"),
    "k": vocabulary("k kfactor"),
    "prior_games": vocabulary("prior_games"),
    "number": headings.NUMBER,
}
_TYPED = re.compile(
    r"(?:\d{1,4}[.)]\s+)?(?P<name>[^\d\t;]*?)"
    r"(?:[\s,;(]*(?P<number>\d{3,11})(?P<games> ?[P/]\d\d?)?\)?|[\s,;(]+(?i:unr|unrated)\.?\)?)?"
)
_LOWEST_ID = 100_000


def read_entries(
    tables: Sequence[Source | Mapping[object, object]], encoding: str | None, notes: list[Note]
) -> Iterator[TableRecord]:
    for position, table in enumerate(tables, start=1):
        if isinstance(table, Source):
            with located(Place(table.name)):
                records = _records(table, encoding, notes)
            yield from (
                each._replace(where=each.where.within(Place(table.name))) for each in records
            )
        elif unknown := [key for key in table if key not in COLUMNS]:
            raise InputError(f"{quoted(unknown[0])} is not a column: use {series(COLUMNS, 'or')}.")
        else:
            texts = {
                str(key): tidy(str(value)) for key, value in table.items() if value is not None
            }
            yield TableRecord(
                Place(row=position), {key: text for key, text in texts.items() if text}
            )


def _records(source: Source, encoding: str | None, notes: list[Note]) -> list[TableRecord]:
    rows = table_rows(source, encoding, notes)
    found = read_records(rows, _ROLES, ("name", "last", "id"))
    if found is None:
        if is_workbook(source.head(8)):
            raise InputError("Give the table a header, with name and perhaps rating.")
        notes.append(
            assumption(
                "guessed-columns",
                "With no header, each line is read as a name, then perhaps a rating or an ID.",
            )
        )
        return list(_typed(whole_text(source, encoding, notes)))
    records, unused = found
    if unused:
        notes.append(
            assumption(
                "unused-columns", f"These columns of {source.name} are not used: {series(unused)}."
            )
        )
    if not any("rating" in each.values or "id" in each.values for each in records) and unused:
        notes.append(warning("no-ratings", "No column of ratings was found: head it rating."))
    for _, values in records:
        if "last" in values or "first" in values:
            parts = (values.get("last") or values.get("name"), values.get("first"))
            values["name"] = ", ".join(filter(None, parts))
    return records


def _typed(text: str) -> Iterator[TableRecord]:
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
        if line and name.lower() not in headings.NAME:
            yield TableRecord(
                Place(line=number), {key: each for key, each in values.items() if each}
            )
