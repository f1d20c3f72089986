"""`chessrate norm`."""

import datetime
from collections.abc import Iterable

from chessrate.api.command import Command, stored_month
from chessrate.model.event_results import NormResult
from chessrate.model.options import settings_of
from chessrate.systems.fide.norms import OPTIONS, NormSettings, check_norms


def norm_command() -> Command[NormResult]:
    return Command(
        OPTIONS, lambda given: check_norms(settings_of(NormSettings, given), stored_month)
    )


def norm(
    games: str | Iterable[str],
    *,
    rounds: int | None = None,
    federation: str | None = None,
    rating: float | str | None = None,
    woman: bool = False,
    round_robin: bool = False,
    double_round_robin: bool = False,
    waiver: str | None = None,
    championship: str | None = None,
    date: str | datetime.date | None = None,
) -> NormResult:
    """Whether `games`, in the order of their rounds, make a FIDE title norm.

    A game is written like "W2450/GM/IND". `federation` is the player's own. `rounds` is how many
    the event has, with those still to come.

    >>> games = "W2400/GM/IND W2400/GM/FRA W2400/GM/ESP " + "D2400/IM/NOR " * 6
    >>> [(each.title, each.achieved) for each in norm(games, federation="GER").norms]
    [('GM', False), ('IM', True)]
    """
    return norm_command().answer(locals())
