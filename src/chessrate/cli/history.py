import click

from chessrate.api.history import history_command
from chessrate.cli.output import check_outputs, deliver, format_of, output_options, progress_bar
from chessrate.cli.parameters import named_files, open_named, parameters
from chessrate.reports.history import COURSES_IN_HTML, history_document

_COMMAND = history_command()


@click.command()
@parameters(_COMMAND.options)
@click.option(
    "--top", type=click.IntRange(0), default=100, metavar="N", help="Rows to print: 100. 0 is all."
)
@output_options
def history(
    top: int, explain: bool, as_json: bool, outputs: tuple[str, ...], **given: object
) -> None:
    """Replay a record of games, and give today's rating list.

    FILE is a spreadsheet of games, a PGN, or any tournament file, perhaps compressed.

    \b
    Examples:
      chessrate history examples/club-ladder.csv
      chessrate history examples/club-ladder.csv --compare-k -o ladder.html
      chessrate history examples/club-ladder.csv --system glicko2 --player ada
    """
    check_outputs(outputs, named_files(_COMMAND.options, given))
    is_html = "html" in [format_of(output) for output in outputs]
    with progress_bar() as progress:
        given["courses"] = COURSES_IN_HTML if is_html else 0
        given["on_games"] = lambda games: progress("Rating games", games, None)
        result = _COMMAND.answer(given, open_named)
    document = history_document(
        result, top=0 if is_html else top, is_one_player=bool(given["player"]), explain=explain
    )
    deliver(result, document, as_json=as_json, outputs=outputs)
