"""What rating a US Chess section had to assume, grouped by player."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from chessrate.api.tournament.rated import about
from chessrate.model.tournament import Player
from chessrate.systems.uschess.entrant import Entrant
from chessrate.systems.uschess.floors import why_not_a_match
from chessrate.systems.uschess.section import Calculation
from chessrate.systems.uschess.start import rating_by_age


def notes_on_match(outcomes: Mapping[int, Calculation]) -> Iterator[str]:
    if not any(outcome.conditions.match for outcome in outcomes.values()):
        return
    yield "The file calls this a match: no bonus, no floor, and a change of 50 at most."
    for outcome in outcomes.values():
        if problem := why_not_a_match(outcome.entrant, [game.opponent for game in outcome.games]):
            yield f"US Chess would not rate it as one: {problem}."
            return


def is_assumed_adult(entrant: Entrant) -> bool:
    known = entrant.rating or entrant.initial_rating or entrant.born or entrant.other_ratings
    return not known


def notes_on_players(
    players: Sequence[Player], outcomes: Mapping[int, Calculation]
) -> Iterator[str]:
    def on_those(test: Callable[[Calculation], object], sentence: str) -> list[str]:
        return about((player for player in players if test(outcomes[player.number])), sentence)

    rated = [outcome.entrant for outcome in outcomes.values() if outcome.entrant.rating]
    yield from on_those(
        lambda outcome: is_assumed_adult(outcome.entrant),
        "Taken as adults who start from 1300: {} with no rating and no age. "
        "Give born, other_ratings or initial_rating in --players.",
    )
    yield from on_those(
        _overrules_age, "For {} initial_rating overrules born: clear it to start from the age."
    )
    yield from on_those(
        lambda outcome: outcome.start.blend,
        "Other ratings give the starting point for {} new to this list.",
    )
    yield from on_those(
        lambda outcome: (outcome.entrant.floor or 0) > (outcome.entrant.rating or math.inf),
        "The floor is above the rating before the event for {}: check it.",
    )
    if rated and all(entrant.prior_games is None for entrant in rated):
        yield "All ratings are taken as established; give prior_games in --players if not."
    yield from on_those(
        lambda outcome: outcome.rating > outcome.last_pass.rating and not outcome.conditions.match,
        "A floor holds the rating of {}.",
    )
    if rated and not any(entrant.floor or entrant.peak for entrant in rated):
        yield "Floors earned before the event are not known; give floor or peak in --players."
    if rated and all(entrant.rating == int(entrant.rating or 0) for entrant in rated):
        yield "The file lacks the decimals that US Chess keeps, so a result may be a point out."


def _overrules_age(outcome: Calculation) -> bool:
    entrant = outcome.entrant
    if not (entrant.born and entrant.initial_rating):
        return False
    return entrant.initial_rating != rating_by_age(entrant, outcome.conditions.end)
