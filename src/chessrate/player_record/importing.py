"""What files add to a record."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from chessrate.careers.owner import Owner, owner_of, read_players_games
from chessrate.careers.sharing import entry_under, systems_shown
from chessrate.careers.tournaments import with_sections
from chessrate.formats.files.decoding import whole_text
from chessrate.formats.files.source import Reading, from_content
from chessrate.games.review import Review
from chessrate.model.errors import InputError, about_field
from chessrate.model.identity import may_be_one
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption
from chessrate.model.online import SITES
from chessrate.player_record.log import as_kept, cells_for, line_of, spans
from chessrate.player_record.matching import Match, matches_of
from chessrate.player_record.record import (
    ACCOUNT,
    ALSO,
    CROSSTABLE,
    GAME,
    IMPORTED,
    Changes,
    Fields,
    PlayerRecord,
    only,
)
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
    record: PlayerRecord, given: Import, review: Review, lists: Lists, notes: list[Note]
) -> tuple[Changes, str]:
    """With the name of the player whose games they are."""
    who = given.player or record.player
    owner = _owner(record, given, who, notes)
    systems = _with_systems(record, owner.games)
    record = replace(record, system=find_system(str(systems.get("system", record.system.name))))
    games = [as_kept(game, record) for game in _with_events(owner.games, record, lists)]
    matches = matches_of(record, games, review)
    files = _whole_events(record, given, games)
    if files and any(games[index].entry for index, match in matches.items() if match.is_overruled):
        text = "The crosstable is not kept, as a game in it is wrong. Its event is an estimate."
        notes.append(assumption("crosstable-not-kept", text))
        files = []

    changes = _known_games(record, games, matches, review) | systems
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
    saved = {row.game: event.cells for event in record.events for row in event.rows}
    events = {games[i].event: saved[m.game.id] for i, m in matches.items() if m.game.id in saved}
    for index, game in enumerate(games):
        if index not in matches:
            cells = cells_for(game) | {IMPORTED: "yes"} | (origin if game.entry else {})
            # The rest of an event that was saved in part belongs to that event.
            named = (event.cells for event in record.events if event.name == game.event)
            shared = next(
                filter(partial(spans, game=cells), [*named, events.get(game.event, {})]), {}
            )
            is_part = not game.online and ("date" in cells or game.event in events)
            cells |= shared if is_part else {}
            changes[f"{GAME} {given.id}-{index + 1}"] = cells
            review.added.append(line_of(cells))
    for site, account in owner.accounts.items():
        if account != record.accounts[site]:
            changes[f"{ACCOUNT} {site}"] = account
            review.remarks.append(f"They are the games of {account} on {SITES[site].title}.")
    is_account = owner.name in owner.accounts.values()
    if owner.name and not (record.player or is_account):
        # An ID tells namesakes apart, so it is kept in place of the name.
        changes["player"] = who if who.isdecimal() else owner.name
        if record.name and not may_be_one(record.name, owner.name):
            review.remarks.append(f"They are the games of {owner.name}.")
    # A name on a site is no name for a record of games over the board.
    return changes, "" if record.is_begun and is_account else owner.name


def _with_systems(record: PlayerRecord, games: Sequence[LoggedGame]) -> Changes:
    """Those that the columns show. A record that has not begun takes the first as its main one."""
    shown, main = systems_shown(games), record.system.name
    is_for_main = any(not (g.online or g.by_system) or entry_under(g, main) for g in games)
    if shown and not (is_for_main or record.is_begun):
        main = shown[0]
    changes: Changes = {f"{ALSO} {name}": "yes" for name in shown if name != main}
    return changes if main == record.system.name else changes | {"system": main, "kind": None}


def _known_games(
    record: PlayerRecord, games: Sequence[LoggedGame], matches: Mapping[int, Match], review: Review
) -> Changes:
    changes: Changes = {}
    saved = {row.game for event in record.events for row in event.rows}
    for index, (game, cells, is_overruled, outdated) in matches.items():
        if cells is None:
            continue
        theirs = cells_for(games[index])
        if game.id in saved:
            cells = {**cells, **only(game.cells, ["event"])}
        elif IMPORTED not in game.cells and not is_overruled:
            # Under two names, its event would be rated as two.
            cells = {**cells, **only(theirs, ["event"])}
        if cells != game.cells:
            review.change(line_of(game.cells), line_of(cells))
        after = replace(game, was=theirs if is_overruled else None)
        if (stored := after.stored({**cells, IMPORTED: "yes"})) != game.stored():
            changes[game.id] = stored
        changes |= dict.fromkeys(outdated)
    return changes


def _owner(record: PlayerRecord, given: Import, who: str, notes: list[Note]) -> Owner:
    """Where the files do not show whose record it is, the record's name may."""
    with about_field("files"):
        games = read_players_games(map(from_content, given.files), given.reading, notes)
    sites = {game.online and game.online.site for each in games.lists for game in each}
    if len(sites) == 1 and (site := sites.pop()) and not (games.tournaments or given.player):
        who = record.accounts[site]
    try:
        return owner_of(games, who or None, given.reading, notes)
    except InputError as error:
        if error.field == "player" and (name := record.player or record.name) and not who:
            with suppress(InputError):
                return owner_of(games, name, given.reading, notes)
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
