import click

from chessrate.api.standings import standings_command
from chessrate.cli.files import named_files, open_named
from chessrate.cli.output import deliver, output_options
from chessrate.cli.parameters import parameters
from chessrate.formats.files.saving import check_targets
from chessrate.reports.standings import standings_document

_COMMAND = standings_command()


@click.command()
@parameters(_COMMAND.options)
@output_options
def standings(explain: bool, as_json: bool, outputs: tuple[str, ...], **given: object) -> None:
    """Places, tie-breaks and prizes, after any round.

    FILE is any file that rate reads. FIDE's tie-breaks are DE, BH, FB, AOB, SB, WIN, WON, BPG,
    BWG, PS, REP, KS, ARO, TPR, PTP, APRO, APPO, RTNG, STD and TPN; BH/C1 cuts the lowest, and BH/M1
    the highest too. US Chess's are MM, SOLK, CUM and OCUM. /R reverses any of them.

    A team event gives its league table, with the tie-breaks MPTS, GPTS, EDE, EMMSB, EMGSB, EGMSB,
    EGGSB, BH:MP, BH:GP, BC, TBR, BBE and SSSC. --explain adds the card of each match.

    \b
    Examples:
      chessrate standings examples/spring-open.trf
      chessrate standings examples/spring-open.trf --tiebreaks DE,BH/C1,SB --after 3 --explain
      chessrate standings examples/spring-open.trf --prizes examples/prizes.csv --share hort
    """
    check_targets(outputs, named_files(_COMMAND.options, given))
    result = _COMMAND.answer(given | {"explain": explain}, open_named)
    deliver(result, standings_document(result, explain=explain), as_json=as_json, outputs=outputs)
