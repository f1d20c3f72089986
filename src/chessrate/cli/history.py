import click

from chessrate.api.history import history
from chessrate.cli.output import deliver, format_of, given, output_options
from chessrate.cli.progress import progress_bar
from chessrate.cli.reading import columns_option, encoding_option, file_arguments, opened
from chessrate.reports.history import COURSES_IN_HTML, history_document

_ROWS_SHOWN = 100


@click.command("history")
@file_arguments
@click.option("--system", metavar="NAME", help="elo (the default) or glicko2.")
@click.option("--start", metavar="RATING", help="A newcomer's rating. Default: 1500.")
@click.option(
    "--initial", metavar="FILE", help="Starting ratings: name,rating, or an earlier export."
)
@click.option("--advantage", metavar="N", help="Points of advantage for the first side.")
@click.option("--k", metavar="K", help="A number (default: 32), or tiers for 32, 24 and 16.")
@click.option("--k-new", metavar="K", help="K for a player's first games.")
@click.option("--new-games", metavar="N", help="How many games those are. Default: 30.")
@click.option("--k-top", metavar="K", help="K for the strongest players.")
@click.option("--top-rating", metavar="RATING", help="Where they begin. Default: 2400.")
@click.option("--floor", metavar="RATING", help="No rating falls below this.")
@click.option("--margin", is_flag=True, help="Wide wins count for more. Needs both scores.")
@click.option(
    "--regress", metavar="F", help="The share by which each season pulls ratings in: 1/3."
)
@click.option("--regress-to", metavar="RATING", help="Towards this. Default: the start.")
@click.option("--compare-k", is_flag=True, help="Find the K that foretells this record best.")
@click.option(
    "--period", metavar="SPAN", help="For Glicko-2: game, day, week, month, year, season or all."
)
@click.option("--tau", metavar="N", help="For Glicko-2: how fast the volatility may move.")
@click.option("--speed", metavar="NAME", help="Lichess's boost to gains in blitz, rapid and so on.")
@click.option("--player", metavar="WHO", help="Show one player's course, game by game.")
@click.option(
    "--top",
    type=click.IntRange(0),
    default=_ROWS_SHOWN,
    metavar="N",
    help="Rows to print. Default: 100; 0 is all.",
)
@click.option("--alias", multiple=True, metavar="ALIAS=NAME", help="Two names of one player.")
@click.option("--aliases", metavar="FILE", help="A table of them: alias,name.")
@click.option("--date-order", metavar="ORDER", help="day-first, month-first or year-first.")
@click.option("--skip-bad-rows", is_flag=True, help="Leave out rows that cannot be read.")
@columns_option
@encoding_option
@output_options
def command(
    files: tuple[str, ...],
    top: int,
    explain: bool,
    as_json: bool,
    output: str | None,
    **options: object,
) -> None:
    """Replay a record of games, and give today's rating list.

    FILE is a spreadsheet of games, a PGN, or any tournament file, perhaps compressed.

    \b
    Examples:
      chessrate history examples/club-ladder.csv
      chessrate history examples/club-ladder.csv --compare-k -o ladder.html
      chessrate history examples/club-ladder.csv --system glicko2 --player ada
    """
    arguments = given(options)
    tables = {name: arguments[name] for name in ("initial", "aliases") if name in arguments}
    arguments |= {name: opened([path])[0] for name, path in tables.items()}
    is_html = output is not None and format_of(output) == "html"
    with progress_bar() as progress:
        result = history(
            opened(files),
            courses=COURSES_IN_HTML if is_html else 0,
            on_games=lambda games: progress("Rating games", games, None),
            **arguments,
        )
    is_one_player = "player" in arguments
    document = history_document(
        result, top=0 if is_html else top, is_one_player=is_one_player, explain=explain
    )
    deliver(result, document, as_json=as_json, output=output, inputs=[*files, *tables.values()])
