"""What a player and a coach look for in a career."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date

from chessrate.model.career_results import Career, CareerGame, Milestone, Tally
from chessrate.model.numbers import round_half_up
from chessrate.model.tournament import BLACK, WHITE
from chessrate.systems.base import System
from chessrate.systems.careers import RatingHistory, month_name

_BEST_WINS = 5


def career_of(
    course: RatingHistory, unrated: Sequence[CareerGame], system: System, earlier_peak: float | None
) -> Career:
    """`unrated` are the games that never reached the rules, for want of a date."""
    in_events = [game for _, games in course.events for game in games]
    games = [*sorted(in_events, key=lambda game: game.date or date.min), *unrated]
    years = defaultdict(list)
    for game in games:
        if game.date:
            years[game.date.year].append(game)
    adjustments = course.adjustments or [0] * len(course.events)
    adjusted: defaultdict[int, float] = defaultdict(float)
    for (_, own), adjustment in zip(course.events, adjustments, strict=True):
        if own and (day := own[-1].date):
            adjusted[day.year] += adjustment

    def tally(
        name: str, some: Iterable[CareerGame], day: date | None = None, adjustment: float = 0
    ) -> Tally:
        some = list(some)
        opponents = [game.opponent_rating for game in some if game.opponent_rating]
        performance = system.performance(
            opponents, sum([game.score for game in some if game.opponent_rating])
        )
        changes = [game.change for game in some if game.change is not None and not game.reason]
        change = round(sum(changes) + adjustment, 6) if changes or adjustment else None
        return Tally(name, len(some), sum([g.score for g in some]), performance, change, day)

    gaps = [(g.opponent_rating - g.rating, g) for g in games if g.rating and g.opponent_rating]
    splits = (
        tally("With White", (game for game in games if game.colour == WHITE)),
        tally("With Black", (game for game in games if game.colour == BLACK)),
        tally("Against stronger players", (game for gap, game in gaps if gap > 0)),
        tally("Against equal or weaker players", (game for gap, game in gaps if gap <= 0)),
    )
    wins = [game for game in games if game.score == 1 and game.opponent_rating]
    figures = [
        (earlier_peak, None),
        (course.first_rating, None),
        # By its date, since the list after an event that has just ended is still to come.
        *((p.official, month_name(p.date) if p.date else None) for p in course.periods),
    ]
    peak, peak_list = max(figures, key=lambda figure: figure[0] or 0)
    return Career(
        system=system.name,
        kind=course.kind or None,
        first_rating=course.first_rating,
        rating=None if course.rating is None else round_half_up(course.rating),
        live_rating=course.live_rating,
        next_list=course.next_list,
        next_rating=course.next_rating,
        is_estimate=course.is_estimate,
        games=len(games),
        score=sum([game.score for game in games]),
        peak=peak,
        peak_list=peak_list,
        milestone=_milestone(course.live_rating, system),
        periods=tuple(course.periods),
        upcoming=tuple(course.upcoming),
        by_event=tuple(
            tally(event.name, own, event.last_day, adjustment)
            for (event, own), adjustment in zip(course.events, adjustments, strict=True)
            if event.name and own
        ),
        by_year=tuple(tally(str(year), own, None, adjusted[year]) for year, own in years.items()),
        splits=tuple(each for each in splits if each.games),
        best_wins=tuple(sorted(wins, key=lambda game: -(game.opponent_rating or 0))[:_BEST_WINS]),
        log=tuple(games),
        pending=course.ahead.pending if course.ahead else (),
        outlook=course.ahead.outlook if course.ahead else None,
    )


def _milestone(rating: float | None, system: System) -> Milestone | None:
    if rating is None:
        return None
    hundred = (round_half_up(rating) // 100 + 1) * 100
    return Milestone(hundred, system.milestones.get(hundred), round(hundred - rating, 2))
