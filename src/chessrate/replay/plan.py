"""Which of a command's files are games, and which is the list that they carry on."""

from collections.abc import Sequence
from pathlib import PurePath

from chessrate.formats.files.archives import unpack
from chessrate.formats.files.source import Reading, Source, Unrecognised, without_repeats
from chessrate.formats.people.starting_list import (
    StartingList,
    is_starting_list,
    read_starting_list,
)
from chessrate.formats.tables.club_book import ClubBook
from chessrate.games.pool import Pool
from chessrate.games.reading import read_streamed
from chessrate.model.errors import InputError, about_field
from chessrate.model.game_record import Side
from chessrate.model.identity import as_written, person_key
from chessrate.model.notes import Note, assumption


def read_pool(
    files: Sequence[Source],
    reading: Reading,
    notes: list[Note],
    initial: Sequence[Source] | None = None,
    club: ClubBook | None = None,
) -> tuple[Pool, StartingList]:
    """With no `initial`, a list may be among the files. None is for a caller who wants no list."""
    notes += club.notes if club else []
    sources = list(without_repeats(unpack(files), notes))
    lists = initial or ()
    if initial is not None and not lists:
        lists = _lists_among(sources, reading.encoding, notes)
        if lists and len(sources) == 1 and not club:
            name = PurePath(lists[0].name).name
            raise Unrecognised(f"These are not games: {name} is a rating list. Give the games too.")
    with about_field("initial"):
        if club and initial is not None and not lists:
            start = club.starting_list(notes)
        else:
            start = read_starting_list(lists, reading.encoding, notes)
    reading = reading._replace(needs_ratings=False)
    games = read_streamed([each for each in sources if each not in lists], reading, notes)
    members = [Side(row.name, fide_id=row.initial.fide_id) for row in start.rows]
    if not club:
        return Pool(games, reading, notes, members), start
    members += as_written(map(Side, club.names()))
    # An alias never takes a member's own games away.
    taken = {person_key(each.name) for each in members}
    aliases = {each: name for each, name in club.aliases().items() if person_key(each) not in taken}
    return Pool([club.games(reading, notes), *games], reading, notes, members, aliases), start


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
        if not all(_is_export(each, encoding) for each in lists):
            raise InputError(f"{both}.", "initial", remedy="{initial} chooses one.")
        # They are what earlier runs made of the folder's games.
        notes.append(
            assumption("lists-found", f"{both}, so none is used.", "{initial} chooses one.")
        )
        return []
    notes += [assumption("list-found", f"{name} is taken as the starting list.") for name in names]
    return lists


def _is_export(source: Source, encoding: str | None) -> bool:
    return bool(read_starting_list([source], encoding, []).version)
