"""What a replay had to assume about who the players are, and where they started."""

from collections.abc import Collection, Iterator

from chessrate.formats.people.starting_list import StartingList
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.pool import Roster, unclear_players
from chessrate.model.words import count, figure, first_few, quoted
from chessrate.replay.ledger import Ledger
from chessrate.replay.similar import similar_names

# An archive's names are accounts, which nobody has typed twice.
_MOST_NAMES_COMPARED = 200_000
_MANY_UNRATED = 10


def start_notes(
    ledger: Ledger, players: Collection[int], *, is_asked: bool, in_files: bool
) -> Iterator[Note]:
    """`is_asked` and `in_files` are about ratings that come with the games."""
    known = ledger.initial.keys() | ledger.file_ratings.keys()
    newcomers = [ledger.roster.names[each] for each in players if each not in known]
    if not newcomers:
        return
    if in_files and not is_asked:
        text = f"The file's ratings are not used: a newcomer starts at {figure(ledger.start)}."
        yield warning("unused-ratings", text, "{file_ratings} starts each from their first rating.")
    if ledger.initial or is_asked:
        text = f"No starting rating: {count(len(newcomers), 'player')} ({first_few(newcomers)})."
        yield assumption("default-start", text)


def list_notes(start: StartingList, *, has_deviations: bool) -> Iterator[Note]:
    """For a change of system that was asked for."""
    if start.has_deviations and not has_deviations:
        text = "The starting list's deviations are not used under Elo."
        yield assumption("other-system", text)
    elif has_deviations and start.last_day and not start.has_deviations:
        text = "The starting list was made under Elo, so every deviation starts as a newcomer's."
        yield assumption("other-system", text)


def record_notes(ledger: Ledger, unrated: int) -> Iterator[Note]:
    if unrated >= _MANY_UNRATED and 2 * unrated >= ledger.games:
        text = f"{unrated} of {unrated + ledger.games} games have no result, or were not played."
        yield warning("many-unrated", text)


def name_notes(roster: Roster, players: Collection[int]) -> Iterator[Note]:
    if roster.teams:
        text = (
            f"Rated from their members' mean: {count(len(roster.teams), 'team')}, written with +."
        )
        yield assumption("teams", text)
    if roster.namesakes:
        names = first_few(list(roster.namesakes.values()))
        yield assumption("namesakes", f"Told apart by their IDs: players called {names}.")
    yield from unclear_players(roster.doubts)
    if unused := [quoted(alias) for alias in roster.unused_aliases.values()]:
        yield warning("unused-alias", f"An alias fits nobody: {first_few(unused)}.")
    if len(players) > _MOST_NAMES_COMPARED:
        return
    ids = {roster.names[each]: roster.ids.get(each) for each in players}
    pairs = [pair for pair in similar_names(list(ids)) if not all(map(ids.get, pair))]
    if pairs:
        listed = first_few([f"{one} and {other}" for one, other in pairs], 5)
        remedy = "{alias} joins them, written as Alias=Name."
        yield assumption("similar-names", f"These may be one player: {listed}.", remedy)
