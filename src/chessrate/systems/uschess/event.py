"""A section under US Chess's rules: both passes, on one list or on two."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.model.errors import InputError, located
from chessrate.model.event_results import Inputs
from chessrate.model.game import Game
from chessrate.model.ids import USA
from chessrate.model.notes import Note, assumption, info, warning
from chessrate.model.place import Place
from chessrate.model.results import Result
from chessrate.model.tournament import Listing, Player, group_of
from chessrate.systems.capabilities import Events, Report
from chessrate.systems.sections import Rated, Schedule, Section, schedules
from chessrate.systems.uschess.audit import audits_of
from chessrate.systems.uschess.chain import Chain, with_reentries_pooled
from chessrate.systems.uschess.entrant import Conditions, Entrant, OtherRating, check_rating
from chessrate.systems.uschess.floors import why_not_a_match
from chessrate.systems.uschess.norms import section_norms
from chessrate.systems.uschess.notes import on_dates
from chessrate.systems.uschess.result import result_of, unchanged
from chessrate.systems.uschess.section import Calculation, five_steps
from chessrate.systems.uschess.start import rating_by_age

_OUTLOOK_VARIES = assumption(
    "outlook-varies",
    "The outlook shifts a little with which games give the score, and with the others' results.",
)
_ONE_RATING = assumption(
    "one-rating-for-both",
    "The file has one rating for each player, so the Quick list starts from it too.",
    "Give {players: quick_rating} for exact Quick figures.",
)


class _Settings(NamedTuple):
    kind: str | None = None


def _with_own_listings(section: Section) -> Section:
    """Each player's `listing` is the one for this list, and `lists` has only the others."""
    wanted = "regular" if section.kind == "dual" else section.kind
    lacks_quick = section.kind == "dual" and not any(
        (USA, "quick") in p.lists for p in section.players
    )
    players = []
    for player in section.players:
        others = player.lists_of(USA)
        # The official result of another list says nothing of this one.
        listing = player.listing._replace(official=None) if others else player.listing
        listing = others.pop(wanted if wanted in others else "", listing)
        if lacks_quick:
            others["quick"] = Listing(listing.rating, prior_games=listing.prior_games)
        players.append(player._replace(listing=listing).with_lists(USA, others))
    return section.with_players(players).noting(*[_ONE_RATING] * lacks_quick)


def _rate_in_turn(sections: Sequence[Section]) -> Iterator[list[Rated]]:
    chain = Chain()
    for section in sections:
        kinds = ("regular", "quick") if section.kind == "dual" else (section.kind,)
        wanted = kinds[:1] if section.settings(_Settings).kind == "regular" else kinds
        yield [_rate_list(section, kind, chain) for kind in wanted]


def _rate_list(as_entered: Section, kind: str, chain: Chain) -> Rated:
    section = with_reentries_pooled(as_entered)
    players, is_dual = section.players, section.kind == "dual"
    conditions = Conditions(kind, section.start, section.end, is_dual, section.tournament.is_match)
    listings = {p.number: p.lists.get((USA, kind), p.listing) for p in players}
    as_filed = {p.number: _entrant(p, listings[p.number], conditions) for p in players}
    entrants = {p.number: chain.resume(p, as_filed[p.number], conditions.kind) for p in players}
    games = schedules(players, {number: entrant.rating for number, entrant in entrants.items()})
    played = {number: schedule.played for number, schedule in games.items()}
    outcomes = five_steps(entrants, played, conditions)

    def result(number: int, *, explain: bool = False) -> Result:
        if number not in outcomes:
            return unchanged(entrants[number], played[number], conditions)
        return result_of(outcomes[number], played[number], explain=explain)

    def rate_with(number: int, more: Sequence[Game]) -> Result:
        all_games = with_games(games, number, more)
        outcome = five_steps(entrants, all_games, conditions).get(number)
        if outcome is None:
            return unchanged(entrants[number], all_games[number], conditions)
        return result_of(outcome, all_games[number], explain=False)

    for player in players:
        if player.number in outcomes:
            chain.remember(player, as_filed[player.number], outcomes[player.number])
    results = {number: result(number) for number in entrants}
    chained = [player for player in players if entrants[player.number] != as_filed[player.number]]
    notes = [*section.tournament.notes, *_on_players(players, outcomes), *_on_match(outcomes)]
    if chained:
        text = f"The result of an earlier section is the starting point for {group_of(chained)}."
        notes.append(assumption("chained", text))
    prefix = "quick_" if is_dual and kind == "quick" else ""
    audits = audits_of(players, listings, results, outcomes, notes, prefix)
    return Rated(
        kind=conditions.kind,
        players=players,
        games=games,
        results=results,
        explained=lambda number: result(number, explain=True),
        rate_with=rate_with,
        inputs={p.number: _inputs(p, as_filed[p.number], outcomes.get(p.number)) for p in players},
        notes=[*notes, *on_dates(conditions)],
        outlook_notes=[_OUTLOOK_VARIES],
        uschess_norms=section_norms(outcomes),
        audits=audits,
    )


def as_filed_in(section: Section, kind: str) -> tuple[dict[int, Entrant], dict[int, Schedule]]:
    """Everyone in the section as its file has them on one list, and their games."""
    conditions = Conditions(kind, section.start, section.end, section.kind == "dual")
    players = with_reentries_pooled(section).players
    entrants = {
        p.number: _entrant(p, p.lists.get((USA, kind), p.listing), conditions) for p in players
    }
    return entrants, schedules(players, {number: each.rating for number, each in entrants.items()})


def _entrant(player: Player, listing: Listing, conditions: Conditions) -> Entrant:
    if listing.record and not listing.prior_games:
        raise InputError(f"The record of {player.label} needs prior_games too.", "players")
    if listing.rating is not None:
        with located(Place(part=player.label)):
            check_rating(listing.rating, "The rating")
    others = player.corrections.get("other_ratings", ())
    if listing.rating is None and not others:
        # Section 2: a newcomer to one list starts from the pre-event ratings on the others.
        lists = {"regular": player.listing} if conditions.dual else {}
        others = tuple(
            OtherRating(kind, other.rating, games=other.prior_games)
            for kind, other in {**lists, **player.lists_of(USA)}.items()
            if other.rating and kind != conditions.kind
        )
    return Entrant(
        listing.rating,
        listing.prior_games,
        listing.record,
        born=player.born,
        adult=player.grade is None,
        other_ratings=others,
        initial_rating=listing.initial_rating,
        floor=listing.floor,
        peak=listing.peak,
    )


def with_games(
    games: Mapping[int, Schedule], number: int, more: Sequence[Game]
) -> dict[int, list[Game]]:
    """Everyone's games, with `more` added to both sides."""
    played = {each: list(schedule.played) for each, schedule in games.items()}
    for game in more:
        played[number].append(game)
        if game.opponent_number in played and not game.left_out:
            played[game.opponent_number].append(Game(None, 1 - game.points, None, number))
    return played


def _inputs(player: Player, entrant: Entrant, outcome: Calculation | None) -> Inputs:
    assumed = outcome.start.rating if outcome and _is_assumed_adult(outcome.entrant) else None
    return Inputs(
        rating=entrant.rating,
        born=str(entrant.born) if entrant.born else None,
        prior_games=entrant.prior_games,
        peak=entrant.peak,
        floor=entrant.floor,
        record=entrant.record,
        initial_rating=entrant.initial_rating or assumed,
        assumed=("initial_rating",) if assumed else (),
        other_ratings=" ".join(map(str, player.corrections.get("other_ratings", ()))) or None,
    )


def _is_assumed_adult(entrant: Entrant) -> bool:
    known = entrant.rating or entrant.initial_rating or entrant.born or entrant.other_ratings
    return entrant.adult and not known


def _is_child_of_unknown_age(entrant: Entrant) -> bool:
    return not entrant.adult and _is_assumed_adult(entrant._replace(adult=True))


def _overrules_age(outcome: Calculation) -> bool:
    entrant = outcome.entrant
    if not (entrant.born and entrant.initial_rating):
        return False
    return entrant.initial_rating != rating_by_age(entrant, outcome.conditions.end)


def _on_match(outcomes: Mapping[int, Calculation]) -> Iterator[Note]:
    if not any(outcome.conditions.match for outcome in outcomes.values()):
        return
    text = "The file calls this a match: no bonus, no floor, and a change of 50 at most."
    yield assumption("match", text)
    for outcome in outcomes.values():
        if problem := why_not_a_match(outcome.entrant, [game.opponent for game in outcome.games]):
            yield warning("not-a-match", f"US Chess would not rate it as a match: {problem}.")
            return


def _on_players(players: Sequence[Player], outcomes: Mapping[int, Calculation]) -> Iterator[Note]:
    def those(test: Callable[[Calculation], object]) -> str:
        return group_of(p for p in players if p.number in outcomes and test(outcomes[p.number]))

    rated = [outcome.entrant for outcome in outcomes.values() if outcome.entrant.rating]
    if group := those(lambda outcome: _is_assumed_adult(outcome.entrant)):
        text = f"Taken as adults who start from 1300: {group} with no rating and no age."
        remedy = "Give {players: born other_ratings initial_rating}."
        yield assumption("newcomers-start", text, remedy)
    if group := those(lambda outcome: _is_child_of_unknown_age(outcome.entrant)):
        text = f"Taken as children who start from 750: {group} with a school grade and no age."
        yield assumption("children-start", text, "Give {players: born}.")
    if group := those(_overrules_age):
        text = f"For {group} initial_rating overrules born: clear it to start from the age."
        yield assumption("age-overruled", text)
    if group := those(lambda outcome: outcome.start.blend):
        text = f"Other ratings give the starting point for {group} new to this list."
        yield info("blended-start", text)
    if group := those(lambda each: (each.entrant.floor or 0) > (each.entrant.rating or math.inf)):
        text = f"The floor is above the rating before the event for {group}: check it."
        yield warning("floor-above-rating", text)
    if rated and all(entrant.prior_games is None for entrant in rated):
        text = "All ratings are taken as established."
        yield assumption("taken-as-established", text, "If not, give {players: prior_games}.")
    if group := those(
        lambda each: each.rating > each.last_pass.rating and not each.conditions.match
    ):
        yield assumption("floor-holds", f"A floor holds the rating of {group}.")
    if rated and not any(entrant.floor or entrant.peak for entrant in rated):
        text = "Floors earned before the event are not known."
        yield assumption("floor-unknown", text, "Give {players: floor peak}.")
    if rated and all(entrant.rating == int(entrant.rating or 0) for entrant in rated):
        text = "The file lacks the decimals that US Chess keeps, so a result may be a point out."
        yield info("no-decimals", text)


EVENTS = Events(_rate_in_turn, _with_own_listings)
REPORT = Report("dbf")
