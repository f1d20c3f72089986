"""An event of over 30 days, which is reported and rated month by month (B.02, 1 March 2024).

That each calendar month's games use that month's ratings is inferred from FIDE's calculations.
For norms, B.01 1.1.4 (1 January 2024) also takes the ratings at the date of the game.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby, pairwise

from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import round_half_up
from chessrate.model.tournament import AsPlayed, Cell, Player, group_of
from chessrate.systems.fide.period import LONGEST_DAYS, Event, Period, list_after
from chessrate.systems.sections import Section

_NO_MONTHLY_RATINGS = warning(
    "long-event",
    f"FIDE rates an event of over {LONGEST_DAYS} days month by month, and judges norms by the "
    "ratings at each game. Here the first day's ratings are used throughout, so FIDE's figures "
    "may differ. A PGN with each game's date and ratings gives them.",
)
_MONTH_BY_MONTH = assumption(
    "long-event",
    f"The event lasts over {LONGEST_DAYS} days, so it is rated month by month, from each game's "
    "own ratings. The new rating adds these changes to the first rating, and no other event's.",
)

_ByMonth = dict[date, float]


def by_month(
    section: Section, first_ratings: Mapping[int, int | None], notes: list[Note]
) -> Section | None:
    """With a day and both ratings in each game's `as_played`. None if it is rated as a whole."""
    tournament = section.tournament
    start, end = tournament.start or section.start, tournament.end or section.end
    if (end - start).days < LONGEST_DAYS:
        return None
    filed = {player.number: _filed_ratings(player) for player in section.players}
    # Where nobody's rating ever moves, the file has only repeated the first day's.
    is_repeated = any(len(own) > 1 for own in filed.values()) and all(
        len(set(own.values())) <= 1 for own in filed.values()
    )
    if is_repeated or not any(filed.values()) or start != section.start:
        notes += [_NO_MONTHLY_RATINGS] if any(first_ratings.values()) else []
        return None

    def rating_on(number: int, day: date) -> float | None:
        own = filed.get(number, {})
        month = max((each for each in own if each <= day), default=None)
        return own[month] if month else first_ratings.get(number)

    def completed(player: Player) -> Iterator[Cell]:
        day = start
        for cell in player.cells:
            day = _day_of(cell) or tournament.round_dates.get(cell.round or 0, day)
            ratings = rating_on(player.number, day), rating_on(cell.opponent or 0, day)
            yield cell._replace(as_played=AsPlayed(day, *ratings))

    notes.append(_MONTH_BY_MONTH)
    rated = (player for player in section.players if first_ratings[player.number])
    if group := group_of(p for p in rated if _lacks_a_month(p, filed[p.number])):
        text = f"Some games lack a date or that month's rating for {group}: another is used."
        notes.append(warning("month-not-known", text))
    return section.with_players([p._replace(cells=tuple(completed(p))) for p in section.players])


def _day_of(cell: Cell) -> date | None:
    return cell.as_played.day if cell.as_played else None


def _filed_ratings(player: Player) -> _ByMonth:
    """The first in each month, by the month's first day. Empty if the players table overrules."""
    found: _ByMonth = {}
    games = [cell.as_played for cell in player.cells if cell.as_played]
    for day, rating in sorted((g.day, g.rating) for g in games if g.day and g.rating):
        found.setdefault(day.replace(day=1), round_half_up(rating))
    # A table that was written out and given back holds the file's own first rating.
    first = next((game.rating for game in games if game.rating), None)
    return found if player.listing.rating == first else {}


def _lacks_a_month(player: Player, filed: _ByMonth) -> bool:
    days = [_day_of(cell) for cell in player.cells if cell.outcome.played]
    return any(day is None or day.replace(day=1) not in filed for day in days)


def monthly_periods(whole: Event, player: Player, games: Sequence[Game], kind: str) -> list[Period]:
    """A part for each month, on the list after its last game. `games` are those played."""
    cells = [cell for cell in player.cells if cell.opponent and cell.outcome.played]
    dated = [
        (cell.as_played.day, cell.as_played.rating, game)
        for cell, game in zip(cells, games, strict=True)
        if cell.as_played and cell.as_played.day
    ]
    dated.sort(key=lambda each: each[0])
    lists: dict[date, list[Event]] = {}
    for _, month in groupby(dated, key=lambda each: each[0].replace(day=1)):
        days, ratings, own = zip(*month, strict=True)
        part = whole._replace(start=days[0], games=own, rating=ratings[0], end=days[-1])
        lists.setdefault(list_after(days[-1]), []).append(part)
    periods = [
        Period(kind, lists[month], rating_month=before)
        for before, month in pairwise([dated[0][0] if dated else whole.start, *lists])
    ]
    return periods or [Period(kind, [whole])]
