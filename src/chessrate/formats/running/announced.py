"""What an event's own file announces: its prizes, its schools' table, and where it is published."""

import os
from pathlib import Path

from chessrate.formats.running.comments import event_comment
from chessrate.formats.tables.prizes import read_prizes
from chessrate.model.errors import InputError
from chessrate.model.prizes import Prize
from chessrate.model.tournament import Tournament

LIVE_PAGE = "index.html"


def announced_prizes(tournament: Tournament) -> tuple[list[Prize], str]:
    """The prizes, and how they are shared."""
    settings = event_comment(tournament.trf_records)
    rows = settings.get("prizes", [])
    if not all(isinstance(row, dict) for row in rows):
        raise InputError("The event's prizes are damaged: give them again.")
    return read_prizes(rows, None, [], is_stored=True), settings.get("share", "equal")


def announced_top(tournament: Tournament) -> int | None:
    """How many of a school's players count, once anyone has a school."""
    top = event_comment(tournament.trf_records).get("top", 0)
    return top if top > 0 and any(player.club for player in tournament.players) else None


def published_as(text: str) -> str | None:
    """The name of the file that was last published. A copy has another."""
    name: str | None = event_comment(text.splitlines()).get("published_as")
    return name


def section_in(text: str) -> str | None:
    name: str | None = event_comment(text.splitlines()).get("section")
    return name


def published_page(event: Path, text: str) -> Path | None:
    """Where the event is published, if it is."""
    folder = event_comment(text.splitlines()).get("publish")
    return Path(os.path.normpath(event.resolve().parent / folder), LIVE_PAGE) if folder else None
