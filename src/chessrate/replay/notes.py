"""What a replay had to assume about who the players are, and where they started."""

from collections.abc import Collection, Iterator

from chessrate.formats.people.starting_list import StartingList
from chessrate.model.identity import People
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.words import count, figure, first_few
from chessrate.replay.ledger import Ledger
from chessrate.replay.similar import similar_names

# An archive's names are accounts, which nobody has typed twice.
_MOST_NAMES_COMPARED = 200_000
_MANY_UNRATED = 10


def start_notes(ledger: Ledger, players: Collection[int]) -> Iterator[Note]:
    unlisted = [each for each in players if each not in ledger.initial]
    if rated := sum([each in ledger.file_ratings for each in unlisted]):
        text = f"Started from their first rating in the files: {count(rated, 'player')}."
        yield assumption("file-ratings", text, "To start afresh, turn {file_ratings} off.")
    newcomers = [ledger.people.names[each] for each in unlisted if each not in ledger.file_ratings]
    if newcomers and (ledger.initial or rated):
        who = f"{count(len(newcomers), 'player')} ({first_few(newcomers)})"
        text = f"No starting rating, so started from {figure(ledger.start)}: {who}."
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


def name_notes(people: People, players: Collection[int]) -> Iterator[Note]:
    if len(players) > _MOST_NAMES_COMPARED:
        return
    ids = {people.names[each]: people.ids.get(each) for each in players}
    pairs = [pair for pair in similar_names(list(ids)) if not all(map(ids.get, pair))]
    if pairs:
        listed = first_few([f"{one} and {other}" for one, other in pairs], 5)
        remedy = "{alias} joins them, written as Alias=Name."
        yield assumption("similar-names", f"These may be one player: {listed}.", remedy)
