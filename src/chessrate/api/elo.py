"""`chessrate elo`."""

from dataclasses import replace

from chessrate.api.games import Games, played, read_games, require_games, with_notes, with_pending
from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.game import Game
from chessrate.model.numbers import read_number
from chessrate.model.results import Result
from chessrate.model.words import figure
from chessrate.systems.elo import DEFAULT_K, K_TIERS, Entrant, rate


def elo(
    rating: float | str,
    games: Games,
    *,
    k: float | str | None = None,
    opponent_k: float | str | None = None,
    floor: float | str | None = None,
    target: float | str | None = None,
) -> Result:
    """A player's new rating under plain Elo.

    `k` is a number or a tier: "new" (32, the default), "established" (24) or "master" (16).
    For a single game the result's `opponent` is the other side, rated with `opponent_k`.

    >>> elo(1500, ["W1600"]).new_rating
    1520
    """
    if checks.is_unrated(rating):
        raise InputError("Plain Elo needs a rating to start from; 1500 is usual.", "rating")
    player = Entrant(
        checks.rating(rating, "rating"),
        checks.optional(elo_k, k, "k") or DEFAULT_K,
        checks.optional(checks.rating, floor, "floor"),
    )
    if player.floor is not None and player.floor > player.rating:
        raise checks.refusal("floor", f"at most the rating of {figure(player.rating)}", floor)
    their_k = checks.optional(elo_k, opponent_k, "opponent_k")
    all_games = read_games(games, checks.rating)
    require_games(all_games)

    result = _rate(player, all_games, checks.optional(checks.rating, target, "target"))
    notes = [f"K is {DEFAULT_K}, the usual default; --k sets it."] if k is None else []
    first = all_games[0]
    if len(all_games) == 1 and first.opponent is not None:
        mirrored = Game(player.rating, None if first.score is None else 1 - first.score)
        opponent = _rate(Entrant(first.opponent, their_k or player.k), [mirrored], None)
        result = replace(result, opponent=opponent)
    elif their_k is not None:
        notes.append("The opponent's K is not used: their side is shown only for a single game.")
    return with_notes(result, notes)


def elo_k(value: object, field: str) -> float:
    if isinstance(value, str) and value.strip().lower() in K_TIERS:
        return K_TIERS[value.strip().lower()]
    if read_number(value) is None:
        raise checks.refusal(field, "a number, or new, established or master", value)
    return checks.k_factor(value, field)


def _rate(player: Entrant, games: list[Game], target: float | None) -> Result:
    finished = played(games)
    result = rate(player, finished, explain=True)
    return with_pending(result, lambda more: rate(player, [*finished, *more]), games, target)
