import click

from chessrate.api.norm import norm_command
from chessrate.cli.output import deliver, output_options
from chessrate.cli.parameters import GamesCommand, parameters
from chessrate.formats.files.saving import check_targets
from chessrate.reports.norms import norm_document

_COMMAND = norm_command()


@click.command(cls=GamesCommand)
@parameters(_COMMAND.options)
@output_options
def norm(explain: bool, as_json: bool, outputs: tuple[str, ...], **given: object) -> None:
    """Whether results make a FIDE title norm, test by test.

    Give the rounds in order. A GAME is a result, a rating or FIDE ID, a title and a federation:
    W2450/GM/IND. D2300//FRA is untitled; ? is unknown. With no result the game is still to come,
    and a last '?' is an opponent not yet known. Write bye for a pairing-allocated bye,
    X2450/GM/IND for a forfeit win, and absent for any other round with no game.

    \b
    Examples:
      chessrate norm W2310/FM/FRA D2520/GM/IND W2405/IM/ESP 2480/GM/NOR --rounds 9 --federation GER
      chessrate norm W2400 W2380 D2510 L2550 W2300 D2450 W2420 D2490 '?' --woman
    """
    check_targets(outputs)
    result = _COMMAND.answer(given)
    deliver(result, norm_document(result, explain=explain), as_json=as_json, outputs=outputs)
