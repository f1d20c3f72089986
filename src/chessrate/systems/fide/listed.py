"""What FIDE's stored lists supply for a tournament's players."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import NamedTuple

from chessrate.model.dates import Birth
from chessrate.model.identity import is_same_name, may_be_one
from chessrate.model.list_results import ListedPlayer, ListMonth
from chessrate.model.names import is_placeholder
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.tournament import Player, Tournament, group_of
from chessrate.model.words import count, first_few
from chessrate.systems.base import Lists
from chessrate.systems.capabilities import Directory
from chessrate.systems.fide.counting import kind_of
from chessrate.systems.fide.ids import listed_rating, on_borrowing
from chessrate.systems.fide.period import LONGEST_DAYS
from chessrate.systems.fide.settings import EventSettings
from chessrate.systems.sections import Section


class Listed(NamedTuple):
    month: ListMonth
    is_in_force: bool
    """Whether this is the list of the event's first day, and so holds the event's ratings."""
    players: dict[int, ListedPlayer]


def look_up(section: Section, lists: Lists) -> Listed | None:
    ids = {player.fide_id for player in section.players if player.fide_id}
    month = (lists(section.start, section.kind) or lists(section.start, None)) if ids else None
    if month is None:
        return None
    is_in_force = (
        section.is_dated and month.name == f"{section.start:%Y-%m}" and month.has(section.kind)
    )
    return Listed(month, is_in_force, month.look_up(ids))


def names_differ(name: str, listed: ListedPlayer) -> bool:
    return not is_placeholder(name) and not may_be_one(name, listed.name)


def rating_difference(player: Player, listed: ListedPlayer, kind: str) -> str | None:
    rating, filed = listed_rating(listed, kind)[0], player.listing.rating
    if filed == rating:
        return None
    return f"{filed or 'unrated'} in the file, {rating or 'unrated'} on the list"


def _completed(section: Section, lists: Lists) -> Section:
    """With what the file lacks, and notes of where the two disagree."""
    found = look_up(section, lists)
    if found is None:
        return section
    listed = {
        player.number: each
        for player in section.players
        if (each := found.players.get(player.fide_id or 0)) and not names_differ(player.name, each)
    }
    players = [
        _filled(player, listed[player.number], section, is_in_force=found.is_in_force)
        if player.number in listed
        else player
        for player in section.players
    ]
    return section.noting(*_notes(section, found, listed)).with_players(players)


def _is_rated_from_one_list(section: Section) -> bool:
    """Whether the list in force is beyond doubt the one that FIDE takes the ratings from."""
    event = section.tournament
    is_kind_known = section.time_control or event.kind or section.settings(EventSettings).kind
    is_short = (section.end - section.start).days < LONGEST_DAYS
    return bool(is_kind_known) and is_short and event.start == section.start


def _filled(player: Player, listed: ListedPlayer, section: Section, *, is_in_force: bool) -> Player:
    is_respelt = "," not in player.name and is_same_name(player.name, listed.name)
    player = player._replace(
        name=listed.name if is_respelt else player.name,
        born=player.born or (Birth(listed.birth_year) if listed.birth_year else None),
        sex=player.sex or listed.sex,
    )
    if not is_in_force:
        return player

    listing, given = player.listing, player.corrections
    rating, is_borrowed = listed_rating(listed, section.kind)
    if (own := listed.on(section.kind)) and not section.settings(EventSettings).k:
        listing = listing._replace(k=listing.k or own.k)
    is_lists = listing.rating in (None, rating) or _is_rated_from_one_list(section)
    if is_lists and "rating" not in given:
        # Programs print a standard rating that stands in as if it were this list's.
        listing = listing._replace(rating=None if is_borrowed else rating)
    if "title" not in given:
        player = player._replace(
            title=player.title or listed.title or "", womens_title=listed.womens_title
        )
    return player._replace(
        listing=listing,
        federation=player.federation or listed.federation,
        standard_rating=player.standard_rating or (rating if is_borrowed else None),
    )


def _notes(section: Section, found: Listed, used: Mapping[int, ListedPlayer]) -> Iterator[Note]:
    players = [player for player in section.players if player.fide_id]
    pairs = [(player, used[player.number]) for player in players if player.number in used]
    if found.is_in_force:
        text = f"K, birth years and missing ratings come from FIDE's list of {found.month.name}."
        yield info("list-used", text)
        for player, listed in pairs:
            if "rating" not in player.corrections:
                yield from on_borrowing(found.month, listed, section.kind)
        if group := group_of(player for player in players if player.fide_id not in found.players):
            yield assumption("not-on-list", f"The list lacks the ID of {group}.")
        differences = [
            f"{player.label}: {difference}"
            for player, listed in pairs
            if player.listing.rating
            and "rating" not in player.corrections
            and (difference := rating_difference(player, listed, section.kind))
        ]
        ratings = count(len(differences), "rating")
        text = f"The list disagrees on {ratings} ({first_few(differences, 10)})."
        if differences and _is_rated_from_one_list(section):
            text += " FIDE goes by the list, so that is used."
            yield assumption("list-disagrees", text, "Give {players: rating} to overrule it.")
        elif differences:
            text += " It may be the wrong list for these games, so the file's stands."
            yield warning("list-disagrees", text)
    elif section.is_dated:
        yield assumption(
            "list-not-stored",
            f"FIDE's {section.kind} list of {section.start:%Y-%m} is not stored, so only birth "
            f"years come from that of {found.month.name}.",
        )
    else:
        text = "The event has no date, so no rating or K comes from a stored list."
        yield assumption("list-needs-date", text, "{date} sets it.")
    strangers = (p for p in players if p.fide_id in found.players and p.number not in used)
    if group := group_of(strangers):
        text = f"The list has another name under the ID of {group}, so it is not used: check it."
        yield warning("other-name", text)


def _entered(player: Player, event: Tournament, lists: Lists, notes: list[Note]) -> Player:
    day, control = event.start or date.today(), event.time_control
    kind = (kind_of(control) if control else None) or "standard"
    month = lists(day, kind) or lists(day, None)
    listed = month.look_up([player.fide_id or 0]).get(player.fide_id or 0) if month else None
    if not (month and listed):
        return player
    if names_differ(player.name, listed):
        notes.append(
            warning(
                "other-name",
                f"The ID of {player.name} is {listed.name}'s on FIDE's list: check it.",
            )
        )
        return player
    notes.append(assumption("list-used", f"IDs fill in details from FIDE's list of {month.name}."))
    return player._replace(
        name=player.name or listed.name,
        listing=player.listing._replace(
            rating=player.listing.rating or listed_rating(listed, kind)[0]
        ),
        title=player.title or listed.title or listed.womens_title,
        federation=player.federation or listed.federation,
        born=player.born or (Birth(listed.birth_year) if listed.birth_year else None),
        sex=player.sex or listed.sex,
    )


DIRECTORY = Directory(_completed, _entered)
