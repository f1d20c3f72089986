"""Plain Elo's options, for one player and for a tournament."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from types import MappingProxyType
from typing import TYPE_CHECKING

from chessrate.model import checks, limits
from chessrate.model.errors import InputError
from chessrate.model.game import Game, played
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import read_number
from chessrate.model.options import RATING, TARGET, Option, Values, ValueType
from chessrate.model.results import Result
from chessrate.model.typed_games import games_option, rating_option, require_games
from chessrate.model.words import figure
from chessrate.systems.base import Lists, System
from chessrate.systems.elo.rating import DEFAULT_K, DEFAULT_START, K_TIERS, Entrant, rate
from chessrate.systems.outlook import with_pending

if TYPE_CHECKING:
    from chessrate.systems.careers import CareerInput, RatingHistory
    from chessrate.systems.quick import QuickTable
    from chessrate.systems.sections import Rated, Section


def check_k(value: object, what: str) -> float:
    if isinstance(value, str) and value.strip().lower() in K_TIERS:
        return K_TIERS[value.strip().lower()]
    if read_number(value) is None:
        raise checks.refusal(what, "a number, or new, established or master", value)
    return checks.k_factor(value, what)


K_FACTOR = ValueType(check_k, "K", "number")
K = Option(
    "k", "K", K_FACTOR, "A number, or new (32), established (24) or master (16).", "32", "usual"
)
FLOOR = Option("floor", "Floor", RATING, "No rating falls below this.")
START = Option(
    "start",
    "Starting rating",
    RATING,
    "Where a player with no rating starts under Elo. Default: 1500.",
    "1500",
)
LONG_MATCH = 100
TOO_LONG_A_MATCH = warning(
    "long-match",
    "Over so long a match, this figure owes more to K and the order of games than to strength.",
    "{chessrate fit} gives the difference.",
)
USUAL_K = assumption("default-k", f"K is {DEFAULT_K}, the usual default.", "{k} sets it.")


class Elo(System):
    name = "elo"
    title = "Elo"
    help = """One player's change under plain Elo.

    A GAME is a result and the opponent's rating: W1700, D1650, L1800, or 1650:0.5.
    A bare 1700 is a game still to be played.

    \b
    Examples:
      chessrate elo 1500 W1600
      chessrate elo 1500 1600 --k established --opponent-k master
      chessrate elo 1420 L1390 L1510 D1475 --floor 1400 --explain
    """
    player_options = (
        rating_option(checks.rating),
        games_option(checks.rating),
        K,
        Option(
            "opponent_k",
            "Opponent's K",
            K_FACTOR,
            "The opponent's K, in a single game.",
            "the same",
            None,
        ),
        FLOOR,
        TARGET,
    )
    event_options = (
        Option("k", "K for everyone", K_FACTOR, "One K for all players, under Elo or FIDE rules."),
        START,
    )
    k_choices = MappingProxyType({k: f"{tier.capitalize()} {k}" for tier, k in K_TIERS.items()})
    career_options = (K, FLOOR)
    columns = (
        K,
        FLOOR._replace(on_page="usual"),
        Option("initial_rating", "Initial rating", RATING, on_page=None),
    )

    def rate_player(self, given: Values, lists: Lists) -> Result:
        games, floor = given["games"], given["floor"]
        if given["rating"] is None:
            raise InputError("Plain Elo needs a rating to start from; 1500 is usual.", "rating")
        entrant = Entrant(given["rating"], given["k"] or DEFAULT_K, floor)
        if floor is not None and floor > entrant.rating:
            most = f"at most the rating of {figure(entrant.rating)}"
            raise checks.refusal("The floor", most, floor, "floor")
        require_games(games)

        result = _with_outlook(entrant, games, given["target"])
        notes = [] if given["k"] else [USUAL_K]
        if len(games) == 1 and games[0].opponent is not None:
            opponent = Entrant(games[0].opponent, given["opponent_k"] or entrant.k)
            mirrored = Game(entrant.rating, None if games[0].score is None else 1 - games[0].score)
            result = replace(result, opponent=_with_outlook(opponent, [mirrored], None))
        elif given["opponent_k"]:
            text = "The opponent's K is not used: their side is shown only for a single game."
            notes.append(warning("unused-option", text))
        return result.with_messages([*notes, *result.messages])

    def quick_table(self, day: date) -> "QuickTable":
        from chessrate.systems.quick import QuickTable

        return QuickTable(lowest=1, k=[(1, DEFAULT_K)], highest_k=limits.HIGHEST_K)

    def rate_career(
        self, record: "CareerInput", lists: Lists, notes: list[Note]
    ) -> "Iterable[RatingHistory]":
        from chessrate.systems.elo.career import courses

        return courses(record, notes)

    def rate_sections(self, sections: "Sequence[Section]") -> "Iterator[Sequence[Rated]]":
        return ([_rate_section(section)] for section in sections)


def _with_outlook(entrant: Entrant, games: Sequence[Game], target: float | None) -> Result:
    finished = played(games)
    result = rate(entrant, finished, explain=True)
    return with_pending(result, lambda more: rate(entrant, [*finished, *more]), games, target)


def _rate_section(section: "Section") -> "Rated":
    from chessrate.model.event_results import Inputs
    from chessrate.model.tournament import group_of
    from chessrate.systems.sections import Rated, schedules

    players = section.players
    start, k = section.options["start"] or DEFAULT_START, section.options["k"]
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
    meetings = (Counter(game.opponent_number for game in own.played) for own in games.values())
    if any(max(each.values(), default=0) >= LONG_MATCH for each in meetings):
        notes.append(TOO_LONG_A_MATCH)
    if group := group_of(p for p in players if not (p.listing.rating or p.listing.initial_rating)):
        text = f"With no rating, {group} started from {figure(start)}."
        notes.append(assumption("default-start", text, "{start} or {players} sets it."))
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


SYSTEM = Elo()
