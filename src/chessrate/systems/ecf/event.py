"""A tournament under the ECF's rules, as if it were its players' whole month."""

from chessrate.model.dates import months_between
from chessrate.model.notes import warning
from chessrate.systems.capabilities import Events
from chessrate.systems.national_events import rate_each_alone, with_own_ratings
from chessrate.systems.sections import Rated, Section

_SEVERAL_MONTHS = warning(
    "several-months",
    "The event spans more than one month, and is rated as one. The ECF rates each by itself.",
    "{chessrate career} follows a player month by month.",
)


def _rate_section(section: Section) -> Rated:
    rated = rate_each_alone(section)
    is_long = months_between(section.start, section.end) > 0
    return rated._replace(notes=[*rated.notes, *[_SEVERAL_MONTHS] * is_long])


EVENTS = Events(lambda sections: ([_rate_section(each)] for each in sections), with_own_ratings)
