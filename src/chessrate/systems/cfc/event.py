"""A tournament under the CFC's rules. A provisional opponent counts at the rating in the file."""

from chessrate.systems.capabilities import Events
from chessrate.systems.national_events import rate_each_alone, with_own_ratings

EVENTS = Events(lambda sections: ([rate_each_alone(each)] for each in sections), with_own_ratings)
