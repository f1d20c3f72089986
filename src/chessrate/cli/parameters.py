"""A command's declared options as flags and arguments, and the files that they name."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

import click

from chessrate.model.options import Option, Values
from chessrate.model.words import quoted, series

if TYPE_CHECKING:
    from chessrate.formats.files.source import Source

Function = TypeVar("Function", bound=Callable[..., object])


class GamesCommand(click.Command):
    """A command whose arguments are games, where `-2010` is a loss and not a flag."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        takes_value = {
            flag
            for each in self.params
            if isinstance(each, click.Option) and not each.is_flag
            for flag in each.opts
        }
        spelt = [
            word if before in takes_value else re.sub(r"^-(?=\d|unr|$)", "\N{MINUS SIGN}", word)
            for before, word in zip(["", *args], args, strict=False)
        ]
        return super().parse_args(ctx, spelt)


def parameters(options: Iterable[Option]) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        for option in reversed(list(options)):
            if option.on_command_line:
                function = _parameter(option)(function)
        return function

    return decorate


def _parameter(option: Option) -> Callable[[Function], Function]:
    entry, metavar = option.type.entry, option.type.metavar
    kind = click.Path(readable=False) if entry == "file" else None
    if option.on_command_line == "argument":
        count = -1 if metavar.endswith("...") else 1
        return click.argument(
            option.name, metavar=metavar, nargs=count, required=option.is_required, type=kind
        )
    if entry == "switch":
        return click.option(option.flag, option.name, is_flag=True, help=option.help)
    if entry == "yes-no":
        flags = f"{option.flag}/--no-{option.flag[2:]}"
        return click.option(flags, option.name, default=None, help=option.help)
    return click.option(
        option.flag,
        option.name,
        metavar=metavar,
        multiple=True,
        callback=None if entry == "list" else only_once,
        help=option.help,
    )


def only_once(_: click.Context, option: click.Parameter, values: tuple[str, ...]) -> str | None:
    """Click would keep the last of two values in silence."""
    if len(set(values)) > 1:
        given = series([quoted(value) for value in values])
        raise click.UsageError(f"{option.opts[-1]} is given more than once, as {given}: keep one.")
    return values[0] if values else None


def named_files(options: Iterable[Option], given: Values) -> list[str]:
    values = [given.get(option.name) for option in options if option.type.entry == "file"]
    return [
        name for value in values if value for name in ([value] if isinstance(value, str) else value)
    ]


def open_named(name: object, most: int) -> "Iterator[Source]":
    """Standard input and pipes can be read only once, so they are handed over as streams."""
    from pathlib import Path

    from chessrate.api.files import local_sources

    if name == "-":
        yield from local_sources(sys.stdin.buffer, most)
    elif Path(str(name)).is_fifo():
        with Path(str(name)).open("rb") as pipe:
            yield from local_sources(pipe, most)
    else:
        yield from local_sources(name, most)
