import click

from chessrate.api.career import career_command
from chessrate.cli.files import named_files, open_named
from chessrate.cli.output import deliver, output_options
from chessrate.cli.parameters import parameters
from chessrate.formats.files.saving import check_targets
from chessrate.reports.career import career_document

_COMMAND = career_command()


@click.command()
@parameters(_COMMAND.options)
@output_options
def career(explain: bool, as_json: bool, outputs: tuple[str, ...], **given: object) -> None:
    """Your rating on every list, and live, from your own games.

    FILE is a log with columns such as date, event, opponent_rating and result; a PGN of your
    games; or a tournament's file. A game in two files counts once.

    \b
    Examples:
      chessrate career examples/my-games.csv --system fide --rating 1712 --born 1990
      chessrate career examples/my-games.csv --system fide --rating 1712 --published 2026-04=1730
      chessrate career examples/my-games.csv --system uschess --rating 1712 -o record.html
    """
    check_targets(outputs, named_files(_COMMAND.options, given))
    result = _COMMAND.answer(given | {"explain": explain}, open_named)
    deliver(result, career_document(result, explain=explain), as_json=as_json, outputs=outputs)
