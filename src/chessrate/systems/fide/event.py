"""A tournament under FIDE's rules, taken as the only event of each player's period."""

from collections.abc import Iterator, Mapping, Sequence

from chessrate.model.event_results import Audit, Inputs
from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.numbers import round_half_up
from chessrate.model.results import Result
from chessrate.model.tournament import EARLIEST_RATING, Player, group_of
from chessrate.systems.capabilities import Events
from chessrate.systems.fide.change import successive_changes
from chessrate.systems.fide.editions import Rules, rules_on
from chessrate.systems.fide.ids import is_id
from chessrate.systems.fide.k_factor import KFactor, choose_k
from chessrate.systems.fide.long_events import by_month, monthly_periods
from chessrate.systems.fide.norms.event import find_norms
from chessrate.systems.fide.notes import on_dates
from chessrate.systems.fide.period import Entrant, Event, Period, rating_in_force
from chessrate.systems.fide.rating import rate
from chessrate.systems.fide.settings import EventSettings
from chessrate.systems.sections import Rated, Section, schedules


def _rate_section(section: Section) -> Rated:
    notes: list[Note] = []
    section = _without_other_ratings(section, notes)
    players, settings = section.players, section.settings(EventSettings)
    entrants = {player.number: _entrant(player, section.kind, settings.k) for player in players}
    ratings = {number: entrant.rating for number, entrant in entrants.items()}
    section = section.with_players([_without_unequal_clocks(player) for player in players])
    monthly = by_month(section, ratings, notes)
    section = monthly or section
    games = schedules(section.players, None if monthly else ratings)
    event = Event(
        section.start,
        (),
        time_control=section.time_control,
        approved_fast=settings.approved_fast,
        end=section.end,
    )

    periods = {
        player.number: monthly_periods(event, player, games[player.number].played, section.kind)
        if monthly
        else [Period(section.kind, [event._replace(games=games[player.number].played)])]
        for player in section.players
    }

    def result(number: int, more: Sequence[Game] = (), *, explain: bool = False) -> Result:
        *earlier, last = periods[number]
        return rate(entrants[number], *earlier, last.with_games(more), explain=explain)

    rules = rules_on(section.start, section.kind)
    results = {number: result(number) for number in entrants}
    ks = {n: choose_k(own, event, own.rating, rules) for n, own in entrants.items() if own.rating}
    notes += _notes(players, entrants, results, ks, rules)
    if any(period.spans_the_rise for own in periods.values() for period in own):
        text = "New ratings under 2000 include the one-off rise of March 2024."
        notes.append(assumption("rise-included", text))
    if group := group_of(p for p in players if _is_k_cut(entrants[p.number], periods[p.number])):
        text = f"K is cut for {group}, because K times the games may not exceed 700."
        notes.append(info("k-cut", text))
    for start in sorted({each.last_start for own in periods.values() for each in own}):
        notes += on_dates(Period(section.kind, [event._replace(start=start, end=None)]))
    norms = {}
    if settings.norms:
        norms = find_norms(section, notes, is_monthly=monthly is not None)
    officials = {
        player.number: official.change
        for player in players
        if (official := player.listing.official) and official.change is not None
    }
    other_k = {n for n, change in officials.items() if _other_k(change, results[n])}
    if group := group_of(player for player in players if player.number in other_k):
        text = f"Another K would explain the official change of {group}."
        notes.append(assumption("audit-cause", text, "Give {players: k}."))
    return Rated(
        kind=section.kind,
        players=players,
        games=games,
        results=results,
        explained=lambda number: result(number, explain=True),
        rate_with=result,
        inputs={player.number: _inputs(player, ks.get(player.number)) for player in players},
        notes=notes,
        overruled_notes=[EARLIEST_RATING] if monthly else [],
        norms=norms,
        audits={number: _audit(change, results[number]) for number, change in officials.items()},
    )


def _without_other_ratings(section: Section, notes: list[Note]) -> Section:
    """7.2.1: FIDE lists no rating under the floor, so one in its own event is another body's.

    Unless most have FIDE's IDs and ratings, it may be a club's event on ratings of its own.
    """
    floor = rules_on(section.start, section.kind).floor
    rated = [player for player in section.players if player.listing.rating]
    listed = [p for p in rated if is_id(p.fide_id) and (p.listing.rating or 0) >= floor]
    if not section.is_dated or 2 * len(listed) <= len(rated):
        return section
    low = {
        player.number: player._replace(listing=player.listing._replace(rating=None))
        for player in rated
        if (player.listing.rating or 0) < floor and "rating" not in player.corrections
    }
    if group := group_of(low.values()):
        text = f"Taken as unrated, since FIDE publishes no rating under {floor}: {group}."
        notes.append(assumption("taken-as-unrated", text, "Give {players: rating} to use it."))
    return section.with_players([low.get(player.number, player) for player in section.players])


def _without_unequal_clocks(player: Player) -> Player:
    """Rapid and blitz 1.1 (1 March 2024): both sides must have the same time."""
    if not any(cell.has_unequal_clocks for cell in player.cells):
        return player
    cells = (
        cell._replace(left_out=cell.left_out or "unequal clocks")
        if cell.has_unequal_clocks
        else cell
        for cell in player.cells
    )
    return player._replace(cells=tuple(cells))


def _is_k_cut(entrant: Entrant, periods: Sequence[Period]) -> bool:
    # Working the changes out again is the slow way, so it is kept for those with many games.
    games = sum([len(event.games) for period in periods for event in period.events])
    if entrant.rating is None or games * max(entrant.k or 0, 40) <= 700:
        return False
    changes = successive_changes(entrant, entrant.rating, periods)
    return any(event.k != event.listed_k.value for each in changes for event in each.events)


def _entrant(player: Player, kind: str, k: int | None) -> Entrant:
    listing = player.listing
    own = round_half_up(listing.rating or 0) or None
    rating, is_borrowed = rating_in_force(kind, own, player.standard_rating)
    return Entrant(
        rating,
        int(listing.k or 0) or k,
        player.born.year if player.born else None,
        listing.prior_games,
        round_half_up(listing.peak or 0) or None,
        is_borrowed,
    )


def _inputs(player: Player, k: KFactor | None) -> Inputs:
    return Inputs(
        rating=player.listing.rating,
        k=k.value if k else None,
        born=str(player.born) if player.born else None,
        prior_games=player.listing.prior_games,
        peak=player.listing.peak,
        standard_rating=player.standard_rating,
        assumed=("k",) if k and not k.is_given else (),
    )


def _other_k(official: float, result: Result) -> int | None:
    """The K that would give the official change, where ours does not."""
    if not (result.change and result.k) or abs(round(result.change - official, 2)) <= 0.05:
        return None
    fitting = official * result.k / result.change
    return next((k for k in (10, 20, 40) if abs(fitting - k) < 0.3), None)


def _audit(official: float, result: Result) -> Audit:
    difference = None if result.change is None else round(result.change - official, 2)
    agrees = difference is not None and abs(difference) <= 0.05
    cause = None if agrees else "The date, the list or an opponent's rating."
    if k := _other_k(official, result):
        cause = f"K: the official change fits {k}."
    return Audit(
        official_rating=None,
        official_change=official,
        difference=difference,
        agrees=agrees,
        cause=cause,
    )


def _notes(
    players: Sequence[Player],
    entrants: Mapping[int, Entrant],
    results: Mapping[int, Result],
    ks: Mapping[int, KFactor],
    rules: Rules,
) -> Iterator[Note]:
    if not ks:
        remedy = "Give {players: rating}, or set {system} to elo."
        yield warning("no-ratings", "Nobody has a rating in this file.", remedy)
        return
    rated = [player for player in players if player.number in ks]
    if group := group_of(p for p in rated if ks[p.number].unknown):
        text = f"K is assumed for {group}: an established adult's, unless they are known juniors."
        yield assumption("default-k", text, "Give {players: k}.")
    if group := group_of(p for p in rated if entrants[p.number].borrowed_from_standard):
        text = f"The standard rating stands in for {group} with none on this list."
        yield assumption("standard-stands-in", text)
    if group := group_of(p for p in rated if (entrants[p.number].rating or 0) < rules.floor):
        text = f"FIDE publishes no rating under {rules.floor}, but the file's is used for {group}."
        yield warning("rating-too-low", text)
    if group := group_of(
        p for p in rated if results[p.number].new_rating is None and results[p.number].expected
    ):
        text = f"The next list shows no rating for {group}, who ended under {rules.floor}."
        yield assumption("under-the-floor", text)
    if group := group_of(p for p in players if p.number not in ks and results[p.number].games):
        yield assumption(
            "first-ratings",
            f"No first rating is given to {group}: FIDE's rule before 2022 is not known here."
            if rules.first_rating == "unknown"
            else f"For {group} with no rating, a first rating is worked out from this event alone. "
            "It takes five games against rated opponents.",
        )


EVENTS = Events(lambda sections: ([_rate_section(section)] for section in sections))
