"""Whether two rows are one game. Nothing else decides that.

Within one file or sheet every row is a game, because people do play twice. Between two, rows are
one game if they agree in all that both give: other colours, another round or another time make
another game. Each row matches one of another list at most.
"""

from chessrate.games.repeats.between_lists import Row, find_repeats, unrepeated
from chessrate.games.repeats.likenesses import (
    ANY_COLOURS,
    ANY_DAY,
    ANY_RESULT,
    ANY_TIME,
    AS_LOGGED,
    LOGGED_LOOSELY,
    MISSPELT,
    NEARBY,
    ONE_PLAYER,
    Likeness,
    are_alike,
    paired,
    within_reach,
)
from chessrate.games.repeats.meetings import (
    AMONG_PLAYERS,
    IN_OWN_RECORD,
    Meeting,
    days_between,
    meeting,
)

__all__ = [
    "AMONG_PLAYERS",
    "ANY_COLOURS",
    "ANY_DAY",
    "ANY_RESULT",
    "ANY_TIME",
    "AS_LOGGED",
    "IN_OWN_RECORD",
    "LOGGED_LOOSELY",
    "MISSPELT",
    "NEARBY",
    "ONE_PLAYER",
    "Likeness",
    "Meeting",
    "Row",
    "are_alike",
    "days_between",
    "find_repeats",
    "meeting",
    "paired",
    "unrepeated",
    "within_reach",
]
