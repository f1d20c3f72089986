"""The options that describe an event, its players and its pairing."""

from chessrate.api.details import DETAILS
from chessrate.api.files import ENCODING, FILE, FILE_OR_ROWS
from chessrate.api.teams import TOP
from chessrate.api.tournament_values import (
    each_word,
    read_pair,
    read_scoring,
    read_tenths,
    yes_no_or,
)
from chessrate.model import checks, limits, options
from chessrate.model.options import SWITCH, TEXT, Option, ValueType
from chessrate.model.words import series
from chessrate.running.clubmates import WHERE_NEEDED
from chessrate.running.kinds import PAIRINGS
from chessrate.systems import all_systems, system_names
from chessrate.tournament.standings import SHARE, TIEBREAKS


def argument(
    name: str, label: str, kind: ValueType, metavar: str, *, is_required: bool = True
) -> Option:
    return Option(
        name,
        label,
        kind._replace(metavar=metavar),
        on_page=None,
        on_command_line="argument",
        is_required=is_required,
    )


_CLUBS_APART = {"no": "No", "yes": "Yes, below plus two", WHERE_NEEDED: "Only within a score group"}
EVENT = argument("event", "The event", FILE, "EVENT.trf")
SECTIONS = argument("event", "The event", FILE, "EVENT.trf...")
COLUMNS = (
    Option(
        "rating_column",
        "Column of ratings",
        TEXT._replace(metavar="HEADING"),
        "Where the entries have several.",
    ),
    Option(
        "id_column",
        "Column of IDs",
        TEXT._replace(metavar="HEADING"),
        "Where the entries have several.",
    ),
)
PLAYER = argument("player", "The player", TEXT, "PLAYER")
PLAYERS = argument(
    "players", "The players", options.list_of(checks.text, ""), "PLAYER...", is_required=False
)
_ROUNDS = options.whole_between(1, limits.ROUNDS)
ROUND = Option("round", "Round", _ROUNDS, "Default: the one in progress.")
ABOUT_A_PLAYER = (
    Option("rating", "Rating", TEXT._replace(metavar="RATING"), "A rating, or 0 if unrated."),
    Option(
        "id",
        "ID",
        TEXT._replace(metavar="ID"),
        "A FIDE ID, which a stored list fills out; or a US Chess ID.",
    ),
    Option("title", "Title", TEXT, "Such as FM."),
    Option("federation", "Federation", TEXT._replace(metavar="CODE"), "Such as GER."),
    Option("born", "Born", TEXT._replace(metavar="YEAR"), "The year or date of birth."),
    Option("sex", "Sex", TEXT, "m or w."),
    Option("club", "Club", TEXT, "A club or a school."),
    Option(
        "grade",
        "School grade",
        TEXT._replace(metavar="GRADE"),
        "K, or from 1 to 13. It is for prizes.",
    ),
    Option("k", "K", TEXT._replace(metavar="K"), "For the rating change, under FIDE or Elo."),
    Option("prior_games", "Earlier games", TEXT._replace(metavar="N"), "For a provisional rating."),
)
SETTINGS = (
    Option("rounds", "Rounds", _ROUNDS, "How many rounds a Swiss has.", "5", "usual"),
    *DETAILS,
    options.CLOCK,
    Option("section", "Section", TEXT, "This section's name. It chooses among the entries."),
    Option("tiebreaks", "Tie-breaks", TIEBREAKS, "In order, like BH/C1,BH,SB.", "The default"),
    Option("prizes", "Prizes", FILE_OR_ROWS, "A table of them: place,amount."),
    Option("share", "Shared prizes", SHARE, "equal, hort or tiebreak. Default: equal.", "Equally"),
    Option(
        "clubs_apart",
        "Keep clubmates apart",
        yes_no_or(_CLUBS_APART),
        "In a Swiss, as far as can be. Players below plus two may leave their score group for it.",
    ),
    TOP,
    Option(
        "points",
        "Points for a game",
        ValueType(read_scoring, "WIN,DRAW,LOSS"),
        "Default: 1,0.5,0.",
        "1,0.5,0",
    ),
    Option(
        "bye_points",
        "Points for the bye",
        ValueType(read_tenths, "P"),
        "For the odd player out. Default: a win's.",
        "A win's",
    ),
    Option(
        "live_forecast",
        "Forecast on the live page",
        yes_no_or({"no": "No", "yes": "Yes"}),
        "Publish everyone's chances too. Default: no.",
    ),
)


PAIRING = Option(
    "pairing",
    "Pairing",
    options.one_of(PAIRINGS, "KIND"),
    f"{series(list(PAIRINGS), 'or')}. It and the system can change until round 1 is paired.",
)


def system_option() -> Option:
    return Option(
        "system",
        "System",
        options.one_of({system.name: system.title for system in all_systems()}, "NAME"),
        f"What rates it: {series(system_names(), 'or')}.",
        on_page="usual",
    )


def new_options() -> list[Option]:
    return [
        argument("entries", "Entries", FILE_OR_ROWS, "ENTRIES", is_required=False),
        system_option()._replace(help=f"{system_option().help} Default: fide.", example="FIDE"),
        Option("round_robin", "A round robin", SWITCH, "Everyone meets everyone once."),
        Option("double_round_robin", "A double round robin", SWITCH, "Everyone meets twice."),
        Option("quads", "Quads", SWITCH, "Split the field into round robins of four, by rating."),
        Option("accelerate", "Accelerated", SWITCH, "Use Baku acceleration."),
        Option(
            "first_colour",
            "First colour",
            options.one_of(("white", "black")),
            "The top player's in round 1. Default: by lot.",
            "By lot",
        ),
        *SETTINGS,
        *COLUMNS,
        ENCODING,
    ]


PAIR_OPTIONS = (
    Option("dry_run", "Only show", SWITCH, "Show the pairings, and change nothing."),
    Option(
        "by_hand",
        "Pair by hand",
        each_word(read_pair)._replace(metavar="PAIRS"),
        "Boards to fix, by number with White first: 1-4 5-2.",
        "1-4 5-2",
    ),
    Option(
        "first_board",
        "First board",
        options.whole_between(1, 9999),
        "The number of the top board. Default: 1, or the one that the section had last.",
    ),
)
