"""`chessrate tournament`: a command for each step."""

from collections.abc import Callable, Sequence
from functools import partial

from chessrate.api.command import Command, Opener, no_files, stored_month
from chessrate.api.files import ENCODING, FILE, FILE_OR_ROWS
from chessrate.api.tournament_options import (
    ABOUT_A_PLAYER,
    COLUMNS,
    EVENT,
    PAIR_OPTIONS,
    PAIRING,
    PLAYER,
    PLAYERS,
    ROUND,
    SECTIONS,
    SETTINGS,
    argument,
    new_options,
    system_option,
)
from chessrate.api.tournament_values import (
    each_word,
    is_none,
    read_bye,
    read_deduction,
)
from chessrate.model.options import SWITCH, TEXT, Option, Values, ValueType, settings_of
from chessrate.model.running_results import TournamentState
from chessrate.running import actions, steps
from chessrate.running.results import board_result
from chessrate.running.settings import EventFile, NewEvent, event_settings


def _with_details(given: Values) -> Values:
    return {**given, "details": settings_of(actions.PlayerDetails, given)}


# Each step that changes one section, with its options beside the event.
_CHANGES: dict[str, tuple[Callable[[Values], actions.Action], Sequence[Option]]] = {
    "enter": (
        lambda given: settings_of(actions.Enter, _with_details(given)),
        (
            argument("name", "Name", TEXT, "[NAME]", is_required=False),
            *ABOUT_A_PLAYER,
            Option("entries", "Entries", FILE_OR_ROWS, "A table of several."),
            *COLUMNS,
        ),
    ),
    "correct": (
        lambda given: settings_of(actions.Correct, _with_details(given)),
        (PLAYER, Option("name", "Name", TEXT, "The right name."), *ABOUT_A_PLAYER),
    ),
    "check-in": (
        partial(settings_of, actions.CheckIn),
        (
            PLAYERS,
            Option("all", "Everyone", SWITCH, "Everyone."),
            Option("out", "Check out", SWITCH, "Take a check-in back."),
        ),
    ),
    "bye": (
        partial(settings_of, actions.Bye),
        (
            PLAYER,
            ROUND._replace(help="Default: the next."),
            Option(
                "points",
                "Points",
                ValueType(read_bye, "WHICH"),
                "half (the default), zero or full. none takes a bye back.",
            ),
        ),
    ),
    "withdraw": (
        partial(settings_of, actions.Withdraw),
        (PLAYER, Option("remove", "Remove", SWITCH, "Strike out a player who was never paired.")),
    ),
    "apart": (
        partial(settings_of, actions.KeepApart),
        (PLAYERS, Option("lift", "Let them meet", SWITCH, "Let them meet again.")),
    ),
    "deduct": (
        partial(settings_of, actions.Deduct),
        (
            PLAYER,
            argument("points", "The points", ValueType(read_deduction), "POINTS"),
            ROUND._replace(help="The first whose standings show it. Default: the last one paired."),
        ),
    ),
    "swap": (
        partial(settings_of, actions.Swap),
        (PLAYER, argument("other", "The other player", TEXT, "OTHER")),
    ),
    "unpair": (partial(settings_of, actions.Unpair), ()),
    "result": (
        partial(settings_of, actions.Results),
        (argument("results", "The results", each_word(board_result), "BOARD=RESULT..."), ROUND),
    ),
    "set": (
        lambda given: actions.SetDetails(event_settings(given)),
        (PAIRING, *SETTINGS),
    ),
}


# The details that `none` empties. An option that is left out leaves its detail as it is.
_EMPTIABLE = {
    "correct": ("name", *(option.name for option in ABOUT_A_PLAYER)),
    "set": tuple(option.name for option in SETTINGS),
}


class _Step(Command[TournamentState]):
    """Takes out each `none` before it is read as a date, a code or the name of a file."""

    emptiable: Sequence[str] = ()

    def answer(self, given: Values, opener: Opener = no_files) -> TournamentState:
        emptied = [name for name in self.emptiable if is_none(given.get(name))]
        return super().answer({**given, **dict.fromkeys(emptied), "emptied": emptied}, opener)


def _file(given: Values) -> EventFile:
    return settings_of(EventFile, given)


def step_command(step: str) -> Command[TournamentState]:
    if step == "new":
        return Command(
            new_options(),
            lambda given: steps.new(
                settings_of(NewEvent, given), event_settings(given), stored_month
            ),
        )
    if step == "show":
        return Command(
            [SECTIONS, ROUND, ENCODING], lambda given: steps.show(_file(given), given["round"])
        )
    if step == "pair":
        return Command(
            [SECTIONS, *PAIR_OPTIONS, ENCODING],
            lambda given: steps.pair(_file(given), settings_of(actions.Pair, given), stored_month),
        )
    if step == "move":
        to = argument("to", "The other section", FILE, "TO.trf")
        return Command(
            [argument("event", "The event", FILE, "FROM.trf"), PLAYER, to, ENCODING],
            lambda given: steps.move(_file(given), given["player"], given["to"]),
        )
    if step == "undo":
        return Command([EVENT, ENCODING], lambda given: steps.undo(_file(given)))
    action, own = _CHANGES[step]
    if step == "set":
        own = [system_option(), *own]
    command = _Step(
        [SECTIONS if step == "set" else EVENT, *own, ENCODING],
        lambda given: steps.take_step(_file(given), action(given), stored_month),
    )
    command.emptiable = _EMPTIABLE.get(step, ())
    return command
