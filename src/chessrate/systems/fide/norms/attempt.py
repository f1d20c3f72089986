"""What each norm asks for, and what is known of one player's attempt."""

from collections.abc import Sequence
from typing import NamedTuple

from chessrate.model.game import Game

COUNTING_TITLES = frozenset({"GM", "IM", "FM", "WGM", "WIM", "WFM"})
UNRATED_COUNTS_AS = 1400
NO_FEDERATION = "NON"
NEUTRAL_FLAG = "FID"
CERTIFIED = "Only the arbiter and FIDE can certify a norm."
ON_NEUTRAL_FLAG = (
    "FID counts as no federation. Russians and Belarusians under it count as RUS and BLR, "
    "which can change the verdict: give their own."
)


class Standard(NamedTuple):
    title: str
    performance: int
    average: int
    floor: int
    high_titles: tuple[str, ...]


STANDARDS = (
    Standard("GM", 2600, 2380, 2200, ("GM",)),
    Standard("IM", 2450, 2230, 2050, ("GM", "IM")),
    Standard("WGM", 2400, 2180, 2000, ("GM", "IM", "WGM")),
    Standard("WIM", 2250, 2030, 1850, ("GM", "IM", "WGM", "WIM")),
)


def standards_for(*, woman: bool) -> Sequence[Standard]:
    return STANDARDS if woman else STANDARDS[:2]


class Attempt(NamedTuple):
    games: Sequence[Game]
    """Played at the board, in order, each with its round."""
    rounds: int
    federation: str | None = None
    cycles: int = 0
    """1 in a round robin, 2 in a double one, and 0 where the pairings are not fixed in advance."""
    championship: str | None = None
    """`team` for a World or Continental team or club championship, or `world-cup`."""
    waiver: bool | None = False
    """Whether the mix of federations is waived. None if that is not known."""
    free_points: int = 0
    """Forfeit wins and pairing-allocated byes."""
    last_round_forfeit: Game | None = None
    """The game that the last round's opponent did not turn up for."""

    @property
    def least_games(self) -> int:
        """1.4.1"""
        if self.championship == "team" and 7 <= self.rounds <= 9:
            return 7
        if self.championship == "world-cup":
            return 8
        return 8 if self.rounds == 9 and len(self.games) == 8 and self.free_points == 1 else 9
