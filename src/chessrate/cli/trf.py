import click

from chessrate.api.trf import check_command, trf_command
from chessrate.cli.files import named_files, open_named
from chessrate.cli.output import deliver, json_option, save
from chessrate.cli.parameters import parameters
from chessrate.formats.files.saving import check_targets
from chessrate.model.errors import InputError
from chessrate.model.options import only_given
from chessrate.reports.trf import check_document, written_document

_WRITE, _CHECK = trf_command(), check_command()
_FOUND_FAULTS = 1


@click.command()
@click.option(
    "-o", "--output", "outputs", multiple=True, metavar="OUT.trf", help="Write the report here."
)
@click.option("--check", is_flag=True, help="List a TRF's faults, and exit with 1 if it has any.")
@parameters(_WRITE.options)
@json_option
def trf(outputs: tuple[str, ...], check: bool, as_json: bool, **given: object) -> int:
    """Write a FIDE rating report, or check one.

    FILE is anything that rate reads. No ID, date or colour is invented: what is missing is listed.
    No report of chessrate's has yet been submitted to a federation: check it after uploading.

    \b
    Examples:
      chessrate trf examples/club-night.csv -o report.trf --city Leeds --federation ENG
      chessrate trf --check examples/spring-open.trf
    """
    if check:
        if outputs or only_given(given).keys() - {option.name for option in _CHECK.options}:
            raise InputError("--check only reads, and takes no options but --kind and --encoding.")
        result = _CHECK.answer(given, open_named)
        deliver(result, check_document(result), as_json=as_json)
        return _FOUND_FAULTS if result.faults else 0
    if not (outputs or as_json):
        raise InputError("Give -o OUT.trf to write a report, or --check to check one.")
    check_targets(outputs, named_files(_WRITE.options, given))
    report = _WRITE.answer(given, open_named)
    for output in outputs:
        save(output, report.text.encode())
    deliver(report, written_document(report), as_json=as_json)
    return 0
