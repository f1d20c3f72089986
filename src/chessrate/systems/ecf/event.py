"""A tournament under the ECF's rules, as if its players had no other games in its months."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from chessrate.model.dates import months_between
from chessrate.model.game import Game
from chessrate.model.notes import assumption
from chessrate.model.results import Result
from chessrate.model.tournament import Cell
from chessrate.systems.capabilities import Events
from chessrate.systems.careers import month_name
from chessrate.systems.ecf.rating import rate
from chessrate.systems.national import Entrant
from chessrate.systems.national_events import entrants_of, rated_section, with_own_ratings
from chessrate.systems.sections import Rated, Section, schedules

_BY_MONTH = assumption(
    "several-months",
    "The event spans more than one month, and each starts from the estimates of the one before. "
    "A game with no date is put in the last.",
)
_Months = dict[date, dict[int, list[Game]]]
"""For each month in order, each player's games."""


def _rate_section(section: Section) -> Rated:
    entrants, months = entrants_of(section), _months(section)
    standings = {}
    current = dict(entrants)
    for month, games in months.items():
        before = standings[month] = dict(current)
        for number, own in games.items():
            if new := _rate_month(before, number, own, month).new_rating:
                current[number] = before[number]._replace(rating=new)

    def rate_one(number: int, more: Sequence[Game], explain: bool) -> Result:
        own = {month: games[number] for month, games in months.items() if number in games}
        last = max(months)
        if more or not own:
            own[last] = [*own.get(last, ()), *more]
        return _joined(
            {m: _rate_month(standings[m], number, own[m], m, explain=explain) for m in own}
        )

    is_long = months_between(section.start, section.end) > 0
    return rated_section(section, entrants, rate_one, [_BY_MONTH] * is_long)


def _months(section: Section) -> _Months:
    def month_of(cell: Cell) -> date:
        day = cell.as_played and cell.as_played.day
        day = day or section.tournament.round_dates.get(cell.round or 0) or section.end
        return min(max(day, section.start), section.end).replace(day=1)

    months: _Months = {section.end.replace(day=1): {}}
    games = schedules(section.players, {})
    for player in section.players:
        cells = (cell for cell in player.cells if cell.opponent and cell.outcome.played)
        for cell, game in zip(cells, games[player.number].played, strict=True):
            months.setdefault(month_of(cell), {}).setdefault(player.number, []).append(game)
    return dict(sorted(months.items()))


def _rate_month(
    players: Mapping[int, Entrant],
    number: int,
    games: Sequence[Game],
    month: date,
    *,
    explain: bool = False,
) -> Result:
    opponents = (players.get(game.opponent_number or 0, Entrant()) for game in games)
    games = [g._replace(opponent=other.rating) for g, other in zip(games, opponents, strict=True)]
    return rate(players[number], games, month, explain=explain)


def _joined(months: Mapping[date, Result]) -> Result:
    first, *later = results = list(months.values())
    if not later:
        return first
    whole = replace(
        later[-1] if first.is_covered else first,
        rating=first.rating,
        score=sum(each.score for each in results),
        games=tuple(row for each in results for row in each.games),
        messages=tuple(note for each in results for note in each.messages),
    )
    if not whole.is_covered:
        return whole
    return replace(
        whole,
        change=sum(each.change or 0 for each in results),
        k=first.k if all(each.k == first.k for each in later) else None,
        expected=sum(each.expected or 0 for each in results),
        steps=tuple(
            replace(step, title=f"{step.title}, {month_name(month)}")
            for month, each in months.items()
            for step in each.steps
        ),
    )


EVENTS = Events(lambda sections: ([_rate_section(each)] for each in sections), with_own_ratings)
