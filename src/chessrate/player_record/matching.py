"""Which of the games that come in a record has already. `games.repeats` compares them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from chessrate.careers.events import with_kinds
from chessrate.careers.owner import meeting_of
from chessrate.games import repeats
from chessrate.games.repeats import IN_OWN_RECORD, Meeting, Row, find_repeats
from chessrate.games.review import (
    BOTH,
    CORRECTED,
    DELETED,
    ENTERED,
    OURS,
    SAME,
    THEIRS,
    UNMATCHED,
    Review,
)
from chessrate.model.errors import InputError
from chessrate.model.logged_game import LoggedGame
from chessrate.player_record.log import cells_for, joined, line_of, logged_games
from chessrate.player_record.record import CROSSTABLE, IMPORTED, Cells, PlayerRecord, StoredGame

_UNDATED = "Some of these games look like games in the record, and no dates tell them apart."


class Match(NamedTuple):
    game: StoredGame
    cells: Cells | None
    """What the game becomes. None leaves it as it is."""
    is_overruled: bool = False
    """The record's version is kept, against the one that came in."""
    outdated: Sequence[str] = ()
    """The crosstables that have the result which it no longer has."""


def matches_of(
    record: PlayerRecord, incoming: Sequence[LoggedGame], review: Review
) -> dict[int, Match]:
    """By the index of each incoming game that is not new."""
    # A list or a clock that the system refuses would spoil the whole record.
    list(with_kinds((g for g in incoming if not (g.online or g.by_system)), record.system, ""))
    review.found += len(incoming)
    found: dict[int, Match] = {}
    for site in dict.fromkeys(game.online and game.online.site for game in incoming):
        at = [i for i, game in enumerate(incoming) if (game.online and game.online.site) == site]
        games = [incoming[index] for index in at]
        matches = _matches(_comparable(record, games), games, review)
        found |= {at[index]: match for index, match in matches.items()}
    return found


def _comparable(record: PlayerRecord, incoming: Sequence[LoggedGame]) -> PlayerRecord:
    """An online game is never one over the board. An earlier import may lack its site, though."""
    site = incoming[0].online and incoming[0].online.site
    has_times = any(game.second_of_day for game in incoming)

    def fits(game: StoredGame) -> bool:
        if (own := game.cells.get("online_site")) == site:
            return True
        return has_times if site is None else own is None and IMPORTED in game.cells

    games, deleted = (tuple(filter(fits, each)) for each in (record.games, record.deleted))
    return replace(record, games=games, deleted=deleted)


def _matches(
    record: PlayerRecord, incoming: Sequence[LoggedGame], review: Review
) -> dict[int, Match]:
    stored = {game.id: game for game in (*record.games, *record.deleted)}
    known = _meetings(record.games)
    offered = dict(enumerate(map(meeting_of, incoming)))
    same, alike = _same_games(known, offered, review)
    found: dict[int, Match] = {}
    for index, key in same.items():
        found[index] = Match(stored[key], joined(cells_for(incoming[index]), stored[key].cells))
        if IMPORTED not in stored[key].cells:
            review.left[ENTERED].append(line_of(stored[key].cells))

    taken = set(same.values())
    earlier = [replace(g, cells=g.was) for g in record.games if g.was and g.id not in taken]
    deleted = [replace(game, cells=game.was or game.cells) for game in record.deleted]
    for games, reason in ((earlier, CORRECTED), (deleted, DELETED)):
        left = {index: game for index, game in offered.items() if index not in found}
        for index, key in repeats.paired(_meetings(games), left, repeats.AS_LOGGED).items():
            found[index] = Match(stored[key], None, is_overruled=True)
            taken.add(key)
            review.left[reason].append(line_of(cells_for(incoming[index])))

    alike = {index: key for index, key in alike.items() if index not in found and key not in taken}
    taken |= set(alike.values())
    left = {i: game for i, game in offered.items() if i not in found and i not in alike}
    free = {key: game for key, game in known.items() if key not in taken}
    by_hand = {key: game for key, game in free.items() if IMPORTED not in stored[key].cells}
    # A file's game may come again with other days, but then with its round.
    alike |= _lookalikes({k: g for k, g in free.items() if k in by_hand or g.round}, left, by_hand)
    for index, key in sorted(alike.items()):
        if match := _asked(record, stored[key], cells_for(incoming[index]), review):
            found[index] = match

    if len(found) < len(offered):
        days = {day for game in offered.values() for day in game.days}
        taken |= set(alike.values())
        review.left[UNMATCHED] += [
            line_of(stored[key].cells)
            for key, game in by_hand.items()
            if key not in taken and not days.isdisjoint(game.days)
        ]
    return found


def _meetings(games: Sequence[StoredGame]) -> dict[str, Meeting]:
    return {stored.id: meeting_of(game) for stored, game in logged_games(games)}


def _same_games(
    known: Mapping[str, Meeting], offered: Mapping[int, Meeting], review: Review
) -> tuple[dict[int, str], dict[int, str]]:
    """Those that agree, and those that differ in their results."""
    keys, lists = list(known), [list(known.values()), list(offered.values())]
    disputes: dict[Row, Row] = {}
    try:
        same = find_repeats(lists, IN_OWN_RECORD, None, [], disputes)
    except InputError as error:
        if error.field != "repeats":
            raise
        are_same = review.are_same("undated", _UNDATED, SAME)
        same = find_repeats(lists, IN_OWN_RECORD, are_same, [], disputes)

    def by_incoming(rows: Mapping[Row, Row]) -> dict[int, str]:
        return {max(pair)[1]: keys[min(pair)[1]] for pair in rows.items()}

    return by_incoming(same), by_incoming(disputes)


def _lookalikes(
    known: Mapping[str, Meeting], offered: Mapping[int, Meeting], by_hand: Mapping[str, Meeting]
) -> dict[int, str]:
    days = [day for game in offered.values() for day in game.days]
    span = range(min(days, default=0), max(days, default=-1) + 1)
    found: dict[int, str] = {}
    for likeness in repeats.LOGGED_LOOSELY:
        # With another result on another day, it is likelier to be a second game.
        is_strict = "score" not in likeness.ignored
        taken = set(found.values())
        free = {
            key: game
            for key, game in known.items()
            if key not in taken
            and (is_strict or (key in by_hand and any(day in span for day in game.days)))
        }
        for keys, needs_round in ((free.keys() & by_hand, False), (free.keys() - by_hand, True)):
            left = {
                index: game
                for index, game in offered.items()
                if index not in found and (game.round or not needs_round)
            }
            found |= _paired_by_month({k: g for k, g in free.items() if k in keys}, left, likeness)
    return found


def _paired_by_month(
    known: dict[str, Meeting], offered: Mapping[int, Meeting], likeness: repeats.Likeness
) -> dict[int, str]:
    """Comparing every game with every other would take a long record many seconds."""
    months: dict[int, dict[int, Meeting]] = {}
    for index, game in offered.items():
        months.setdefault(min(game.days, default=0) // 30, {})[index] = game
    found: dict[int, str] = {}
    for games in months.values():
        pairs = repeats.paired(repeats.within_reach(known, games.values()), games, likeness)
        for key in pairs.values():
            del known[key]
        found |= pairs
    return found


def _asked(record: PlayerRecord, game: StoredGame, theirs: Cells, review: Review) -> Match | None:
    """A result that the user entered or corrected stands. For all else, the newer source does."""
    is_own = bool(game.was) or IMPORTED not in game.cells
    is_disputed = game.cells.get("result", theirs.get("result")) != theirs.get("result")
    usual = OURS if game.was or (is_own and is_disputed) else THEIRS
    tables = [t for t in record.crosstables if is_disputed and t.id == game.cells.get(CROSSTABLE)]
    cost = "".join(f"Another result removes the crosstable {table.name}." for table in tables)
    answer = review.ask_which(game.id, line_of(game.cells), line_of(theirs), usual, cost)
    if answer == BOTH:
        return None
    if answer == OURS:
        return Match(game, joined(theirs, game.cells), is_overruled=True)
    return Match(game, joined(game.cells, theirs), outdated=[table.id for table in tables])
