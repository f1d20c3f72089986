import click

from chessrate.api.rate import rate
from chessrate.cli.output import deliver, format_of, given, output_options, save, target_option
from chessrate.cli.reading import (
    columns_option,
    encoding_option,
    file_arguments,
    opened,
    players_option,
)
from chessrate.model.errors import InputError
from chessrate.reports.spreadsheet import render_csv, render_xlsx
from chessrate.reports.tournament import players_table, tournament_document


@click.command("rate")
@file_arguments
@click.option("--system", metavar="NAME", help="elo, fide or uschess. Default: by the file.")
@click.option("--kind", metavar="LIST", help="standard, rapid, blitz; regular, quick or dual.")
@click.option(
    "--date", metavar="DATE", help="The event's first day. Default: the file's, or today."
)
@click.option("--time-control", metavar="TEXT", help="Such as G/45;d5 or 90+30.")
@click.option("--approved-fast", is_flag=True, help="FIDE approved the event as standard at 45+30.")
@click.option("--k", metavar="K", help="K for everyone, under Elo or FIDE rules.")
@click.option("--start", metavar="RATING", help="Under Elo, for players with no rating: 1500.")
@players_option
@click.option("--write-players", metavar="FILE", help="Write that table, filled in, to correct.")
@click.option("--player", metavar="WHO", help="Show one player's card: a number, ID or name.")
@target_option
@click.option("--norms", is_flag=True, help="List FIDE title norms and near misses.")
@click.option("--federation", metavar="CODE", help="The host federation, for norms.")
@columns_option
@encoding_option
@output_options
def command(
    files: tuple[str, ...],
    players: str | None,
    write_players: str | None,
    explain: bool,
    as_json: bool,
    output: str | None,
    **options: str | None,
) -> None:
    """Everyone's new rating, from a tournament's file.

    FILE is a TRF, a PGN, a US Chess or chess-results.com crosstable, a director's export, or a
    list of games. It may be a folder, a zip, or - for standard input.

    \b
    Examples:
      chessrate rate examples/spring-open.trf
      chessrate rate examples/spring-open.trf --player 3 --explain
      chessrate rate examples/club-night.csv --k 24 -o report.html
    """
    inputs = [*files, *filter(None, [players])]
    if write_players and write_players == output:
        raise InputError("Give --write-players and -o different files.")
    result = rate(
        opened(files),
        players=opened([players]) if players else None,
        explain=explain,
        **given(options),
    )
    if write_players:
        table = players_table(result)
        is_csv = format_of(write_players, ("csv", "xlsx")) == "csv"
        save(write_players, render_csv(table) if is_csv else render_xlsx([table]), inputs)
    document = tournament_document(result, cards=options["player"] is not None, explain=explain)
    deliver(result, document, as_json=as_json, output=output, inputs=inputs)
