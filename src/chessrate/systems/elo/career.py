"""A career under plain Elo: event by event, or game by game where there are no events."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chessrate.model.dates import next_month
from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption
from chessrate.model.results import Result
from chessrate.systems.base import Lists
from chessrate.systems.capabilities import Careers
from chessrate.systems.career_chain import event_by_event
from chessrate.systems.careers import CareerEvent, CareerInput, RatingHistory
from chessrate.systems.elo.options import USUAL_K
from chessrate.systems.elo.rating import DEFAULT_K, DEFAULT_START, Entrant, rate


class _Settings(NamedTuple):
    k: float | None = None
    floor: float | None = None
    explain: bool = False


class _Chain:
    def __init__(self, rating: float, settings: _Settings) -> None:
        self.rating, self._settings = rating, settings

    def restart(self, rating: float) -> None:
        self.rating = rating

    def rate(
        self, event: CareerEvent, more: Sequence[Game] = (), *, explain: bool = False
    ) -> Result:
        k = next((game.k for game in event.games if game.k), self._settings.k or DEFAULT_K)
        # The floor stops a fall. It does not lift a player who is below it.
        floor = self._settings.floor and min(self._settings.floor, self.rating)
        games = [game.as_game(game.opponent_rating) for game in event.played]
        return rate(Entrant(self.rating, k, floor), [*games, *more], explain=explain)

    def advance(self, event: CareerEvent) -> Result:
        result = self.rate(event, explain=self._settings.explain)
        self.rating += result.change or 0
        return result

    def is_estimate(self, event: CareerEvent) -> bool:
        return False


def _histories(career: CareerInput, lists: Lists, notes: list[Note]) -> Iterator[RatingHistory]:
    if not career.events:
        return
    settings = career.settings_as(_Settings)
    first = min(career.events, key=lambda event: event.start)
    published = career.published.get("", {}).get(first.start.replace(day=1))
    published = published or career.published_start("", first.start)
    rating = career.first_rating("", published, first.games[0].own_rating, notes)
    if rating is None:
        notes.append(
            assumption(
                "default-start", f"The rating starts at {DEFAULT_START}.", "{rating} sets it."
            )
        )
    if not (settings.k or all(event.games[0].k for event in career.events)):
        notes.append(USUAL_K)
    events = sorted(_parts(career), key=lambda event: event.end)
    yield event_by_event(career, "", events, _Chain(rating or DEFAULT_START, settings), next_month)


def _parts(career: CareerInput) -> Iterator[CareerEvent]:
    """A figure that was published during a league has its earlier games already."""
    months = career.published.get("", ())
    for event in career.events:
        if any(event.start < month <= event.end for month in months) and event.is_league:
            yield from event.by_month()
        else:
            yield event


CAREERS = Careers(_histories)
