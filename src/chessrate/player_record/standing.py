"""Where a record stands: its careers, and what each of its games did."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from chessrate.careers.following import follow_career
from chessrate.careers.owner import Disputes, Owner, PlayersGames, owner_of, read_players_games
from chessrate.careers.settings import CareerSettings
from chessrate.formats.files.source import from_content
from chessrate.formats.games.dates import DAY_FIRST
from chessrate.games.review import BOTH, OURS, THEIRS, Question, Review
from chessrate.model.career_results import CareerGame, CareerResult
from chessrate.model.errors import InputError, about_field
from chessrate.model.game_record import GameRecord
from chessrate.model.logged_game import LoggedGame
from chessrate.model.names import is_bye
from chessrate.model.notes import Note, warning
from chessrate.model.online import NOT_ON_A_LIST, SITES
from chessrate.player_record.log import cells_for, game_records, line_of
from chessrate.player_record.record import CROSSTABLE, Changes, Crosstable, PlayerRecord
from chessrate.systems.base import Lists

# A crosstable's games are in the log too, and whose record it is was settled on import.
_NOT_NEWS = ("repeated-games", "owner")


@dataclass(frozen=True)
class GameOutcome:
    reason: str | None
    """Why the game is not rated, if it is not."""
    change: float | None = None
    opponent: str = ""
    rating: float | None = None
    system: str = ""
    further: tuple[tuple[str, float | None], ...] = ()
    """The change under each further system that rates it."""


@dataclass(frozen=True)
class OpenDispute:
    """Between a crosstable and a game. The crosstable's result counts until it is answered."""

    question: Question
    changes: Mapping[str, Changes]
    """By answer."""


@dataclass(frozen=True)
class Standing:
    result: CareerResult
    outcomes: Mapping[str, GameOutcome]
    """By the game's id."""
    disputes: tuple[OpenDispute, ...]


def standing_of(record: PlayerRecord, settings: CareerSettings, lists: Lists) -> Standing:
    notes: list[Note] = []
    log = game_records(record.games, notes, record.others)
    tables = {table.id: _read(table, record, notes) for table in record.crosstables}
    games = PlayersGames(
        [each for table in tables.values() for each in table.tournaments],
        [*(each for table in tables.values() for each in table.lists), log],
    )
    owner, disputes = _owner(record, games, notes)
    for one, other in disputes:
        text = f"Counted once, as {one.where} has it: {other.where} has another result."
        notes.append(warning("disputed-result", text, place=other.where))
    overruled = {(other.where, other.round) for _, other in disputes}
    owner = owner._replace(games=[g for g in owner.games if (g.where, g.round) not in overruled])
    result = follow_career(owner, settings, lists, notes)
    messages = tuple(note for note in result.messages if note.code not in _NOT_NEWS)
    # A record of online games alone has no use for an empty list beside them.
    is_online = not (record.is_begun or record.others or record.crosstables)
    careers = tuple(each for each in result.careers if each.system in SITES and is_online)
    careers = careers or result.careers
    return Standing(
        replace(result, system=careers[0].system, careers=careers, messages=messages),
        _outcomes(record, log, result),
        tuple(_open_disputes(record, tables, disputes)),
    )


def _read(table: Crosstable, record: PlayerRecord, notes: list[Note]) -> PlayersGames:
    # Before imports asked about the order of dates, they put the day first.
    reading = record.reading._replace(date_order=table.date_order, guessed_date_order=DAY_FIRST)
    with about_field("files"):
        return read_players_games(map(from_content, table.files), reading, notes)


def _owner(record: PlayerRecord, games: PlayersGames, notes: list[Note]) -> tuple[Owner, Disputes]:
    who = record.player or ("" if record.crosstables else record.name) or None
    disputes: Disputes = []
    try:
        return owner_of(games, who, record.reading, notes, disputes), disputes
    except InputError as error:
        if error.field != "repeats":
            raise
    # Dates cannot show it, but a crosstable's games were copied into the log when it was imported.
    return owner_of(games, who, record.reading._replace(repeats=True), notes, disputes), disputes


def _outcomes(
    record: PlayerRecord, log: Sequence[GameRecord], result: CareerResult
) -> dict[str, GameOutcome]:
    ids = {str(game.where): game.id for game in record.games}
    outcomes = {ids[str(g.where)]: GameOutcome("a bye") for g in log if is_bye(g.second.name)}
    casual = (game for game in log if game.online and not game.online.is_rated)
    outcomes |= {ids[str(game.where)]: GameOutcome(NOT_ON_A_LIST) for game in casual}
    # The main list comes first, and has the last word on a dual-rated game.
    rows: dict[str, dict[str, CareerGame]] = {}
    for career in result.careers:
        for game in (game for game in career.log if game.where in ids):
            rows.setdefault(ids[game.where], {}).setdefault(career.system, game)
    for key, by_system in rows.items():
        (system, game), *rest = sorted(by_system.items(), key=lambda pair: bool(pair[1].reason))
        further = tuple((name, each.change) for name, each in rest if not each.reason)
        outcomes[key] = GameOutcome(
            game.reason, game.change, game.opponent, game.opponent_rating, system, further
        )
    return outcomes


def _open_disputes(
    record: PlayerRecord, tables: Mapping[str, PlayersGames], disputes: Disputes
) -> Iterator[OpenDispute]:
    def table_of(game: LoggedGame) -> Crosstable | None:
        event = game.entry and game.entry[0]
        return next((t for t in record.crosstables if event in tables[t.id].tournaments), None)

    stored = {game.where: game for game in record.games}
    for theirs, ours in disputes:
        if (table := table_of(theirs)) and (game := stored.get(ours.where)):
            copy = cells_for(theirs) | {CROSSTABLE: table.id}
            own = {name: text for name, text in game.cells.items() if name != CROSSTABLE}
            review, cost = Review({}, "record", "crosstable"), f"Yours removes {table.name}."
            review.ask_which(game.id, line_of(game.cells), line_of(copy), THEIRS, cost)
            yield OpenDispute(
                review.questions[0],
                {
                    THEIRS: {game.id: {**game.cells, "result": copy["result"]}},
                    OURS: {table.id: None},
                    BOTH: {game.id: own, f"{game.id} in {table.id}": copy},
                },
            )
