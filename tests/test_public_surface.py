"""Pins all that programs may rely on. A line may be added, but never changed or removed."""

import dataclasses
import inspect
import typing
from pathlib import Path

import click

import chessrate
from chessrate.api import requests
from chessrate.cli.main import chessrate as command_line
from chessrate.model.notes import Note
from tests.samples import text_of

PIN = Path(__file__).with_name("public_surface.txt")
REQUESTS = (
    {name: {"rating": 1500, "games": "W1500"} for name in ("elo", "fide", "uschess")}
    | {name: {"files": text_of("event.trf")} for name in ("rate", "history", "trf", "trf/check")}
    | {"dbf": {"files": text_of("event.trf")}}
    | {"standings": {"files": text_of("event.trf")}}
    | {"career": {"files": "opponent_rating,result\n1500,1\n"}}
    | {"tournament/new": {"rounds": 3}}
    | {"fit": {"files": text_of("event.trf")}}
    | {"norm": {"games": "W2400"}, "players/find": {"query": "a"}, "players/months": {}}
)


def library():
    for name in chessrate.__all__:
        yield f"name {name}"
        if inspect.isfunction(function := getattr(chessrate, name)):
            for position, each in enumerate(inspect.signature(function).parameters.values()):
                place = "" if each.kind is each.KEYWORD_ONLY else f" at {position}"
                default = "" if each.default is each.empty else f" = {each.default!r}"
                yield f"argument {name}: {each.name}{place}{default}"


def flags(command=command_line, path="chessrate"):
    for each in command.params:
        takes = " (no value)" if getattr(each, "is_flag", False) else ""
        yield from (f"flag {path}: {spelling}{takes}" for spelling in each.opts)
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from flags(command.get_command(None, name), f"{path} {name}")


def json_keys(annotation, seen):
    for inner in typing.get_args(annotation):
        yield from json_keys(inner, seen)
    if annotation is Note:
        (message, *_) = chessrate.elo(1500, "W1500").to_dict()["messages"]
        yield from (f"key Note: {name}" for name in message)
    if dataclasses.is_dataclass(annotation) and annotation not in seen:
        seen.add(annotation)
        for name, hint in typing.get_type_hints(annotation).items():
            yield f"key {annotation.__name__}: {name}"
            yield from json_keys(hint, seen)


def routes():
    seen = set()
    for command in requests.command_names():
        parameters = [option.name for option in requests.find_command(command).options]
        # Every step of a tournament returns what the first does.
        asked = "tournament/new" if command.startswith("tournament/") else command
        returned = type(requests.call(asked, REQUESTS[asked]))
        yield f"route /api/{command} gives {returned.__name__}"
        yield from (f"route /api/{command}: {name}" for name in parameters)
        yield from json_keys(returned, seen)


def surface():
    return sorted({*library(), *flags(), *routes()})


def test_each_function_takes_exactly_its_commands_options():
    for name in requests.command_names():
        if (function := name.replace("/", "_").replace("-", "_")) not in chessrate.__all__:
            continue
        arguments = set(inspect.signature(getattr(chessrate, function)).parameters) - {
            "on_games",
            "on_game",
        }
        assert arguments == {option.name for option in requests.find_command(name).options}


def test_the_public_surface_is_as_pinned(store):
    store()
    assert surface() == PIN.read_text().splitlines()
