import click

from chessrate.api.elo import elo
from chessrate.cli.one_player import answer, one_player_parameters


@click.command("elo")
@click.option("--k", metavar="K", help="A number, or new (32), established (24) or master (16).")
@click.option("--opponent-k", metavar="K", help="The opponent's K in a single game.")
@click.option("--floor", metavar="RATING", help="The rating cannot fall below this.")
@one_player_parameters
def command(**options: object) -> None:
    """One player's change under plain Elo.

    A GAME is a result and the opponent's rating: W1700, D1650, L1800, or 1650:0.5.
    A bare 1700 is a game still to be played.

    \b
    Examples:
      chessrate elo 1500 W1600
      chessrate elo 1500 1600 --k established --opponent-k master
      chessrate elo 1420 L1390 L1510 D1475 --floor 1400 --explain
    """
    answer(elo, options)
