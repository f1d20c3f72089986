"""Programs may rely on the names that the manual shows, so each of them must exist."""

import dataclasses
import inspect
import json
import re
import typing
from pathlib import Path

import click
import pytest

import chessrate
from chessrate.api import requests
from chessrate.cli.main import chessrate as command_line
from chessrate.web.routes import respond
from tests.samples import text_of

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES if page.name != "architecture.md")
EVENT = {"files": text_of("event.trf")}
REQUESTS = {
    "fide": {"rating": 1500, "games": "W1500"},
    "norm": {"games": "W2400"},
    "career": {"files": "opponent_rating,result\n1500,1\n"},
    "tournament/new": {"rounds": 3},
    "players/find": {"query": "a"},
}
# What each row of the manual's table of keys describes: a route's answer, then the keys to follow.
OBJECTS = {
    "A player's result": ["fide"],
    "One of `games`": ["fide games"],
    "One of `pending`": ["fide pending"],
    "`outlook`": ["fide outlook"],
    "One of `steps`": ["fide steps"],
    "A player in `rate`": ["rate events players"],
    "`audit`": ["rate events players audit"],
    "A player in `standings`": ["standings players"],
    "One of `teams`": ["standings teams"],
    "One of `matches`": ["standings matches"],
    "One of `board_prizes`": ["standings board_prizes"],
    "`tournament`": ["tournament/new"],
    "A player in `tournament`": ["tournament/new players"],
    "One of `periods` or `upcoming`": ["career careers periods", "career careers upcoming"],
    "`players find`": ["players/find"],
    "`trf`; `trf --check`": ["trf", "trf/check"],
}


def section(title):
    reference = (ROOT / "docs" / "reference.md").read_text("utf-8")
    return reference.split(f"\n## {title}\n")[1].split("\n## ")[0]


def table(text):
    rows = [line.strip("| ").split(" | ") for line in text.splitlines() if line.startswith("| ")]
    return rows[1:]


def shown(pattern, text=MANUAL):
    found = set(re.findall(pattern, text, re.MULTILINE))
    assert found, f"The manual has nothing like {pattern}"
    return found


def arguments(function):
    return inspect.signature(getattr(chessrate, function)).parameters


def flags_by_command(command=command_line, path="chessrate"):
    own = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
    flags = {path: own | {"--help"}}
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            flags |= flags_by_command(command.get_command(None, name), f"{path} {name}")
    return flags


def test_the_librarys_names():
    rows = table(section("The library"))
    for functions, returns, _ in rows:
        for function, positional in shown(r"`(\w+)\(([\w, ]+)\)`", functions):
            names = positional.split(", ")
            assert list(arguments(function))[: len(names)] == names
        assert shown(r"`(\w+)`", returns) <= set(chessrate.__all__)
    assert rows
    assert shown(r"\bchessrate\.(\w+)\(") <= set(chessrate.__all__)
    assert all(getattr(chessrate, name) for name in chessrate.__all__)


def test_each_function_takes_exactly_its_commands_options():
    for name in requests.command_names():
        if (function := re.sub("[/-]", "_", name)) in chessrate.__all__:
            options = {option.name for option in requests.find_command(name).options}
            assert arguments(function).keys() - {"on_games", "on_game"} == options


def test_the_keyword_arguments():
    functions = [name for name in chessrate.__all__ if inspect.isfunction(getattr(chessrate, name))]
    known = {argument for function in functions for argument in arguments(function)}
    assert shown(r"`([a-z_]+)=`") - known == set()


def test_the_flags():
    flags, flag = flags_by_command(), r"(?<![\w-])--[a-z][-a-z]*"
    assert shown(flag) - set().union(*flags.values()) == set()
    for line in shown(r"(?:^|\$ |`)(chessrate [^`|\n]*--[^`|\n]*)"):
        command = max((path for path in flags if line.startswith(f"{path} ")), key=len)
        assert set(re.findall(flag, line)) - flags[command] == set(), line


def test_the_routes():
    sentence = section("HTTP API").partition("POST")[2].partition("The keys")[0]
    for name in shown(r"`(?:/api/)?([a-z/]+)`", sentence):
        status, answer = respond(f"api/{name}", '{"unknown": 1}')
        assert (status, json.loads(answer)["field"]) == (400, "unknown"), name


def nested(annotation):
    """The result type inside a tuple or an optional, if there is one."""
    if dataclasses.is_dataclass(annotation):
        return annotation
    return next(filter(None, map(nested, typing.get_args(annotation))), None)


def keys_of(kind, skipped):
    """By its declaration, because no one answer fills every list."""
    hints = typing.get_type_hints(kind)
    keys = hints.keys() | ({"notes"} if hasattr(kind, "notes") else set())
    for inner in set(map(nested, hints.values())) - {None, *skipped}:
        keys |= keys_of(inner, {inner, *skipped})
    return keys


@pytest.fixture
def described(store):
    """For each row of the table of keys, the types that it describes."""
    store()

    def follow(route, *path):
        answer = requests.call(route, REQUESTS.get(route, EVENT))
        kind = type(answer)
        assert answer.to_dict().keys() >= typing.get_type_hints(kind).keys()
        for key in path:
            kind = nested(typing.get_type_hints(kind)[key])
        return kind

    return {
        label: [follow(*path.split()) for path in OBJECTS.get(label, [label.strip("`")])]
        for label, _ in table(section("Results and JSON"))
    }


def test_the_json_keys(described):
    # A key does not count if it is only in a part that has a row of its own.
    with_rows = {kind for kinds in described.values() for kind in kinds}
    for label, keys in table(section("Results and JSON")):
        known = set().union(*(keys_of(kind, with_rows) for kind in described[label]))
        assert shown(r"`([a-z_]+)`", keys) - known == set(), label


def test_the_keys_of_a_message_and_of_an_error():
    (message,) = chessrate.elo(1500, "W1500").to_dict()["messages"]
    assert shown(r"`(\w+)`", re.search(r"`messages` (.*?)\n\n", section("Notes"), re.S)[1]) == set(
        message
    )
    error = json.loads(respond("api/elo", "{}")[1])
    assert shown(r"`(\w+)`", re.search(r"status 400(.*?)\.", section("HTTP API"), re.S)[1]) == set(
        error
    )
