"""The ECF's rating as a system."""

from types import MappingProxyType

from chessrate.model import options
from chessrate.model.ids import ENG
from chessrate.model.notes import assumption
from chessrate.model.options import Option
from chessrate.model.time_control import LIST_KINDS
from chessrate.systems.base import on_demand
from chessrate.systems.national import National, rating_and_games

_BORN = Option(
    "born", "Born", options.BIRTH, "The date or year of birth, for K.", "an adult", "usual"
)
_KIND = Option(
    "kind",
    "List",
    options.one_of(LIST_KINDS, "LIST"),
    "standard (the default), rapid or blitz.",
    "Standard",
)


class Ecf(National):
    name = "ecf"
    title = "ECF"
    help = """An estimate of one player's month under ECF rules (England).

    RATING is a full rating, such as 1850 or 1850K. A GAME is a result and the opponent's rating:
    W1700, D1650, L1800, or 1650:0.5. A bare 1700 is still to be played. Give all of the month's
    games on one list.

    \b
    Examples:
      chessrate ecf 1850K W1790 D1905 L2010
      chessrate ecf 1420 W1510 W1475 --born 2013 --explain
    """
    player_options = (
        *rating_and_games(),
        _BORN,
        Option("date", "A day in the month", options.DAY, "A day in the month. Default: today."),
        _KIND,
        options.TARGET,
    )
    event_options = (_KIND, options.CLOCK)
    career_options = (_BORN,)
    columns = (_BORN, Option("category", "Category", options.one_of("ahkp"), on_page=None))
    marks = ("category",)
    federation = ENG
    kinds = kinds_in_names = LIST_KINDS
    # Blitz is up to 10 minutes, and an increment counts in whole minutes.
    least_minutes = MappingProxyType({"standard": 60, "rapid": 11, "blitz": 3})
    estimate = assumption(
        "estimate",
        "This is an estimate: no published ECF month has been found to test it. It takes these "
        "for all of a month's games, and every opponent as fully rated.",
    )

    rate = on_demand("rating", "rate")
    events = on_demand("event", "EVENTS")
    careers = on_demand("career", "CAREERS")


SYSTEM = Ecf()
