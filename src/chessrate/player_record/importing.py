"""What files add to a record."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from chessrate.careers.owner import Owner, owner_of, read_players_games
from chessrate.careers.tournaments import with_sections
from chessrate.formats.files.decoding import whole_text
from chessrate.formats.files.source import Reading, from_content
from chessrate.model.errors import InputError, about_field
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption
from chessrate.player_record.log import cells_for
from chessrate.player_record.record import CROSSTABLE, GAME, Changes, Fields, PlayerRecord
from chessrate.player_record.review import Answers, Proposal, proposal_of, review_of
from chessrate.systems import find_system
from chessrate.systems.base import Lists


@dataclass(frozen=True)
class Import:
    id: str
    """New for each import. The ids of what it adds are made from it."""
    files: tuple[Fields, ...]
    reading: Reading
    player: str = ""


def with_files(
    record: PlayerRecord, given: Import, answers: Answers, lists: Lists, notes: list[Note]
) -> Proposal:
    who = given.player or record.player
    owner = _owner(record, given, who, notes)
    games = _with_events(owner.games, record, lists)
    review = review_of(record, games, answers, "the file")
    files = _whole_events(record, given, games)
    if files and any(games[index].entry for index in review.overruled):
        text = "The crosstable is not kept, as a result in it is wrong. Its event is an estimate."
        notes.append(assumption("crosstable-not-kept", text))
        files = []

    changes: Changes = {}
    origin: dict[str, str] = {}
    if files:
        known = (t.id for t in record.crosstables if _contents(t.files) == _contents(files))
        origin[CROSSTABLE] = key = next(known, f"{CROSSTABLE} {given.id}")
        name = ", ".join(str(file.get("name", "")) for file in files)
        order = given.reading.date_order
        changes[key] = {"name": name, "files": files} | ({"date_order": order} if order else {})
        # They may be what tells the player from a namesake.
        if given.reading.aliases != record.reading.aliases:
            changes["alias"] = "\n".join(map("=".join, given.reading.aliases.items()))
    for index in review.new:
        cells = cells_for(games[index]) | (origin if games[index].entry else {})
        changes[f"{GAME} {given.id}-{index + 1}"] = cells
    if owner.name and not record.player:
        # An ID tells namesakes apart, so it is kept in place of the name.
        changes["player"] = who if who.isdecimal() else owner.name
    return replace(proposal_of(review, len(games), changes, len(review.new)), player=owner.name)


def _owner(record: PlayerRecord, given: Import, who: str, notes: list[Note]) -> Owner:
    """Where the files do not show whose record it is, the record's name may."""
    with about_field("files"):
        games = read_players_games(map(from_content, given.files), given.reading, notes)
    try:
        return owner_of(games, who or None, given.reading, notes)
    except InputError as error:
        if error.field == "player" and record.name and not who:
            with suppress(InputError):
                return owner_of(games, record.name, given.reading, notes)
        raise


def _with_events(games: list[LoggedGame], record: PlayerRecord, lists: Lists) -> list[LoggedGame]:
    """A tournament's games take its list and its ratings along into the log."""
    kinds = record.system.kinds
    usual = record.kind if record.kind in kinds else "".join(kinds[:1])
    return with_sections(games, record.system, usual, lists)[0]


def _whole_events(record: PlayerRecord, given: Import, games: Sequence[LoggedGame]) -> list[Fields]:
    """The files that are not mere logs, if a system needs them. Text is decoded once, now."""
    systems = [find_system(game.entry[0].system) for game in games if game.entry]
    if not systems or not any(
        system.careers and system.careers.uses_crosstables for system in (record.system, *systems)
    ):
        return []
    logs = {game.where.file for game in games if not game.entry}
    encoding, files = given.reading.encoding, []
    for file in given.files:
        source = from_content(file)
        is_text = encoding and not source.read().startswith(b"PK")
        if source.name not in logs:
            text = whole_text(source, encoding, []) if is_text else None
            files.append({"name": source.name, "content": text} if text else file)
    return files


def _contents(files: Sequence[Fields]) -> list[object]:
    return [file.get("base64", file.get("content")) for file in files]
