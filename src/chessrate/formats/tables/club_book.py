"""The workbook in which a club leaves the page: its games, its members and its settings."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from chessrate.formats.files.source import Reading, Source, Unrecognised
from chessrate.formats.games.table import GameTable
from chessrate.formats.people.starting_list import StartingList, list_records, starting_list_of
from chessrate.formats.tables.detect import TableReader
from chessrate.formats.tables.grid import Grid, Row, label, tidy_rows
from chessrate.formats.tables.workbook import is_workbook, workbook_sheets
from chessrate.model import checks
from chessrate.model.errors import InputError, located
from chessrate.model.notes import Note, warning
from chessrate.model.place import Place

VERSION = 2
"""Version 1 does not double a bar within an alias, and never uses a file's ratings."""
GAMES, MEMBERS, DELETED, SETTINGS = "Games", "Members", "Deleted games", "Club settings"
IMPORTED_AS = "Imported as"
"""The column in which the page notes how a game stood in the file that it came from."""
_ALIAS_SEPARATOR = " | "
_LARGEST_SOUGHT = 8 * 2**20


class ClubBook(NamedTuple):
    name: str
    sheets: dict[str, list[Row]]
    notes: list[Note]

    def records(self, sheet: str) -> list[dict[str, str]]:
        """Each row's cells, by the label of their heading."""
        header, *rows = self.sheets.get(sheet) or [Row(1, [])]
        labels = list(map(label, header.cells))
        return [{each: row.cell(at) for at, each in enumerate(labels)} for row in rows]

    def settings(self) -> dict[str, str]:
        """By the names of `history`'s options, with the club's `name` and the book's `version`."""
        rows = self.sheets[SETTINGS][1:]
        found = {"_".join(row.cell(0).lower().split()): row.cell(1) for row in rows if row.cell(1)}
        return {"file_ratings": "no"} | found if found.get("version") == "1" else found

    def games(self, reading: Reading, notes: list[Note]) -> GameTable:
        place = Place(self.name, GAMES)
        reader = TableReader(place, reading._replace(columns=None, both_sides=None), notes)
        with located(place):
            for table in reader.from_whole(Grid(self.sheets[GAMES])):
                if isinstance(table, GameTable):
                    return table
            raise Unrecognised("Give this sheet the headings White, Black and Result.")

    def starting_list(self, notes: list[Note]) -> StartingList:
        """The members who have a starting rating."""
        header, *rows = self.sheets.get(MEMBERS) or [Row(1, [])]
        members = zip(rows, self.records(MEMBERS), strict=True)
        rated = [row for row, member in members if member.get("rating")]
        place = Place(self.name, MEMBERS)
        return starting_list_of(list_records([header, *rated], place, notes) if rated else ())

    def aliases(self) -> dict[str, str]:
        bar = "|" if self.settings()["version"] == "1" else "||"
        return {
            alias.strip().replace(bar, "|"): member["name"]
            for member in self.records(MEMBERS)
            for alias in member.get("aliases", "").split(_ALIAS_SEPARATOR)
            if alias.strip() and member.get("name")
        }

    def names(self) -> list[str]:
        return [name for member in self.records(MEMBERS) if (name := member.get("name"))]

    def hidden(self) -> list[str]:
        members = self.records(MEMBERS)
        return [each.get("name", "") for each in members if is_yes(each.get("hidden", ""))]


def is_yes(text: str) -> bool:
    return text.lower() in ("yes", "y", "true", "1", "x")


def aliases_cell(aliases: Iterable[str]) -> str:
    return _ALIAS_SEPARATOR.join(alias.replace("|", "||") for alias in aliases)


def split_off_book(sources: Sequence[Source]) -> tuple[ClubBook | None, list[Source]]:
    """The club's workbook among `sources`, and the others."""
    found: ClubBook | None = None
    files = []
    for source in sources:
        with located(Place(source.name)):
            book = _read(source)
        if book and found:
            raise InputError(f"Both {found.name} and {book.name} are clubs: give one.", "files")
        found = found or book
        files += [] if book else [source]
    return found, files


def _read(source: Source) -> ClubBook | None:
    if source.bundled or source.size > _LARGEST_SOUGHT or not is_workbook(source.head(8)):
        return None
    notes: list[Note] = []
    try:
        unread = dict(workbook_sheets(source.read(), notes))
    except InputError:
        return None  # It may be an archive, and otherwise the usual reader says what is wrong.
    if not {GAMES, SETTINGS} <= unread.keys():
        return None
    sheets = {title: list(tidy_rows(rows)) for title, rows in unread.items()}
    book = ClubBook(source.name, sheets, notes)
    if not sheets[GAMES] or "version" not in book.settings():
        return None
    if checks.whole(book.settings()["version"], "The workbook's version", 1, 10**6) > VERSION:
        raise InputError("A later chessrate wrote this workbook: upgrade to read it.")
    others = [title for title in sheets if title not in (GAMES, MEMBERS, DELETED, SETTINGS)]
    for title in filter(sheets.get, others):
        text = f"The sheet {title} is not read: a club's games are all in the sheet {GAMES}."
        notes.append(warning("skipped-sheet", text))
    return book
