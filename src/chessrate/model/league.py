"""An event of team against team, as a value."""

from typing import NamedTuple

from chessrate.model.tournament import BLACK, PENDING, WHITE, Outcome

MATCH, GAME = "match", "game"
"""The two scores of a team."""


class Worth(NamedTuple):
    match_points: float
    game_points: float


class Adjustment(NamedTuple):
    """Points that an arbiter gave or took away."""

    round: int | None
    """None where it counts in the standings alone."""
    worth: Worth


class Team(NamedTuple):
    number: int
    name: str
    players: tuple[int, ...]
    """Their numbers, in the order of the team's list."""
    adjustments: tuple[Adjustment, ...] = ()


class Board(NamedTuple):
    """Both pairs are in the order of the match's teams."""

    number: int
    players: tuple[int | None, int | None]
    outcomes: tuple[Outcome, Outcome]
    first_colour: str | None = None


class Match(NamedTuple):
    round: int
    teams: tuple[int, int]
    boards: tuple[Board, ...]

    @property
    def is_played(self) -> bool:
        """One game is enough. So are forfeits, if they went both ways."""
        outcomes = [board.outcomes for board in self.boards]
        have_scored = (any(pair[side].points for pair in outcomes) for side in (0, 1))
        return any(first.played for first, _ in outcomes) or all(have_scored)

    def turned_round(self) -> "Match":
        other_colour = {WHITE: BLACK, BLACK: WHITE, None: None}
        boards = (
            Board(b.number, b.players[::-1], b.outcomes[::-1], other_colour[b.first_colour])
            for b in self.boards
        )
        return Match(self.round, self.teams[::-1], tuple(boards))

    @property
    def boards_to_finish(self) -> int:
        return sum(board.outcomes[0] == PENDING for board in self.boards)


class TeamBye(NamedTuple):
    round: int
    team: int
    outcome: Outcome


class League(NamedTuple):
    teams: tuple[Team, ...]
    matches: tuple[Match, ...]
    boards: int
    byes: tuple[TeamBye, ...] = ()
    is_round_robin: bool | None = None
    """None where the file does not say."""
    primary: str = MATCH
    match_points: tuple[float, float, float] = (2, 1, 0)
    bye_worth: Worth | None = None
    """That of the allocated bye, where the event sets it."""
