import os

import click

from chessrate.api import players as api
from chessrate.cli.files import open_named
from chessrate.cli.output import deliver, json_option, output_option, progress_bar
from chessrate.cli.parameters import parameters, single_option
from chessrate.formats.files.saving import check_targets
from chessrate.reports.lists import found_document, stored_document


@click.group(no_args_is_help=False)
def players() -> None:
    """Store FIDE's rating lists, and look players up.

    With a list stored, fide, norm and rate take FIDE IDs. Lists are kept in your data folder, or
    in CHESSRATE_HOME if that is set.

    \b
    Examples:
      chessrate players import examples/standard_mar26frl.txt
      chessrate players find ada alder
      chessrate players months
    """


@players.command()
@single_option("--url", help="In place of FIDE's own address.")
@parameters(api.update_command().options)
@json_option
def update(url: str | None, as_json: bool, **given: object) -> None:
    """Download and store FIDE's current list."""
    url = url or os.environ.get("CHESSRATE_LIST_URL") or None
    with progress_bar() as progress:
        stored = api.update_command().answer(given | {"url": url, "progress": progress})
    deliver(stored, stored_document("Stored", stored), as_json=as_json)


@players.command("import")
@click.argument("file", type=click.Path(readable=False))
@parameters(api.import_command().options)
@json_option
def import_(as_json: bool, **given: object) -> None:
    """Store a list that you downloaded: zip, TXT or XML."""
    with progress_bar() as progress:
        stored = api.import_command().answer(given | {"progress": progress}, open_named)
    deliver(stored, stored_document("Stored", stored), as_json=as_json)


@players.command()
@click.argument("query", nargs=-1, required=True)
@parameters(api.find_command().options)
@json_option
@output_option
def find(query: tuple[str, ...], as_json: bool, outputs: tuple[str, ...], **given: object) -> None:
    """Find players by ID, or by name in any order, or by the start of one."""
    check_targets(outputs)
    found = api.find_command().answer(given | {"query": " ".join(query)})
    deliver(found, found_document(found), as_json=as_json, outputs=outputs)


@players.command()
@json_option
def months(as_json: bool) -> None:
    """Show which months are stored."""
    stored = api.months_command().answer({})
    deliver(stored, stored_document("Stored lists", stored), as_json=as_json)


@players.command()
@click.argument("month")
def remove(month: str) -> None:
    """Remove one month's lists."""
    click.echo(f"Removed {api.remove_month(month)}.")
