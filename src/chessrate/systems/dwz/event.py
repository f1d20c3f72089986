"""A whole event: first the newcomers, then the Sonderwertung, then everyone's new DWZ."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption
from chessrate.model.results import Result, Step
from chessrate.model.tournament import group_of
from chessrate.model.words import figure
from chessrate.systems.capabilities import Events
from chessrate.systems.dwz.curve import expected_score
from chessrate.systems.dwz.editions import INDEX_OF_ANOTHER_RATING, REFORM, raised, rules_on
from chessrate.systems.dwz.newcomers import FirstRating, first_ratings
from chessrate.systems.dwz.rating import event_performance, newcomers_result, rate
from chessrate.systems.national import Entrant, totals_of
from chessrate.systems.national_events import entrants_of, rated_section, with_own_ratings
from chessrate.systems.sections import Rated, Section, schedules

_Games = Mapping[int, Sequence[Game]]
_RAISED = assumption(
    "ratings-raised",
    "The event began before the rise of 8 June 2026, so its ratings are raised first.",
    "If the file has the raised ones, set {date} to the last day.",
)


class Evaluation(NamedTuple):
    """Everything is keyed by the players' numbers."""

    entrants: Mapping[int, Entrant]
    games: _Games
    day: date
    first: Mapping[int, FirstRating]
    ratings: Mapping[int, float | None]
    """R0, or a newcomer's first DWZ."""
    performances: Mapping[int, int | None]
    special: Mapping[int, int]
    """The performances that the rated opponents use in place of R0."""

    def result(self, number: int, *, explain: bool) -> Result:
        player, rules = self.entrants[number], rules_on(self.day)
        games = _against(self.games[number], self.ratings)
        if player.rating is None:
            return newcomers_result(self.first.get(number), games, rules, explain=explain)
        result = rate(player, _against(games, self.special), self.day, explain=explain)
        steps = [
            Step(
                "Sonderwertung",
                f"{game.opponent_name or 'An opponent'} counts at a performance of {counted}, "
                f"which is more than {rules.special_margin} above {figure(game.opponent or 0)}.",
                rules.cite("3.6.3"),
            )
            for game in games
            if explain and (counted := self.special.get(game.opponent_number or 0))
        ]
        return replace(result, performance=self.performances[number], steps=(*steps, *result.steps))


def evaluate(entrants: Mapping[int, Entrant], games: _Games, day: date) -> Evaluation:
    rules = rules_on(day)
    newcomers = {n: [*p.stored_games, *games[n]] for n, p in entrants.items() if p.rating is None}
    first = first_ratings(newcomers, rules)
    ratings = {n: first[n].rating if n in first else p.rating for n, p in entrants.items()}
    performances, special = {}, {}
    for number, player in entrants.items():
        if player.rating is not None:
            totals = totals_of(player.rating, _against(games[number], ratings), expected_score)
            found = performances[number] = event_performance(totals)
            if found and rules.special_margin and found > player.rating + rules.special_margin:
                special[number] = found
    return Evaluation(entrants, games, day, first, ratings, performances, special)


def _against(games: Sequence[Game], ratings: Mapping[int, float | None]) -> list[Game]:
    return [g._replace(opponent=ratings.get(g.opponent_number or 0, g.opponent)) for g in games]


def _spans_the_rise(section: Section) -> bool:
    return section.start < REFORM <= section.end


def evaluation_of(section: Section) -> Evaluation:
    entrants = entrants_of(section)
    if _spans_the_rise(section):
        entrants = {number: after_the_rise(player) for number, player in entrants.items()}
    before = schedules(section.players, {n: player.rating for n, player in entrants.items()})
    games = {number: schedule.played for number, schedule in before.items()}
    return evaluate(entrants, games, section.end)


def _rate_section(section: Section) -> Rated:
    whole = evaluation_of(section)
    entrants, games = whole.entrants, whole.games

    def rate_one(number: int, more: Sequence[Game], explain: bool) -> Result:
        if not more:
            return whole.result(number, explain=explain)
        longer = {**games, number: [*games[number], *more]}
        for game in more:
            if (other := game.opponent_number) in longer:
                mirrored = Game(entrants[number].rating, 1 - game.points, opponent_number=number)
                longer[other] = [*longer[other], mirrored]
        return evaluate(entrants, longer, section.end).result(number, explain=explain)

    notes = [*[_RAISED] * _spans_the_rise(section), *_on_special(section, whole)]
    return rated_section(section, entrants, rate_one, notes)


def after_the_rise(player: Entrant) -> Entrant:
    """The one real card that spans the rise shows it adding 1 to the index."""
    if player.rating is None:
        return player
    return player._replace(rating=raised(player.rating), index=player.index and player.index + 1)


def _on_special(section: Section, whole: Evaluation) -> Iterator[Note]:
    if group := group_of(player for player in section.players if player.number in whole.special):
        text = (
            f"Sonderwertung: {group} counted for rated opponents at their performance. "
            "No real result confirms that rule."
        )
        yield assumption("special-rating", text)


def _prepared(section: Section) -> Section:
    """A player with no DWZ starts from a FIDE rating."""
    prepared = with_own_ratings(
        section, lambda other: other._replace(index=INDEX_OF_ANOTHER_RATING)
    )
    if group := group_of(
        after
        for before, after in zip(section.players, prepared.players, strict=True)
        if after.listing != before.listing and after.listing not in before.lists.values()
    ):
        text = f"With no DWZ, {group} started from the file's other rating, at index 6."
        return prepared.noting(assumption("started-from-fide", text))
    return prepared


EVENTS = Events(lambda sections: ([_rate_section(each)] for each in sections), _prepared)
