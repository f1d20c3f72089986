"""Which systems a record is followed under, and the games that each of them rates."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chessrate.careers.settings import CareerSettings
from chessrate.model.game_record import ANY_SYSTEM, MARKED_UNRATED, EventTerms, SystemEntry
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption
from chessrate.model.online import SITES
from chessrate.model.words import count, series
from chessrate.systems import find_system
from chessrate.systems.base import System


def apart(
    games: Sequence[LoggedGame], named: Sequence[str]
) -> tuple[list[LoggedGame], dict[str, list[LoggedGame]]]:
    """The games for the systems to rate, and each site's.

    A system that is named with nothing but online games rates those afresh.
    """
    if named and SITES.keys().isdisjoint(named) and all(game.online for game in games):
        return list(games), {}
    sites: dict[str, list[LoggedGame]] = {}
    for game in games:
        if game.online:
            sites.setdefault(game.online.site, []).append(game)
    return [game for game in games if not game.online], sites


def systems_for(
    games: Sequence[LoggedGame], settings: CareerSettings, notes: list[Note], *, has_sites: bool
) -> list[System]:
    """As named, else as the columns and the ratings show, else as is usual for the files."""
    if named := [name for name in settings.system if name not in SITES]:
        return list(map(find_system, named))
    names = list(dict.fromkeys([*systems_shown(games), *settings.systems_mentioned]))
    usual = Counter(game.entry[0].system for game in games if game.entry and not game.by_system)
    if not names and (games or not has_sites):
        names = [max(usual, key=usual.__getitem__, default="elo")]
    systems = list(map(find_system, names))
    if systems:
        text = f"Rated under {series([system.title for system in systems])} rules."
        notes.append(assumption("default-system", text, "{system} changes that."))
    return systems


def systems_shown(games: Sequence[LoggedGame]) -> list[str]:
    entries = [entry for game in games for entry in game.by_system]
    used = {entry.system for entry in entries if entry.is_rated is not None} - {ANY_SYSTEM}
    return [name for name in dict.fromkeys(entry.system for entry in entries) if name in used]


def share_out(
    games: Sequence[LoggedGame], systems: Sequence[System], notes: list[Note]
) -> list[list[LoggedGame]]:
    """For each system, its games with its ratings."""
    shares = [list(_games_under(games, system.name, systems)) for system in systems]
    plain = [g for g in games if not (g.by_system or g.entry or g.own_id or g.opponent_id)]
    if plain and len(systems) > 1 and systems_shown(games):
        text = f"Rated under {systems[0].title} alone, as no column names a system"
        text += f": {count(len(plain), 'game')}, the first at {plain[0].where}."
        notes.append(assumption("first-system", text, "It goes by the order of {system}."))
    taken = {game.where for share in shares for game in share}
    if left := [game.where for game in games if game.where not in taken]:
        titles = series([system.title for system in systems], "or")
        text = f"Left out, with no {titles} rating for the opponent: {count(len(left), 'game')}"
        notes.append(assumption("other-systems", f"{text}, the first at {left[0]}.", place=left[0]))
    return shares


def _games_under(
    games: Sequence[LoggedGame], name: str, systems: Sequence[System]
) -> Iterator[LoggedGame]:
    names, shown = [system.name for system in systems], systems_shown(games)
    # Naming one system for a log of another's ratings rates those afresh.
    is_afresh = len(names) == len(shown) == 1 and names != shown
    for game in games:
        entry = entry_under(game, name)
        home = home_of(game, systems)
        if entry is None:
            is_plain = not game.by_system and (name == home or not shown)
            if is_plain or is_afresh:
                yield game
        elif game.entry and name == home:
            own = game._replace(**entry.terms.given())
            yield own._replace(left_out=MARKED_UNRATED) if entry.is_rated is False else own
        elif entry.is_rated is not None:
            own = game._replace(
                opponent_rating=entry.ratings[1],
                own_rating=entry.ratings[0],
                left_out=game.left_out or (None if entry.is_rated else MARKED_UNRATED),
                own_marks=game.own_marks if entry.ratings[0] == game.own_rating else (),
                entry=None,
            )
            own = own if name == names[0] else _without_first_systems(own)
            yield own._replace(**entry.terms.given())


def home_of(game: LoggedGame, systems: Sequence[System]) -> str:
    """Whose ratings a game has, where no column says: its file's, FIDE's by IDs, or the first's."""
    filed = [each for each in systems if game.entry and game.entry[0].system == each.name]
    by_id = [each for each in systems if each.directory and (game.own_id or game.opponent_id)]
    return [*filed, *by_id, *systems][0].name


def under(game: LoggedGame, system: str) -> LoggedGame:
    """As if its ratings and its terms were in that system's columns."""
    terms = EventTerms(game.k, game.list_month, game.rated_from)
    entry = SystemEntry(system, (game.own_rating, game.opponent_rating), True, terms)
    return game._replace(by_system=(entry,), **EventTerms()._asdict())


def _without_first_systems(game: LoggedGame) -> LoggedGame:
    """A column that names no system is about the first."""
    plain = entry_under(game, ANY_SYSTEM)
    is_shared = plain is not None and plain.ratings[0] == game.own_rating
    own_rating = None if is_shared else game.own_rating
    return game._replace(own_rating=own_rating, opponent_post=None, **EventTerms()._asdict())


def entry_under(game: LoggedGame, system: str) -> SystemEntry | None:
    """The system's own, or else that of the columns which name none."""
    entries = {entry.system: entry for entry in game.by_system}
    return entries.get(system) or entries.get(ANY_SYSTEM)
