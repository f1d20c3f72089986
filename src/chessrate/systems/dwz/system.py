"""The DWZ as a system."""

from collections.abc import Sequence
from types import MappingProxyType

from chessrate.model import options
from chessrate.model.errors import InputError
from chessrate.model.game import Game
from chessrate.model.ids import GER
from chessrate.model.notes import assumption
from chessrate.model.options import Option, ValueType
from chessrate.model.typed_games import read_games
from chessrate.systems.base import on_demand
from chessrate.systems.dwz.curve import performance
from chessrate.systems.national import National, opponents_rating, rating_and_games


def _read_stored_games(value: object, what: str) -> tuple[Game, ...]:
    games = read_games(value, opponents_rating)
    if any(game.score is None for game in games):
        raise InputError("Each stored game needs its result, like W1700, D1650 or L1800.")
    return tuple(games)


_INDEX = Option(
    "index",
    "Index",
    options.whole_between(1, 999),
    "The number after the DWZ. Give 6 to start from a FIDE rating.",
    "over 10",
    "usual",
)
_BORN = Option("born", "Born", options.BIRTH, "The year of birth, for K.", "over 25", "usual")
_STORED_GAMES = Option(
    "stored_games",
    "Stored games",
    ValueType(_read_stored_games, "GAMES", "list"),
    "A newcomer's games of the last two years (Restpartien).",
    "D1300 L1500",
)
_KINDS = ("standard",)


class Dwz(National):
    name = "dwz"
    title = "DWZ"
    help = """One player's new DWZ (Germany), or first one.

    RATING is a DWZ with its index, like 1887-44, or unrated. A GAME is a result and the opponent's
    DWZ: W1700, D1650, L1800, or 1650:0.5. A bare 1700 is still to be played. Give all of the
    event's games, since K goes by their total.

    \b
    Examples:
      chessrate dwz 1887-44 W1790 D1905 L2010
      chessrate dwz 1554 W1610 D1702 --index 6 --born 2011 --explain
      chessrate dwz 2065-14 D2009 --date 2026-04-26
      chessrate dwz unrated W1300 L1500 D1420 L1610 W1385
    """
    player_options = (
        *rating_and_games("1887-44"),
        _INDEX,
        _BORN,
        Option("date", "Last day", options.DAY, "The event's last day. Default: today."),
        _STORED_GAMES,
        options.TARGET,
    )
    event_options = (Option("kind", "List", options.one_of(_KINDS, "LIST")), options.CLOCK)
    career_options = (_INDEX._replace(on_page="rare"), _BORN)
    columns = (_INDEX, _BORN, _STORED_GAMES._replace(on_page=None))
    marks = ("index",)
    federation = GER
    kinds = _KINDS
    other_speeds = MappingProxyType(dict.fromkeys(("rapid", "quick", "blitz")))
    # Under-12 events need only 60. Naming the list overrules a file's time control.
    least_minutes = MappingProxyType({"standard": 90})
    break_in_unnamed_event = 1
    alone = assumption(
        "opponents-as-given",
        "Opponents count as given. The federation counts a newcomer at their first DWZ, and a "
        "player who performs over 300 above their DWZ at that performance.",
        "{chessrate rate} finds both in a whole event.",
    )

    rate = on_demand("rating", "rate")
    events = on_demand("event", "EVENTS")
    careers = on_demand("career", "CAREERS")

    def performance(self, opponents: Sequence[float], score: float) -> float | None:
        return performance(opponents, score)


SYSTEM = Dwz()
