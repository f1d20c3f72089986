"""A record that has each game twice, once for each player."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from chessrate.formats.games.layout import Layout
from chessrate.formats.games.rows import ResultReader
from chessrate.formats.tables.grid import Row
from chessrate.model.errors import InputError
from chessrate.model.names import name_key
from chessrate.model.notes import Note, warning

_ROWS_SAMPLED = 4000


def once_each(rows: Iterable[Row], layout: Layout, reader: ResultReader) -> Iterator[Row]:
    """Without each row that is an earlier one as its other player saw it."""
    awaited: Counter[tuple[object, ...]] = Counter()
    for row in rows:
        first, second, *occasion = (
            name_key(row.cell(layout.columns.get(role)))
            for role in ("player1", "player2", "date", "round", "event")
        )
        try:
            ours, theirs = reader.outcomes(row)
        except InputError:
            yield row  # Whoever reads it reports it.
            continue
        own = (first, second, ours, *occasion)
        mirror = (second, first, theirs, *occasion)
        if layout.has_colours or layout.winner_first:
            mirror = own
        if awaited[own]:
            awaited[own] -= 1
        else:
            awaited[mirror] += 1
            yield row


def both_sides_notes(rows: Iterable[Row], layout: Layout, reader: ResultReader) -> Iterator[Note]:
    """It cannot be worked out: two players may really play twice, and swap sides."""
    if layout.has_colours or layout.winner_first:
        return
    sample = list(islice(rows, _ROWS_SAMPLED))
    repeats = len(sample) - len(list(once_each(sample, layout, reader)))
    # With no dates, a small pool's games mirror each other by chance, but not all of them.
    share = 0.4 if {"date", "round"} & set(layout.columns) else 0.49
    if repeats and repeats >= share * len(sample):
        text = "Games seem to be listed twice, once for each player, and are rated twice."
        yield warning("both-sides", text, "If so, give {both_sides}.")
