import click

from chessrate.api.rate import rate_command
from chessrate.cli.files import named_files, open_named
from chessrate.cli.output import deliver, format_of, output_options, save
from chessrate.cli.parameters import parameters, single_option
from chessrate.formats.files.saving import check_targets
from chessrate.reports.spreadsheet import render_csv, render_xlsx
from chessrate.reports.tournament import players_table, tournament_document


def rate() -> click.Command:
    command = rate_command()

    @click.command("rate")
    @parameters(command.options)
    @single_option(
        "--write-players",
        metavar="FILE",
        help="Write the table for --players, filled in, to correct.",
    )
    @output_options
    def rate_files(
        write_players: str | None, as_json: bool, outputs: tuple[str, ...], **given: object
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
        check_targets(
            [*outputs, *filter(None, [write_players])], named_files(command.options, given)
        )
        result = command.answer(given, open_named)
        if write_players:
            table = players_table(result)
            is_csv = format_of(write_players, ("csv", "xlsx")) == "csv"
            save(write_players, render_csv(table) if is_csv else render_xlsx([table]))
        document = tournament_document(
            result, cards=bool(given["player"]), explain=bool(given["explain"])
        )
        deliver(result, document, as_json=as_json, outputs=outputs)

    return rate_files
