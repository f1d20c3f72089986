import click

from chessrate.api.players import find_players, remove_month, stored_lists
from chessrate.cli.output import deliver, given, json_option, output_option
from chessrate.cli.progress import progress_bar
from chessrate.reports.lists import found_document, stored_document

_month = click.option("--month", metavar="MONTH", help="The list's month, such as 2026-03.")
_kind = click.option("--kind", metavar="LIST", help="For a single list: standard, rapid or blitz.")


@click.group("players", no_args_is_help=False)
def command() -> None:
    """Store FIDE's rating lists, and look players up.

    With a list stored, fide, norm and rate take FIDE IDs. Lists are kept in your data folder, or
    in CHESSRATE_HOME if that is set.

    \b
    Examples:
      chessrate players import examples/standard_mar26frl.txt
      chessrate players find ada alder
      chessrate players months
    """


@command.command()
@click.option("--url", envvar="CHESSRATE_LIST_URL", help="In place of FIDE's own address.")
@_month
@_kind
@json_option
def update(url: str | None, month: str | None, kind: str | None, as_json: bool) -> None:
    """Download and store FIDE's current list."""
    from chessrate.api.list_import import FIDE_URL, update_list

    with progress_bar() as progress:
        stored = update_list(url or FIDE_URL, progress, month=month, kind=kind)
    deliver(stored, stored_document("Stored", stored), as_json=as_json)


@command.command("import")
@click.argument("file", type=click.Path(readable=False))
@_month
@_kind
@json_option
def import_(file: str, month: str | None, kind: str | None, as_json: bool) -> None:
    """Store a list that you downloaded: zip, TXT or XML."""
    from chessrate.api.list_import import import_list
    from chessrate.cli.reading import opened

    with progress_bar() as progress:
        stored = import_list(opened([file])[0], progress, month=month, kind=kind)
    deliver(stored, stored_document("Stored", stored), as_json=as_json)


@command.command()
@click.argument("query", nargs=-1, required=True)
@_month
@click.option("--limit", metavar="N", help="The most players to show. Default: 20.")
@json_option
@output_option
def find(query: tuple[str, ...], as_json: bool, output: str | None, **options: str | None) -> None:
    """Find players by ID, or by name in any order, or by the start of one."""
    found = find_players(" ".join(query), **given(options))
    deliver(found, found_document(found), as_json=as_json, output=output)


@command.command()
@json_option
def months(as_json: bool) -> None:
    """Show which months are stored."""
    stored = stored_lists()
    deliver(stored, stored_document("Stored lists", stored), as_json=as_json)


@command.command()
@click.argument("month")
def remove(month: str) -> None:
    """Remove one month's lists."""
    click.echo(f"Removed {remove_month(month)}.")
