"""Two members who are one person, and the games that were kept under both names."""

from dataclasses import replace

from chessrate.club.matching import meeting_of
from chessrate.club.state import Club
from chessrate.games import repeats
from chessrate.games.review import SAME, Review
from chessrate.model.errors import InputError
from chessrate.model.words import count


def merged(club: Club, member: str, into: str, review: Review) -> Club:
    if member == into or not {member, into} <= club.present.keys():
        raise InputError("Choose another member.", "into")
    after = replace(
        club, members={**club.members, member: club.members[member]._replace(into=into)}
    )
    review.remarks.append(f"Merged {club.name(member)} into {club.name(into)}.")
    twins = _twins(club, after, member, into) | _twins(club, after, into, member)
    lines = [
        " and ".join(str(club.with_names(club.games[key])) for key in pair)
        for pair in twins.items()
    ]
    text = f"Entered under one name, and imported under the other: {count(len(twins), 'game')}."
    if not (twins and review.are_same("twins", text, SAME, lines)):
        return after
    review.removed = [str(club.with_names(club.games[key])) for key in twins.values()]
    kept = {key: entry for key, entry in club.entries.items() if key not in twins.values()}
    return replace(after, entries=kept)


def _twins(club: Club, after: Club, one: str, other: str) -> dict[str, str]:
    """For an imported game of `other`'s, the one that was entered by hand for `one`."""

    def games(member: str, *, are_imported: bool) -> dict[str, repeats.Meeting]:
        return {
            key: meeting_of(after.games[key])
            for key, game in club.games.items()
            if member in (game.white, game.black) and bool(club.entries[key].seen) == are_imported
        }

    entered, imported = games(one, are_imported=False), games(other, are_imported=True)
    twins = repeats.paired(entered, imported, repeats.ANY_COLOURS)
    return twins | repeats.paired(
        {key: game for key, game in entered.items() if key not in twins.values()},
        {key: game for key, game in imported.items() if key not in twins},
        repeats.NEARBY,
    )
