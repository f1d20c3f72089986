"""The `chessrate` command: finds the subcommand, and turns every failure into one sentence."""

import io
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import click

from chessrate import __version__
from chessrate.cli.output import cleaning_up_if_killed
from chessrate.model.errors import InputError
from chessrate.model.notes import on_command_line
from chessrate.systems import system_names

# Beside one for each system: each command, and the module of this package that has it.
_OWN_MODULES = (
    "norm",
    "career",
    "rate",
    "standings",
    "forecast",
    "tournament",
    "trf",
    "dbf",
    "history",
    "fit",
    "players",
)
_MODULES = {name: name for name in _OWN_MODULES} | {"serve": "page", "site": "page"}
_BAD_INPUT, _INTERRUPTED, _CLOSED_PIPE = 2, 130, 141
_A_COMPILED_LOOP = Path(__file__).parents[1] / "replay" / f"elo_loop{EXTENSION_SUFFIXES[0]}"
_BUILD = "compiled" if _A_COMPILED_LOOP.exists() else "not compiled"


class _LazyGroup(click.Group):
    """Imports only the subcommand that is run, which keeps start-up short."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*system_names(), *_MODULES]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in system_names():
            from chessrate.cli.player import system_command

            return system_command(cmd_name)
        if cmd_name not in _MODULES:
            return None
        found = getattr(import_module(f"chessrate.cli.{_MODULES[cmd_name]}"), cmd_name)
        # A command whose flags depend on the systems is built when it is asked for.
        command: click.Command = found if isinstance(found, click.Command) else found()
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _ending_at_a_closed_pipe():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _ending_at_a_closed_pipe():
            return super().invoke(ctx)


@contextmanager
def _ending_at_a_closed_pipe() -> Iterator[None]:
    """click would exit with 1, which here means that a check found faults."""
    try:
        yield
    except BrokenPipeError:
        _abandon_failed_streams()
        raise click.exceptions.Exit(_CLOSED_PIPE) from None


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(
    __version__, prog_name="chessrate", message=f"%(prog)s %(version)s ({_BUILD})"
)
@click.pass_context
def chessrate(ctx: click.Context) -> None:
    """What a game, an event or a season does to a chess rating.

    \b
    Examples:
      chessrate elo 1500 W1600
      chessrate fide 1600 W1700 D1650 L1800 --k 20 --explain
      chessrate uschess 1450 W1500 W1620 D1710 --time-control "G/45;d5"
      chessrate rate examples/spring-open.trf
      chessrate standings examples/spring-open.trf
      chessrate career examples/my-games.csv --system fide --rating 1712
      chessrate history examples/club-ladder.csv
      chessrate serve
    """
    # The server handles its own signals.
    if ctx.invoked_subcommand != "serve":
        ctx.with_resource(cleaning_up_if_killed())


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe must keep every name. A terminal that lacks a letter shows "?".
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        status = chessrate.main(arguments or ["--help"], "chessrate", standalone_mode=False)
        sys.stdout.flush()
    except InputError as error:
        return _fail(error.worded(on_command_line))
    except click.UsageError as error:
        return _fail(_usage_message(error))
    except (click.Abort, KeyboardInterrupt):
        return _INTERRUPTED
    except OSError as error:
        _abandon_failed_streams()
        if isinstance(error, BrokenPipeError):
            return _CLOSED_PIPE
        return _fail(f"{error.filename or 'The output'}: {error.strerror or error}.")
    return status if isinstance(status, int) else 0


def _fail(message: str) -> int:
    try:
        click.echo(f"Error: {message}", err=True)
    except OSError:
        _abandon_failed_streams()
    return _BAD_INPUT


def _usage_message(error: click.UsageError) -> str:
    if isinstance(error, click.NoSuchOption) and re.match(r"-[\d.]", error.option_name):
        return "A rating cannot be negative: give a number from 1 to 4000."
    command = error.ctx.command_path if error.ctx else "chessrate"
    message = error.format_message()
    return message if "Did you mean" in message else f"{message.rstrip('.')}: see {command} --help."


def _abandon_failed_streams() -> None:
    """Python would try again to flush them on exit, complain, and change the status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
