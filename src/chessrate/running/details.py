"""A player, from what was entered about them and what a stored list adds."""

from collections.abc import Collection, Mapping
from typing import Any

from chessrate.formats import fields
from chessrate.formats.people.records import TableRecord
from chessrate.model import checks
from chessrate.model.dates import read_date
from chessrate.model.errors import InputError, located
from chessrate.model.grades import read_grade
from chessrate.model.names import TITLES, is_bye, is_placeholder, read_title, without_rating
from chessrate.model.notes import Note, assumption
from chessrate.model.running_event import RunningEvent
from chessrate.model.tournament import Listing, Player
from chessrate.model.words import quoted
from chessrate.systems import find_system
from chessrate.systems.base import Lists, System

_HIGHEST_ID = 10**11 - 1


def player_of(
    record: TableRecord,
    event: RunningEvent,
    lists: Lists,
    notes: list[Note],
    known: Player | None = None,
) -> Player:
    """`known` supplies what the record does not, and a stored list what neither does."""
    values, player = _taken_apart(record.values), known or Player(0, "")
    with located(record.where):
        player = _with_particulars(player, values, notes)
        player = player._replace(listing=_listing(player.listing, values))
        if "id" in values:
            system = find_system(event.header.system)
            player = player.with_id(system.federation, _id(values["id"], system))
            if system.directory and player.id_in(system.federation):
                player = system.directory.entered(player, event.header, lists, notes)
        if is_placeholder(player.name) or is_bye(player.name):
            raise InputError("The entry needs a name, or an ID that is on a stored list.")
    return player


def without(player: Player, details: Collection[str], event: RunningEvent) -> Player:
    """With these details emptied."""
    if "name" in details:
        raise InputError("A player needs a name.", "name")
    if "id" in details:
        player = player.with_id(find_system(event.header.system).federation, None)
    blank = Player(0, "")
    listed: dict[str, Any] = {name: None for name in details if name in Listing._fields}
    others = (name for name in details if name not in (*listed, "id"))
    return player._replace(
        listing=player.listing._replace(**listed), **{name: getattr(blank, name) for name in others}
    )


def _id(text: str, system: System) -> str | None:
    """Any number is kept, since a report can be checked only once it is written."""
    if fields.is_none(text):
        return None
    if known := system.read_id(text):
        return known
    number = checks.whole(text, "The ID", 0, _HIGHEST_ID)
    return (text if text.isdecimal() else str(number)) if number else None


def _taken_apart(values: Mapping[str, str]) -> dict[str, str]:
    """`FM Ada Alder (2312)` and `1400P10` each hold several details. A column overrules those."""
    name, rating = without_rating(values.get("name", ""))
    title, _, untitled = name.partition(" ")
    has_title = title in TITLES and untitled
    figure, games = fields.without_games(values.get("rating") or str(rating or ""))
    found = {"title": title if has_title else None, "prior_games": games, **values}
    found |= {"name": untitled if has_title else name, "rating": figure}
    return {key: text for key, text in found.items() if text}


def _listing(listing: Listing, values: Mapping[str, str]) -> Listing:
    if "rating" in values:
        given = fields.read_listing(values["rating"])
        listing = listing._replace(rating=given.rating and round(given.rating))
        if given.index or given.category:
            listing = listing._replace(index=given.index, category=given.category)
    if "k" in values:
        listing = listing._replace(k=checks.whole(values["k"], "K", 0, 100) or None)
    if "prior_games" in values:
        games = checks.whole(values["prior_games"], "The number of earlier games", 0)
        listing = listing._replace(prior_games=games)
    return listing


def _with_particulars(player: Player, values: Mapping[str, str], notes: list[Note]) -> Player:
    player = player._replace(
        name=values.get("name", player.name), club=values.get("club", player.club)
    )
    if "title" in values:
        player = player._replace(title=read_title(values["title"]))
    if "grade" in values:
        player = player._replace(grade=read_grade(values["grade"]))
    if "sex" in values:
        player = player._replace(sex=fields.read_sex(values["sex"]))
    if "federation" in values:
        code = checks.federation(values["federation"], "The federation")
        player = player._replace(federation=code)
    if "born" in values:
        born = fields.read_birth(values["born"]) or checks.birth(values["born"], "The birth date")
        player = player._replace(born=born)
        if read_date(values["born"]).is_ambiguous:
            text = "Only the year is kept of a birth date whose day and month may be either way."
            notes.append(assumption("detail-left-out", f"{text} Write it like 2018-03-04."))
    if player.grade is None and not fields.is_none(values.get("grade", "")):
        text = f"The grade {quoted(values['grade'])} is left out: a grade is K, or from 1 to 13."
        notes.append(assumption("detail-left-out", text))
    for key, value in (("title", player.title), ("sex", player.sex)):
        if not (value or fields.is_none(values.get(key, ""))):
            text = (
                f"The {key} {quoted(values[key])} is left out: a rating report has no such {key}."
            )
            notes.append(assumption("detail-left-out", text))
    return player
