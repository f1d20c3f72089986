"""What a command's options say about reading a record."""

from collections.abc import Sequence

from chessrate.formats.archives import unpack
from chessrate.formats.source import Source, without_repeats
from chessrate.formats.stream.context import Context
from chessrate.formats.tables.club_book import ClubBook
from chessrate.formats.tables.game_dates import DATE_ORDERS
from chessrate.formats.tables.records import read_aliases
from chessrate.formats.tables.starting_list import is_starting_list, read_starting_list
from chessrate.model.errors import InputError, blamed_on
from chessrate.model.notes import Note, assumption
from chessrate.model.options import Values
from chessrate.model.pool import Roster
from chessrate.replay.run import Replay


def plan_of(given: Values, notes: list[Note]) -> Replay:
    encoding, order = given["encoding"], DATE_ORDERS.get(given["date_order"])
    with blamed_on("aliases"):
        aliases = read_aliases(given["aliases"] or (), encoding, notes) | dict(given["alias"])
    club: ClubBook | None = given.get("club")
    notes += club.notes if club else []
    sources = list(without_repeats(unpack(given["files"]), notes))
    lists = given.get("initial") or ()
    if "initial" in given and not lists:
        lists = _lists_among(sources, encoding, notes) or (club.starting_list() if club else ())
    with blamed_on("initial"):
        initial = read_starting_list(lists, encoding, notes)
    return Replay(
        [source for source in sources if source not in lists],
        Context(
            Roster({}),
            given["columns"],
            encoding,
            order,
            given["skip_bad_rows"],
            given["both_sides"],
        ),
        aliases,
        initial,
        given.get("on_games") or (lambda games: None),
        given.get("until"),
        spare_aliases=club.aliases() if club else {},
    )


def _lists_among(
    sources: Sequence[Source], encoding: str | None, notes: list[Note]
) -> list[Source]:
    """One that was given by name beside the games. A folder may hold many months' lists."""
    lists = [
        each
        for each in sources
        if len(sources) > 1 and not each.bundled and is_starting_list(each, encoding)
    ]
    if len(lists) > 1:
        raise InputError(
            f"Both {lists[0].name} and {lists[1].name} are rating lists: give one.", "files"
        )
    notes += [
        assumption("list-found", f"{each.name} is taken as the starting list.") for each in lists
    ]
    return lists
