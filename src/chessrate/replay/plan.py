"""What a command's options say about reading a record."""

from collections.abc import Sequence
from pathlib import PurePath

from chessrate.formats.files.archives import unpack
from chessrate.formats.files.source import Source, Unrecognised, without_repeats
from chessrate.formats.games.dates import DATE_ORDERS
from chessrate.formats.people.records import read_aliases
from chessrate.formats.people.starting_list import is_starting_list, read_starting_list
from chessrate.formats.stream.context import Context
from chessrate.formats.tables.club_book import ClubBook
from chessrate.model.errors import InputError, about_field
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.options import Values
from chessrate.model.pool import Roster
from chessrate.replay.run import Replay


def plan_of(given: Values, notes: list[Note]) -> Replay:
    encoding, order = given["encoding"], DATE_ORDERS.get(given["date_order"])
    with about_field("aliases"):
        aliases = read_aliases(given["aliases"] or (), encoding, notes) | dict(given["alias"])
    club: ClubBook | None = given.get("club")
    notes += club.notes if club else []
    sources = list(without_repeats(unpack(given["files"]), notes))
    lists = given.get("initial") or ()
    if "initial" in given and not lists:
        lists = _lists_among(sources, encoding, notes) or (club.starting_list() if club else ())
    with about_field("initial"):
        initial = read_starting_list(lists, encoding, notes)
    if (until := given.get("until")) and initial.last_day and until < initial.last_day:
        raise InputError(f"The starting list is of {initial.last_day}: give a later day.", "until")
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
    """One that was named comes before those in a folder, which may hold many months' lists."""
    found = [each for each in sources if is_starting_list(each, encoding)]
    lists = [each for each in found if not each.bundled] or found
    names = [PurePath(each.name).name for each in lists]
    if len(lists) > 1:
        both = f"Both {names[0]} and {names[1]} are rating lists"
        if not lists[0].bundled:
            raise InputError(f"{both}: give one.", "files")
        notes.append(warning("lists-found", f"{both}, so none is used.", "{initial} chooses one."))
        return []
    if lists and len(sources) == 1:
        raise Unrecognised(f"These are not games: {names[0]} is a rating list. Give the games too.")
    notes += [assumption("list-found", f"{name} is taken as the starting list.") for name in names]
    return lists
