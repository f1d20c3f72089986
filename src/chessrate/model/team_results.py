"""What `standings` says of teams. The field names are the JSON keys."""

from dataclasses import dataclass

from chessrate.model.results import Serializable


@dataclass(frozen=True, kw_only=True)
class TeamStanding(Serializable):
    """One team's row. Those whom no tie-break separates share a place."""

    place: int
    number: int
    name: str
    match_points: float | None
    """None for a school, whose players play as individuals."""
    game_points: float
    tiebreaks: tuple[float | None, ...]
    wins: int | None = None
    draws: int | None = None
    losses: int | None = None
    players: tuple[str, ...] = ()
    """Those whose points count for a school."""
    withdrawn: bool = False
    prize: float | None = None
    prize_names: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return self._repr("place", "name", "match_points", "game_points")


@dataclass(frozen=True, kw_only=True)
class BoardResult(Serializable):
    """Each pair is in the order of the match's teams."""

    board: int
    players: tuple[str | None, str | None]
    ratings: tuple[float | None, float | None]
    colour: str | None
    """The first player's."""
    results: tuple[str, str]


@dataclass(frozen=True, kw_only=True)
class MatchCard(Serializable):
    round: int
    teams: tuple[str, str]
    match_points: tuple[float, float]
    game_points: tuple[float, float]
    boards: tuple[BoardResult, ...]


@dataclass(frozen=True, kw_only=True)
class BoardPrize(Serializable):
    """One of the best three on a board."""

    board: int
    place: int
    name: str
    team: str
    points: float
    games: int
    performance: int | None
