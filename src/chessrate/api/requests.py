"""A command as JSON asks for it: in the command's own words, with content in place of paths."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module

from chessrate.model.errors import InputError
from chessrate.model.results import Serializable
from chessrate.model.words import quoted, series

COMMANDS = {
    "elo": ("elo", "elo"),
    "fide": ("fide", "fide"),
    "uschess": ("uschess", "uschess"),
    "norm": ("norm", "norm"),
    "rate": ("rate", "rate"),
    "history": ("history", "history"),
    "trf": ("trf", "trf"),
    "trf/check": ("trf_check", "check_trf"),
    "players/find": ("players", "find_players"),
    "players/months": ("players", "stored_lists"),
}
"""Each command's module in this package, and its function."""

# An option that may be repeated is a list, under the option's name or its plural.
_PLURALS = {"event": "events", "other_rating": "other_ratings", "file": "files"}
_FILE_KEYS = ("files", "players", "initial", "aliases")


def call(command: str, request: object) -> Serializable:
    if command not in COMMANDS:
        raise InputError(f"{quoted(command)} is not a command: use {series(list(COMMANDS), 'or')}.")
    if not isinstance(request, dict):
        raise InputError(
            'A request must be a JSON object, like {"rating": 1500, "games": ["W1600"]}.'
        )
    function, parameters = load(command)
    arguments: dict[str, object] = {
        _PLURALS.get(key, str(key)): value for key, value in request.items() if value is not None
    }
    if "explain" not in parameters:
        arguments.pop("explain", None)  # One player's result always carries its working.
    for key in arguments:
        if key not in parameters:
            raise InputError(
                f"{command} has no {quoted(key)}: use {series(list(parameters), 'or')}.", key
            )
    for name, parameter in parameters.items():
        if parameter.default is parameter.empty and name not in arguments:
            if name not in request:
                raise InputError(f"Give the {name}.", name)
            arguments[name] = None
    for key in set(_FILE_KEYS) & set(arguments):
        arguments[key] = _as_content(arguments[key])
    return function(**arguments)


@cache
def load(command: str) -> tuple[Callable[..., Serializable], Mapping[str, inspect.Parameter]]:
    module, name = COMMANDS[command]
    function = getattr(import_module(f"chessrate.api.{module}"), name)
    parameters = inspect.signature(function).parameters
    # A callback cannot come through JSON.
    return function, {key: each for key, each in parameters.items() if not key.startswith("on_")}


def _as_content(files: object) -> list[object]:
    """The library takes a string for a path. In a request it is the file's text, never a path."""
    items = files if isinstance(files, list) else [files]
    if any(isinstance(item, list) for item in items):
        raise InputError("A file must be text, or a name with content.")
    return [{"content": item} if isinstance(item, str) else item for item in items]
