"""Plain Elo as a system, and one player's change."""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.game import Game, played
from chessrate.model.notes import warning
from chessrate.model.options import RATING, TARGET, Option, Values, settings_of
from chessrate.model.results import Result
from chessrate.model.typed_games import games_option, rating_option, require_games
from chessrate.model.words import figure
from chessrate.systems.base import Lists, System, on_demand
from chessrate.systems.elo.options import FLOOR, K_FACTOR, START, USUAL_K, K
from chessrate.systems.elo.rating import DEFAULT_K, K_TIERS, Entrant, rate
from chessrate.systems.matches import long_matches, on_long_match
from chessrate.systems.outlook import with_pending


class _Settings(NamedTuple):
    rating: float | None = None
    games: Sequence[Game] = ()
    k: float | None = None
    opponent_k: float | None = None
    floor: float | None = None
    target: float | None = None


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

    events = on_demand("event", "EVENTS")
    careers = on_demand("career", "CAREERS")
    quick_table = on_demand("quick", "table_on")

    def rate_player(self, given: Values, lists: Lists) -> Result:
        settings = settings_of(_Settings, given)
        games, floor = settings.games, settings.floor
        if settings.rating is None:
            raise InputError("Plain Elo needs a rating to start from; 1500 is usual.", "rating")
        entrant = Entrant(settings.rating, settings.k or DEFAULT_K, floor)
        if floor is not None and floor > entrant.rating:
            most = f"at most the rating of {figure(entrant.rating)}"
            raise checks.refusal("The floor", most, floor, "floor")
        require_games(games)

        result = _with_outlook(entrant, games, settings.target)
        notes = [] if settings.k else [USUAL_K]
        for game, met in long_matches(played(games)):
            notes.append(on_long_match("the player", game.opponent_name or "the opponent", met))
        if len(games) == 1 and games[0].opponent is not None:
            opponent = Entrant(games[0].opponent, settings.opponent_k or entrant.k)
            mirrored = Game(entrant.rating, None if games[0].score is None else 1 - games[0].score)
            result = replace(result, opponent=_with_outlook(opponent, [mirrored], None))
        elif settings.opponent_k:
            text = "The opponent's K is not used: their side is shown only for a single game."
            notes.append(warning("unused-option", text))
        return result.with_messages([*notes, *result.messages])


def _with_outlook(entrant: Entrant, games: Sequence[Game], target: float | None) -> Result:
    finished = played(games)
    result = rate(entrant, finished, explain=True)
    return with_pending(result, lambda more: rate(entrant, [*finished, *more]), games, target)


SYSTEM = Elo()
