"""Dates in a record of games that are more likely slips than facts."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import pairwise

from chessrate.model.notes import Note, warning
from chessrate.model.place import Place
from chessrate.model.words import first_few

_FAR = 180
"""Days. A result that is entered late is seldom older, and a wrong year is always further off."""


def odd_date_notes(
    days: Sequence[int], last_played: int, find: Callable[[int], Place]
) -> Iterator[Note]:
    """`days` are ordinals in the file's order, with no repeats in a row. `find` locates one."""

    def listed(odd: Sequence[int]) -> str:
        return first_few([f"{date.fromordinal(day)} at {find(day)}" for day in odd[:3]])

    # It may be tomorrow already where the game was played.
    if last_played > date.today().toordinal() + 1:
        text = f"A game is dated in the future, and is rated last: {listed([last_played])}."
        yield warning("future-date", text)
    if odd := [day for day in _out_of_place(days) if day <= date.today().toordinal()]:
        text = f"A date is far from those around it, which reorders the games: {listed(odd)}."
        yield warning("odd-date", text)


def _out_of_place(days: Sequence[int]) -> list[int]:
    """In a file that is otherwise in order, whether oldest first or newest first."""
    odd = {
        index
        for index in range(1, len(days) - 1)
        for before, day, after in [days[index - 1 : index + 2]]
        if max(day - max(before, after), min(before, after) - day) > _FAR > abs(after - before)
    }
    rest = [day for index, day in enumerate(days) if index not in odd]
    rises = sum([a < b for a, b in pairwise(rest)])
    falls = sum([a > b for a, b in pairwise(rest)])
    # At either end, a slip is what runs against the order of all the others.
    direction = 1 if rises >= falls else -1
    for end, inner, sign in (
        ((0, 1, 1), (len(days) - 1, len(days) - 2, -1)) if len(days) > 2 else ()
    ):
        if inner not in odd and sign * direction * (days[end] - days[inner]) > _FAR:
            odd.add(end)
    against = min(rises, falls) - len(odd & {0, len(days) - 1})
    return [days[index] for index in sorted(odd)] if against <= len(rest) // 10 else []
