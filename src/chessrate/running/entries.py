"""Who is in the event, and under which number (C.04.2, 1 February 2026)."""

from collections.abc import Iterable, Mapping, Sequence

from chessrate.model import tournament as model
from chessrate.model.errors import InputError, about_field
from chessrate.model.identity import is_same_name, spellings
from chessrate.model.names import (
    fits_several,
    name_key,
    name_words,
)
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.running_event import Entry, RunningEvent
from chessrate.model.tournament import Cell, Player, group_of
from chessrate.model.words import quoted
from chessrate.running.swiss import check_size
from chessrate.tournament.rating import find_player
from chessrate.tournament.round_robin import LEAVING, early_leavers

Step = tuple[RunningEvent, str]
_TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")
_LAST_RENUMBERING = 3
"""Numbers stand once round 4 is paired."""


def entry_of(event: RunningEvent, who: str) -> Entry:
    with about_field("player"):
        player = find_player([entry.player for entry in event.entries.values()], who)
    if player is None:
        raise InputError(f"No player fits {quoted(who)}: give a number, an ID or a name.", "player")
    return event.entries[player.number]


def starting_rank(entry: Entry) -> tuple[float, int, str]:
    player = entry.player
    title = _TITLES.index(player.title) if player.title in _TITLES else len(_TITLES)
    return -(player.listing.rating or 0), title, name_key(player.name)


def with_players(event: RunningEvent, players: Sequence[Player], notes: list[Note]) -> Step:
    """A player who is there already, and has withdrawn, returns."""
    order, added, returned = list(event.entries.values()), list[Entry](), []
    index = {key: at for at, entry in enumerate(order) for key in _keys(entry.player)}
    has_check_in = event.has_check_in
    for player in players:
        at = _index_of(player, index, order)
        if at is not None and not order[at].is_withdrawn:
            raise _entered_twice(player, order[at].player)
        if at is not None:
            order[at] = order[at]._replace(is_withdrawn=False, is_checked_in=has_check_in)
            returned.append(order[at].player)
            continue
        absences = tuple(Cell(n + 1, None, None, model.ABSENT) for n in range(event.paired))
        number = max(event.entries, default=0) + len(added) + 1
        added.append(
            Entry(player._replace(number=number, cells=absences), is_checked_in=has_check_in)
        )
        index |= dict.fromkeys(_keys(player), len(order))
        order.append(added[-1])
    if added and event.cycles and event.paired:
        raise InputError("A round robin takes no entry once it has begun.")
    if added:
        check_size(len(order))
    if event.paired <= _LAST_RENUMBERING:
        order = _placed(order[: len(order) - len(added)], added)
    new = (
        renumbered(event, order)
        if event.paired <= _LAST_RENUMBERING
        else event.with_entries(*order)
    )
    if event.paired and added:
        moved = (
            " Numbers have changed."
            if any(
                new.entries[n].player.name != e.player.name
                for n, e in event.entries.items()
                if n in new.entries
            )
            else ""
        )
        text = f"The rounds that were missed score nothing.{moved}"
        notes.append(
            assumption("late-entry", text, "{chessrate tournament bye} gives points for one.")
        )
    done = [f"Entered {_named([each.player for each in added])}"] * bool(added)
    return new, ". ".join(done + [f"Brought back {_named(returned)}"] * bool(returned))


def _named(players: Sequence[Player]) -> str:
    return players[0].name if len(players) == 1 else group_of(players) or "nobody"


def _entered_twice(player: Player, earlier: Player) -> InputError:
    if is_same_name(player.name, earlier.name):
        return InputError(
            f"{player.name} is entered already: tell a namesake apart by name or by ID."
        )
    shared = min(player.id_numbers & earlier.id_numbers)
    return InputError(f"{player.name} and {earlier.name} have the same ID, {shared}.")


def entry_named(event: RunningEvent, name: str, notes: list[Note]) -> Entry | None:
    """The withdrawn player whom a typed name, or part of one, may bring back."""
    words = set(name_words(name))
    fitting = [e for e in event.entries.values() if words <= set(name_words(e.player.name))]
    fitting = [e for e in event.entries.values() if is_same_name(e.player.name, name)] or fitting
    if not (words and fitting):
        return None
    gone = [entry for entry in fitting if entry.is_withdrawn]
    if len(gone) > 1:
        raise fits_several(name, [f"{entry.number} {entry.player.name}" for entry in gone])
    if not gone:
        text = f"{name} is entered as a new player, though {fitting[0].player.name} is there."
        notes.append(warning("similar-name", text))
    return gone[0] if gone else None


def entry_for(event: RunningEvent, player: Player) -> Entry:
    """Of someone who is known to be there."""
    return next(each for each in event.entries.values() if _is_same(player, each.player))


def _keys(player: Player) -> list[str]:
    return [*spellings(player.name), *player.id_numbers]


def _index_of(player: Player, index: Mapping[str, int], order: Sequence[Entry]) -> int | None:
    found = (index[key] for key in reversed(_keys(player)) if key in index)
    return next((at for at in found if _is_same(player, order[at].player)), None)


def _is_same(player: Player, other: Player) -> bool:
    if player.ids and other.ids:
        return bool(player.id_numbers & other.id_numbers)
    return is_same_name(player.name, other.name)


def _placed(order: Sequence[Entry], added: Iterable[Entry]) -> list[Entry]:
    """The others keep their order, which may be another program's. Acceleration goes by place."""
    waiting, placed = sorted(added, key=starting_rank, reverse=True), []
    for entry in order:
        while waiting and starting_rank(waiting[-1]) < starting_rank(entry):
            placed.append(waiting.pop()._replace(virtual_points=entry.virtual_points))
        placed.append(entry)
    return placed + waiting[::-1]


def renumbered(event: RunningEvent, order: Sequence[Entry]) -> RunningEvent:
    """With these entries, numbered from 1."""
    new = {entry.number: number for number, entry in enumerate(order, start=1)}
    entries = {}
    for entry in order:
        cells = tuple(
            cell._replace(opponent=new.get(cell.opponent or 0)) for cell in entry.player.cells
        )
        entries[new[entry.number]] = entry._replace(
            player=entry.player._replace(number=new[entry.number], cells=cells)
        )
    apart = (
        each._replace(numbers=tuple(new[n] for n in each.numbers if n in new))
        for each in event.apart
    )
    return event._replace(
        entries=entries,
        apart=tuple(each for each in apart if len(each.numbers) > 1),
        boards={
            number: tuple(new[each] for each in whites if each in new)
            for number, whites in event.boards.items()
        },
    )


def corrected(event: RunningEvent, entry: Entry, player: Player) -> Step:
    """A new rating moves the player, while numbers may still change."""
    changed = entry._replace(player=player)
    others = [each for each in event.entries.values() if each is not entry]
    if any(_is_same(player, each.player) for each in others):
        raise InputError(f"Another entry has the name or the ID of {player.name}.")
    may_move = event.paired <= (0 if event.cycles else _LAST_RENUMBERING) and starting_rank(
        changed
    ) != starting_rank(entry)
    new = renumbered(event, _placed(others, [changed])) if may_move else event.with_entries(changed)
    return new, f"Corrected {player.name}"


def withdrawn(event: RunningEvent, entry: Entry, notes: list[Note], *, remove: bool) -> Step:
    name = entry.player.name
    if remove:
        if any(
            cell.opponent or cell.outcome == model.PAIRING_BYE for cell in entry.player.cells
        ) or (event.cycles and event.paired):
            raise InputError(f"{name} has been paired, so can only be withdrawn.", "remove")
        return renumbered(
            event, [each for each in event.entries.values() if each is not entry]
        ), f"Removed {name}"
    if entry.cell(event.paired).outcome == model.PENDING:
        notes.append(
            warning(
                "game-open",
                f"{name} still needs a result in round {event.paired}.",
            )
        )
    if later := [str(number) for number in sorted(entry.requests) if number > event.paired]:
        text = f"The byes that {name} asked for are dropped (round {', '.join(later)})."
        notes.append(assumption("byes-dropped", text))
    event = event.with_entries(entry._replace(is_withdrawn=True, requests={}))
    if entry.number in left_early(event):
        text = f"{name} played under half the games, so they count in nobody's score ({LEAVING})."
        notes.append(assumption("left-early", f"{text} Those that were played are still rated."))
    elif event.cycles and event.paired < event.rounds:
        notes.append(assumption("left-late", f"{name}'s results stand, and the rest are forfeits."))
    return event, f"Withdrew {name}"


def left_early(event: RunningEvent) -> set[int]:
    """Those whose games are struck out of a round robin."""
    players = event.as_tournament().players if event.cycles else ()
    return {player.number for player in early_leavers(players, event.rounds)}


def checked_in(event: RunningEvent, entries: Sequence[Entry], *, is_present: bool) -> Step:
    is_everyone = len({entry.number for entry in entries}) == len(event.entries) > 1
    who = "everyone" if is_everyone else _named([entry.player for entry in entries])
    changed = event.with_entries(*(entry._replace(is_checked_in=is_present) for entry in entries))
    return changed, f"Checked {'in' if is_present else 'out'} {who}"
