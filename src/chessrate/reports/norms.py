"""Title norms: one player's checklist, and a tournament's list."""

from collections.abc import Iterator

from chessrate.model.event_results import EventResult, NormResult, NormVerdict
from chessrate.model.words import chance
from chessrate.reports.document import (
    CHANCE,
    WHOLE,
    Block,
    Column,
    Document,
    Heading,
    Line,
    Notes,
    Table,
    Value,
    Working,
)

_VERDICTS = {True: "pass", False: "FAIL", None: "depends"}
_TEST_COLUMNS = [Column("Test"), Column("Needed"), Column("Has"), Column("Verdict")]


def norm_document(result: NormResult, *, explain: bool) -> Document:
    blocks: list[Block] = [
        Line(f"{each.title} norm: {each.summary}.{_chance_of(each)}") for each in result.norms
    ]
    for verdict in result.norms:
        blocks.append(
            Table(
                verdict.title,
                [Column(f"{verdict.title} test"), *_TEST_COLUMNS[1:]],
                _tests(verdict),
            )
        )
    blocks += [Notes(result.messages), *([Working(result.steps)] if explain else [])]
    rows = [[verdict.title, *row] for verdict in result.norms for row in _tests(verdict)]
    return Document(
        "Title norms",
        blocks,
        lambda: [Table("Tests", [Column("Title"), *_TEST_COLUMNS], rows)],
        explain,
    )


def _estimate(verdict: NormVerdict) -> float | None:
    """The summary already says what is settled."""
    return verdict.chance if 0 < (verdict.chance or 0) < 1 else None


def _chance_of(verdict: NormVerdict) -> str:
    return f" The estimated chance is {chance(own)}." if (own := _estimate(verdict)) else ""


def verdict_blocks(verdict: NormVerdict) -> Iterator[Block]:
    yield Heading(f"{verdict.title} norm: {verdict.summary}")
    yield Table(verdict.title, _TEST_COLUMNS, _tests(verdict))


def _tests(verdict: NormVerdict) -> list[list[Value]]:
    return [[test.name, test.needed, test.has, _VERDICTS[test.passed]] for test in verdict.tests]


def norm_blocks(event: EventResult) -> Iterator[Block]:
    columns = [Column("Name"), Column("Norm"), Column("Games", WHOLE), Column("Average", WHOLE)]
    columns += [Column("Performance", WHOLE), Column("Verdict"), Column("Estimated chance", CHANCE)]
    for title, achieved in (("Norms", True), ("Near misses, and norms still open", False)):
        rows: list[list[Value]] = [
            [
                player.name,
                each.title,
                each.games_used,
                each.average,
                each.performance,
                each.summary,
                _estimate(each),
            ]
            for player in event.players
            for each in player.norms
            if bool(each.achieved) == achieved
        ]
        if rows:
            yield Heading(title)
            yield Table(title, columns, rows).without_empty_columns()
