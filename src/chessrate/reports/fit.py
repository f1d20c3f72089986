"""Fitted ratings, with their margins, and a match's verdict."""

from chessrate.model.fit_results import FitResult, Match
from chessrate.model.words import count
from chessrate.reports.document import (
    PLAIN,
    WHOLE,
    Block,
    Column,
    Document,
    Heading,
    Line,
    Notes,
    Table,
    Value,
)


def fit_document(result: FitResult, *, explain: bool = False) -> Document:
    has_groups = len({player.group for player in result.players} - {None}) > 1
    columns = [Column("Group", WHOLE), Column("Name"), Column("Bound"), Column("Rating", WHOLE)]
    columns += [Column("Margin", WHOLE), Column("Games", WHOLE), Column("Score", PLAIN)]
    rows: list[list[Value]] = [
        [p.group if has_groups else None, p.name, p.bound, p.rating, p.margin, p.games, p.score]
        for p in result.players
    ]
    table = Table("Fitted ratings", columns, rows)
    blocks: list[Block] = [Heading(f"Ratings fitted to {count(result.games, 'game')}")]
    blocks += [Line(match_verdict(result.match))] if result.match else []
    blocks += [table.without_empty_columns()] if rows else []
    return Document("Fitted ratings", [*blocks, Notes(result.messages)], lambda: [table], explain)


def match_verdict(match: Match) -> str:
    if match.difference is None:
        return f"{match.leader} won every game, so the difference has no upper limit."
    margin = "" if match.margin is None else f", with a margin of {match.margin:.1f}"
    return (
        f"{match.leader} leads by {match.difference:.1f}{margin}. "
        f"The likelihood of superiority is {match.likelihood:.1%}."
    )
