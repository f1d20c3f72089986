"""A DWZ card. Events are rated in the order of their last days, and a league when it ends."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta

from chessrate.model.dates import next_month
from chessrate.model.game import Game
from chessrate.model.logged_game import LoggedGame
from chessrate.model.notes import Note, assumption
from chessrate.model.results import Result, Step
from chessrate.model.words import figure
from chessrate.systems.base import Lists
from chessrate.systems.capabilities import Careers
from chessrate.systems.career_chain import event_by_event
from chessrate.systems.careers import CareerEvent, CareerInput, RatingHistory
from chessrate.systems.dwz.editions import REFORM, YEARS_STORED, raised, rules_on
from chessrate.systems.dwz.event import after_the_rise, evaluation_of
from chessrate.systems.dwz.system import SYSTEM
from chessrate.systems.national import counts, read_rating
from chessrate.systems.national_careers import NationalChain, by_list, earliest, month_published_by

_RISE = CareerEvent("The one-off rise", REFORM, REFORM, SYSTEM.kinds[0], ())
_OPPONENTS_RAISED = assumption(
    "ratings-raised",
    "In an event that spans 8 June 2026, the opponents of earlier games get that day's rise too.",
)


class _Chain(NationalChain):
    _stored: Sequence[tuple[date, Game]] = ()

    def games(self, event: CareerEvent) -> list[Game]:
        if event.section is None:
            return [game.as_game(self._opponent(game, event)) for game in event.played]
        # A crosstable shows the opponents' first ratings, and who has a Sonderwertung.
        whole = evaluation_of(event.section)
        counted = {**whole.ratings, **(whole.special if self.rating else {})}
        ratings = {player.name: counted[player.number] for player in event.section.players}
        return [
            game.as_game(ratings.get(game.opponent) or self._opponent(game, event))
            for game in event.played
        ]

    def _opponent(self, game: LoggedGame, event: CareerEvent) -> float | None:
        if game.opponent_rating and (game.day or event.start) < REFORM <= event.end:
            self.notes.append(_OPPONENTS_RAISED)
            return raised(game.opponent_rating)
        return game.opponent_rating

    def rate(
        self, event: CareerEvent, more: Sequence[Game] = (), *, explain: bool = False
    ) -> Result:
        oldest = event.end - timedelta(365.25 * YEARS_STORED)
        stored = [game for day, game in self._stored if day >= oldest]
        self.player = self.player._replace(stored_games=stored)
        return super().rate(event, more, explain=explain)

    def advance(self, event: CareerEvent) -> Result:
        if event is _RISE:
            return self._rise()
        before, counted = self.player, list(filter(counts, self.games(event)))
        result = super().advance(event)
        if result.new_rating is None:
            self._stored = [*self._stored, *((event.end, game) for game in counted)]
        elif before.rating is None:
            self.player = self.player._replace(index=1)
        elif before.index and counted:
            self.player = self.player._replace(index=before.index + 1)
        return result

    def _rise(self) -> Result:
        before, self.player = self.rating, after_the_rise(self.player)
        unchanged = replace(self.rate(_RISE), k=None)
        if before is None or self.rating is None:
            return unchanged
        text = (
            f"{figure(before)} becomes {figure(self.rating)}: up to 1000 the rise is 400, and up "
            "to 2110 the new DWZ is 0.64 x the old + 760."
        )
        steps = (Step("The rise", text, rules_on(REFORM).cite("Anhang 4")),) * self.explain
        return replace(unchanged, rating=before, change=self.rating - before, steps=steps)


def _histories(career: CareerInput, lists: Lists, notes: list[Note]) -> Iterator[RatingHistory]:
    for kind, events in by_list(career):
        first = earliest(events)
        if (month_published_by(career, first) or first.start) < REFORM <= career.today:
            events.insert(sum(event.end < REFORM for event in events), _RISE)
        yield event_by_event(career, kind, events, _Chain(SYSTEM, career, first, notes), next_month)


CAREERS = Careers(_histories, uses_crosstables=True, read_rating=read_rating)
