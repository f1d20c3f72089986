"""The steps that change an event, each with its settings as its fields."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from chessrate.formats.people.entries import read_entries
from chessrate.formats.people.records import TableRecord
from chessrate.model.errors import InputError, about_field
from chessrate.model.game_record import Outcomes
from chessrate.model.identity import is_same_name
from chessrate.model.notes import Note
from chessrate.model.options import only_given
from chessrate.model.place import NOWHERE
from chessrate.model.running_event import Entry, RunningEvent
from chessrate.running import changes, entries, kinds, results, rounds, setup
from chessrate.running.details import player_of, without
from chessrate.running.entries import Step, entry_of
from chessrate.running.settings import EventSettings, NewEvent
from chessrate.systems import find_system
from chessrate.systems.base import Lists
from chessrate.tournament.corrections import Tables


class Action(Protocol):
    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step: ...


class PlayerDetails(NamedTuple):
    """As they are typed: `player_of` reads them as it reads a row of a table."""

    name: str = ""
    rating: str = ""
    id: str = ""
    title: str = ""
    federation: str = ""
    born: str = ""
    sex: str = ""
    club: str = ""
    grade: str = ""
    k: str = ""
    prior_games: str = ""

    def as_row(self) -> TableRecord:
        return TableRecord(NOWHERE, {name: text for name, text in self._asdict().items() if text})


class Enter(NamedTuple):
    details: PlayerDetails = PlayerDetails()
    entries: Tables = ()
    encoding: str | None = None
    rating_column: str | None = None
    id_column: str | None = None

    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        records = entry_rows(event, self, self.encoding, notes)
        typed = self.details.as_row()
        if (who := self.details.name).isdecimal() and int(who[:12]) not in event.entries:
            typed.values["id"] = typed.values.pop("name")
        elif who and (known := _returning(event, who, typed, notes)):
            del typed.values["name"]
            player = player_of(typed, event, lists, notes, known.player)
            event = entries.corrected(event, known, player)[0]
            typed = PlayerDetails(player.name, id=min(player.id_numbers, default="")).as_row()
        records += [typed] if typed.values else []
        if not records:
            raise InputError("Give a name, an ID or a table of entries.", "name")
        return entered(event, records, lists, notes)


def entry_rows(
    event: RunningEvent, given: Enter | NewEvent, encoding: str | None, notes: list[Note]
) -> list[TableRecord]:
    federation = find_system(event.header.system).ratings_from
    chosen = only_given({"rating": given.rating_column, "id": given.id_column})
    with about_field("entries"):
        return list(read_entries(given.entries, federation, encoding, notes, chosen))


def entered(
    event: RunningEvent, records: Sequence[TableRecord], lists: Lists, notes: list[Note]
) -> Step:
    own = setup.in_section(records, event.settings.get("section"), notes)
    with about_field("entries"):
        return entries.with_players(
            event, [player_of(each, event, lists, notes) for each in own], notes
        )


def _returning(
    event: RunningEvent, who: str, typed: TableRecord, notes: list[Note]
) -> Entry | None:
    if who.isdecimal():
        return event.entries[int(who)]
    known = entries.entry_named(event, who, notes)
    if known and typed.values.keys() - {"name"} and not is_same_name(who, known.player.name):
        raise InputError(
            f"{who} may be {known.player.name}, who withdrew, or a newcomer: give the whole name.",
            "name",
        )
    # Another ID makes a namesake.
    ids = {typed.values["id"].lstrip("0")} if "id" in typed.values else set()
    return (
        None
        if known and ids and known.player.id_numbers and not ids & known.player.id_numbers
        else known
    )


class Correct(NamedTuple):
    player: str = ""
    details: PlayerDetails = PlayerDetails()
    emptied: Collection[str] = ()

    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        entry = entry_of(event, self.player)
        player = player_of(self.details.as_row(), event, lists, notes, entry.player)
        return entries.corrected(event, entry, without(player, self.emptied, event))


class Pair(NamedTuple):
    by_hand: Sequence[tuple[str, str]] = ()
    first_board: int | None = None
    """By default, the one that the section had last."""

    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        number, known = event.paired + 1, event.first_boards
        if first := self.first_board or known.get(number) or known.get(number - 1):
            event = event._replace(first_boards={**known, number: first})
        return rounds.paired(event, self.by_hand, notes)


class Unpair(NamedTuple):
    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        return changes.unpaired(event)


class Results(NamedTuple):
    results: Sequence[tuple[int, Outcomes]] = ()
    round: int | None = None

    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        if not event.paired:
            raise InputError("No round has been paired.")
        number = results.round_meant(event, self.round)
        if number < event.paired and not self.round:
            message = f"Round {number} lacks a result, and round {event.paired} has been paired."
            raise InputError(message, "round", remedy="Say which is meant, with {round}.")
        return results.with_results(event, number, self.results, notes)


class Bye(NamedTuple):
    player: str = ""
    round: int | None = None
    points: str = "half"

    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        entry = entry_of(event, self.player)
        return results.with_bye(event, entry, self.round, results.BYES[self.points], notes)


class Deduct(NamedTuple):
    player: str = ""
    points: float = 0
    round: int | None = None

    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        return results.with_deduction(event, entry_of(event, self.player), self.points, self.round)


class Withdraw(NamedTuple):
    player: str = ""
    remove: bool = False

    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        return entries.withdrawn(event, entry_of(event, self.player), notes, remove=self.remove)


class Swap(NamedTuple):
    player: str = ""
    other: str = ""

    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        one, other = entry_of(event, self.player), entry_of(event, self.other)
        return changes.swapped(event, one, other, notes)


class CheckIn(NamedTuple):
    players: Sequence[str] = ()
    all: bool = False
    out: bool = False

    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        if not (self.players or self.all):
            raise InputError("Give the players.", "players", remedy="For everyone, give {all}.")
        chosen = event.entries.values() if self.all else (entry_of(event, w) for w in self.players)
        return entries.checked_in(event, list(chosen), is_present=not self.out)


class KeepApart(NamedTuple):
    players: Sequence[str] = ()
    lift: bool = False

    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        chosen = [entry_of(event, who) for who in self.players]
        return changes.kept_apart(event, chosen, is_lifted=self.lift)


class SetDetails(NamedTuple):
    given: EventSettings

    def apply(self, event: RunningEvent, lists: Lists, notes: list[Note]) -> Step:
        given = self.given
        event = kinds.with_system(event, given.system, notes)
        event = kinds.with_pairing(event, given.pairing, notes)
        event = setup.with_details(setup.without(event, given.emptied), given, notes)
        if given.pairing and not (event.cycles or event.rounds):
            raise InputError("A Swiss needs its number of rounds.", "rounds")
        if (given.pairing or given.rounds) and not event.paired:
            notes += setup.on_few_players(event)
        return event, setup.what_changed(given)
