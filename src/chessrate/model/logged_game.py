"""A game in a player's own record."""

from datetime import date
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.model.game_record import SystemEntry
from chessrate.model.online import OnlineGame
from chessrate.model.place import Place
from chessrate.model.time_control import TimeControl
from chessrate.model.tournament import Tournament


class LoggedGame(NamedTuple):
    where: Place
    score: float | None
    """None for a game still to be played."""
    opponent_rating: float | None = None
    day: date | None = None
    event: str = ""
    opponent: str = ""
    opponent_id: int | None = None
    colour: str | None = None
    start: date | None = None
    """With `end`, the event's days, where the record gives them."""
    end: date | None = None
    list_month: date | None = None
    kind: str | None = None
    time_control: TimeControl | None = None
    k: float | None = None
    opponent_post: float | None = None
    player: int | None = None
    """Whose side this is, by their index. None for the owner of a log that does not name them."""
    own_id: int | None = None
    own_rating: float | None = None
    """Often stale: it may suggest where a career starts, and nothing more."""
    left_out: str | None = None
    entry: tuple[Tournament, int] | None = None
    """The whole event and the player's number in it, where its crosstable was given."""
    opponent_known_as: str = ""
    """The one spelling that stands for all of the opponent's."""
    round: int | None = None
    second_of_day: int = 0
    is_own_row: bool = False
    """The file tells of the game from this side."""
    own_marks: tuple[tuple[str, int | str], ...] = ()
    """What is written after `own_rating`: the items of `Marks`."""
    rated_from: float | None = None
    """The rating that the event began from, whatever the earlier games give."""
    online: OnlineGame | None = None
    by_system: tuple[SystemEntry, ...] = ()
    """With `online`, it has this side first."""

    @property
    def nearest_day(self) -> date | None:
        return self.day or self.start or self.end

    def as_game(self, rating: float | None) -> Game:
        return Game(
            rating, self.score, self.opponent or None, None, None, self.colour, self.left_out
        )
