"""Names that may be one person's, spelt two ways."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from chessrate.model.names import loose_key

# Among many players, names that are one letter apart are nearly always different people.
_MOST_NAMES_FOR_TYPOS = 1000
_SHORTEST_FOR_TYPOS = 5


def similar_names(names: Sequence[str]) -> list[tuple[str, str]]:
    """Pairs that differ in accents, punctuation or word order, or by one slip of the keyboard."""
    groups: dict[str, list[str]] = {}
    for name in names:
        key = loose_key(name)
        for variant in (
            {key, *_one_letter_less(key)} if len(names) <= _MOST_NAMES_FOR_TYPOS else (key,)
        ):
            groups.setdefault(variant, []).append(name)
    pairs = (
        pair for group in groups.values() if len(group) > 1 for pair in combinations(group[:5], 2)
    )
    return sorted(set(pairs))


def _one_letter_less(key: str) -> Iterator[str]:
    """Initials and numbers tell people apart, so only the letters of longer words may go."""
    words = key.split()
    for position, word in enumerate(words if _SHORTEST_FOR_TYPOS <= len(key) <= 60 else ()):
        for index in range(len(word)) if len(word) > 2 and word.isalpha() else ():
            yield " ".join(
                [*words[:position], word[:index] + word[index + 1 :], *words[position + 1 :]]
            )
