"""Our figures beside US Chess's, with the likely cause of each difference."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from chessrate.model.event_results import Audit
from chessrate.model.notes import Note, assumption
from chessrate.model.results import Result
from chessrate.model.tournament import Listing, Official, Player, group_of
from chessrate.model.words import figure
from chessrate.systems.uschess.floors import HIGHEST_PERSONAL_FLOOR
from chessrate.systems.uschess.section import Calculation

# US Chess publishes two decimals or none, both of what it starts from and of what it reaches.
_TOLERANCE_WITH_DECIMALS, _TOLERANCE_WITHOUT = 0.02, 1
_REACH_OF_AN_ERROR = 2
"""Two passes carry a wrong starting rating to the opponents, and to theirs."""


class _Cause(NamedTuple):
    text: str
    columns: tuple[str, ...]
    """Those of the players table that would settle it."""


def audits_of(
    players: Sequence[Player],
    listings: Mapping[int, Listing],
    results: Mapping[int, Result],
    outcomes: Mapping[int, Calculation],
    notes: list[Note],
    column_prefix: str,
) -> dict[int, Audit]:
    """`notes` gets the remedies. `column_prefix` is that of this list in the players table."""
    audits = {
        number: _compare(listing.official, results[number])
        for number, listing in listings.items()
        if listing.official and listing.official.new_rating
    }
    differing = {n: audit for n, audit in audits.items() if not audit.agrees and n in outcomes}
    causes = {
        number: found
        for number, audit in differing.items()
        if (found := _own_cause(audit, outcomes[number], column_prefix))
    }
    for columns in dict.fromkeys(each.columns for each in causes.values()):
        alike = (p for p in players if p.number in causes and causes[p.number].columns == columns)
        text = f"The file lacks what would explain the official result of {group_of(alike)}."
        notes.append(assumption("audit-cause", text, f"Give {{players: {' '.join(columns)}}}."))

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
        cause = causes[number].text if number in causes else None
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


def _own_cause(audit: Audit, outcome: Calculation, prefix: str) -> _Cause | None:
    official = audit.official_rating or 0
    is_round = official % 100 == 0 or (official <= HIGHEST_PERSONAL_FLOOR and official % 1 == 0)
    if is_round and official > outcome.rating:
        return _Cause(f"A floor of {figure(official)}.", (f"{prefix}floor",))
    if not _has_unsure_start(outcome, True):
        return None
    if outcome.entrant.rating is None:
        return _Cause("The newcomer's starting rating.", ("born", f"{prefix}initial_rating"))
    return _Cause("Earlier games all won or all lost.", (f"{prefix}record",))
