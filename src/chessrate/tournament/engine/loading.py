"""An event as gacrux holds it. It is given a TRF that is written here, and never a user's file."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from chessrate.formats.trf.writer import write_trf
from chessrate.model.errors import InputError
from chessrate.model.tournament import Listing, Player, Tournament


def engine_numbers(players: Sequence[Player]) -> dict[int, int]:
    """From 1, in the same order. gacrux takes a gap for a field that cannot be paired."""
    return {own: number for number, own in enumerate(sorted(p.number for p in players), start=1)}


def engine_event(
    players: Sequence[Player], rounds: int, start: date | None = None, records: Sequence[str] = ()
) -> dict[str, Any]:
    """`records` are more lines of the TRF, in the engine's numbers.

    Every opponent must be among `players`. With too few `rounds`, gacrux would allow rematches.
    It infers the scoring from the points, so those of the cells are written unless others are set.
    """
    from gacrux.trf2json import trf2json

    numbers = engine_numbers(players)
    bare = tuple(
        Player(
            numbers[player.number],
            f"Player {numbers[player.number]}",
            listing=Listing(player.listing.rating),
            cells=tuple(c._replace(opponent=numbers.get(c.opponent or 0)) for c in player.cells),
            points=player.points,
        )
        for player in players
    )
    event = Tournament("Event", bare, "fide", start=start, trf_records=(f"142 {rounds}", *records))
    reader = trf2json()
    reader.parse_file(write_trf(event, {})[0], 0)
    if reader.get_status():
        raise InputError("The pairing engine could not read these results.")
    loaded: dict[str, Any] = reader.get_tournament(1)
    return loaded
