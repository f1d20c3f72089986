from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from chessrate.api.history import history_command
from chessrate.cli.files import named_files, open_named
from chessrate.cli.output import deliver, format_of, output_options, progress_bar
from chessrate.cli.parameters import parameters, single_option
from chessrate.formats.files.saving import check_targets, replacing
from chessrate.model.history_results import RatedGame
from chessrate.reports.history import COURSES_IN_HTML, history_document
from chessrate.reports.spreadsheet import csv_row_writer

_COMMAND = history_command()


@click.command()
@parameters(_COMMAND.options)
@single_option(
    "--top", type=click.IntRange(0), default=100, metavar="N", help="Rows to print: 100. 0 is all."
)
@single_option(
    "--games-out", metavar="FILE.csv", help="Write each game, with both ratings before it."
)
@output_options
def history(
    top: int,
    explain: bool,
    as_json: bool,
    outputs: tuple[str, ...],
    games_out: str | None,
    **given: object,
) -> None:
    """Replay a record of games, and give today's rating list.

    FILE is a spreadsheet of games, a PGN, or any tournament file, perhaps compressed.

    \b
    Examples:
      chessrate history examples/club-ladder.csv
      chessrate history examples/club-ladder.csv --compare-k -o ladder.html
      chessrate history examples/club-ladder.csv --system glicko2 --player ada
    """
    check_targets([*outputs, *filter(None, [games_out])], named_files(_COMMAND.options, given))
    is_html = "html" in [format_of(output) for output in outputs]
    with progress_bar() as progress, _games_written(games_out) as given["on_game"]:
        given["courses"] = COURSES_IN_HTML if is_html else 0
        given["on_games"] = lambda games: progress("Rating games", games, None)
        result = _COMMAND.answer(given, open_named)
    document = history_document(
        result, top=0 if is_html else top, is_one_player=bool(given["player"]), explain=explain
    )
    deliver(result, document, as_json=as_json, outputs=outputs)


@contextmanager
def _games_written(path: str | None) -> Iterator[Callable[[RatedGame], None] | None]:
    if path is None:
        yield None
        return
    format_of(path, ("csv",))
    with replacing(Path(path)) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        yield csv_row_writer(file, RatedGame._fields)
