"""A tournament under plain Elo."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.model.errors import InputError
from chessrate.model.event_results import Inputs
from chessrate.model.notes import Note, assumption
from chessrate.model.tournament import Player, group_of
from chessrate.model.words import figure
from chessrate.systems.capabilities import Events
from chessrate.systems.elo.options import USUAL_K
from chessrate.systems.elo.rating import DEFAULT_K, DEFAULT_START, Entrant, rate
from chessrate.systems.matches import long_matches, on_long_match
from chessrate.systems.sections import Rated, Schedule, Section, schedules


class _Settings(NamedTuple):
    start: float = DEFAULT_START
    k: float | None = None


def _rate_section(section: Section) -> Rated:
    players = section.players
    start, k = section.settings(_Settings)
    entrants = {}
    for player in players:
        listing = player.listing
        rating = listing.rating or listing.initial_rating or start
        if listing.floor and listing.floor > rating:
            message = f"The floor of {player.label} must be at most their rating, {figure(rating)}."
            raise InputError(message, "players")
        entrants[player.number] = Entrant(rating, listing.k or k or DEFAULT_K, listing.floor)
    games = schedules(players, {number: entrant.rating for number, entrant in entrants.items()})

    notes = [] if k or all(player.listing.k for player in players) else [USUAL_K]
    notes += _on_long_matches(players, games)
    if group := group_of(p for p in players if not (p.listing.rating or p.listing.initial_rating)):
        text = f"With no rating, {group} started from {figure(start)}."
        notes.append(assumption("default-start", text, "Give {start}, or {players: rating}."))
    return Rated(
        kind=None,
        players=players,
        games=games,
        results={number: rate(own, games[number].played) for number, own in entrants.items()},
        explained=lambda number: rate(entrants[number], games[number].played, explain=True),
        rate_with=lambda number, more: rate(entrants[number], [*games[number].played, *more]),
        inputs={
            number: Inputs(rating=own.rating, k=own.k, floor=own.floor)
            for number, own in entrants.items()
        },
        notes=notes,
    )


def _on_long_matches(players: Sequence[Player], games: Mapping[int, Schedule]) -> Iterator[Note]:
    names = {player.number: player.label for player in players}
    for number, schedule in games.items():
        for game, met in long_matches(schedule.played):
            if game.opponent_number and number < game.opponent_number:
                yield on_long_match(names[number], names[game.opponent_number], met)


EVENTS = Events(lambda sections: ([_rate_section(section)] for section in sections))
