"""From a set of files to the tournaments in them."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from chessrate.formats.archives import unpack
from chessrate.formats.detect import Hints, Part, read_parts
from chessrate.formats.mirror import add_page, continues, too_many_games
from chessrate.formats.pairings import GameList, join_game_lists
from chessrate.formats.source import Source, Unrecognised, from_bytes, too_large, without_repeats
from chessrate.formats.uschess.dbf import DbfFile, join_report
from chessrate.formats.uschess.standings import StandingsPage, join_pages, missing_page
from chessrate.model import limits
from chessrate.model.errors import InputError, located
from chessrate.model.tournament import Tournament


def read_tournaments(sources: Iterable[Source], hints: Hints) -> list[Tournament]:
    """Every event and section, in the order of the files."""
    notes: list[str] = []
    parts: list[Part] = []
    for source in without_repeats(_loaded(unpack(sources)), notes):
        parts += parts_of(source, hints, notes)
    tournaments = join_parts(parts)
    if not tournaments:
        raise InputError(f"No tournament was found. {' '.join(notes[:3])}".strip(), "files")
    for tournament in tournaments:
        tournament.notes += notes
    return tournaments


def _loaded(sources: Iterable[Source]) -> Iterator[Source]:
    total = 0
    for source in sources:
        with located(source.name):
            data = source.read()
            total += len(data)
            if total > limits.TOURNAMENT_BYTES:
                raise too_large(limits.TOURNAMENT_BYTES)
        yield from_bytes(source.name, data)._replace(bundled=source.bundled)


def parts_of(source: Source, hints: Hints, notes: list[str]) -> Sequence[Part]:
    with located(source.name):
        try:
            parts = read_parts(source.name, source.read(), hints, notes)
        except Unrecognised:
            if not source.bundled:
                raise
            notes.append(f"Skipped {source.name}, which is not a tournament file.")
            return []
    for part in parts:
        if isinstance(part, (Tournament, GameList)):
            tournament = part.event if isinstance(part, GameList) else part
            tournament.file = source.name
    return parts


def join_parts(parts: Sequence[Part]) -> list[Tournament]:
    """Put together the pages of standings, the files of a report, and the games of an event."""
    if len(parts) > limits.EVENTS:
        raise InputError(f"Over the limit of {limits.EVENTS:,} events and sections: give fewer.")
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
            with located(first.event.file):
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
    if (
        sum(len(p.cells) + 1 for t in tournaments for p in t.players)
        > 2.5 * limits.TOURNAMENT_GAMES
    ):
        raise too_many_games()
    for tournament in tournaments:
        tournament.is_named = bool(tournament.name)
        tournament.name = tournament.name or PurePath(tournament.file).stem
    return tournaments


def _add_or_continue(tournaments: list[Tournament], table: Tournament) -> None:
    earlier = next((each for each in tournaments if continues(each, table)), None)
    if earlier is None:
        tournaments.append(table)
    else:
        with located(earlier.file):
            add_page(earlier, table)


def _group(part: Part) -> object:
    if isinstance(part, GameList):
        return ("event", part.event.name) if part.event.name else ("file", part.event.file)
    if isinstance(part, DbfFile):
        return ("report", PurePath(part.file).parent)
    return None
