"""How likely the games still to come are to make a norm. It is an estimate."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from chessrate.model.event_results import NormVerdict
from chessrate.model.game import Game
from chessrate.model.notes import Note, assumption
from chessrate.systems.chances import SCORES, STANDARD, Prospects, unsettled
from chessrate.systems.fide.norms.dropping import Search
from chessrate.systems.fide.norms.requirements import UNRATED_COUNTS_AS, Attempt, Standard
from chessrate.systems.fide.norms.verdict import MOST_GAMES_TRIED_EVERY_WAY, is_in_reach
from chessrate.systems.outlook import scoring


def usual_opponent(games: Sequence[Game]) -> int:
    """The rating that stands in for an opponent who is not known yet."""
    return round(sum(game.opponent or UNRATED_COUNTS_AS for game in games) / max(len(games), 1))


def on_unknown_opponents(rating: int | None) -> Note:
    whose = f"{rating}, the average so far" if rating else "each player's average so far"
    text = f"The chances take the opponents still to be paired at {whose}, with the titles needed."
    return assumption("assumed-opponents", text)


def with_chance(
    judged: NormVerdict,
    attempt: Attempt,
    standard: Standard,
    rating: float | None,
    pending: Sequence[Game],
    unpaired: Sequence[Game],
) -> NormVerdict:
    if judged.achieved is not False or not is_in_reach(judged):
        return replace(judged, chance=None if judged.achieved is None else float(judged.achieved))
    if judged.score_needed == 0 and not judged.depends_on:
        return replace(judged, chance=1.0)
    return replace(judged, chance=norm_chance(attempt, standard, rating, pending, unpaired))


def norm_chance(
    attempt: Attempt,
    standard: Standard,
    rating: float | None,
    pending: Sequence[Game],
    unpaired: Sequence[Game],
) -> float:
    """The sum over the finishes that make it."""
    usual = usual_opponent([*attempt.games, *pending])
    games = [*pending, *(game._replace(opponent=usual) for game in unpaired)]
    prospects, search = Prospects(rating, attempt.games, games, STANDARD), Search()

    def is_made(finish: Sequence[Game], kept_from: int | None) -> bool:
        whole = attempt._replace(games=[*attempt.games, *finish])
        return search.best(whole, standard, kept_from=kept_from).passed is not False

    if len(games) <= MOST_GAMES_TRIED_EVERY_WAY:
        chances = (
            prospects.of_results(scores)
            for scores in product(SCORES, repeat=len(games))
            if is_made([g._replace(score=s) for g, s in zip(games, scores, strict=True)], None)
        )
    else:
        chances = (
            chance
            for halves, chance in enumerate(prospects.by_score())
            if is_made(scoring(games, halves), games[0].round)
        )
    return unsettled(sum(chances))
