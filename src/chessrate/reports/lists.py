"""Players found on FIDE's lists, and the lists that are stored."""

from chessrate.model.list_results import FoundPlayers, ListedPlayer, ListedRating, StoredLists
from chessrate.model.notes import Note
from chessrate.reports.document import (
    PLAIN,
    WHOLE,
    Block,
    Column,
    Document,
    Heading,
    Notes,
    Table,
    Value,
)


def found_document(found: FoundPlayers) -> Document:
    columns = [
        Column("ID", WHOLE),
        Column("Name"),
        Column("Title"),
        Column("Fed"),
        Column("Born", WHOLE),
    ]
    for kind in ("Standard", "Rapid", "Blitz"):
        columns += [Column(kind, WHOLE), Column(f"{kind[0]} K", WHOLE)]
    rows: list[list[Value]] = [
        [
            *(player.id, player.name, _titles(player), player.federation, player.birth_year),
            *(*_pair(player.standard), *_pair(player.rapid), *_pair(player.blitz)),
        ]
        for player in found.players
    ]
    return _document(
        f"FIDE's list of {found.month}", Table("Players", columns, rows), found.messages
    )


def _titles(player: ListedPlayer) -> str | None:
    return " ".join(dict.fromkeys(filter(None, (player.title, player.womens_title)))) or None


def _pair(listed: ListedRating | None) -> tuple[Value, Value]:
    return (listed.rating, listed.k) if listed else (None, None)


def stored_document(title: str, stored: StoredLists) -> Document:
    columns = [Column("Month"), Column("List"), Column("Players", PLAIN)]
    rows: list[list[Value]] = [[each.month, each.kind, each.players] for each in stored.lists]
    return _document(title, Table("Lists", columns, rows), stored.messages)


def _document(title: str, table: Table, notes: tuple[Note, ...]) -> Document:
    blocks: list[Block] = [Heading(title), table] if table.rows else []
    return Document(title, [*blocks, Notes(notes)], lambda: [table])
