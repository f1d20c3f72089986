"""The games, players and starting list in files that are given to a club, read as by `history`."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from chessrate.club.state import RESULTS, Club, Entry, Game, Member
from chessrate.club.stored import read_row
from chessrate.formats.fields import read_fide_id
from chessrate.formats.files.source import Reading, Source
from chessrate.formats.people.starting_list import StartingList, is_starting_list
from chessrate.formats.tables import club_book
from chessrate.formats.tables.club_book import ClubBook, split_off_book
from chessrate.formats.tables.grid import label
from chessrate.games.batches import BatchReader
from chessrate.model.game_record import DAY, day_at
from chessrate.model.identity import as_written
from chessrate.model.names import name_key
from chessrate.model.notes import Note
from chessrate.model.pool import Batch
from chessrate.replay.plan import read_pool

# The page stores the whole club and rates it again at each change.
MOST_GAMES, MOST_MEMBERS = 20_000, 2000
_RESULT_OF = {(white.points, black.points): text for text, (white, black) in RESULTS.items()}


class CannotKeep(Exception):
    """The files can be rated, but a club has no room or no place for what they hold."""


class Incoming(NamedTuple):
    games: Sequence[Game]
    """Between names."""
    people: Mapping[str, Member]
    """By name, as far as the files tell. An entrant who played no game is not among them."""
    aliases: Mapping[str, str]
    """Those that were given for reading the files."""
    start: StartingList
    book: ClubBook | None
    notes: Sequence[Note]


def read_incoming(
    club: Club, files: Sequence[Source], initial: Sequence[Source], reading: Reading
) -> Incoming:
    book, files = split_off_book(files)
    if len(files) == 1 and not (book or initial) and is_starting_list(files[0], reading.encoding):
        files, initial = [], files
    if book and not files:
        reading = Reading()  # How the club's spreadsheet is read says nothing about its workbook.
    pool, start = read_pool(files, reading, [], initial, book)
    pool.members = [*pool.members, *as_written(club.sides.values())]
    pool.uses_ratings = True
    # What the list has rated is kept too, since the list may be taken away again.
    reader, batches = pool.read(_checked, with_occasions=True)
    names, ids = reader.people.names, reader.people.ids
    check_room(0, max(len(names), len(start.rows)))
    games = [_game(batch, at, names) for batch in batches for at in range(len(batch.when))]

    people = _book_members(book) if book else {}
    playing = (p for each in batches for pair in zip(*each[:2], strict=True) for p in pair)
    for player in dict.fromkeys(playing):
        known = people.get(names[player]) or Member(names[player])
        people[known.name] = known._replace(
            fide_id=ids.get(player, known.fide_id), file_rating=pool.first_ratings.get(player)
        )
    for row in start.rows:
        people.setdefault(row.name, Member(row.name, fide_id=row.initial.fide_id))
    # The page keeps aliases from one file to the next.
    notes = [n for n in pool.all_notes(reader) if n.code not in ("list-found", "unused-alias")]
    return Incoming(games, people, reading.aliases, start, book, list(dict.fromkeys(notes)))


def check_room(games: int, members: int) -> None:
    if games > MOST_GAMES or members > MOST_MEMBERS:
        raise CannotKeep(f"A club holds up to {MOST_GAMES:,} games and {MOST_MEMBERS:,} members.")


def deleted_games(book: ClubBook) -> list[Entry]:
    return [each for each in map(_origin, book.records(club_book.DELETED)) if each.seen]


def origins_of(book: ClubBook) -> dict[tuple[str, ...], list[Entry]]:
    """Where the games were first seen, by the keys of their date, players and result."""
    origins: defaultdict[tuple[str, ...], list[Entry]] = defaultdict(list)
    for record in book.records(club_book.GAMES):
        row = (record.get(each, "") for each in ("date", "white", "black", "result"))
        origins[tuple(map(name_key, row))].append(_origin(record))
    return origins


def _origin(record: Mapping[str, str]) -> Entry:
    with suppress(ValueError, TypeError, RecursionError):
        source, *seen = json.loads(record.get(label(club_book.IMPORTED_AS), ""))
        return Entry(None, read_row(seen), str(source))
    return Entry(None)


def _book_members(book: ClubBook) -> dict[str, Member]:
    aliases, hidden = book.aliases(), book.hidden()
    return {
        name: Member(
            name,
            tuple(alias for alias, whose in aliases.items() if whose == name),
            fide_id=read_fide_id(record.get("fideid", "")),
            is_hidden=name in hidden,
        )
        for record in book.records(club_book.MEMBERS)
        if (name := record.get("name"))
    }


def _checked(reader: BatchReader, batches: Iterable[Batch]) -> tuple[BatchReader, list[Batch]]:
    kept, games = [], 0
    for batch in batches:
        check_room(games := games + len(batch.when), 0)
        if reader.people.teams:
            raise CannotKeep("A club holds games between two members, and these have teams.")
        if max(batch.margin or [0]) > 1:
            raise CannotKeep("A club holds wins, draws and losses, and these games have scores.")
        if any(each.started for each in batch.occasion or ()):
            raise CannotKeep("A club does not hold the rounds and openings of an engine test.")
        kept.append(batch)
    return reader, kept


def _game(batch: Batch, at: int, names: Sequence[str]) -> Game:
    return Game(
        day_at(batch.when[at]),
        names[batch.first[at]],
        names[batch.second[at]],
        _RESULT_OF[batch.score[at], batch.second_score(at)],
        batch.when[at] % DAY,
        (batch.season[at] or None) if batch.season else None,
        bool(batch.neutral and batch.neutral[at]),
    )
