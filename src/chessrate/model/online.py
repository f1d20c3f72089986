"""What a chess site's export says of a game, beyond its result."""

from datetime import datetime
from typing import NamedTuple


class Site(NamedTuple):
    title: str
    tags_rating_before: bool
    """Whether a game's own rating is the one before it. Otherwise it is the one after."""


LICHESS, CHESSCOM = "lichess", "chesscom"
SITES = {LICHESS: Site("Lichess", True), CHESSCOM: Site("chess.com", False)}
SPEEDS = ("ultrabullet", "bullet", "blitz", "rapid", "classical", "daily")
NOT_ON_A_LIST = "a casual game or a variant"


class OnlineGame(NamedTuple):
    site: str
    speed: str | None = None
    """None for a variant."""
    ratings_after: tuple[float | None, float | None] = (None, None)
    """The first side's and the second's. None for a casual game."""
    ended: datetime | None = None

    @property
    def is_rated(self) -> bool:
        return bool(self.speed and self.ratings_after[0])

    def turned_round(self) -> "OnlineGame":
        return self._replace(ratings_after=self.ratings_after[::-1])
