"""Which columns hold the players' details: by their headings, and else by their cells."""

import re
from collections.abc import Callable, Collection, Sequence

from chessrate.formats.crosstables import headings
from chessrate.formats.crosstables.cells import is_diagonal, is_game
from chessrate.formats.people import headings as people
from chessrate.formats.people.headings import Columns
from chessrate.formats.tables.grid import Row, label, vocabulary
from chessrate.model.names import TITLES
from chessrate.model.notes import Note

_NOT_NAMES = people.CLUB + vocabulary("city mannschaft typ gr pgn")


def find_player_columns(
    header: Row, rows: Sequence[Row], games: Collection[int], notes: list[Note]
) -> Columns:
    """By role. `games` are columns that hold something else."""
    columns = {r: at for r, at in headings.player_columns(header, rows).items() if at not in games}
    if "name" not in columns and (name := name_column(header, rows, games)) is not None:
        columns["name"] = name
        if name and name - 1 not in games and not header.cells[name - 1]:
            columns.setdefault("title", name - 1)

    def spare(test: Callable[[list[str]], bool]) -> list[int]:
        taken = {*games, *columns.values()}
        free = (at for at in range(len(header.cells)) if at not in taken)
        return [at for at in free if (texts := people.filled(rows, at)) and test(texts)]

    if not any(row.cell(columns.get("title")) for row in rows):
        columns |= zip(["title"], spare(_are_titles), strict=False)
    if "federation" not in columns:
        columns |= zip(["federation"], spare(_are_federations), strict=False)
    if "rating" not in columns and "name" in columns:
        name, taken = columns["name"], {*games, *columns.values()}
        end = max(name + 3, min((at for at in games if at > name), default=0))
        columns |= people.guessed_rating(header, rows, taken, range(name, end), notes)
    return columns


def name_column(header: Row, rows: Sequence[Row], games: Collection[int]) -> int | None:
    """Clubs and towns repeat, or are left blank, so the names are the most varied words."""
    variety = {}
    for at, heading in enumerate(header.cells):
        texts = people.filled(rows, at)
        names = [text for text in texts if _is_name(text)]
        if at not in games and 2 * len(names) > len(texts) and label(heading) not in _NOT_NAMES:
            variety[at] = len(set(names)) * (not _are_federations(texts))
    return max(variety, key=variety.__getitem__, default=None)


def _is_name(text: str) -> bool:
    is_other = is_game(text) or is_diagonal(text) or text in TITLES
    return not is_other and bool(re.match(r"[^\W\d_½]", text))


def _are_titles(texts: list[str]) -> bool:
    return any(text in TITLES for text in texts) and all(len(text) <= 4 for text in texts)


def _are_federations(texts: list[str]) -> bool:
    """chess-results.com has a column of links that say PGN."""
    return all(re.fullmatch("(?!PGN)[A-Z]{3}", text) for text in texts) and not _are_titles(texts)
