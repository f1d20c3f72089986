"""The new rating for each score in the games to come, and the score that a target takes."""

from collections.abc import Iterator

from chessrate.model.results import Outlook
from chessrate.model.words import count, figure
from chessrate.reports.document import (
    PLAIN,
    WHOLE,
    Block,
    Column,
    Line,
    Table,
    Value,
    change_figures,
)


def outlook_blocks(outlook: Outlook, system: str) -> Iterator[Block]:
    def least(score: float) -> str:
        return f"{figure(score)} from {count(outlook.games, 'game')}" if score else "any score"

    if outlook.games:
        yield outlook_table(outlook, system)
        if outlook.finishes[0].change is not None:
            even = outlook.break_even
            yield Line(f"To break even: {'no score is enough' if even is None else least(even)}.")
    if outlook.target is None:
        return
    best = outlook.finishes[-1].new_rating
    if outlook.target_score is not None:
        verdict = least(outlook.target_score) if outlook.games else "already there"
    elif best is None:
        verdict = "no score is enough, since even the best leaves no rating"
    else:
        how = "A perfect finish gives" if outlook.games else "With no game to come, it stays at"
        verdict = f"no score is enough. {how} {best}, {figure(outlook.target - best)} short"
    yield Line(f"To reach {figure(outlook.target)}: {verdict}.")


def outlook_table(outlook: Outlook, system: str) -> Table:
    columns = [
        Column(f"Score from {outlook.games}", PLAIN),
        Column("Change", change_figures(system)),
        Column("New rating", WHOLE),
    ]
    rows: list[list[Value]] = [
        [f.score, f.change, f.new_rating or "unrated"] for f in outlook.finishes
    ]
    return Table("Outlook", columns, rows).without_empty_columns()
