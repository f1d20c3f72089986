"""A command as JSON asks for it. A request holds content, and can never name a local file."""

from collections.abc import Callable, Iterator, Mapping
from contextvars import ContextVar
from importlib import import_module

from chessrate.api.command import Command
from chessrate.api.player import player_command
from chessrate.formats.files.source import Source, from_content
from chessrate.model.errors import InputError
from chessrate.model.results import Serializable
from chessrate.model.words import quoted, series
from chessrate.systems import system_names

TOURNAMENT_STEPS = (
    *("new", "enter", "correct", "check-in", "bye", "withdraw", "apart", "pair", "swap", "unpair"),
    *("result", "deduct", "move", "set", "show", "undo"),
)
# Beside one for each system: the module of this package, and its function that gives the command.
_COMMANDS: dict[str, tuple[str, ...]] = {
    "norm": ("norm", "norm_command"),
    "rate": ("rate", "rate_command"),
    "career": ("career", "career_command"),
    "standings": ("standings", "standings_command"),
    "forecast": ("forecast", "forecast_command"),
    "fit": ("fit", "fit_command"),
    "history": ("history", "history_command"),
    **{f"tournament/{step}": ("tournament", "step_command", step) for step in TOURNAMENT_STEPS},
    "trf": ("trf", "trf_command"),
    "trf/check": ("trf", "check_command"),
    "dbf": ("dbf", "dbf_command"),
    "players/find": ("players", "find_command"),
    "players/months": ("players", "months_command"),
}

on_games: ContextVar[Callable[[int], None] | None] = ContextVar("on_games", default=None)
"""Is told how many games have been rated. JSON cannot carry a callback."""


def command_names() -> list[str]:
    return [*system_names(), *_COMMANDS]


def find_command(name: str) -> Command[Serializable]:
    if name not in _COMMANDS:
        return player_command(name)
    module, function, *arguments = _COMMANDS[name]
    command: Command[Serializable] = getattr(import_module(f"chessrate.api.{module}"), function)(
        *arguments
    )
    return command


def call(name: str, request: object) -> Serializable:
    if not isinstance(request, dict):
        raise InputError('Send a JSON object, like {"rating": 1500, "games": ["W1600"]}.')
    command = find_command(name)
    names = [option.name for option in command.options]
    # Any result but a tournament's always carries its working.
    for key in request.keys() - {*names, "explain"}:
        if request[key] is not None:
            raise InputError(f"{name} has no {quoted(key)}: use {series(names, 'or')}.", key)
    for option in command.options:
        if option.is_required and option.name not in request:
            raise InputError(f"Give the {option.name}.", option.name)
    return command.answer(request | {"on_games": on_games.get()}, _content)


def _content(item: object, most: int) -> Iterator[Source]:
    if not isinstance(item, (str, Mapping)):
        raise InputError("A file must be its text, or a name with content or base64.")
    yield from_content({"content": item} if isinstance(item, str) else item)
