"""An event that is saved to a record is that event: it is updated, moved and deleted whole.

Its field remembers each game as it was last saved. Saving again changes only the cells that the
event has changed since, so a correction that was made in the record stays.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import NamedTuple

from chessrate.careers.sharing import under
from chessrate.games.review import CORRECTED, DELETED, NEW, SAME, Review
from chessrate.model.errors import InputError
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.words import count
from chessrate.player_record.log import OPPONENTS_RATINGS, cells_for, joined, line_of, logged_games
from chessrate.player_record.matching import matches_of
from chessrate.player_record.record import (
    EVENT,
    EVENT_CELLS,
    GAME,
    Cells,
    Changes,
    PlayerRecord,
    SavedEvent,
    SavedRow,
    StoredGame,
    cells_of,
    only,
)
from chessrate.systems import find_system
from chessrate.systems.base import System

_OPPONENT = (*OPPONENTS_RATINGS, "opponent", "opponent_id")
_DAYS = ("start", "end")
_WHICH_EVENT = ("event", *_DAYS)


class Entered(NamedTuple):
    cells: Cells
    """Those that its games share."""
    games: Sequence[Cells]
    players: Mapping[str, Cells]


class Saving(NamedTuple):
    saved_as: str
    """The id that it was last saved under, if any."""
    stamp: str
    """Makes the new ids unique."""
    entered: Entered | None


def entered(
    record: PlayerRecord, system: System, shared: Cells, games: Sequence[Cells], player: Cells
) -> Entered:
    """It names its list, so that the record's main list has no say in it."""
    _check_followed(record, [system.name])
    if "event" not in shared:
        raise InputError("Give the event's name.", "event")
    if not "" < shared.get("start", "") <= shared.get("end", ""):
        raise InputError("Give the first day and the last, in that order.", "end")
    if system.kinds and "time_control" not in shared:
        shared = {"kind": system.kinds[0], **shared}
    logged = [game for _, game in logged_games(_stored([{**shared, **g} for g in games]))]
    if system is not record.system:
        rating = read_number(player.get("rating", ""))
        logged = [under(game._replace(own_rating=rating), system.name) for game in logged]
    read = list(map(cells_for, logged))
    return Entered(only(read[0], EVENT_CELLS) if read else shared, read, {system.name: player})


def _check_followed(record: PlayerRecord, systems: Iterable[str]) -> None:
    followed = [each.name for each in record.systems]
    if others := [find_system(name).title for name in systems if name not in followed]:
        raise InputError(
            f"That is a {record.system.title} record, and this event is {others[0]}. "
            f"In the record, add {others[0]} under “Another rating of yours”."
        )


def games_of(record: PlayerRecord, event: SavedEvent) -> list[StoredGame]:
    """With those that were added to it in the record."""
    owners = {row.game: each.id for each in record.events for row in each.rows}
    which = only(event.cells, _WHICH_EVENT)
    return [
        game
        for game in record.games
        if owners.get(game.id) == event.id
        or (game.id not in owners and only(game.cells, _WHICH_EVENT) == which)
    ]


def without(record: PlayerRecord, key: str) -> Changes:
    event = _event(record, key)
    return dict.fromkeys([key, *(game.id for game in games_of(record, event))]) if event else {}


def save(
    record: PlayerRecord, former: PlayerRecord | None, saving: Saving, review: Review
) -> tuple[SavedEvent, Changes, Changes]:
    """The event, the changes to the record, and those to the one that it leaves."""
    holder = former if former and _event(former, saving.saved_as) else record
    earlier, new = _event(holder, saving.saved_as), saving.entered
    if earlier and new and not _is_same_event(earlier, new, review):
        return *_updated(record, _blank(saving), new, saving.stamp, review), {}
    if earlier and holder is not record:
        return _moved(record, holder, earlier, saving, review)
    if new is None:
        raise InputError("That event is no longer in the record.")
    earlier = earlier or _copy_in(record, new) or _blank(saving)
    return *_updated(record, earlier, new, saving.stamp, review), {}


def _event(record: PlayerRecord, key: str) -> SavedEvent | None:
    return next((event for event in record.events if event.id == key), None)


def _blank(saving: Saving) -> SavedEvent:
    return SavedEvent(f"{EVENT} {saving.stamp}", {})


def _stored(games: Sequence[Cells]) -> list[StoredGame]:
    return [
        StoredGame("", Place(part=f"the event's game {number}"), cells)
        for number, cells in enumerate(games, 1)
    ]


def _by_opponent(rows: Sequence[SavedRow], games: Sequence[Cells]) -> dict[int, int]:
    """For a game's index, its row's. One opponent may be met twice, so results come first."""
    keys: list[Callable[[Cells], object]] = [
        lambda cells: only(cells, (*_OPPONENT, "result")),
        lambda cells: only(cells, _OPPONENT),
        lambda cells: cells.get("opponent_id") or object(),
        lambda cells: only(cells, OPPONENTS_RATINGS) or object(),
        lambda cells: cells.get("opponent") or object(),
    ]
    found: dict[int, int] = {}
    for key in keys:
        for index, game in enumerate(games):
            free = (at for at in range(len(rows)) if at not in found.values())
            at = next((at for at in free if key(rows[at].cells) == key(game)), None)
            if index not in found and at is not None:
                found[index] = at
    return found


def _is_same_event(earlier: SavedEvent, new: Entered, review: Review) -> bool:
    """The form may have been used again for the next tournament, under the name that it had."""
    rows = earlier.rows
    kept = set(_by_opponent(rows, new.games).values())
    if len(kept) == len(rows):
        return True
    is_only_game_corrected = (
        len(rows) == 1
        and earlier.cells == new.cells
        and [rows[0].cells.get("result")] == [game.get("result") for game in new.games[:1]]
    )
    usual = SAME if 2 * len(kept) >= len(rows) or is_only_game_corrected else NEW
    gone = [line_of(row.cells) for at, row in enumerate(rows) if at not in kept]
    text = f"{earlier.name} was saved with {count(len(gone), 'game')} that this event lacks."
    choices = {SAME: "This is that event: update it", NEW: "This is another event: keep both"}
    return review.ask("event", text, choices, usual, gone) == SAME


def _copy_in(record: PlayerRecord, new: Entered) -> SavedEvent | None:
    """The same event may be typed again, or come by a link."""
    for event in record.events:
        ours, theirs = event.cells, new.cells
        overlaps = ours.get("start", "") <= theirs["end"] and theirs["start"] <= ours.get("end", "")
        shared = len(_by_opponent(event.rows, new.games))
        is_alike = ours.get("kind") == theirs.get("kind") or event.name == theirs["event"]
        if overlaps and is_alike and 2 * shared > min(len(event.rows), len(new.games)):
            return event
    return None


def _moved(
    record: PlayerRecord, holder: PlayerRecord, event: SavedEvent, saving: Saving, review: Review
) -> tuple[SavedEvent, Changes, Changes]:
    """With its corrections. A game that the other record had before goes back to what it was."""
    if not saving.entered:
        _check_followed(record, event.players)
        if holder.system is not record.system:
            raise InputError(f"That record's main system is not {holder.system.title}.")
    now = {game.id: game.cells for game in games_of(holder, event)}
    linked = [now.pop(row.game, None) for row in event.rows]
    given = saving.entered or Entered(event.cells, [r.cells for r in event.rows], event.players)
    rows = _paired(event.rows, given.games)
    games = [
        (cells, _merged(event.rows[rows[i]].cells, cells, own) if own else cells)
        for i, cells in enumerate(given.games)
        if (own := linked[rows[i]] if i in rows else {}) is not None
    ]
    added = [_merged(event.cells, given.cells, cells) for cells in now.values()]
    whole = given._replace(games=[cells for _, cells in games] + added)
    target = _copy_in(record, whole) or _blank(saving)
    moved, changes = _updated(record, target, whole, saving.stamp, review)
    as_entered = (replace(row, cells=g[0]) for row, g in zip(moved.rows, games, strict=False))
    moved = replace(moved, id=event.id, rows=tuple(as_entered))
    review.remarks.append(f"Moved {moved.name} from {holder.name or 'the other record'}.")
    restored: Changes = {row.game: row.found for row in event.rows if row.found}
    return moved, changes | {target.id: None} | _field(moved), without(holder, event.id) | restored


def _paired(rows: Sequence[SavedRow], games: Sequence[Cells]) -> dict[int, int]:
    """A game against an opponent whom no row has is a correction of the row in its place."""
    found = _by_opponent(rows, games)
    for index in range(len(games)):
        at = found.get(index - 1, -1 if index == 0 else len(rows)) + 1
        if index not in found and at < len(rows) and at not in found.values():
            found[index] = at
    return found


def _merged(saved: Cells, new: Cells, own: Cells) -> dict[str, str]:
    changed = {name: new.get(name) for name in {**saved, **new} if saved.get(name) != new.get(name)}
    return joined(cells_of({**own, **changed}), cells_of(changed))


def _updated(
    record: PlayerRecord, earlier: SavedEvent, new: Entered, stamp: str, review: Review
) -> tuple[SavedEvent, Changes]:
    stored = {game.id: game for game in record.games}
    rows = {index: earlier.rows[at] for index, at in _paired(earlier.rows, new.games).items()}
    linked = {row.game for event in record.events for row in event.rows}
    added_there = [g for g in games_of(record, earlier) if earlier.cells and g.id not in linked]
    # By id, what each of the event's games becomes.
    after: dict[str, Cells] = {
        game.id: _merged(earlier.cells, new.cells, game.cells) for game in added_there
    }
    after |= _with_corrections(rows, new.games, stored, review)
    gone = (row for row in earlier.rows if row not in rows.values() and row.game in stored)
    changes: Changes = {row.game: row.found for row in gone}

    # On other days, a game that the event added may turn out to be one that the record had.
    is_redated = only(earlier.cells, _DAYS) != only(new.cells, _DAYS)
    sought = {
        index: after[rows[index].game] if index in rows else cells
        for index, cells in enumerate(new.games)
        if index not in rows or (is_redated and rows[index].game in after and not rows[index].found)
    }
    others = tuple(
        replace(game, cells=after.get(game.id, game.cells))
        for game in record.games
        if game.id not in linked
    )
    incoming = [game for _, game in logged_games(_stored(list(sought.values())))]
    matches = matches_of(replace(record, games=others, deleted=()), incoming, review)
    for at, index in enumerate(sought):
        if match := matches.get(at):
            game = stored[match.game.id]
            after[game.id] = joined(match.cells or game.cells, new.cells)
            changes |= dict.fromkeys(
                [*match.outdated, *([rows[index].game] if index in rows else [])]
            )
            rows[index] = SavedRow(game.id, {}, None if game in added_there else game.stored())
        elif index not in rows:
            rows[index] = SavedRow(f"{GAME} {stamp}-{index + 1}", {})
            changes[rows[index].game] = new.games[index]
            review.added.append(line_of(new.games[index]))

    review.found = len(new.games)
    review.removed = [line_of(stored[k].cells) for k, v in changes.items() if not v and k in stored]
    for key, cells in after.items():
        if key not in changes and cells != stored[key].cells:
            changes[key] = stored[key].stored(cells)
            review.change(line_of(stored[key].cells), line_of(cells))
    saved = tuple(replace(rows[index], cells=cells) for index, cells in enumerate(new.games))
    event = SavedEvent(earlier.id, new.cells, saved, {**earlier.players, **new.players})
    if earlier.players and event.players != earlier.players:
        review.remarks.append("Updated your rating and details for the event.")
    return event, changes | _field(event)


def _with_corrections(
    rows: Mapping[int, SavedRow],
    games: Sequence[Cells],
    stored: Mapping[str, StoredGame],
    review: Review,
) -> dict[str, Cells]:
    after: dict[str, Cells] = {}
    for index, row in rows.items():
        if row.game not in stored:
            review.left[DELETED].append(line_of(row.cells))
            continue
        after[row.game] = cells = _merged(row.cells, games[index], stored[row.game].cells)
        if not games[index].items() <= cells.items():
            review.left[CORRECTED].append(line_of(cells))
    return after


def _field(event: SavedEvent) -> Changes:
    rows = list(map(asdict, event.rows))
    return {event.id: {"cells": event.cells, "rows": rows, "players": event.players}}
