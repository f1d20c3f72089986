"""Games that more than one file or sheet has."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations

from chessrate.model.notes import Note, assumption, warning
from chessrate.model.words import count

_MOST_LISTS_COMPARED = 200


def repeated_games(games: int) -> Note:
    text = f"Rated once: {count(games, 'game')} found in more than one file or sheet."
    return assumption("repeated-games", text)


def overlap_notes(lists: Sequence[Sequence[Hashable]], dated: Sequence[bool]) -> Iterator[Note]:
    """With no dates, a list within another may be a copy, or the same results again."""
    tallies = zip(map(Counter, lists[:_MOST_LISTS_COMPARED]), dated, strict=False)
    for (one, is_dated), (other, is_also_dated) in combinations(tallies, 2):
        if one and other and not (is_dated and is_also_dated) and (one <= other or other <= one):
            yield warning(
                "undated-overlap",
                "Every game of one file or sheet is also in another. With no dates to show that "
                "they are the same games, both are rated: add dates, or remove the copy.",
            )
            return
