"""The games and the starting list in files that are offered to a club, as `history` reads them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from chessrate.api.reading import READING, reading_of
from chessrate.formats.files.source import Source, from_content
from chessrate.formats.people.starting_list import StartingList, is_starting_list
from chessrate.formats.tables.club_book import ClubBook, split_off_book
from chessrate.games.batches import BatchReader
from chessrate.model.errors import InputError
from chessrate.model.game_record import DAY, day_at
from chessrate.model.notes import Note
from chessrate.model.options import read_options
from chessrate.model.pool import Batch
from chessrate.replay.plan import read_pool
from chessrate.web.club.kept import SIDES, Json, filled

# The page stores the whole club and rates it again at each change.
MOST_GAMES, MOST_MEMBERS = 20_000, 2000
_RESULTS = {
    (1.0, 0.0): "1-0",
    (0.0, 1.0): "0-1",
    (0.5, 0.5): "1/2-1/2",
    (0.5, 0.0): "1/2-0",
    (0.0, 0.5): "0-1/2",
    (0.0, 0.0): "0-0 played",
}


class CannotKeep(Exception):
    """The files can be rated, but a club has no room or no place for what they hold."""


class Offer(NamedTuple):
    games: list[Json]
    """As a club's, but with the files' names in place of members' keys."""
    ids: dict[str, str]
    ratings: dict[str, float]
    """With `ids`, by name."""
    aliases: Mapping[str, str]
    """Those that were given for reading the files."""
    start: StartingList
    book: ClubBook | None
    notes: list[Note]


def read_offer(request: Json) -> Offer:
    options = [option for option in READING if option.type.entry != "file"]
    given = read_options(options, request)
    book, files = split_off_book(_sources(request, "files"))
    initial = _sources(request, "initial")
    if len(files) == 1 and not initial and is_starting_list(files[0], given["encoding"]):
        files, initial = [], files
    if book and len(files) == 1:
        # How the club's own spreadsheet is read says nothing about its workbook.
        given = read_options(options, {})
    notes: list[Note] = []
    reading = reading_of(given)
    pool, start = read_pool(files, reading, notes, initial, book)
    pool.uses_ratings = True
    # What the list has rated is kept too, since the list may be taken away again.
    context, games = pool.read(_games)
    names = context.people.names
    check_room(0, max(len(names), len(start.rows)))
    notes = list(pool.all_notes(context))
    for game in games:
        game["white"], game["black"] = names[game["white"]], names[game["black"]]
    ratings = {names[player]: rating for player, rating in pool.first_ratings.items()}
    # An entrant who played no game is no member.
    playing = {game[side] for game in games for side in SIDES}
    return Offer(
        games,
        {
            names[p]: str(fide_id)
            for p, fide_id in context.people.ids.items()
            if names[p] in playing
        },
        ratings,
        reading.aliases,
        start,
        book,
        [note for note in dict.fromkeys(notes) if note.code != "list-found"],
    )


def check_room(games: int, members: int) -> None:
    if games > MOST_GAMES or members > MOST_MEMBERS:
        raise CannotKeep(f"A club holds up to {MOST_GAMES:,} games and {MOST_MEMBERS:,} members.")


def _sources(request: Json, key: str) -> list[Source]:
    files = request.get(key) or []
    if not isinstance(files, list) or not all(isinstance(file, dict) for file in files):
        raise InputError("A file must have a name, and content or base64.", key)
    return [from_content(file) for file in files]


def _games(context: BatchReader, batches: Iterable[Batch]) -> tuple[BatchReader, list[Json]]:
    """With the people's indexes for names, since a name can still gain its ID."""
    games: list[Json] = []
    for batch in batches:
        check_room(len(games) + len(batch.when), 0)
        if context.people.teams:
            raise CannotKeep("A club holds games between two members, and these have teams.")
        if max(batch.margin or [0]) > 1:
            raise CannotKeep("A club holds wins, draws and losses, and these games have scores.")
        games += (_game(batch, index) for index in range(len(batch.when)))
    return context, games


def _game(batch: Batch, index: int) -> Json:
    day, second = day_at(batch.when[index]), batch.when[index] % DAY
    details = {
        "date": day and day.isoformat(),
        "time": second and f"{second // 3600:02}:{second // 60 % 60:02}:{second % 60:02}",
        "season": batch.season and batch.season[index],
        "neutral": batch.neutral and batch.neutral[index] and "yes",
    }
    result = _RESULTS[batch.score[index], batch.second_score(index)]
    return filled(details) | {
        "white": batch.first[index],
        "black": batch.second[index],
        "result": result,
    }
