"""A tournament under plain Elo."""

from chessrate.api.tournament.rated import Rated, about, schedules
from chessrate.api.tournament.setting import Options, Setting
from chessrate.model.errors import InputError
from chessrate.model.event_results import Inputs
from chessrate.model.words import figure
from chessrate.systems import elo


def rate_under_elo(setting: Setting, options: Options) -> Rated:
    players = setting.tournament.players
    start, k = options.start or elo.DEFAULT_START, options.k or elo.DEFAULT_K
    entrants = {}
    for player in players:
        listing = player.listing
        rating = listing.rating or listing.initial_rating or start
        if listing.floor and listing.floor > rating:
            message = f"The floor of {player.label} must be at most their rating, {figure(rating)}."
            raise InputError(message, "players")
        entrants[player.number] = elo.Entrant(rating, listing.k or k, listing.floor)
    games = schedules(players, {number: entrant.rating for number, entrant in entrants.items()})

    notes = about(
        (
            player
            for player in players
            if not (player.listing.rating or player.listing.initial_rating)
        ),
        f"With no rating, {{}} started from {figure(start)}; --start or --players sets it.",
    )
    if options.k is None and not all(player.listing.k for player in players):
        notes.append(f"K is {k}, the usual default; --k sets it.")
    return Rated(
        kind=None,
        games=games,
        results={number: elo.rate(own, games[number].played) for number, own in entrants.items()},
        inputs={
            number: Inputs(rating=own.rating, k=own.k, floor=own.floor)
            for number, own in entrants.items()
        },
        notes=notes,
        explained=lambda number: elo.rate(entrants[number], games[number].played, explain=True),
        rate_with=lambda number, more: elo.rate(entrants[number], [*games[number].played, *more]),
    )
