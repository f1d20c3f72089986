"""The working behind one norm's performance."""

from collections.abc import Iterator

from chessrate.model.event_results import NormVerdict
from chessrate.model.results import Step
from chessrate.model.words import figure
from chessrate.systems.fide.norms.requirements import (
    UNRATED_COUNTS_AS,
    Attempt,
    Standard,
    norm_performance,
)


def norm_working(attempt: Attempt, standard: Standard, verdict: NormVerdict) -> Iterator[Step]:
    games = [game for game in attempt.games if game.round not in verdict.dropped]
    if attempt.last_round_forfeit and len(games) < verdict.games_used:
        games.append(attempt.last_round_forfeit._replace(score=0.0))
    if not games:
        return
    if verdict.dropped:
        yield Step(
            f"{standard.title}: games",
            f"Rounds {', '.join(map(str, verdict.dropped))} are left out. Any wins may be, and so "
            "may everything after some round, where the pairings are not fixed in advance.",
            "B.01 1.4.1 (1 January 2024)",
        )
    performed = norm_performance(games, standard)
    lowest = min(game.opponent or UNRATED_COUNTS_AS for game in games)
    raised = f"The lowest opponent, {lowest}, counts as {standard.floor}. " * (
        lowest < standard.floor
    )
    yield Step(
        f"{standard.title}: performance",
        f"{raised}The average is {performed.total} / {performed.games}, or {performed.average}. "
        f"A score of {figure(performed.half_points / 2)} is {performed.percentage}%, worth "
        f"{performed.dp:+d}: {performed.rating}.",
        "B.01 1.4.6 to 1.4.9 (1 January 2024)",
    )
