"""A command's declared options as flags and arguments."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

import click

from chessrate.model.options import Option
from chessrate.model.words import quoted, series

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
    if entry == "list":
        return click.option(
            option.flag, option.name, metavar=metavar, multiple=True, help=option.help
        )
    return single_option(option.flag, option.name, metavar=metavar, help=option.help)


def single_option(
    *names: str,
    help: str,
    metavar: str | None = None,
    type: click.IntRange | None = None,
    default: object = None,
) -> Callable[[Function], Function]:
    """`click.option`, for one value."""
    defaults = () if default is None else (default,)
    return click.option(
        *names,
        multiple=True,
        default=defaults,
        callback=only_once,
        help=help,
        metavar=metavar,
        type=type,
    )


def only_once(_: click.Context, option: click.Parameter, values: tuple[object, ...]) -> object:
    """Click would keep the last of two values in silence."""
    if len(set(values)) > 1:
        given = series([quoted(str(value)) for value in values])
        raise click.UsageError(f"{option.opts[-1]} is given more than once, as {given}: keep one.")
    return values[0] if values else None
