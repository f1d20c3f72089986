"""Whose record it is, and their games, each once."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from chessrate.careers.repeats import each_once
from chessrate.model.errors import InputError
from chessrate.model.logged_game import LoggedGame
from chessrate.model.names import (
    fits_several,
    is_placeholder,
    loose_key,
    matching_names,
    name_words,
)
from chessrate.model.notes import Note, info, warning
from chessrate.model.words import first_few, quoted

Logs = Sequence[Sequence[LoggedGame]]
# A file that names both players has each game twice, so this is four games in five.
_OWNERS_SHARE = 0.4


class Owner(NamedTuple):
    name: str
    fide_id: int | None
    games: list[LoggedGame]


def owner_of(logs: Logs, who: str | None, notes: list[Note]) -> Owner:
    key = cache(loose_key)
    named = [game for log in logs for game in log if game.own_name]
    names = {key(game.own_name): game.own_name for game in reversed(named)}
    given_id = int(who) if who and who.strip().isdecimal() and len(who) < 15 else None
    chosen = _chosen(named, names, who, given_id) if who else _evident(logs)
    if named and not chosen:
        cause = (
            f"No player fits {quoted(who)}."
            if who
            else "The files do not show whose record this is."
        )
        raise InputError(cause, "player", remedy="Set {player} to a name or an ID.")
    name = names.get(chosen, "" if given_id else who or "")
    if chosen and not who:
        notes.append(
            info("owner", f"This is taken as the record of {name}.", "{player} changes that.")
        )
    ids = Counter(game.own_id for game in named if game.own_id and key(game.own_name) == chosen)
    fide_id = given_id or next((each for each, _ in ids.most_common(1)), None)
    if given_id is None and len(ids) > 1:
        text = f"{name} has several IDs, and all their games are taken as one player's."
        notes.append(warning("several-ids", text, "Set {player} to an ID to tell namesakes apart."))

    def is_own(game: LoggedGame) -> bool:
        if game.own_id and game.own_id == fide_id:
            return not set(name_words(game.own_name)).isdisjoint(name_words(name))
        is_namesake = given_id and game.own_id and given_id in ids
        return not game.own_name or (key(game.own_name) == chosen and not is_namesake)

    own = [[game for game in log if is_own(game)] for log in logs]
    files = {log[0].where.file for log in logs if log} - {log[0].where.file for log in own if log}
    if files:
        notes.append(
            warning("not-in-file", f"{name} has no game in {first_few(sorted(map(str, files)))}.")
        )
    return Owner(name, fide_id, each_once(own, notes))


def _chosen(
    named: Sequence[LoggedGame], names: dict[str, str], who: str, given_id: int | None
) -> str:
    for game in named if given_id else ():
        entered = (
            (p for p in game.entry[0].players if p.number == game.entry[1]) if game.entry else ()
        )
        if game.own_id == given_id or any(str(given_id) in player.id_numbers for player in entered):
            return loose_key(game.own_name)
    keys = list(names)
    found = matching_names(dict(enumerate(names.values())), who)
    if len(found) > 1:
        raise fits_several(who, [names[keys[index]] for index in found])
    return keys[found[0]] if found else ""


def _evident(logs: Logs) -> str:
    """The name in nearly every game of a file, or else the only one that every file has."""
    tallies = [
        Counter(loose_key(game.own_name) for game in log if not is_placeholder(game.own_name))
        for log in logs
    ]
    tallies = [tally for tally in tallies if tally]
    owners = set()
    for tally in tallies:
        (name, most), (_, next_most), *_ = [*tally.most_common(2), ("", 0)]
        if most > next_most and most >= _OWNERS_SHARE * tally.total():
            owners.add(name)
    if len(owners) != 1 and len(tallies) > 1:
        owners = set.intersection(*map(set, tallies))
    return owners.pop() if len(owners) == 1 else ""
