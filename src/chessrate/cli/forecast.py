import click

from chessrate.api.forecast import forecast_command
from chessrate.cli.files import named_files, open_named
from chessrate.cli.output import deliver, output_options
from chessrate.cli.parameters import parameters
from chessrate.formats.files.saving import check_targets
from chessrate.reports.forecast import forecast_document

_COMMAND = forecast_command()


@click.command()
@parameters(_COMMAND.options)
@output_options
def forecast(explain: bool, as_json: bool, outputs: tuple[str, ...], **given: object) -> None:
    """Everyone's chances in an unfinished event.

    FILE is any file that rate reads, of a Swiss or a round robin. The chances are estimates.

    \b
    Examples:
      chessrate forecast examples/spring-open.trf --after 3
      chessrate forecast examples/spring-open.trf --after 4 --player Birch --by-round
    """
    check_targets(outputs, named_files(_COMMAND.options, given))
    result = _COMMAND.answer(given, open_named)
    deliver(result, forecast_document(result, explain=explain), as_json=as_json, outputs=outputs)
