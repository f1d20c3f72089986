import click

from chessrate.api.trf import trf
from chessrate.api.trf_check import check_trf
from chessrate.cli.output import deliver, given, json_option, save
from chessrate.cli.reading import (
    columns_option,
    encoding_option,
    file_arguments,
    opened,
    players_option,
)
from chessrate.model.errors import InputError
from chessrate.reports.trf import check_document, written_document

_FOUND_FAULTS = 1


@click.command("trf")
@file_arguments
@click.option("-o", "--output", metavar="OUT.trf", help="Write the report to this file.")
@click.option("--check", is_flag=True, help="List a TRF's faults, and exit with 1 if it has any.")
@click.option("--section", metavar="N", help="Which section, where the source has several.")
@click.option("--name", metavar="TEXT", help="The event's name.")
@click.option("--city", metavar="TEXT", help="Where it was played.")
@click.option("--federation", metavar="CODE", help="The host federation, such as GER.")
@click.option("--arbiter", metavar="TEXT", help="The chief arbiter.")
@click.option("--date", metavar="DATE", help="The first day.")
@click.option("--end-date", metavar="DATE", help="The last day.")
@click.option("--round-dates", metavar="DATES", help="Each round's date, parted by commas.")
@click.option("--time-control", metavar="TEXT", help="Such as 90+30.")
@click.option("--kind", metavar="LIST", help="standard, rapid or blitz.")
@players_option
@columns_option
@encoding_option
@json_option
def command(
    files: tuple[str, ...],
    output: str | None,
    check: bool,
    as_json: bool,
    players: str | None,
    **options: str | None,
) -> int:
    """Write a FIDE rating report, or check one.

    FILE is anything that rate reads. No ID, date or colour is invented: what is missing is listed.

    \b
    Examples:
      chessrate trf examples/club-night.csv -o report.trf --city Leeds --federation ENG
      chessrate trf --check examples/spring-open.trf
    """
    if check:
        if output or players or set(given(options)) - {"kind", "encoding"}:
            raise InputError("--check only reads, and takes no options but --kind and --encoding.")
        result = check_trf(opened(files), **given(options))
        deliver(result, check_document(result), as_json=as_json)
        return _FOUND_FAULTS if result.faults else 0
    if not (output or as_json):
        raise InputError("Give -o OUT.trf to write a report, or --check to check one.")
    report = trf(opened(files), players=opened([players]) if players else None, **given(options))
    if output:
        save(output, report.text.encode(), [*files, *filter(None, [players])])
    deliver(report, written_document(report), as_json=as_json)
    return 0
