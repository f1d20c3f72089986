"""Who is who in a club: checking a member's details, and putting a file's names to members."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from chessrate.club.state import Club, Member
from chessrate.formats.tables.grid import Row, is_total
from chessrate.model import checks
from chessrate.model.errors import InputError, about_field
from chessrate.model.game_record import Side
from chessrate.model.identity import (
    People,
    as_written,
    identified,
    is_same_name,
    person_key,
    with_id,
)
from chessrate.model.names import is_bye, is_placeholder, name_key, tidy, without_rating
from chessrate.model.numbers import read_number
from chessrate.model.pool import Initial
from chessrate.model.words import quoted

_LONGEST_NAME = 100


def edited_member(club: Club, key: str, name: str, rating: str, aliases: Sequence[str]) -> Member:
    """The member with this id, or a new one, with what was typed."""
    before, name = club.members.get(key, Member("")), tidy(name)
    if name != before.name or not name:
        _check_name(name, [side.name for other, side in club.sides.items() if other != key])
    # A spreadsheet may go on using the old name.
    others = {name_key(each): each for each in map(tidy, (*aliases, before.name)) if each}
    others.pop(name_key(name), None)
    taken = _by_spelling(club)
    for field, text in [("name", name), *(("aliases", alias) for alias in others.values())]:
        if text != before.name and (other := taken.get(name_key(text), key)) != key:
            whose = club.name(other)
            what = "a member" if name_key(whose) == name_key(text) else f"an alias of {whose}"
            advice = " If they are one person, merge them." if before.name else ""
            raise InputError(f"{quoted(text)} is {what} already.{advice}", field)
    start = _start(before.start, rating) if rating.strip() else None
    return before._replace(name=name, aliases=tuple(others.values()), start=start)


def _check_name(name: str, others: Iterable[str]) -> None:
    """It has to come back from the workbook as the same one player."""
    if not name:
        raise InputError("Give the member's name.", "name")
    if len(name) > _LONGEST_NAME:
        raise InputError(f"A name has at most {_LONGEST_NAME} letters.", "name")
    if "+" in name.strip("+"):
        raise InputError("A plus sign joins the players of a team: leave it out.", "name")
    if name.startswith(("'=", "'-", "'@")) or any(letter < " " for letter in name):
        raise InputError("A spreadsheet would not keep this name as it is: retype it.", "name")
    bare, figure = without_rating(name)
    if figure and not any(is_same_name(bare, without_rating(each)[0]) for each in others):
        raise InputError("Give the rating in its own field, and not after the name.", "name")
    if is_bye(name) or is_placeholder(name) or is_total(Row(1, [name])):
        raise InputError(f"{quoted(name)} would not be read as a name: add to it.", "name")


def _start(before: Initial | None, typed: str) -> Initial:
    if before and read_number(typed.strip()) == before.rating:
        return before
    with about_field("rating"):
        rating = checks.rating(typed.strip(), "The starting rating")
    peak = before.peak if before and before.peak != before.rating else rating
    return (before or Initial(rating))._replace(rating=rating, peak=peak)


def _by_spelling(club: Club) -> dict[str, str]:
    """The ids of members, by the names that the organiser has accepted for them."""
    aliases = {name_key(alias): key for key, each in club.present.items() for alias in each.aliases}
    return aliases | {name_key(side.name): key for key, side in club.sides.items()}


class Naming:
    """Puts the people of some files to members. `chosen` has the organiser's answers, by name."""

    def __init__(
        self,
        club: Club,
        people: Mapping[str, Member],
        chosen: Mapping[str, str],
        new_ids: Iterator[str],
    ) -> None:
        self._ids = _by_spelling(club)
        self.newcomers: dict[str, Member] = {}
        self.unknown: dict[str, str] = {}
        """The names that the club has not met, each with the member that it is taken for, or ""."""
        self.new_aliases: dict[str, str] = {}
        found, unclear = identified(lambda everyone: _members_among(everyone, club, people))
        for name, person in people.items():
            key, spelt_so = found[name], self._ids.get(name_key(name))
            has_same_id = key and person.fide_id and person.fide_id == club.present[key].fide_id
            if name in unclear or not (key and (key == spelt_so or has_same_id)):
                key = chosen.get(name, (spelt_so if name in unclear else key) or "")
                key = self.unknown[name] = key if key in club.present else ""
                if key and not spelt_so:
                    self.new_aliases[name] = key
            if not key:
                key = next(new_ids)
                own = with_id(name, person.fide_id) if spelt_so and person.fide_id else name
                self.newcomers[key] = person._replace(name=own, file_rating=None)
            self._ids[name_key(name)] = key

    def member_of(self, name: str) -> str:
        """For a name that is nobody's now, a key of its own, which no member has."""
        return self._ids.get(name_key(name)) or person_key(name)


def _members_among(
    everyone: People, club: Club, people: Mapping[str, Member]
) -> tuple[dict[str, str | None], set[str]]:
    """Each name's member, and the names that could be any of several."""
    ours = [(key, side) for key, side in club.sides.items()]
    ours += [
        (key, Side(alias))
        for key, member in club.present.items()
        for alias in member.aliases
        if person_key(alias) != person_key(member.name)
    ]
    theirs = {name: Side(name, fide_id=each.fide_id) for name, each in people.items()}
    everyone.keep_apart(as_written(side for _, side in ours))
    everyone.keep_apart(theirs.values())
    members: dict[int, str] = {}
    for key, side in ours:
        members.setdefault(everyone.player(side), key)
    indexes = {name: everyone.player(side) for name, side in theirs.items()}

    def first_member(person: Member, found: Iterable[int | None]) -> str | None:
        keys = (members[each] for each in found if each in members)
        ids = (None, person.fide_id)
        return next((k for k in keys if not person.fide_id or club.present[k].fide_id in ids), None)

    found = {name: first_member(each, [indexes[name]]) for name, each in people.items()}
    # A workbook's member may have been renamed on another device.
    for name, person in people.items():
        earlier = first_member(person, map(everyone.known, person.aliases))
        if earlier and not found[name] and earlier not in found.values():
            found[name] = earlier
    return found, {name for name, index in indexes.items() if index in everyone.unclear}
