"""A made-up system: a step up for each win, a step down for each loss."""

from chessrate.model import checks
from chessrate.model.game import played
from chessrate.model.notes import assumption
from chessrate.model.options import COUNT, Option
from chessrate.model.results import Result, counted_row
from chessrate.model.typed_games import games_option, rating_option
from chessrate.systems.base import System
from chessrate.systems.capabilities import Events
from chessrate.systems.sections import Rated, schedules

STEP = Option("step", "Step", COUNT, "Points for a win.")


def climb(rating, games, step):
    rows = tuple(counted_row(game, None, (step or 10) * (2 * game.points - 1)) for game in games)
    change = sum(row.change for row in rows)
    return Result(
        system="ladder",
        rating=rating,
        change=change,
        new_rating=int(rating + change),
        new_rating_exact=rating + change,
        k=None,
        score=sum(row.score for row in rows),
        expected=None,
        performance=None,
        games=rows,
        messages=() if step else (assumption("default-step", "A step is 10.", "{step} sets it."),),
    )


class Ladder(System):
    name = "ladder"
    title = "Made-up Ladder"
    help = "One player's steps."
    federation = "ZZZ"
    exact_decimals = 0
    player_options = (rating_option(checks.rating), games_option(checks.rating), STEP)
    event_options = columns = (STEP,)
    events = Events(lambda sections: ([rate_section(section)] for section in sections))

    def read_id(self, text):
        return text if text.startswith("Z-") else None

    def rate_player(self, given, lists):
        return climb(given["rating"], played(given["games"]), given["step"])


def rate_section(section):
    players = {player.number: player for player in section.players}
    ratings = {number: player.listing.rating or 1000 for number, player in players.items()}
    games = schedules(section.players, ratings)

    def result(number, more=()):
        step = players[number].corrections.get("step", section.options["step"])
        return climb(ratings[number], [*games[number].played, *more], step)

    return Rated(None, section.players, games, {n: result(n) for n in players}, result, result)


SYSTEM = Ladder()
