"""What left the page, as a club's fields again: an exported list, and a club's workbook."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from chessrate.api.club_book import book_settings
from chessrate.api.requests import find_command
from chessrate.formats.people.starting_list import StartingList
from chessrate.formats.tables import club_book
from chessrate.formats.tables.club_book import ClubBook
from chessrate.formats.tables.grid import label
from chessrate.model.errors import InputError
from chessrate.model.names import name_key
from chessrate.model.notes import Note
from chessrate.model.pool import Initial
from chessrate.web.club.kept import REVERSED, SIDES, Json, filled


def starting_changes(
    start: StartingList, member_of: Callable[[str], str]
) -> tuple[dict[str, Json], Json | None]:
    """Each member's start, and the list's last day."""
    names: dict[str, str] = {}
    for row in start.rows:
        if (other := names.setdefault(member_of(row.name), row.name)) != row.name:
            text = f"{row.name} and {other} are one member: keep one of the two rows."
            raise InputError(text, "files", place=row.where)
    starts = {member_of(row.name): _start(row.initial) for row in start.rows}
    games = [[member_of(g.first), member_of(g.second), g.score] for g in start.last_day_games]
    games = [game for game in games if game[0] in starts and game[1] in starts]
    return starts, {"date": str(start.last_day), "games": games} if games else None


def _start(initial: Initial) -> Json:
    figures = initial._asdict() | dict(
        zip(("wins", "draws", "losses"), initial.record, strict=True)
    )
    del figures["record"], figures["fide_id"]
    if initial.peak == initial.rating:
        del figures["peak"]
    kept = filled(figures) | {"rating": initial.rating}
    return {name: str(figure).removesuffix(".0") for name, figure in kept.items()}


def book_members(book: ClubBook) -> dict[str, Json]:
    """What the starting list does not say about each, by name."""
    aliases, hidden = book.aliases(), book.hidden()
    return {
        name: filled(
            {
                "aliases": [alias for alias, whose in aliases.items() if whose == name],
                "hidden": name in hidden,
                "fide_id": record.get("fideid"),
            }
        )
        for record in book.records(club_book.MEMBERS)
        if (name := record.get("name"))
    }


def book_fields(book: ClubBook, notes: list[Note]) -> Json:
    """Its settings, as the page's fields hold them."""
    said, written = len(book.notes), book.settings()
    checked = book_settings(book, find_command("history").options)
    notes += book.notes[said:]

    def text(name: str, value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else ""
        return str(value) if isinstance(value, (str, date)) else written[name]

    return {name: text(name, value) for name, value in checked.items()}


def deleted_games(book: ClubBook) -> list[Json]:
    origins = filter(None, map(_origin, book.records(club_book.DELETED)))
    return [origin | {"deleted": True} for origin in origins]


def origins_of(book: ClubBook) -> dict[tuple[str, ...], list[Json]]:
    """Where the games were first seen, by the keys of their date, players and result."""
    origins: dict[tuple[str, ...], list[Json]] = {}
    for record in book.records(club_book.GAMES):
        row = tuple(name_key(record.get(each, "")) for each in ("date", *SIDES, "result"))
        origins.setdefault(row, []).append(_origin(record))
    return origins


def _origin(record: dict[str, str]) -> Json:
    """Empty for a game that was entered by hand."""
    with suppress(ValueError, TypeError, RecursionError):
        source, *seen = map(str, json.loads(record.get(label(club_book.IMPORTED_AS), "")))
        if len(seen) == 4 and seen[3] in REVERSED:
            return {"seen": seen, "source": source}
    return {}
