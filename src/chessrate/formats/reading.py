"""From a set of files to the tournaments in them."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from chessrate.formats.crosstables.mirror import continues, too_many_games, with_page
from chessrate.formats.detect import Part, read_parts
from chessrate.formats.files.archives import unpack
from chessrate.formats.files.source import (
    Hints,
    Source,
    Unrecognised,
    from_bytes,
    too_large,
    without_repeats,
)
from chessrate.formats.games.pairings import GameList, join_game_lists
from chessrate.formats.other_files import refuse_rating_list
from chessrate.formats.uschess.dbf import DbfFile, join_report
from chessrate.formats.uschess.standings import StandingsPage, join_pages, missing_page
from chessrate.model import limits
from chessrate.model.errors import InputError, located, over_limit
from chessrate.model.notes import Note, assumption
from chessrate.model.place import Place
from chessrate.model.tournament import Tournament


def read_tournaments(sources: Iterable[Source], hints: Hints) -> list[Tournament]:
    """Every event and section, in the order of the files."""
    notes: list[Note] = []
    parts: list[Part] = []
    for source in without_repeats(_loaded(unpack(sources), notes), notes):
        parts += parts_of(source, hints, notes)
    tournaments = join_parts(parts)
    if not tournaments:
        reasons = (note.text for note in notes[:3])
        raise InputError(" ".join(["No tournament was found.", *reasons]), "files")
    return [tournament.noting(*notes) for tournament in tournaments]


def _loaded(sources: Iterable[Source], notes: list[Note]) -> Iterator[Source]:
    total = 0
    for source in sources:
        with located(Place(source.name)):
            try:
                refuse_rating_list(source)
            except Unrecognised:
                if not source.bundled:
                    raise
                notes.append(skipped_file(source))
                continue
            data = source.read()
            total += len(data)
            if total > limits.TOURNAMENT_BYTES:
                raise too_large(limits.TOURNAMENT_BYTES)
        yield from_bytes(source.name, data)._replace(bundled=source.bundled)


def parts_of(source: Source, hints: Hints, notes: list[Note]) -> Sequence[Part]:
    with located(Place(source.name)):
        try:
            parts = read_parts(source, hints, notes)
        except Unrecognised:
            if not source.bundled:
                raise
            notes.append(skipped_file(source))
            return []
    return [
        part._replace(event=part.event._replace(file=source.name))
        if isinstance(part, GameList)
        else part._replace(file=source.name)
        for part in parts
    ]


def skipped_file(source: Source) -> Note:
    return assumption("skipped-file", f"Skipped {source.name}, in which no games were found.")


def join_parts(parts: Sequence[Part]) -> list[Tournament]:
    """Put together the pages of standings, the files of a report, and the games of an event."""
    if len(parts) > limits.EVENTS:
        raise over_limit(limits.EVENTS, "events and sections", "Give fewer.")
    groups: dict[object, list[Part]] = {}
    for index, part in enumerate(parts):
        groups.setdefault(_group(part) or index, []).append(part)
    later_pages = [part for part in parts if isinstance(part, StandingsPage) and part.has_previous]

    tournaments: list[Tournament] = []
    for group in groups.values():
        first = group[0]
        if isinstance(first, Tournament):
            _add_or_continue(tournaments, first)
        elif isinstance(first, GameList):
            with located(Place(first.event.file)):
                tournaments.append(join_game_lists([p for p in group if isinstance(p, GameList)]))
        elif isinstance(first, DbfFile):
            tournaments += join_report([part for part in group if isinstance(part, DbfFile)])
        elif not first.has_previous:
            section, used = join_pages(first, later_pages)
            later_pages = [page for page in later_pages if page not in used]
            tournaments.append(section)
    if later_pages:
        raise missing_page(later_pages[0], "Offset=0")

    tournaments = [tournament for tournament in tournaments if tournament.players]
    if sum(len(p.cells) or 1 for t in tournaments for p in t.players) > 2 * limits.TOURNAMENT_GAMES:
        raise too_many_games()
    return [
        each if each.name else each._replace(name=PurePath(each.file).stem, is_named=False)
        for each in tournaments
    ]


def _add_or_continue(tournaments: list[Tournament], table: Tournament) -> None:
    for index, earlier in enumerate(tournaments):
        if continues(earlier, table):
            tournaments[index] = with_page(earlier, table)
            return
    tournaments.append(table)


def _group(part: Part) -> object:
    if isinstance(part, GameList):
        return ("event", part.event.name) if part.event.name else ("file", part.event.file)
    if isinstance(part, DbfFile):
        return ("report", PurePath(part.file).parent)
    return None
