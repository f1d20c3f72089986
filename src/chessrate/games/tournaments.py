"""The games in a set of files, as tournaments."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import PurePath

from chessrate.formats.crosstables.mirror import too_many_games
from chessrate.formats.files.source import Reading, Source
from chessrate.formats.games.odd_dates import odd_date_notes
from chessrate.formats.games.pairings import Pairing, with_pairings
from chessrate.games.reading import by_list, read_whole
from chessrate.games.repeats import AMONG_PLAYERS, Meeting, find_repeats, meeting
from chessrate.model import limits
from chessrate.model.errors import InputError, located
from chessrate.model.game_record import GameList, GameRecord
from chessrate.model.identity import People, identified
from chessrate.model.names import is_bye
from chessrate.model.notes import Note
from chessrate.model.place import Place
from chessrate.model.tournament import BLACK, PENDING, Tournament

Event = tuple[str, str]
"""A name, or for an event that has none, a file."""


def read_tournaments(sources: Iterable[Source], reading: Reading) -> list[Tournament]:
    """Every event and section, in the order of the files."""
    notes: list[Note] = []
    parts = read_whole(sources, reading, notes)
    events = _events([part for part in parts if isinstance(part, GameList)], reading, notes)
    found = (
        events.pop(_event(part.event.name, part.event.file), None)
        if isinstance(part, GameList)
        else part
        for part in parts
    )
    tournaments = [each for each in found if each and each.players]
    if not tournaments:
        reasons = (note.text for note in notes[:3])
        raise InputError(" ".join(["No tournament was found.", *reasons]), "files")
    if sum(len(p.cells) or 1 for t in tournaments for p in t.players) > 2 * limits.TOURNAMENT_GAMES:
        raise too_many_games()
    return [named(each).noting(*dict.fromkeys(notes)) for each in tournaments]


def named(event: Tournament) -> Tournament:
    return event if event.name else event._replace(name=PurePath(event.file).stem, is_named=False)


def _event(name: str, file: str | None) -> Event:
    return name, "" if name else file or ""


def _events(
    lists: Sequence[GameList], reading: Reading, notes: list[Note]
) -> dict[Event, Tournament]:
    """Lists with one name are one event, and so are lists that have games in common."""
    people, files = identified(partial(_paired, by_list(lists)), reading.aliases)
    people.check()
    notes += people.notes()
    meetings = [list(map(_meeting, each)) for each in files] if len(files) > 1 else []
    repeats = find_repeats(meetings, AMONG_PLAYERS, reading.repeats, notes)
    homes: dict[Event, Event] = {}

    def home(game: GameRecord) -> Event:
        event = _event(game.event, game.where.file)
        while event in homes:
            event = homes[event]
        return event

    for (file, index), (earlier, at) in repeats.items():
        copy, original = files[file][index].game, files[earlier][at].game
        if home(copy) != home(original):
            unnamed, other = sorted((home(copy), home(original)), key=lambda e: bool(e[0]))
            homes[unnamed] = other
        is_better = original.outcomes[0] is PENDING or not (
            copy.counts or copy.outcomes[0] is PENDING
        )
        files[earlier][at] = files[file][index] if is_better else files[earlier][at]
    pairings: dict[Event, list[Pairing]] = {}
    for file, games in enumerate(files):
        for index, pairing in enumerate(games):
            if (file, index) not in repeats:
                pairings.setdefault(home(pairing.game), []).append(pairing)
    parts: dict[Event, list[GameList]] = {}
    for part in lists:
        if part.games:
            parts.setdefault(home(part.games[0]), []).append(part)
    return {event: _tournament(event, parts[event], own, people) for event, own in pairings.items()}


def _paired(
    files: Sequence[Sequence[GameRecord]], people: People
) -> tuple[People, list[list[Pairing]]]:
    return people, [[Pairing(game, people.pair(game)) for game in games] for games in files]


def _meeting(pairing: Pairing) -> Meeting:
    game, players = pairing
    first, second = (
        -1 - is_bye(s.name) if p is None else p for p, s in zip(players, game.sides, strict=True)
    )
    if game.first_colour == BLACK:
        game, first, second = game.turned_round(), second, first
    ours, theirs = game.outcomes
    points = None if ours is PENDING else (ours.points, theirs.points)
    return meeting(game.where, (first, second), points, game.when, game.occasion)


def _tournament(
    key: Event, parts: Sequence[GameList], pairings: Sequence[Pairing], people: People
) -> Tournament:
    games = [each.game for each in pairings]
    days = [game.day for game in games if game.day]
    notes = [note for part in parts for note in (*part.event.notes, *_on_dates(part.games))]
    event = next(part.event for part in parts if part.event.name == key[0])._replace(
        start=min([*days, *filter(None, (part.event.start for part in parts))], default=None),
        end=max(days, default=None),
        round_dates={each.round: each.day for each in games[::-1] if each.round and each.day},
        notes=tuple(notes),
    )
    with located(Place(event.file)):
        return with_pairings(event, pairings, people)


def _on_dates(games: Sequence[GameRecord]) -> Iterator[Note]:
    dated = [(game.day.toordinal(), game) for game in games if game.day]
    return odd_date_notes(
        [day for day, _ in groupby(day for day, _ in dated)],
        max((day for day, game in dated if game.outcomes[0].played), default=0),
        lambda wanted: next(game.where for day, game in dated if day == wanted),
    )
