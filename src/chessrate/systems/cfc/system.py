"""The CFC's rating as a system."""

from collections.abc import Sequence
from types import MappingProxyType

from chessrate.model import options
from chessrate.model.ids import CAN
from chessrate.model.notes import assumption
from chessrate.model.options import Option
from chessrate.systems.base import on_demand
from chessrate.systems.national import National, rating_and_games

_KINDS = ("regular", "quick")
_KIND = Option(
    "kind", "List", options.one_of(_KINDS, "LIST"), "regular (the default) or quick.", "Regular"
)
_PEAK = Option(
    "peak",
    "Peak rating",
    options.WHOLE_RATING,
    "The highest rating so far, for the bonus.",
    "not known",
    "usual",
)
_PRIOR_GAMES = Option(
    "prior_games", "Earlier games", options.COUNT, "Rated games so far, if fewer than 25."
)


class Cfc(National):
    name = "cfc"
    title = "CFC"
    help = """An estimate of one established player's CFC change (Canada).

    A GAME is a result and the opponent's rating: W1700, D1650, L1800, or 1650:0.5. A bare 1700 is
    still to be played. Give all of the event's games, since the bonus goes by their total.

    \b
    Examples:
      chessrate cfc 1450 W1237 W1511 W1214 W1441 L1579 L2133 --peak 1600
      chessrate cfc 1856 W1710 D1938 --kind quick --explain
    """
    player_options = (*rating_and_games(), _PEAK, _KIND, _PRIOR_GAMES, options.TARGET)
    event_options = (_KIND, options.CLOCK)
    career_options = (_PEAK, _PRIOR_GAMES)
    columns = (_PEAK, _PRIOR_GAMES._replace(on_page=None))
    marks = ("prior_games", "category")
    federation = CAN
    kinds = _KINDS
    other_speeds = MappingProxyType({"rapid": "quick", "blitz": "quick"})
    least_minutes = MappingProxyType({"regular": 60, "quick": 5})
    break_in_unnamed_event = 1
    estimate = assumption(
        "estimate",
        "This is an estimate: few published CFC results have been found to test it. It takes "
        "every rating as established, unless that is said to be provisional.",
    )

    rate = on_demand("rating", "rate")
    events = on_demand("event", "EVENTS")
    careers = on_demand("career", "CAREERS")

    def performance(self, opponents: Sequence[float], score: float) -> float | None:
        """The opponents' mean, and 400 x (wins - losses) / games (handbook 413)."""
        games = len(opponents)
        return (sum(opponents) + 400 * (2 * score - games)) / games if games else None


SYSTEM = Cfc()
