"""One game, from one player's side."""

from collections.abc import Iterable
from typing import NamedTuple


class Game(NamedTuple):
    opponent: float | None
    """The opponent's rating, or None for an unrated opponent."""
    score: float | None
    """1, 0.5 or 0, or None for a game still to be played."""
    opponent_name: str | None = None
    opponent_number: int | None = None
    round: int | None = None
    colour: str | None = None
    left_out: str | None = None
    """A reason, found outside the rating rules, why the game cannot be rated."""
    title: str | None = None
    """The opponent's: empty if they have none, and None if that is not known."""
    federation: str | None = None
    womens_title: str | None = None

    @property
    def points(self) -> float:
        """The score of a game that is known to be over."""
        assert self.score is not None
        return self.score


UNRATED_OPPONENT = "unrated opponent"
BYE = "bye"


def played(games: Iterable[Game]) -> list[Game]:
    return [game for game in games if game.score is not None]
