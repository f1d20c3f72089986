"""What `history` was asked for. A setting that was not given is None, where that matters."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Literal, NamedTuple

from chessrate.model.history_results import RatedGame
from chessrate.systems.elo import DEFAULT_START


class EloSettings(NamedTuple):
    k: float | Literal["tiers"] | None = None
    k_new: float | None = None
    new_games: int | None = None
    k_top: float | None = None
    top_rating: float | None = None
    floor: float | None = None
    advantage: float = 0
    margin: bool = False
    regress: float = 0
    regress_to: float | None = None


class GlickoSettings(NamedTuple):
    period: str | None = None
    tau: float | None = None
    speed: str | None = None
    advantage: float | None = None


class HistorySettings(NamedTuple):
    system: str = "elo"
    elo: EloSettings = EloSettings()
    glicko: GlickoSettings = GlickoSettings()
    start: float = DEFAULT_START
    compare_k: bool = False
    player: str | None = None
    courses: int = 0
    """For how many of the best players a rating history is kept."""
    title: str | None = None
    since: date | None = None
    min_games: int = 0
    hide: Sequence[str] = ()
    hidden_members: Sequence[str] = ()
    """A club's, who need not be in these files."""
    on_game: Callable[[RatedGame], None] | None = None
