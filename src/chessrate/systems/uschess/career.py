"""A US Chess career. A section starts from the last one's unrounded result (8, 1 Sep 2014)."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from chessrate.model.dates import Birth, next_month
from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption
from chessrate.model.numbers import round_half_up
from chessrate.model.rating_marks import Marks
from chessrate.model.results import Result
from chessrate.model.words import figure
from chessrate.systems.base import Lists
from chessrate.systems.capabilities import Careers
from chessrate.systems.career_chain import event_by_event
from chessrate.systems.careers import (
    CareerEvent,
    CareerInput,
    RatingHistory,
    month_name,
    on_monthly_parts,
)
from chessrate.systems.uschess.chain import carried_on
from chessrate.systems.uschess.entrant import Conditions, Entrant, OtherRating, read_own_rating
from chessrate.systems.uschess.event import as_filed_in, with_games
from chessrate.systems.uschess.notes import on_dates
from chessrate.systems.uschess.result import result_of, single_pass, unchanged, without_unrated
from chessrate.systems.uschess.section import Calculation, five_steps
from chessrate.systems.uschess.system import SYSTEM

_LONGEST_SECTION_DAYS = 30
_WEDNESDAY = 2
_ESTIMATE = assumption(
    "estimate",
    "This is an estimate: US Chess rates each section twice, so your opponents' other games count "
    "too. An event's crosstable makes it exact.",
    "To come closer without one, give {files: opponent_post}.",
)


def supplement_after(day: date) -> date:
    """A supplement has what was rated by the third Wednesday of the month before it."""
    third_wednesday = 15 + (_WEDNESDAY - day.replace(day=15).weekday()) % 7
    return next_month(day if day.day <= third_wednesday else next_month(day))


class _Settings(NamedTuple):
    prior_games: int | None = None
    born: Birth | None = None
    peak: float | None = None
    floor: float | None = None
    explain: bool = False


class _Chain:
    def __init__(self, entrant: Entrant, kind: str, career: CareerInput, notes: list[Note]) -> None:
        self.entrant, self._kind, self._notes = entrant, kind, notes
        self._explain = career.settings_as(_Settings).explain
        self.history: list[tuple[date, Entrant]] = [(date.min, entrant)]

    @property
    def rating(self) -> float | None:
        return self.entrant.rating

    def restart(self, rating: float) -> None:
        self.entrant = self.entrant._replace(rating=rating)

    def is_estimate(self, event: CareerEvent) -> bool:
        return event.section is None or (self._kind == "quick" and _lacks_quick_ratings(event))

    def rate(self, event: CareerEvent, more: Sequence[Game] = ()) -> Result:
        return self._rated(event, more, explain=False)[0]

    def advance(self, event: CareerEvent) -> Result:
        result, outcome = self._rated(event, (), explain=self._explain)
        if self.rating and result.rating and abs(result.rating - self.rating) >= 1:
            text = (
                f"The crosstable of {event.name} has the {self._kind} rating at "
                f"{figure(result.rating)}, where ours was {figure(self.rating)}. Theirs is used."
            )
            self._notes.append(assumption("crosstable-rating", text))
        if outcome:
            self._notes += on_dates(outcome.conditions)
            self.entrant = carried_on(outcome, outcome.entrant._replace(other_ratings=()))
        self.history.append((event.end, self.entrant))
        return result

    def _rated(
        self, event: CareerEvent, more: Sequence[Game], *, explain: bool
    ) -> tuple[Result, Calculation | None]:
        is_match = bool(event.section and event.section.tournament.is_match)
        conditions = Conditions(self._kind, event.start, event.end, event.kind == "dual", is_match)
        entrant = self.entrant
        if event.section:
            entrants, schedules = as_filed_in(event.section, self._kind)
            (number,) = _entries(event) & set(entrants)
            if not (entrant.rating and self._kind == "quick" and _lacks_quick_ratings(event)):
                entrant = _reconciled(entrant, entrants[number])
            entrants[number] = entrant
            opponents = {game.opponent_name: game for game in schedules[number].pending}
            added = [opponents[game.opponent_name]._replace(score=game.score) for game in more]
            everyones = with_games(schedules, number, added)
            # Pooled entries are in the file's order, and the record is in the order of play.
            order = [(game.opponent, game.score) for game in event.played]
            everyones[number][: len(order)] = _in_order(schedules[number].played, order)
            games = everyones[number]
            outcome = five_steps(entrants, everyones, conditions).get(number)
        else:
            logged = (
                game.as_game(game.opponent_post or game.opponent_rating) for game in event.played
            )
            games = without_unrated([*logged, *more])
            outcome = single_pass(entrant, games, conditions)
        if outcome is None:
            return unchanged(entrant, games, conditions), None
        return result_of(outcome, games, explain=explain), outcome


def _entries(event: CareerEvent) -> set[int]:
    return {game.entry[1] for game in event.games if game.entry}


def _in_order(games: Sequence[Game], order: Sequence[tuple[str, float | None]]) -> list[Game]:
    left = list(games)
    return [
        left.pop(next((i for i, g in enumerate(left) if (g.opponent_name, g.score) == key), 0))
        for key in order
    ]


def _if_whole(event: CareerEvent) -> CareerEvent:
    """A crosstable is used only if one member's games in it are exactly the record's."""
    if event.section is None:
        return event
    schedules = as_filed_in(event.section, SYSTEM.lists_of(event.kind)[0])[1]
    sizes = [len(schedules[number].played) for number in _entries(event) if number in schedules]
    return event if sizes == [len(event.played)] else event._replace(section=None)


def _lacks_quick_ratings(event: CareerEvent) -> bool:
    if event.section:
        return any(note.code == "one-rating-for-both" for note in event.section.tournament.notes)
    return event.kind == "dual"


def _reconciled(ours: Entrant, filed: Entrant) -> Entrant:
    """The crosstable's rating is US Chess's own. Ours stands where it only adds the decimals."""
    if filed.rating is None:
        return ours if ours.rating or not filed.other_ratings else filed._replace(born=ours.born)
    is_ours_rounded = ours.rating is not None and filed.rating == round_half_up(ours.rating)
    return ours._replace(
        rating=ours.rating if is_ours_rounded else filed.rating,
        prior_games=ours.prior_games
        if filed.prior_games is None and ours.rating
        else filed.prior_games,
        floor=ours.floor or filed.floor,
    )


def _histories(career: CareerInput, lists: Lists, notes: list[Note]) -> Iterator[RatingHistory]:
    events = sorted(
        _sections([_if_whole(each) for each in career.events], notes), key=lambda event: event.end
    )
    kinds = {kind for event in events for kind in SYSTEM.lists_of(event.kind)}
    regular = [(date.min, Entrant(career.starts.get("regular")))]
    if any(event.section is None for event in events):
        notes.append(_ESTIMATE)
    if any(map(_lacks_quick_ratings, events)):
        text = "In dual-rated events, each opponent's one rating stands in for their Quick rating."
        notes.append(assumption("one-rating-for-both", text))
    for kind in sorted(kinds, key=SYSTEM.kinds.index):
        own = [_on_list(event, kind) for event in events if kind in SYSTEM.lists_of(event.kind)]
        earlier = regular[max(0, bisect_left([day for day, _ in regular], own[0].end) - 1)][1]
        chain = _Chain(_entrant(career, kind, own[0], earlier, notes), kind, career, notes)
        history = event_by_event(career, kind, own, chain, supplement_after)
        regular = chain.history if kind == "regular" else regular
        month = next_month(career.today)
        listed = [
            each for each in (*history.periods, *history.upcoming) if each.list <= month_name(month)
        ]
        rating = listed[-1].official if listed else history.first_rating
        yield history._replace(
            next_list=month, next_rating=None if rating is None else round_half_up(rating)
        )


def _on_list(event: CareerEvent, kind: str) -> CareerEvent:
    """The rating that a dual-rated event is said to begin from is the Regular one."""
    if SYSTEM.lists_of(event.kind)[0] == kind:
        return event
    return event._replace(games=[game._replace(rated_from=None) for game in event.games])


def _sections(events: Sequence[CareerEvent], notes: list[Note]) -> Iterator[CareerEvent]:
    """A ladder keeps its name for years, and is reported month by month."""
    split = []
    for event in events:
        first = event.games[0]
        is_long = event.end - event.start > timedelta(_LONGEST_SECTION_DAYS)
        if event.is_league or (is_long and not (event.section or first.start or first.end)):
            split.append(event)
            yield from event.by_month()
        else:
            yield event
    notes += on_monthly_parts(split)


def _entrant(
    career: CareerInput, kind: str, first: CareerEvent, regular: Entrant, notes: list[Note]
) -> Entrant:
    published = career.published_start(kind, supplement_after(first.end))
    is_own_list = SYSTEM.lists_of(first.kind)[0] == kind and not first.section
    rating = career.first_rating(
        kind, published, first.games[0].own_rating if is_own_list else None, notes
    )
    settings = career.settings_as(_Settings)
    if kind != career.main_kind:
        settings = _Settings(born=settings.born)
    if settings.prior_games is None:
        settings = settings._replace(
            prior_games=career.start_marks.get(kind, {}).get("prior_games")
        )
    entrant = Entrant(
        rating, settings.prior_games, born=settings.born, floor=settings.floor, peak=settings.peak
    )
    if first.section:
        return entrant
    if rating is None and kind != "regular" and regular.rating:
        # Section 2: a newcomer to one list starts from their rating on another.
        entrant = entrant._replace(
            other_ratings=(OtherRating("regular", regular.rating, games=regular.prior_games),)
        )
    if rating is None and kind not in career.starts:
        text = f"Taken to have no {kind} rating at the first game."
        notes.append(assumption("default-start", text, career.how_to_start(kind)))
    if rating is None and not (entrant.born or entrant.other_ratings):
        notes.append(
            assumption("newcomers-start", "Taken as an adult newcomer.", "{born} gives the age.")
        )
    if rating and settings.prior_games is None:
        remedy = "For a provisional one give {prior_games}." if kind == career.main_kind else ""
        notes.append(
            assumption(
                "taken-as-established", f"The first {kind} rating is taken as established.", remedy
            )
        )
    return entrant


def _read_rating(value: object, what: str) -> tuple[float | None, Marks]:
    rating, games = read_own_rating(value, what)
    return rating, {} if games is None else {"prior_games": games}


CAREERS = Careers(_histories, uses_crosstables=True, read_rating=_read_rating)
