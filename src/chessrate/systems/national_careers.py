"""A career under one of the systems of `national.py`."""

from collections.abc import Iterator, Sequence
from datetime import date

from chessrate.model import checks
from chessrate.model.dates import next_month
from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption
from chessrate.model.numbers import round_half_up
from chessrate.model.options import only_given
from chessrate.model.results import Result
from chessrate.systems.careers import CareerEvent, CareerInput
from chessrate.systems.national import Entrant, National


class NationalChain:
    """One player on one list, from their first event on it."""

    def __init__(
        self, system: National, career: CareerInput, first: CareerEvent, notes: list[Note]
    ) -> None:
        self.system, self.notes, self.explain = system, notes, bool(career.settings["explain"])
        self.player = _first_standing(system, career, first, notes)
        is_whole = all(event.section for event in career.events)
        notes += filter(None, (system.estimate, None if is_whole else system.alone))

    @property
    def rating(self) -> float | None:
        return self.player.rating

    def restart(self, rating: float) -> None:
        """A published figure is taken for a full rating."""
        self.player = self.player._replace(
            rating=round_half_up(rating), category=None, prior_games=None, stored_games=()
        )

    def is_estimate(self, event: CareerEvent) -> bool:
        return self.system.estimate is not None

    def rules_day(self, event: CareerEvent) -> date:
        return event.end

    def games(self, event: CareerEvent) -> list[Game]:
        return [game.as_game(game.opponent_rating) for game in event.played]

    def rate(
        self, event: CareerEvent, more: Sequence[Game] = (), *, explain: bool = False
    ) -> Result:
        games = [*self.games(event), *more]
        return self.system.rate(self.player, games, self.rules_day(event), explain=explain)

    def advance(self, event: CareerEvent) -> Result:
        result = self.rate(event, explain=self.explain)
        self.notes += result.messages
        if not result.is_covered:
            text = "The figures go on from the next published rating, taken as a full one."
            self.notes.append(assumption("awaits-published", text, "Give it with {published}."))
        peak = self.player.peak and max(self.player.peak, self.rating or 0, result.new_rating or 0)
        self.player = self.player._replace(rating=result.new_rating, peak=peak)
        return result


def by_list(career: CareerInput) -> Iterator[tuple[str, list[CareerEvent]]]:
    for kind in dict.fromkeys(event.kind for event in career.events):
        yield kind, [event for event in career.events if event.kind == kind]


def earliest(events: Sequence[CareerEvent]) -> CareerEvent:
    return min(events, key=lambda event: event.start)


def month_published_by(career: CareerInput, first: CareerEvent) -> date | None:
    """The month of the published figure that the list starts from, if it starts from one."""
    months = [each for each in career.published.get(first.kind, ()) if each <= first.start]
    month = max(months, default=None)
    is_current = month is not None and next_month(month) > first.start
    return month if is_current or first.kind not in career.starts else None


def _first_standing(
    system: National, career: CareerInput, first: CareerEvent, notes: list[Note]
) -> Entrant:
    kind, month = first.kind, month_published_by(career, first)
    published = career.published[kind][month] if month else None
    rating = career.first_rating(kind, published, first.games[0].own_rating, notes)
    if rating is None and kind not in career.starts:
        text = f"Taken to have no {kind} rating at the first game."
        notes.append(assumption("default-start", text, career.how_to_start(kind)))
    born = checks.born_by(career.settings.get("born"), first.end)
    options = career.settings if kind == career.main_kind else {"born": born}
    if kind not in career.starts and not published:
        options = dict(first.games[0].own_marks) | only_given(options)
    return system.entrant(
        rating and round_half_up(rating), career.start_marks.get(kind, {}), options
    )
