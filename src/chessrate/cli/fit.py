import click

from chessrate.api.fit import fit_command
from chessrate.cli.files import named_files, open_named
from chessrate.cli.output import deliver, output_options
from chessrate.cli.parameters import parameters
from chessrate.formats.files.saving import check_targets
from chessrate.reports.fit import fit_document

_COMMAND = fit_command()


@click.command()
@parameters(_COMMAND.options)
@output_options
def fit(explain: bool, as_json: bool, outputs: tuple[str, ...], **given: object) -> None:
    """Ratings that do not depend on the order of the games.

    For engines, or any pool whose strength is fixed. FILE is anything that history reads.

    \b
    Examples:
      chessrate fit examples/club-ladder.csv
      chessrate fit examples/club-ladder.csv --anchor "Ada Alder=1800"
      chessrate fit examples/engine-test.pgn --sprt 0,10
    """
    check_targets(outputs, named_files(_COMMAND.options, given))
    result = _COMMAND.answer(given, open_named)
    deliver(result, fit_document(result, explain=explain), as_json=as_json, outputs=outputs)
