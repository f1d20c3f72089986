import click

from chessrate.api.norm import norm
from chessrate.cli.output import deliver, given, output_options
from chessrate.reports.norms import norm_document


@click.command("norm")
@click.argument("games", nargs=-1, metavar="GAME...")
@click.option("--federation", metavar="CODE", help="The player's own, such as GER.")
@click.option("--woman", is_flag=True, help="Check for WGM and WIM too.")
@click.option("--round-robin", is_flag=True, help="The pairings were fixed in advance.")
@click.option("--double-round-robin", is_flag=True, help="Everyone met twice.")
@click.option("--waiver", metavar="WHY", help="national-final, national-team, zonal or big-swiss.")
@click.option("--championship", metavar="WHICH", help="team (7 games do) or world-cup (8 do).")
@click.option("--date", metavar="DATE", help="The first day, to choose the list for FIDE IDs.")
@output_options
def command(explain: bool, as_json: bool, output: str | None, **options: object) -> None:
    """Whether results make a FIDE title norm, test by test.

    Give the rounds in order. A GAME is a result, a rating or FIDE ID, a title and a federation:
    W2450/GM/IND. D2300//FRA is untitled; ? is unknown. With no result the game is still to come,
    and a last '?' is an opponent not yet known. Write bye for a pairing-allocated bye,
    X2450/GM/IND for a forfeit win, and absent for any other round with no game.

    \b
    Examples:
      chessrate norm W2310/FM/FRA D2520/GM/IND W2405/IM/ESP 2480/GM/NOR --federation GER
      chessrate norm W2400 W2380 D2510 L2550 W2300 D2450 W2420 D2490 '?' --woman
    """
    result = norm(**given(options))
    deliver(result, norm_document(result, explain=explain), as_json=as_json, output=output)
