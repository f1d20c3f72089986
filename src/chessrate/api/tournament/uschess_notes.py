"""What rating a US Chess section had to assume, grouped by player."""

import math
from collections.abc import Iterator, Mapping, Sequence

from chessrate.api.tournament.rated import about
from chessrate.model.tournament import Player
from chessrate.systems.uschess.entrant import Entrant
from chessrate.systems.uschess.match import why_not_a_match
from chessrate.systems.uschess.outcome import Outcome
from chessrate.systems.uschess.start import rating_by_age


def notes_on_match(outcomes: Mapping[int, Outcome]) -> Iterator[str]:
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


def notes_on_players(players: Sequence[Player], outcomes: Mapping[int, Outcome]) -> Iterator[str]:
    def entrant(number: int) -> Entrant:
        return outcomes[number].entrant

    def overrules_age(number: int) -> bool:
        own, end = entrant(number), outcomes[number].conditions.end
        return bool(own.born and own.initial_rating) and own.initial_rating != rating_by_age(
            own, end
        )

    yield from about(
        (player for player in players if is_assumed_adult(entrant(player.number))),
        "Taken as adults who start from 1300: {} with no rating and no age. "
        "Give born, other_ratings or initial_rating in --players.",
    )
    yield from about(
        (player for player in players if overrules_age(player.number)),
        "For {} initial_rating overrules born: clear it to start from the age.",
    )
    yield from about(
        (player for player in players if outcomes[player.number].start.blend),
        "Other ratings give the starting point for {} new to this list.",
    )
    yield from about(
        (
            p
            for p in players
            if (entrant(p.number).floor or 0) > (entrant(p.number).rating or math.inf)
        ),
        "The floor is above the rating before the event for {}: check it.",
    )
    rated = [player for player in players if entrant(player.number).rating]
    if rated and all(entrant(player.number).prior_games is None for player in rated):
        yield "All ratings are taken as established; give prior_games in --players if not."
    yield from about(
        (
            p
            for p in players
            if outcomes[p.number].rating > outcomes[p.number].last_pass.rating
            and not outcomes[p.number].conditions.match
        ),
        "A floor holds the rating of {}.",
    )
    if rated and not any(entrant(p.number).floor or entrant(p.number).peak for p in rated):
        yield "Floors earned before the event are not known; give floor or peak in --players."
    if rated and all(
        entrant(player.number).rating == int(entrant(player.number).rating or 0) for player in rated
    ):
        yield "The file lacks the decimals that US Chess keeps, so a result may be a point out."
