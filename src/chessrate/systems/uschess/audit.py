"""Our figures beside US Chess's, with the likely cause of each difference."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from chessrate.model.event_results import Audit
from chessrate.model.results import Result
from chessrate.model.tournament import Listing, Official, Player
from chessrate.model.words import figure
from chessrate.systems.uschess.floors import HIGHEST_PERSONAL_FLOOR
from chessrate.systems.uschess.section import Calculation

# US Chess publishes two decimals or none, both of what it starts from and of what it reaches.
_TOLERANCE_WITH_DECIMALS, _TOLERANCE_WITHOUT = 0.02, 1
_REACH_OF_AN_ERROR = 2
"""Two passes carry a wrong starting rating to the opponents, and to theirs."""


def audits_of(
    players: Sequence[Player],
    listings: Mapping[int, Listing],
    results: Mapping[int, Result],
    outcomes: Mapping[int, Calculation],
) -> dict[int, Audit]:
    audits = {
        number: _compare(listing.official, results[number])
        for number, listing in listings.items()
        if listing.official and listing.official.new_rating
    }
    differing = {n: audit for n, audit in audits.items() if not audit.agrees and n in outcomes}
    causes = {n: _own_cause(audit, outcomes[n]) for n, audit in differing.items()}

    # A floor comes last and so moves nobody else. A wrong start does.
    names = {player.number: player.label for player in players}
    sources = {
        n: names[n] for n, outcome in outcomes.items() if _has_unsure_start(outcome, n in differing)
    }
    for _ in range(_REACH_OF_AN_ERROR):
        sources = {
            game.opponent_number or 0: name
            for number, name in sources.items()
            for game in outcomes[number].games
        } | sources
    for number, audit in audits.items():
        if audit.agrees:
            continue
        cause = causes.get(number)
        if cause is None and number in sources:
            cause = f"Knock-on from the uncertain start of {sources[number]}."
        cause = cause or "The date, the count of earlier games, or a later correction by US Chess."
        audits[number] = replace(audit, cause=cause)
    return audits


def _compare(official: Official, result: Result) -> Audit:
    theirs = official.new_rating or 0
    ours = result.new_rating_exact if official.has_decimals else result.new_rating
    tolerance = _TOLERANCE_WITH_DECIMALS if official.has_decimals else _TOLERANCE_WITHOUT
    return Audit(
        official_rating=theirs,
        official_change=None if result.rating is None else round(theirs - result.rating, 2),
        difference=None if ours is None else ours - theirs,
        agrees=ours is not None and abs(ours - theirs) <= tolerance,
    )


def _has_unsure_start(outcome: Calculation, differs: bool) -> bool:
    entrant, games = outcome.entrant, outcome.start.games
    if entrant.rating is None:
        return differs and entrant.initial_rating is None
    return differs and entrant.record is None and games is not None and games <= 3


def _own_cause(audit: Audit, outcome: Calculation) -> str | None:
    official = audit.official_rating or 0
    is_round = official % 100 == 0 or (official <= HIGHEST_PERSONAL_FLOOR and official % 1 == 0)
    if is_round and official > outcome.rating:
        return f"A floor of {figure(official)}."
    if not _has_unsure_start(outcome, True):
        return None
    if outcome.entrant.rating is None:
        return "The newcomer's starting rating."
    return "Earlier games all won or all lost."
