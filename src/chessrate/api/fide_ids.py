"""FIDE IDs in place of ratings, for one player's games."""

import datetime
from collections.abc import Sequence
from typing import TYPE_CHECKING

from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.game import Game
from chessrate.model.numbers import read_number

if TYPE_CHECKING:
    from chessrate.model.list_results import ListedPlayer

_LOWEST_ID, _HIGHEST_ID = 100_000, 10**12


def is_id(number: float | None) -> bool:
    return isinstance(number, int) and _LOWEST_ID <= number < _HIGHEST_ID


def rating_or_id(value: object, field: str) -> int:
    """A number of six digits or more is an ID."""
    number = read_number(value)
    return int(number) if number and is_id(number) else checks.fide_rating(value, field)


class Directory:
    """Looks IDs up in the list in force on a day, or else in the nearest one, with a note."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.notes: list[str] = []

    def player(self, fide_id: int, day: datetime.date, field: str) -> "ListedPlayer":
        # Imported here so that a calculation with no ID does not wait for SQLite.
        from chessrate.lists.search import nearest_month

        month = nearest_month(day, self.kind)
        if month is None:
            raise InputError(
                f"{fide_id} is taken for a FIDE ID, but no {self.kind} list is stored: "
                "give a rating, or run chessrate players update.",
                field,
            )
        found = month.look_up([fide_id]).get(fide_id)
        if found is None:
            raise InputError(
                f"The ID {fide_id} is not on the list of {month.name}: check it.", field
            )
        if month.name != f"{day:%Y-%m}":
            self.notes.append(
                f"The list of {day:%Y-%m} is not stored, so that of {month.name} is used, "
                "and its ratings may differ."
            )
        return found

    def with_opponents(self, games: Sequence[Game], day: datetime.date) -> list[Game]:
        return [self._resolved(game, day) if is_id(game.opponent) else game for game in games]

    def _resolved(self, game: Game, day: datetime.date) -> Game:
        opponent = self.player(int(game.opponent or 0), day, "games")
        # Rapid and blitz 7.2.1 (1 March 2024)
        listed = opponent.on(self.kind) or opponent.standard
        if listed and not opponent.on(self.kind):
            self.notes.append(
                f"{opponent.name} has no {self.kind} rating, so counts at the standard one."
            )
        return game._replace(
            opponent=listed.rating if listed else None,
            opponent_name=opponent.name,
            title=(opponent.title or "") if game.title is None else game.title,
            federation=game.federation or opponent.federation,
            womens_title=opponent.womens_title if game.title is None else None,
        )
