"""Who is who in a club: checking a member's details, and putting a file's names to members."""

from collections.abc import Iterable, Iterator, Mapping

from chessrate.formats.tables.grid import Row, is_total
from chessrate.model import checks
from chessrate.model.errors import InputError, about_field
from chessrate.model.identity import are_strangers
from chessrate.model.names import (
    is_bye,
    is_placeholder,
    loose_key,
    name_key,
    tidy,
    without_rating,
)
from chessrate.model.numbers import read_number
from chessrate.model.words import quoted
from chessrate.web.club.kept import Club, Json, filled

_LONGEST_NAME = 100


def checked_member(request: Json) -> Json:
    """The member under `key`, or a new one, with the typed `name`, `rating` and `aliases`."""
    club, key = Club(request.get("club")), str(request.get("key"))
    before = club.members.get(key, {})
    typed = {each: str(request.get(each) or "") for each in ("name", "rating", "aliases")}
    name = tidy(typed["name"])
    if name != before.get("name"):
        _check_name(name)
    # A spreadsheet may go on using the old name.
    spellings = [*map(tidy, typed["aliases"].splitlines()), before.get("name", "")]
    aliases = {name_key(each): each for each in spellings if name_key(each) != name_key(name)}
    aliases.pop("", None)
    taken = club.by_name()
    for field, text in [("name", name), *(("aliases", alias) for alias in aliases.values())]:
        if (other := taken.get(name_key(text), key)) != key:
            whose = club.name(other)
            what = "a member" if name_key(whose) == name_key(text) else f"an alias of {whose}"
            advice = " If they are one person, merge them." if before else ""
            raise InputError(f"{quoted(text)} is {what} already.{advice}", field)
    start = _start(before.get("start", {}), typed["rating"].strip())
    return {
        "member": filled(before | {"name": name, "aliases": [*aliases.values()], "start": start})
    }


def _check_name(name: str) -> None:
    """It has to come back from a table of games as the same one player."""
    if not name:
        raise InputError("Give the member's name.", "name")
    if len(name) > _LONGEST_NAME:
        raise InputError(f"A name has at most {_LONGEST_NAME} letters.", "name")
    if "+" in name.strip("+"):
        raise InputError("A plus sign joins the players of a team: leave it out.", "name")
    if name.startswith(("'=", "'-", "'@")) or any(letter < " " for letter in name):
        raise InputError("A spreadsheet would not keep this name as it is: retype it.", "name")
    if without_rating(name)[1]:
        raise InputError("Give the rating in its own field, and not after the name.", "name")
    if is_bye(name) or is_placeholder(name) or is_total(Row(1, [name])):
        raise InputError(f"{quoted(name)} would not be read as a name: add to it.", "name")


def _start(before: Json, rating: str) -> Json:
    if not rating or read_number(rating) == read_number(before.get("rating", "")) is not None:
        return before if rating else {}
    with about_field("rating"):
        checked = checks.rating(rating, "The starting rating")
    return before | {"rating": f"{checked:g}"}


class Naming:
    """Puts a file's names to members. `chosen` has the organiser's answers: a key, or ""."""

    def __init__(self, club: Club, new_keys: Iterator[str], chosen: Mapping[str, object]) -> None:
        self._club, self._new_keys, self._chosen = club, new_keys, chosen
        self._present = club.present_members()
        self._keys = club.by_name()
        self.newcomers: dict[str, Json] = {}
        self.unknown: dict[str, str] = {}
        """The names that the club has not met, each with the member that it is taken for."""

    def meet(
        self, names: Iterable[str], ids: Mapping[str, str], aliases: Mapping[str, list[str]]
    ) -> None:
        """`aliases` are a workbook's, whose members may have been renamed on another device."""
        names = list(dict.fromkeys(names))
        by_id = {each["fide_id"]: key for key, each in self._present.items() if each.get("fide_id")}
        # Two names in one file are two people, however alike.
        in_file = {self._keys.get(name_key(name)) for name in names}
        alike: dict[str, list[str]] = {}
        for key, member in self._present.items():
            if key not in in_file:
                alike.setdefault(loose_key(member["name"]), []).append(key)
        for name in names:
            fide_id, known = ids.get(name), self._keys.get(name_key(name))
            same_id = by_id.get(fide_id)
            if same_id and not are_strangers(name, self._club.name(same_id)):
                self._keys[name_key(name)] = same_id
            elif known is None:
                earlier = [self._keys.get(name_key(each)) for each in aliases.get(name, ())]
                renamed = [key for key in earlier if key and key not in in_file][:1]
                found = renamed or alike.pop(loose_key(name), [])
                keys = [key for key in found if self._may_have(key, fide_id)]
                self._enter(name, name, fide_id, keys[0] if len(keys) == 1 else "")
            elif not self._may_have(known, fide_id):
                self._enter(name, f"{name} (ID {fide_id})", fide_id, "")

    def member_of(self, name: str) -> str:
        """For a name that is nobody's now, its own key, which no member has."""
        return self._keys.get(name_key(name)) or name_key(name)

    def _may_have(self, key: str, fide_id: str | None) -> bool:
        return not fide_id or self._present.get(key, {}).get("fide_id") in (None, fide_id)

    def _enter(self, written: str, name: str, fide_id: str | None, guess: str) -> None:
        key = str(self._chosen.get(written, guess))
        self.unknown[written] = key if key in self._present else ""
        if key not in self._present:
            key = next(self._new_keys)
            self.newcomers[key] = filled({"name": name, "fide_id": fide_id})
        self._keys[name_key(written)] = key
