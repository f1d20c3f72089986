import base64
from pathlib import Path

import click

from chessrate.api.dbf import dbf_command
from chessrate.cli.files import named_files, open_named
from chessrate.cli.output import deliver, json_option
from chessrate.cli.parameters import parameters, single_option
from chessrate.formats.files.saving import check_targets, write_together
from chessrate.formats.uschess.dbf_layout import FILE_NAMES
from chessrate.model.errors import InputError
from chessrate.reports.trf import written_document

_COMMAND = dbf_command()


@click.command()
@single_option("-o", "--output", "folder", metavar="FOLDER", help="Write the three files here.")
@parameters(_COMMAND.options)
@click.option("--explain", is_flag=True, help="Show every note.")
@json_option
def dbf(folder: str | None, explain: bool, as_json: bool, **given: object) -> None:
    """Write a US Chess rating report: three DBF files.

    FILE is anything that rate reads, and all the sections make one report. No ID, date or colour
    is invented: what is missing is listed.

    \b
    Examples:
      chessrate dbf examples/club-night.csv -o report --state OR --time-control "G/45;d5"
    """
    if not (folder or as_json):
        raise InputError("Give -o FOLDER to write the report, or --json to print it.")
    paths = {name: Path(folder, name) for name in FILE_NAMES} if folder else {}
    check_targets([str(path) for path in paths.values()], named_files(_COMMAND.options, given))
    report = _COMMAND.answer(given, open_named)
    write_together({path: base64.b64decode(report.files[name]) for name, path in paths.items()})
    for path in paths.values():
        click.echo(f"Wrote {path}", err=True)
    deliver(report, written_document(report)._replace(explains=explain), as_json=as_json)
