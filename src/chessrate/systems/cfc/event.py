"""A tournament under the CFC's rules. A provisional opponent counts at the rating in the file."""

from collections.abc import Sequence

from chessrate.model.game import Game
from chessrate.model.results import Result
from chessrate.systems.capabilities import Events
from chessrate.systems.cfc.rating import rate
from chessrate.systems.national_events import entrants_of, rated_section, with_own_ratings
from chessrate.systems.sections import Rated, Section, schedules


def _rate_section(section: Section) -> Rated:
    entrants = entrants_of(section)
    games = schedules(section.players, {number: own.rating for number, own in entrants.items()})

    def rate_one(number: int, more: Sequence[Game], explain: bool) -> Result:
        return rate(entrants[number], [*games[number].played, *more], section.end, explain=explain)

    return rated_section(section, entrants, rate_one)


EVENTS = Events(lambda sections: ([_rate_section(each)] for each in sections), with_own_ratings)
