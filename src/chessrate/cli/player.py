"""One player's rating: a command for each system."""

import click

from chessrate.api.player import player_command
from chessrate.cli.output import deliver, output_options
from chessrate.cli.parameters import GamesCommand, parameters
from chessrate.reports.player import player_document
from chessrate.systems import find_system


def system_command(name: str) -> click.Command:
    command = player_command(name)

    @click.command(name, cls=GamesCommand, help=find_system(name).help)
    @parameters(command.options)
    @output_options
    def rate_player(
        explain: bool, as_json: bool, outputs: tuple[str, ...], **given: object
    ) -> None:
        result = command.answer(given)
        deliver(result, player_document(result, explain=explain), as_json=as_json, outputs=outputs)

    return rate_player
