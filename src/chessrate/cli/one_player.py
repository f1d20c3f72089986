"""What `elo`, `fide` and `uschess` have in common."""

from collections.abc import Callable

import click

from chessrate.cli.output import Function, deliver, given, output_options, target_option
from chessrate.model.results import Result
from chessrate.reports.player import player_document


def one_player_parameters(function: Function) -> Function:
    function = click.argument("games", nargs=-1, metavar="GAME...")(
        target_option(output_options(function))
    )
    return click.argument("rating")(function)


def answer(calculate: Callable[..., Result], options: dict[str, object]) -> None:
    explain, as_json, output = (options.pop(name) for name in ("explain", "as_json", "output"))
    result = calculate(**given(options))
    document = player_document(result, explain=bool(explain))
    deliver(result, document, as_json=bool(as_json), output=str(output) if output else None)
