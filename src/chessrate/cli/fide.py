import click

from chessrate.api.fide import fide
from chessrate.cli.one_player import answer, one_player_parameters


@click.command("fide")
@click.option("--k", metavar="K", help="K, as FIDE's list prints it.")
@click.option("--born", metavar="YEAR", help="The year or date of birth, to work out K.")
@click.option("--prior-games", metavar="N", help="Rated games before the event, to work out K.")
@click.option("--peak", metavar="RATING", help="The highest published rating, to work out K.")
@click.option("--kind", metavar="LIST", help="standard (the default), rapid or blitz.")
@click.option("--date", metavar="DATE", help="The event's first day. Default: today.")
@click.option(
    "--event",
    "events",
    multiple=True,
    metavar="GAMES",
    help="Another event of the same period, with rating=, date= or k= where they differ.",
)
@click.option("--standard-rating", metavar="RATING", help="For a newcomer to rapid or blitz.")
@click.option("--time-control", metavar="TEXT", help="Such as 90+30. It chooses the list.")
@click.option("--approved-fast", is_flag=True, help="FIDE approved the event as standard at 45+30.")
@click.option("--match-length", metavar="N", help="The games are a match scheduled for N games.")
@click.option("--list-month", metavar="MONTH", help="The list that rates the games: 2024-03.")
@click.option("--unrated-as", metavar="RATING", help="Unrated opponents' worth in the performance.")
@one_player_parameters
def command(**options: object) -> None:
    """One player's FIDE change, or first rating.

    RATING is a number, or unrated. A GAME is a result and the opponent's rating: W1700, D1650,
    L1800, or 1650:0.5. Wunr is a win against an unrated player. A bare 1700 is still to be played.
    With a list stored (see players), a FIDE ID may stand in place of any rating.

    \b
    Examples:
      chessrate fide 1600 W1700 D1650 1800 --k 20
      chessrate fide 1850 W1900 L2310 --born 2011 --explain
      chessrate fide 1980 W1900 2050 2110 1995 --target 2000
      chessrate fide unrated D1902 D1877 W1884 L2012 W1832
      chessrate fide 2005 W2100 --event "rating=1990 date=2026-02-27 W1850 D2040"
    """
    answer(fide, options)
