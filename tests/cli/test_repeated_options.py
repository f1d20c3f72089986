"""No value on a command line is dropped in silence."""

import click
import pytest

from chessrate.cli.main import chessrate


def options(command=chessrate, path=()):
    yield from ((path, each) for each in command.params if isinstance(each, click.Option))
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from options(command.get_command(None, name), (*path, name))


def test_no_option_keeps_only_its_last_value():
    assert [(path, o.name) for path, o in options() if not (o.is_flag or o.multiple)] == []


@pytest.mark.parametrize(
    ("line", "flag"),
    [
        ("elo 1500 W1600 --k 10 --k 40", "--k"),
        ("dbf event.trf -o 10 --output 40", "--output"),
        ("history games.csv --top 10 --top 40", "--top"),
        ("history games.csv --games-out 10 --games-out 40", "--games-out"),
        ("rate event.trf --write-players 10 --write-players 40", "--write-players"),
        ("players update --url 10 --url 40", "--url"),
        ("serve --port 10 --port 40", "--port"),
        ("site public --pyodide 10 --pyodide 40", "--pyodide"),
    ],
)
def test_two_values_are_refused_and_both_are_named(cli, line, flag):
    status, out, err = cli(*line.split())
    assert (status, out) == (2, "")
    assert f"{flag} is given more than once, as '10' and '40'" in err


def test_the_same_value_twice_is_no_doubt(cli):
    assert cli("elo", 1500, "W1600", "--k", 10, "--k", 10, "--json").json["k"] == 10
