"""A CFC career. Each event starts from the result of the one before."""

from collections.abc import Iterator

from chessrate.model.dates import next_month
from chessrate.model.notes import Note
from chessrate.systems.base import Lists
from chessrate.systems.capabilities import Careers
from chessrate.systems.career_chain import event_by_event
from chessrate.systems.careers import CareerInput, RatingHistory
from chessrate.systems.cfc.system import SYSTEM
from chessrate.systems.national import read_rating
from chessrate.systems.national_careers import NationalChain, by_list, earliest


def _histories(career: CareerInput, lists: Lists, notes: list[Note]) -> Iterator[RatingHistory]:
    for kind, events in by_list(career):
        chain = NationalChain(SYSTEM, career, earliest(events), notes)
        yield event_by_event(career, kind, events, chain, next_month)


CAREERS = Careers(_histories, read_rating=read_rating)
