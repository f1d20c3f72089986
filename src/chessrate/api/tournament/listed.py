"""Filling in a tournament's players from the stored FIDE list, by their IDs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chessrate.api.tournament.rated import about
from chessrate.api.tournament.setting import Setting
from chessrate.lists.search import nearest_month
from chessrate.model.dates import Birth
from chessrate.model.list_results import ListedPlayer
from chessrate.model.names import loose_key, name_words
from chessrate.model.tournament import Player
from chessrate.model.words import count, first_few


class Listed(NamedTuple):
    month: str
    is_in_force: bool
    """Whether this is the list of the event's first day, and so holds the event's ratings."""
    players: dict[int, ListedPlayer]


def look_up(setting: Setting) -> Listed | None:
    ids = {player.fide_id for player in setting.tournament.players if player.fide_id}
    month = (
        (nearest_month(setting.start, setting.kind) or nearest_month(setting.start))
        if ids
        else None
    )
    if month is None:
        return None
    is_in_force = (
        setting.is_dated and month.name == f"{setting.start:%Y-%m}" and month.has(setting.kind)
    )
    return Listed(month.name, is_in_force, month.look_up(ids))


def names_differ(player: Player, listed: ListedPlayer) -> bool:
    """Shortened names, initials, and ue for ü are the same name."""
    ours, theirs = (
        [word.replace("ue", "u").replace("oe", "o").replace("ae", "a") for word in name_words(name)]
        for name in (player.name, listed.name)
    )
    fewer, more = sorted((ours, theirs), key=len)
    fits = all(any(a.startswith(b) or b.startswith(a) for b in more) for a in fewer)
    return not fits and "".join(ours) != "".join(theirs)


def rating_difference(player: Player, listed: ListedPlayer, kind: str) -> str | None:
    entry, filed = listed.on(kind) or listed.standard, player.listing.rating
    if filed == (entry.rating if entry else None):
        return None
    return f"{filed or 'unrated'} in the file, {entry.rating if entry else 'unrated'} on the list"


def fill_from_list(setting: Setting, *, with_k: bool) -> bool:
    """Add what the file lacks, and note where the two disagree. False if there is no list."""
    found = look_up(setting)
    if found is None:
        return False
    players = [player for player in setting.tournament.players if player.fide_id]
    pairs = [(p, found.players[p.fide_id]) for p in players if p.fide_id in found.players]
    setting.notes.extend(_notes(setting, found, players, pairs))
    for player, listed in pairs:
        if listed.birth_year and not player.born:
            player.born = Birth(listed.birth_year)
        player.sex = player.sex or listed.sex
        if loose_key(player.name) == loose_key(listed.name) and "," not in player.name:
            player.name = listed.name
        if not found.is_in_force:
            continue
        player.title = player.title or listed.title or ""
        player.womens_title = listed.womens_title
        player.federation = player.federation or listed.federation
        if entry := listed.on(setting.kind):
            player.listing.rating = player.listing.rating or entry.rating
            player.listing.k = player.listing.k or (entry.k if with_k else None)
        elif listed.standard and player.listing.rating in (None, listed.standard.rating):
            # Rapid and blitz 7.2.1. Programs print the standard rating as if it were this list's.
            player.listing.rating, player.standard_rating = None, listed.standard.rating
    return True


def _notes(
    setting: Setting,
    found: Listed,
    players: Sequence[Player],
    pairs: Sequence[tuple[Player, ListedPlayer]],
) -> Iterator[str]:
    if found.is_in_force:
        yield f"K, birth years and missing ratings come from FIDE's list of {found.month}."
        yield from about(
            (p for p in players if p.fide_id not in found.players), "The list lacks the ID of {}."
        )
        differences = [
            f"{player.label}: {difference}"
            for player, listed in pairs
            if player.listing.rating
            and (difference := rating_difference(player, listed, setting.kind))
        ]
        if differences:
            yield (
                f"The list disagrees on {count(len(differences), 'rating')}, so the file's stands "
                f"({first_few(differences, 10)})."
            )
    elif setting.is_dated:
        yield (
            f"FIDE's {setting.kind} list of {setting.start:%Y-%m} is not stored, so only birth "
            f"years come from that of {found.month}."
        )
    else:
        yield "The event has no date, so no rating or K comes from a stored list; --date sets it."
    yield from about(
        (player for player, listed in pairs if names_differ(player, listed)),
        "The list has another name under the ID of {}: check the IDs.",
    )
