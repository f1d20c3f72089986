"""`chessrate tournament`: a command for each step."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from chessrate.api.command import Command, Opener, no_files, stored_month
from chessrate.api.details import DETAILS
from chessrate.api.files import ENCODING, FILE, FILE_OR_ROWS
from chessrate.api.teams import TOP
from chessrate.model import checks, limits, options
from chessrate.model.errors import InputError
from chessrate.model.options import SWITCH, TEXT, Option, Values, ValueType, settings_of
from chessrate.model.running_results import TournamentState
from chessrate.model.words import quoted, series
from chessrate.running import actions, steps
from chessrate.running.clubmates import WHERE_NEEDED
from chessrate.running.kinds import PAIRINGS
from chessrate.running.results import BYES, board_result
from chessrate.running.settings import EventFile, NewEvent, event_settings
from chessrate.systems import all_systems, system_names
from chessrate.tournament.standings import SHARE, TIEBREAKS
from chessrate.tournament.teams.settings import read_match_points


def _argument(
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


def _each_word(read: Callable[[str], object]) -> ValueType:
    """A list, or one text with spaces between its items."""

    def check(value: object, what: str) -> list[object]:
        items = value if isinstance(value, (list, tuple)) else [value]
        return [
            read(word)
            for item in items
            for word in re.split(r"[\s,]+", checks.text(item, what).strip())
        ]

    return ValueType(check, entry="list")


def _pair(text: str) -> tuple[str, str]:
    if not (pair := re.fullmatch(r"(\d+)[-:](\d+)", text)):
        raise InputError(
            f"{quoted(text)} is not a pair: give White's number and Black's, like 1-4."
        )
    return pair[1], pair[2]


_CLUBS_APART = {"no": "No", "yes": "Yes, below plus two", WHERE_NEEDED: "Only within a score group"}


def _yes_no_or(choices: dict[str, str]) -> ValueType:
    """`yes` and `no` are read as True and False."""

    def read(value: object, what: str) -> bool | str:
        word = value if isinstance(value, bool) else checks.choice(value, what, choices)
        return word == "yes" if word in ("yes", "no") else word

    return ValueType(read, "|".join(choices), choices=choices)


def _tenths(value: object, what: str) -> float:
    """A TRF has room for one decimal."""
    points = checks.number(0.5 if value == "1/2" else value, what, 0, _MOST_POINTS)
    if round(points, 1) != points:
        raise checks.refusal(what, "a number with one decimal at most", value)
    return float(points)


def _scoring(value: object, what: str) -> tuple[float, ...]:
    return tuple(_tenths(each, what) for each in read_match_points(value, what, "1,0.5,0"))


def _deducted(value: object, what: str) -> float:
    points = 0 if _is_none(value) else _tenths(value, what)
    if not (points or _is_none(value)):
        raise checks.refusal(what, "more than 0, or none to take deductions back", value)
    return points


def _points(value: object, what: str) -> str:
    words = {
        "0": "zero",
        "z": "zero",
        "0.5": "half",
        "1/2": "half",
        "h": "half",
        "1": "full",
        "f": "full",
    }
    return checks.choice(words.get(str(value).lower(), value), what, BYES)


_MOST_POINTS = 9
_EVENT = _argument("event", "The event", FILE, "EVENT.trf")
_SECTIONS = _argument("event", "The event", FILE, "EVENT.trf...")
_COLUMNS = (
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
_PLAYER = _argument("player", "The player", TEXT, "PLAYER")
_PLAYERS = _argument(
    "players", "The players", options.list_of(checks.text, ""), "PLAYER...", is_required=False
)
_ROUNDS = options.whole_between(1, limits.ROUNDS)
_ROUND = Option("round", "Round", _ROUNDS, "Default: the one in progress.")
_ABOUT_A_PLAYER = (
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
_SETTINGS = (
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
        _yes_no_or(_CLUBS_APART),
        "In a Swiss, as far as can be. Players below plus two may leave their score group for it.",
    ),
    TOP,
    Option(
        "points",
        "Points for a game",
        ValueType(_scoring, "WIN,DRAW,LOSS"),
        "Default: 1,0.5,0.",
        "1,0.5,0",
    ),
    Option(
        "bye_points",
        "Points for the bye",
        ValueType(_tenths, "P"),
        "For the odd player out. Default: a win's.",
        "A win's",
    ),
    Option(
        "live_forecast",
        "Forecast on the live page",
        _yes_no_or({"no": "No", "yes": "Yes"}),
        "Publish everyone's chances too. Default: no.",
    ),
)


_PAIRING = Option(
    "pairing",
    "Pairing",
    options.one_of(PAIRINGS, "KIND"),
    f"{series(list(PAIRINGS), 'or')}. It and the system can change until round 1 is paired.",
)


def _system() -> Option:
    return Option(
        "system",
        "System",
        options.one_of({system.name: system.title for system in all_systems()}, "NAME"),
        f"What rates it: {series(system_names(), 'or')}.",
        on_page="usual",
    )


def _new_options() -> list[Option]:
    return [
        _argument("entries", "Entries", FILE_OR_ROWS, "ENTRIES", is_required=False),
        _system()._replace(help=f"{_system().help} Default: fide.", example="FIDE"),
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
        *_SETTINGS,
        *_COLUMNS,
        ENCODING,
    ]


def _with_details(given: Values) -> Values:
    return {**given, "details": settings_of(actions.PlayerDetails, given)}


_PAIR = (
    Option("dry_run", "Only show", SWITCH, "Show the pairings, and change nothing."),
    Option(
        "by_hand",
        "Pair by hand",
        _each_word(_pair)._replace(metavar="PAIRS"),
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
# Each step that changes one section, with its options beside the event.
_CHANGES: dict[str, tuple[Callable[[Values], actions.Action], Sequence[Option]]] = {
    "enter": (
        lambda given: settings_of(actions.Enter, _with_details(given)),
        (
            _argument("name", "Name", TEXT, "[NAME]", is_required=False),
            *_ABOUT_A_PLAYER,
            Option("entries", "Entries", FILE_OR_ROWS, "A table of several."),
            *_COLUMNS,
        ),
    ),
    "correct": (
        lambda given: settings_of(actions.Correct, _with_details(given)),
        (_PLAYER, Option("name", "Name", TEXT, "The right name."), *_ABOUT_A_PLAYER),
    ),
    "check-in": (
        partial(settings_of, actions.CheckIn),
        (
            _PLAYERS,
            Option("all", "Everyone", SWITCH, "Everyone."),
            Option("out", "Check out", SWITCH, "Take a check-in back."),
        ),
    ),
    "bye": (
        partial(settings_of, actions.Bye),
        (
            _PLAYER,
            _ROUND._replace(help="Default: the next."),
            Option(
                "points",
                "Points",
                ValueType(_points, "WHICH"),
                "half (the default), zero or full. none takes a bye back.",
            ),
        ),
    ),
    "withdraw": (
        partial(settings_of, actions.Withdraw),
        (_PLAYER, Option("remove", "Remove", SWITCH, "Strike out a player who was never paired.")),
    ),
    "apart": (
        partial(settings_of, actions.KeepApart),
        (_PLAYERS, Option("lift", "Let them meet", SWITCH, "Let them meet again.")),
    ),
    "deduct": (
        partial(settings_of, actions.Deduct),
        (
            _PLAYER,
            _argument("points", "The points", ValueType(_deducted), "POINTS"),
            _ROUND._replace(
                help="The first whose standings show it. Default: the last one paired."
            ),
        ),
    ),
    "swap": (
        partial(settings_of, actions.Swap),
        (_PLAYER, _argument("other", "The other player", TEXT, "OTHER")),
    ),
    "unpair": (partial(settings_of, actions.Unpair), ()),
    "result": (
        partial(settings_of, actions.Results),
        (_argument("results", "The results", _each_word(board_result), "BOARD=RESULT..."), _ROUND),
    ),
    "set": (
        lambda given: actions.SetDetails(event_settings(given)),
        (_PAIRING, *_SETTINGS),
    ),
}


# The details that `none` empties. An option that is left out leaves its detail as it is.
_EMPTIABLE = {
    "correct": ("name", *(option.name for option in _ABOUT_A_PLAYER)),
    "set": tuple(option.name for option in _SETTINGS),
}


class _Step(Command[TournamentState]):
    """Takes out each `none` before it is read as a date, a code or the name of a file."""

    emptiable: Sequence[str] = ()

    def answer(self, given: Values, opener: Opener = no_files) -> TournamentState:
        emptied = [name for name in self.emptiable if _is_none(given.get(name))]
        return super().answer({**given, **dict.fromkeys(emptied), "emptied": emptied}, opener)


def _is_none(value: object) -> bool:
    return isinstance(value, str) and value.strip().lower() == "none"


def _file(given: Values) -> EventFile:
    return settings_of(EventFile, given)


def step_command(step: str) -> Command[TournamentState]:
    if step == "new":
        return Command(
            _new_options(),
            lambda given: steps.new(
                settings_of(NewEvent, given), event_settings(given), stored_month
            ),
        )
    if step == "show":
        return Command(
            [_SECTIONS, _ROUND, ENCODING], lambda given: steps.show(_file(given), given["round"])
        )
    if step == "pair":
        return Command(
            [_SECTIONS, *_PAIR, ENCODING],
            lambda given: steps.pair(_file(given), settings_of(actions.Pair, given), stored_month),
        )
    if step == "move":
        to = _argument("to", "The other section", FILE, "TO.trf")
        return Command(
            [_argument("event", "The event", FILE, "FROM.trf"), _PLAYER, to, ENCODING],
            lambda given: steps.move(_file(given), given["player"], given["to"]),
        )
    if step == "undo":
        return Command([_EVENT, ENCODING], lambda given: steps.undo(_file(given)))
    action, own = _CHANGES[step]
    if step == "set":
        own = [_system(), *own]
    command = _Step(
        [_SECTIONS if step == "set" else _EVENT, *own, ENCODING],
        lambda given: steps.take_step(_file(given), action(given), stored_month),
    )
    command.emptiable = _EMPTIABLE.get(step, ())
    return command
