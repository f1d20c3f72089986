"""US Chess's options: for one player, for a tournament, and in the players table."""

from chessrate.model import options
from chessrate.model.options import COUNT, SWITCH, Option, ValueType
from chessrate.model.typed_games import games_option, rating_option
from chessrate.systems.uschess.editions import KINDS
from chessrate.systems.uschess.entrant import (
    RECORDS,
    check_opponents_rating,
    check_rating,
    read_other_rating,
    read_own_rating,
)

_RATING = ValueType(check_rating, "RATING", "number")
_NET_CHANGE = options.number_between(-1000, 1000)
_KIND = Option(
    "kind",
    "List",
    options.one_of(KINDS, "LIST"),
    "regular (the default), quick, dual or blitz.",
    "Automatic",
)
_PRIOR_GAMES = Option(
    "prior_games",
    "Earlier games",
    COUNT,
    "Rated games so far, if the rating is provisional.",
    "established",
    "usual",
)
_RECORD = Option(
    "record",
    "Earlier results",
    options.one_of(RECORDS),
    "all-wins or all-losses, if every earlier game was.",
    "Mixed",
)
_BORN = Option("born", "Born", options.BIRTH, "A newcomer's date or year of birth.", "year")
_INITIAL = Option("initial_rating", "Initial rating", _RATING, "Where a newcomer starts, if known.")
_FLOOR = Option("floor", "Floor", _RATING, "The floor, as US Chess shows it.", "", "usual")
_PEAK = Option("peak", "Peak rating", _RATING, "The highest established rating, for the floor.")
_OTHER_RATINGS = Option(
    "other_ratings",
    "Other ratings",
    options.list_of(read_other_rating, "SOURCE:RATING"),
    "A newcomer's rating elsewhere: fide:1850, cfc:1700, or with its date and games, "
    "quick:1400:2025-11-02:12.",
    "fide:1850",
)
_ON_EACH_LIST = (_PRIOR_GAMES, _PEAK, _FLOOR, _RECORD, _INITIAL)


PLAYER_OPTIONS = (
    rating_option(check_rating)._replace(type=ValueType(read_own_rating, "RATING", "number")),
    games_option(check_opponents_rating),
    _PRIOR_GAMES,
    options.CLOCK._replace(example="G/90;d5", on_page="usual"),
    *(_FLOOR, _KIND, options.FIRST_DAY),
    Option("end_date", "Last day", options.DAY, "The event's last day. Default: the first."),
    *(_PEAK, _RECORD, _BORN, _INITIAL, _OTHER_RATINGS),
    Option("child", "A child", SWITCH, "A newcomer of unknown age is not an adult."),
    Option("online", "Rated online", SWITCH, "The event is rated in the online systems."),
    Option(
        "life_master",
        "Original Life Master",
        SWITCH,
        "An Original Life Master has a floor of 2200.",
    ),
    Option(
        "prize_under",
        "Large prize under",
        options.whole_between(100, metavar="RATING"),
        "Won $4,000 or more in a class under this.",
    ),
    Option(
        "bonus_threshold",
        "Bonus threshold",
        options.number_between(0, 100, "B"),
        "A bonus threshold in place of the one for that date.",
    ),
    Option(
        "prior_wins",
        "Earlier wins",
        COUNT,
        "Earlier wins, for the personal floor.",
        on_page=None,
    ),
    Option(
        "prior_draws",
        "Earlier draws",
        COUNT,
        "Earlier draws, for the personal floor.",
        on_page=None,
    ),
    Option(
        "prior_events",
        "Earlier events",
        COUNT,
        "Earlier events of three games or more, for the personal floor.",
        on_page=None,
    ),
    Option("match", "A match", SWITCH, "The games are an individual match."),
    *(
        Option(
            name,
            f"Change in {span}",
            _NET_CHANGE,
            f"Net change from matches in {span}.",
            on_page=None,
        )
        for name, span in (
            ("match_change_180_days", "180 days"),
            ("match_change_3_years", "3 years"),
        )
    ),
    options.TARGET,
)
EVENT_OPTIONS = (_KIND, options.CLOCK, options.NORMS)
CAREER_OPTIONS = (_PRIOR_GAMES, _BORN, _PEAK, _FLOOR)
COLUMNS = (
    _BORN._replace(on_page="usual"),
    *(each._replace(on_page=None) if each is _PRIOR_GAMES else each for each in _ON_EACH_LIST),
    _OTHER_RATINGS,
    *(
        each._replace(name=f"quick_{each.name}", on_page=None)
        for each in (rating_option(check_rating), *_ON_EACH_LIST)
    ),
)
