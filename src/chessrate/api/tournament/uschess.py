"""A section under US Chess's rules: both passes, on one list or on two."""

from collections.abc import Mapping, Sequence

from chessrate.api.tournament.audit import uschess_audits
from chessrate.api.tournament.chain import Chain, pool_reentries
from chessrate.api.tournament.rated import Rated, Schedule, about, schedules
from chessrate.api.tournament.setting import Options, Setting
from chessrate.api.tournament.uschess_notes import (
    is_assumed_adult,
    notes_on_match,
    notes_on_players,
)
from chessrate.model import checks
from chessrate.model.errors import InputError, located
from chessrate.model.event_results import Inputs
from chessrate.model.game import Game
from chessrate.model.other_rating import OtherRating
from chessrate.model.results import Result
from chessrate.model.tournament import Listing, Player
from chessrate.systems.uschess.entrant import Conditions, Entrant
from chessrate.systems.uschess.norms import section_norms
from chessrate.systems.uschess.notes import on_dates
from chessrate.systems.uschess.result import result_of, unchanged
from chessrate.systems.uschess.section import Calculation, five_steps


def rate_under_uschess(setting: Setting, options: Options, chain: Chain) -> list[Rated]:
    tournament = setting.tournament
    setting.notes.extend(pool_reentries(tournament))
    kinds = ("regular", "quick") if setting.kind == "dual" else (setting.kind,)
    if options.kind == "regular":
        kinds = kinds[:1]
    rated = []
    for kind in kinds:
        listings = {
            player.number: player.listing if kind == kinds[0] else player.lists[kind]
            for player in tournament.players
        }
        conditions = Conditions(
            kind, setting.start, setting.end, setting.kind == "dual", tournament.is_match
        )
        rated.append(_rate_list(tournament.players, listings, conditions, chain))
    return rated


def _rate_list(
    players: Sequence[Player], listings: Mapping[int, Listing], conditions: Conditions, chain: Chain
) -> Rated:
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
        all_games = _with_games(games, number, more)
        outcome = five_steps(entrants, all_games, conditions).get(number)
        if outcome is None:
            return unchanged(entrants[number], all_games[number], conditions)
        return result_of(outcome, all_games[number], explain=False)

    for player in players:
        if player.number in outcomes:
            chain.record(player, as_filed[player.number], outcomes[player.number])
    results = {number: result(number) for number in entrants}
    chained = [player for player in players if entrants[player.number] != as_filed[player.number]]
    return Rated(
        kind=conditions.kind,
        games=games,
        results=results,
        inputs={p.number: _inputs(p, as_filed[p.number], outcomes.get(p.number)) for p in players},
        notes=[
            *about(chained, "The result of an earlier section is the starting point for {}."),
            *notes_on_players(
                [player for player in players if player.number in outcomes], outcomes
            ),
            *notes_on_match(outcomes),
            *on_dates(conditions),
        ],
        explained=lambda number: result(number, explain=True),
        rate_with=rate_with,
        uschess_norms=section_norms(outcomes),
        audits=uschess_audits(players, listings, results, outcomes),
    )


def _entrant(player: Player, listing: Listing, conditions: Conditions) -> Entrant:
    if listing.record and not listing.prior_games:
        raise InputError(f"The record of {player.label} needs prior_games too.", "players")
    if listing.rating is not None:
        with located(player.label):
            checks.uschess_rating(listing.rating, "rating")
    others = player.other_ratings
    if listing.rating is None and not others:
        # Section 2: a newcomer to one list starts from the pre-event ratings on the others.
        lists = {"regular": player.listing} if conditions.dual else {}
        others = tuple(
            OtherRating(kind, other.rating, games=other.prior_games)
            for kind, other in (lists | player.lists).items()
            if other.rating and kind != conditions.kind
        )
    return Entrant(
        listing.rating,
        listing.prior_games,
        listing.record,
        born=player.born,
        other_ratings=others,
        initial_rating=listing.initial_rating,
        floor=listing.floor,
        peak=listing.peak,
    )


def _with_games(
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
    assumed = outcome.start.rating if outcome and is_assumed_adult(outcome.entrant) else None
    return Inputs(
        rating=entrant.rating,
        born=str(entrant.born) if entrant.born else None,
        prior_games=entrant.prior_games,
        peak=entrant.peak,
        floor=entrant.floor,
        record=entrant.record,
        initial_rating=entrant.initial_rating or assumed,
        other_ratings=" ".join(map(str, player.other_ratings)) or None,
    )
