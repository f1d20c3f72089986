"""From a set of files to the tournaments and the lists of games in them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePath

from chessrate.formats.crosstables.mirror import NOT_IN_FILE, continues, with_page
from chessrate.formats.detect import LongList, Part, read_parts
from chessrate.formats.files.archives import unpack
from chessrate.formats.files.source import (
    Reading,
    Source,
    Unrecognised,
    from_bytes,
    too_large,
    without_repeats,
)
from chessrate.formats.other_files import refuse_rating_list
from chessrate.formats.schedule import in_date_order
from chessrate.formats.uschess.dbf import DbfFile, join_report
from chessrate.formats.uschess.standings import StandingsPage, join_pages, missing_page
from chessrate.games.crosstables import games_of, sides_of
from chessrate.model import limits
from chessrate.model.errors import located, over_limit
from chessrate.model.game_record import GameList, GameRecord, GameSource, ListedGames
from chessrate.model.identity import with_namesakes_numbered
from chessrate.model.notes import WARNING, Note, assumption
from chessrate.model.place import Place
from chessrate.model.tournament import Tournament
from chessrate.systems import system_names


def read_whole(
    sources: Iterable[Source], reading: Reading, notes: list[Note]
) -> list[Tournament | GameList]:
    """In the order of the files."""
    reading = reading._replace(systems=system_names())
    found: list[Tournament | GameList] = []
    for part in _joined(_parts(without_repeats(_loaded(sources, notes), notes), reading, notes)):
        found += part.game_lists() if isinstance(part, LongList) else [part]
    if len(found) > limits.EVENTS and not reading.takes_logs:
        raise over_limit(limits.EVENTS, "events and sections", "Give fewer.")
    return found


def read_streamed(
    sources: Sequence[Source], reading: Reading, notes: list[Note]
) -> list[GameSource]:
    """One for each file or sheet. A long list is not read until its games are asked for."""
    found: dict[Place, GameSource] = {}
    ranks: dict[Place, tuple[int, int]] = {}
    events: dict[object, int] = {}
    parts = _joined(_parts(sources, reading, notes))
    if parts and all(isinstance(each, Tournament) and _is_player_list(each) for each in parts):
        raise Unrecognised(
            "These are not games, but a list of players.", place=Place(sources[0].name)
        )
    sides = iter(sides_of([part for part in parts if isinstance(part, Tournament)]))
    for position, part in enumerate(parts):
        if isinstance(part, LongList):
            found[part.place], ranks[part.place] = part, (position, 0)
            continue
        event = part if isinstance(part, Tournament) else part.event
        games = games_of(part, next(sides)) if isinstance(part, Tournament) else part.games
        # A warning with a remedy is about one of `rate`'s options.
        notes += [note for note in event.notes if note.level == WARNING and not note.remedy]
        place = Place(event.file)
        earlier = found.get(place)
        found[place] = ListedGames(
            place, [*(earlier.games if isinstance(earlier, ListedGames) else ()), *games]
        )
        # The pages of an event's rounds may come in any order.
        first_round = min((game.round or 0 for game in games), default=0)
        key = event.name if isinstance(part, GameList) and event.name else position
        ranks.setdefault(place, (events.setdefault(key, position), first_round))
    return [found[place] for place in sorted(found, key=ranks.__getitem__)]


def _is_player_list(event: Tournament) -> bool:
    return not (event.trf_records or any(player.cells for player in event.players))


def by_list(lists: Iterable[GameList]) -> list[list[GameRecord]]:
    """The games of each file or sheet, in its own order."""
    found: dict[tuple[str | None, str | None], list[GameRecord]] = {}
    for part in lists:
        for game in part.games:
            found.setdefault((game.where.file, game.where.sheet), []).append(game)
    return [sorted(games, key=lambda game: game.where.line or 0) for games in found.values()]


def _loaded(sources: Iterable[Source], notes: list[Note]) -> Iterator[Source]:
    total = 0
    for source in unpack(sources):
        with located(Place(source.name)), _skipping(source, notes):
            refuse_rating_list(source)
            data = source.read()
            total += len(data)
            if total > limits.TOURNAMENT_BYTES:
                raise too_large(limits.TOURNAMENT_BYTES)
            yield from_bytes(source.name, data)._replace(bundled=source.bundled)


@contextmanager
def _skipping(source: Source, notes: list[Note]) -> Iterator[None]:
    try:
        yield
    except Unrecognised:
        if not source.bundled:
            raise
        text = f"Skipped {source.name}, in which no games were found."
        notes.append(assumption("skipped-file", text, place=Place(source.name)))


def _parts(sources: Iterable[Source], reading: Reading, notes: list[Note]) -> Iterator[Part]:
    names: Counter[str] = Counter()
    for source in sources:
        # Files that were handed over as bytes all have one name.
        names[source.name] += 1
        if names[source.name] > 1:
            source = source._replace(name=f"{source.name} ({names[source.name]})")
        with located(Place(source.name)), _skipping(source, notes):
            for part in read_parts(source, reading, notes):
                if isinstance(part, GameList):
                    event = in_date_order(part.event, reading.date_order)
                    yield _with_event(part._replace(event=event), source.name)
                elif isinstance(part, Tournament):
                    yield in_date_order(part, reading.date_order)._replace(file=source.name)
                else:
                    yield part if isinstance(part, LongList) else part._replace(file=source.name)


def _with_event(part: GameList, file: str) -> GameList:
    """What a page says of its event holds for each of its games."""
    event, games = part.event._replace(file=file), []
    for game in with_namesakes_numbered(part.games):
        if not game.day:
            game = game._replace(
                rough_day=event.start, start=event.start, end=event.end or event.start
            )
        where = game.where.within(Place(file))
        games.append(game._replace(where=where, event=event.name, time_control=event.time_control))
    return GameList(event, games)


def _joined(parts: Iterable[Part]) -> list[Tournament | GameList | LongList]:
    """With the pages of a crosstable or of standings, and the files of a report, put together."""
    parts = list(parts)
    later_pages = [part for part in parts if isinstance(part, StandingsPage) and part.has_previous]
    reports: dict[PurePath, list[DbfFile]] = {}
    for part in parts:
        if isinstance(part, DbfFile):
            reports.setdefault(PurePath(part.file).parent, []).append(part)
    joined: list[Tournament | GameList | LongList] = []
    incomplete: dict[int, Tournament] = {}
    for part in parts:
        if isinstance(part, DbfFile):
            files = reports.pop(PurePath(part.file).parent, None)
            joined += join_report(files) if files else ()
        elif isinstance(part, StandingsPage):
            if not part.has_previous:
                section, used = join_pages(part, later_pages)
                later_pages = [page for page in later_pages if page not in used]
                joined.append(section)
        elif isinstance(part, Tournament):
            at = next((at for at, each in incomplete.items() if continues(each, part)), len(joined))
            table = with_page(incomplete[at], part) if at in incomplete else part
            joined[at : at + 1] = [table]
            if any(cell.left_out == NOT_IN_FILE for each in table.players for cell in each.cells):
                incomplete[at] = table
        else:
            joined.append(part)
    if later_pages:
        raise missing_page(later_pages[0], "Offset=0")
    return joined
