"""Fitted ratings, with their margins, and a match's verdict."""

from collections.abc import Iterator

from chessrate.model.fit_results import EngineMatch, FitResult
from chessrate.model.words import count
from chessrate.reports.document import (
    PLAIN,
    WHOLE,
    Block,
    Column,
    Document,
    Figures,
    Heading,
    Line,
    Notes,
    Table,
    Value,
)

_PERCENT = Figures(lambda value: f"{value:.1f}", "0.0")


def fit_document(result: FitResult, *, explain: bool = False) -> Document:
    has_groups = len({player.group for player in result.players} - {None}) > 1
    columns = [
        *(Column("Place", WHOLE), Column("Group", WHOLE), Column("Name"), Column("Bound")),
        *(Column("Rating", WHOLE), Column("Margin", WHOLE), Column("Games", WHOLE)),
        *(Column("Score", PLAIN), Column("Percent", _PERCENT, is_minor=True)),
        Column("Above next %", _PERCENT, is_minor=True),
    ]
    rows: list[list[Value]] = [
        [
            *(p.place, p.group if has_groups else None, p.name),
            *(None if p.rating is None else p.bound, p.rating, p.margin),
            *(p.games, p.score, p.percentage, p.likelihood and 100 * p.likelihood),
        ]
        for p in result.players
    ]
    table = Table("Fitted ratings", columns, rows)
    blocks: list[Block] = [Heading(f"Ratings fitted to {count(result.games, 'game')}")]
    blocks += map(Line, fit_summary(result))
    blocks += [table.without_empty_columns()] if rows else []
    return Document("Fitted ratings", [*blocks, Notes(result.messages)], lambda: [table], explain)


def fit_summary(result: FitResult) -> Iterator[str]:
    if match := result.match:
        yield _lead(match)
        pairs = f" By pairs, from 0 to 2 points: {list(match.pairs)}." if match.pairs else ""
        yield f"{match.first} won {match.wins}, drew {match.draws} and lost {match.losses}.{pairs}"
        if test := match.sprt:
            verdict = {
                "H0": f"{match.first} fails: {test.elo0:g} is accepted",
                "H1": f"{match.first} passes: {test.elo1:g} is accepted",
            }.get(test.verdict, "more games are needed")
            yield (
                f"Sequential test of {test.elo0:g} against {test.elo1:g}, in {test.model} Elo: "
                f"LLR {test.llr:.2f} ({test.lower:.2f}, {test.upper:.2f}), so {verdict}."
            )
    if result.draw_rate is not None:
        white = (
            "" if result.advantage is None else f" White's advantage is {result.advantage:z.1f}."
        )
        yield f"{result.draw_rate:.1%} of the games were drawn.{white}"


def _lead(match: EngineMatch) -> str:
    if match.difference is None:
        return f"{match.leader} won every game, so the difference has no upper limit."
    lead = f"{match.leader} leads by {match.difference:z.1f}"
    if match.likelihood is None:
        each = "pair of games" if match.pairs else "game"
        return f"{lead}. Every {each} had the same score, so there is no margin or likelihood."
    margin = (
        "too few games for a margin" if match.margin is None else f"a margin of {match.margin:.1f}"
    )
    chance = "over 99.9%" if match.likelihood > 0.999 else f"{match.likelihood:.1%}"
    return f"{lead}, with {margin}. The likelihood of superiority is {chance}."
