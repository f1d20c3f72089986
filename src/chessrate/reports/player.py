"""One player's result: the headline, a row for each game, then the notes."""

from collections.abc import Iterator, Sequence

from chessrate.model.game import BYE
from chessrate.model.results import GameRow, Outlook, PendingGame, Prospect, Result
from chessrate.model.words import chance, count, figure
from chessrate.reports.document import (
    CHANCE,
    CHANGE,
    PLAIN,
    THREE_PLACES,
    TWO_PLACES,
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
    Working,
    change_figures,
)
from chessrate.systems import find_system

RESULT_WORDS = {1.0: "win", 0.5: "draw", 0.0: "loss"}


def player_document(result: Result, *, explain: bool) -> Document:
    def sheets() -> list[Table]:
        tables = [games_table(result), _pending_table(result)]
        if result.outlook:
            tables.append(outlook_table(result.outlook, result.system))
        summary = Table("Result", summary_columns(result.system), [summary_row(result)])
        return [summary, *(table for table in tables if table.rows)]

    blocks = [Heading(headline(result)), *player_blocks(result, explain=explain)]
    return Document(f"{list_name(result.system, result.kind)} rating", blocks, sheets, explain)


def list_name(system: str, kind: str | None) -> str:
    found = find_system(system)
    return f"{found.title} {kind}" if kind and len(found.kinds) > 1 else found.title


def headline(result: Result) -> str:
    before = "unrated" if result.rating is None else figure(result.rating)
    if not result.is_covered:
        return f"{before} -> no figure"
    if result.pending and not result.games:
        return f"{before}, with {len(result.pending)} to play"
    text = f"{before} -> {'unrated' if result.new_rating is None else result.new_rating}"
    if result.change is not None:
        text += f"  ({change_figures(result.system).spell(result.change)})"
    exact = result.new_rating_exact
    if exact not in (None, result.new_rating) and find_system(result.system).exact_decimals is None:
        text += f"  unrounded {exact:.2f}"
    return text


def player_blocks(result: Result, *, explain: bool) -> Iterator[Block]:
    yield Line(_summary(result))
    if other := result.opponent:
        expected = other.expected if other.games else other.pending[0].expected
        side = headline(other) if other.games else figure(other.rating or 0)
        yield Line(
            f"Opponent: {side}, K {figure(other.k or 0)}, expected {_share(expected or 0, 1)}"
        )
    if result.games:
        yield games_table(result)
    if result.pending and result.is_covered:
        yield _pending_table(result)
    if result.is_covered and result.outlook and (len(result.pending) > 1 or result.outlook.target):
        yield from outlook_blocks(result.outlook, result.system)
    if result.messages:
        yield Notes(result.messages)
    if explain and result.steps:
        yield Working(result.steps)


def _summary(result: Result) -> str:
    parts = [list_name(result.system, result.kind)]
    if result.k is not None:
        parts.append(f"K {figure(result.k)}")
    if counted := sum(row.counted for row in result.games):
        parts.append(f"score {figure(result.score)}/{counted}")
        if result.expected is not None:
            parts.append(f"expected {_share(result.expected, counted)}")
    if result.bonus:
        parts.append(f"bonus {figure(result.bonus, 1)}")
    if result.performance is not None:
        parts.append(f"performance {result.performance:.0f}")
    return ", ".join(parts)


def _share(expected: float, games: int) -> str:
    return f"{expected:.2f} ({expected / games:.0%})"


def _expected_figures(system: str) -> Figures:
    return TWO_PLACES if find_system(system).exact_decimals == 2 else THREE_PLACES


def games_table(result: Result) -> Table:
    is_exact = bool(find_system(result.system).exact_decimals)
    by_round = any(row.round for row in result.games)
    columns = [
        Column("Round" if by_round else "Game", WHOLE),
        Column("Colour"),
        Column("Name"),
        Column("Opponent", PLAIN),
        Column("Result"),
        Column("Expected", _expected_figures(result.system)),
        Column("Change", change_figures(result.system) if is_exact else CHANGE),
        Column("Not counted"),
    ]
    rows: list[list[Value]] = [
        [
            row.round if by_round else number,
            row.colour,
            row.opponent_name,
            *((None, None) if row.reason == BYE else _opponent_and_result(row)),
            row.expected,
            row.change if row.counted else None,
            row.reason,
        ]
        for number, row in enumerate(result.games, start=1)
    ]
    return Table("Games", columns, rows).without_empty_columns()


def _opponent_and_result(row: GameRow) -> tuple[Value, str]:
    return row.opponent or "unrated", RESULT_WORDS[row.score]


def pending_table(pending: Sequence[PendingGame], system: str, played: int = 0) -> Table:
    change = change_figures(system)

    def spell(prospect: Prospect) -> str:
        moved = "" if prospect.change is None else f" ({change.spell(prospect.change)})"
        return f"{prospect.new_rating or 'unrated'}{moved}"

    columns = [
        Column("To play"),
        Column("Opponent", PLAIN),
        Column("Expected", _expected_figures(system)),
        *(Column(title, PLAIN) for title in ("Win", "Draw", "Loss")),
    ]
    rows: list[list[Value]] = [
        [
            game.opponent_name or f"game {number}",
            game.opponent or "unrated",
            game.expected,
            *map(spell, (game.win, game.draw, game.loss)),
        ]
        for number, game in enumerate(pending, start=played + 1)
    ]
    return Table("Still to play", columns, rows)


def _pending_table(result: Result) -> Table:
    table = pending_table(result.pending, result.system, len(result.games))
    theirs = pending_table(result.opponent.pending if result.opponent else (), result.system)
    rows = [*table.rows, *(["for the opponent", *row[1:]] for row in theirs.rows)]
    return Table("Still to play", table.columns, rows).without_empty_columns()


def summary_columns(system: str) -> list[Column]:
    return [
        Column("Rating", PLAIN),
        Column("K", PLAIN),
        Column("Score", PLAIN),
        Column("Expected", TWO_PLACES),
        Column("Performance", WHOLE),
        Column("Change", change_figures(system)),
        Column("New rating", WHOLE),
    ]


def summary_row(result: Result) -> list[Value]:
    return [
        result.rating,
        result.k,
        result.score,
        result.expected,
        result.performance,
        result.change,
        result.new_rating,
    ]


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
        if outlook.target_score and outlook.target_chance:
            verdict += f". The estimated chance is {chance(outlook.target_chance)}"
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
        Column("Estimated chance", CHANCE),
    ]
    rows: list[list[Value]] = [
        [f.score, f.change, f.new_rating or "unrated", f.chance] for f in outlook.finishes
    ]
    return Table("Outlook", columns, rows).without_empty_columns()
