import click

from chessrate.api.uschess import uschess
from chessrate.cli.one_player import answer, one_player_parameters


@click.command("uschess")
@click.option(
    "--prior-games", metavar="N", help="Rated games so far, if the rating is provisional."
)
@click.option(
    "--record", metavar="WHICH", help="all-wins or all-losses, if every earlier game was."
)
@click.option("--time-control", metavar="TEXT", help="Such as G/45;d5. It chooses the system.")
@click.option("--kind", metavar="SYSTEM", help="regular (the default), quick, dual or blitz.")
@click.option("--online", is_flag=True, help="The event is rated in the online systems.")
@click.option("--date", metavar="DATE", help="The event's first day. Default: today.")
@click.option("--end-date", metavar="DATE", help="Its last day. Default: the first.")
@click.option("--bonus-threshold", metavar="B", help="In place of the one for that date.")
@click.option("--born", metavar="DATE", help="A newcomer's date or year of birth.")
@click.option("--child", is_flag=True, help="A newcomer of unknown age is not an adult.")
@click.option(
    "--other-rating",
    "other_ratings",
    multiple=True,
    metavar="SOURCE:RATING",
    help="A newcomer's rating elsewhere: fide:1850, cfc:1700, or with its date and games, "
    "quick:1400:2025-11-02:12.",
)
@click.option("--initial-rating", metavar="RATING", help="A newcomer's starting rating, if known.")
@click.option("--floor", metavar="RATING", help="The floor, as US Chess shows it.")
@click.option("--peak", metavar="RATING", help="The highest established rating, for the floor.")
@click.option("--life-master", is_flag=True, help="An Original Life Master, with a floor of 2200.")
@click.option("--prize-under", metavar="RATING", help="Won $4,000 or more in a class under this.")
@click.option("--prior-wins", metavar="N", help="Earlier wins, for the personal floor.")
@click.option("--prior-draws", metavar="N", help="Earlier draws, for the personal floor.")
@click.option("--prior-events", metavar="N", help="Earlier events of three games or more.")
@click.option("--match", is_flag=True, help="The games are an individual match.")
@click.option("--match-change-180-days", metavar="N", help="Net change from matches in 180 days.")
@click.option("--match-change-3-years", metavar="N", help="Net change from matches in 3 years.")
@one_player_parameters
def command(**options: object) -> None:
    """An estimate of one player's US Chess change, or first rating.

    RATING is a number, or unrated. A GAME is a result and the opponent's rating: W1700, D1650,
    L1800, or 1650:0.5. A bare 1700 is still to be played. Name an opponent whom you met more
    than once, because that can rule out the bonus: W1700@ann D1700@ann.

    \b
    Examples:
      chessrate uschess 1450 W1500 W1620 D1710 L1800
      chessrate uschess 1500 W1400 D1550 L1650 --prior-games 6 --explain
      chessrate uschess 2310 W2105 D2280 --time-control "G/45;d5"
      chessrate uschess unrated W900 L1100 W1020 --born 2015-04-02
    """
    answer(uschess, options)
