"""One player's record: where they stand, each list, and what a coach looks for."""

from collections.abc import Iterator, Sequence
from datetime import date

from chessrate.model.career_results import Career, CareerGame, CareerPeriod, CareerResult, Tally
from chessrate.model.online import SITES
from chessrate.model.words import count, figure
from chessrate.reports.charts import line_chart, time_text
from chessrate.reports.document import (
    PLAIN,
    WHOLE,
    WHOLE_CHANGE,
    Block,
    Column,
    Details,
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
from chessrate.reports.player import RESULT_WORDS, list_name, outlook_blocks, pending_table

_ABOUT = (
    Column("Date", is_date=True),
    Column("Event"),
    Column("Opponent"),
    Column("Opponent rating", WHOLE),
)
_LATEST = 12
"""Rows of a table in the terminal. A report and --explain have them all."""


def career_document(result: CareerResult, *, explain: bool = False) -> Document:
    blocks = [
        block for career in result.careers for block in _blocks(result, career, explain=explain)
    ]

    if len({career.system for career in result.careers}) > 1:
        blocks.insert(0, _overview(result.careers))

    def sheets() -> list[Table]:
        def joined(tables: Sequence[Table]) -> Table:
            pairs = zip(result.careers, tables, strict=True)
            rows = [[*which(career), *row] for career, table in pairs for row in table.rows]
            columns = [Column("System")] * is_mixed + [Column("Kind"), *tables[0].columns]
            return Table(tables[0].title, columns, rows)

        def which(career: Career) -> list[Value]:
            return [career.system, career.kind] if is_mixed else [career.kind]

        careers, system = result.careers, result.system
        is_mixed = any(career.system != system for career in careers)
        return [
            joined([_periods(each, (*each.periods, *each.upcoming), system) for each in careers]),
            joined([_games(each.log, system) for each in careers]),
            joined([_tallies("Event", each.by_event, system) for each in careers]),
            joined([_tallies("Year", each.by_year, system) for each in careers]),
        ]

    title = f"The record of {result.player}" if result.player else "Rating record"
    return Document(title, [*blocks, Notes(result.messages)], sheets, explain)


def _changes(system: str) -> Figures:
    return WHOLE_CHANGE if system in SITES else change_figures(system)


def _list_name(career: Career) -> str:
    if site := SITES.get(career.system):
        return f"{site.title} {career.kind or ''}".strip()
    return list_name(career.system, career.kind)


def _overview(careers: Sequence[Career]) -> Table:
    columns = [Column("List"), Column("Rating", WHOLE), Column("Live", PLAIN)]
    rows: list[list[Value]] = [
        [
            _list_name(each),
            each.rating or ("unrated" if each.is_covered else "no figure"),
            None if each.system in SITES else each.live_rating and round(each.live_rating, 1),
            each.next_rating,
            "an estimate" if each.is_estimate else None,
        ]
        for each in careers
    ]
    table = Table("Ratings", [*columns, Column("Next", WHOLE), Column("Remark")], rows)
    return table.without_empty_columns()


def _headline(career: Career) -> str:
    if not career.is_covered:
        return f"{_list_name(career)}: no figure"
    if career.system in SITES:
        return f"{_list_name(career)}: {_rating(career.rating)}"
    figures = [_rating(career.rating), f"live {_rating(career.live_rating)}"]
    if career.next_list:
        figures.append(f"{_rating(career.next_rating)} on the list of {career.next_list}")
    estimate = " (an estimate)" if career.is_estimate else ""
    return f"{_list_name(career)}{estimate}: {', '.join(figures)}"


def _rating(value: float | None) -> str:
    return "unrated" if value is None else figure(value, 1)


def _blocks(result: CareerResult, career: Career, *, explain: bool) -> Iterator[Block]:
    system = career.system
    yield Heading(_headline(career))
    yield Line(_summary(result, career))
    if len(points := chart_points(career)) > 1:
        yield Details("Rating", lambda: [_chart(career, points)])
    if career.pending:
        yield pending_table(career.pending, system)
    if career.outlook:
        yield from outlook_blocks(career.outlook, system)

    periods = (*career.periods, *career.upcoming)
    moves = [each for each in periods if each.games or each.published or each.events]
    tables = [
        _periods(career, moves, system),
        _tallies("Event", career.by_event, system),
        _tallies("Year", career.by_year if len(career.by_year) > 1 else (), system),
        _tallies("Games played", career.splits, system),
        _picked("Best wins", [(str(n), game) for n, game in enumerate(career.best_wins, start=1)]),
        _picked("Not rated", [(game.reason, game) for game in career.log if game.reason]),
    ]
    for table in tables:
        if table.rows:
            yield table.without_empty_columns()._replace(latest=None if explain else _LATEST)
    if career.log:
        yield Details(
            "Every game",
            lambda: [Heading("Every game"), _games(career.log, system).without_empty_columns()],
        )
    for period in moves if explain else ():
        if period.steps:
            yield Heading(", ".join(filter(None, (period.list, *period.events))) or "A game")
            yield Working(period.steps)


def _chart(career: Career, points: Sequence[tuple[float, float, str]]) -> Block:
    line, marks = [point[:2] for point in points], [point for point in points if point[2]]
    return line_chart(
        "Rating", [("Rating", line)], height=240, x_text=time_text(is_dated(career)), marks=marks
    )


def _summary(result: CareerResult, career: Career) -> str:
    who = f"{result.player}, as" if result.player else "As"
    parts = [f"{who} of {result.date}: {figure(career.score)} from {count(career.games, 'game')}."]
    if career.peak:
        parts.append(
            f"Peak {figure(career.peak, 0)}{f' in {career.peak_list}' if career.peak_list else ''}."
        )
    if goal := career.milestone:
        name = f" ({goal.name})" if goal.name else ""
        parts.append(f"{figure(goal.points, 1)} points to {goal.rating}{name}.")
    return " ".join(parts)


def is_dated(career: Career) -> bool:
    return all(period.date for period in (*career.periods, *career.upcoming))


def chart_points(career: Career) -> list[tuple[float, float, str]]:
    """The day's ordinal (with no dates, the event's number), the rating, and the events."""
    periods = [*career.periods, *(each for each in career.upcoming if each.games)]
    days = [game.date for game in career.log if game.date]
    by_date = is_dated(career)
    first = min(days).toordinal() - 1 if days and by_date else 0
    points = [(first, career.first_rating, "")] + [
        (
            (each.date or date.min).toordinal() if by_date else number,
            each.official,
            "; ".join(each.events),
        )
        for number, each in enumerate(periods, start=1)
    ]
    return [(x, y, label) for x, y, label in points if y and (x or not by_date)]


def _new_rating(period: CareerPeriod) -> Value:
    return period.new_rating or (None if period.is_estimate else "unrated")


def _periods(career: Career, periods: Sequence[CareerPeriod], system: str) -> Table:
    columns = [
        Column("Day" if career.system in SITES else "List", is_date=True),
        Column("Events"),
        Column("Games", WHOLE),
        Column("K", PLAIN),
    ]
    columns += [
        Column("Change", _changes(system)),
        Column("Rating", WHOLE),
        Column("Published", WHOLE),
        Column("Remark"),
    ]
    upcoming = set(map(id, career.upcoming))
    rows: list[list[Value]] = [
        [
            each.list or None,
            "; ".join(each.events) or None,
            *(each.games, each.k, each.change, _new_rating(each), each.published),
            each.cause or ("so far" if id(each) in upcoming else None),
        ]
        for each in periods
    ]
    return Table("Lists", columns, rows)


def _tallies(title: str, tallies: Sequence[Tally], system: str) -> Table:
    columns = [
        Column(title),
        Column("Ended", is_date=True),
        Column("Games", WHOLE),
        Column("Score", PLAIN),
        Column("Percent", WHOLE),
    ]
    rows: list[list[Value]] = [
        [
            each.name,
            str(each.date) if each.date else None,
            each.games,
            each.score,
            100 * each.score / each.games,
            each.performance,
            each.change,
        ]
        for each in tallies
    ]
    return Table(
        title,
        [*columns, Column("Performance", WHOLE), Column("Change", _changes(system))],
        rows,
    )


def _about(game: CareerGame) -> list[Value]:
    return [
        str(game.date) if game.date else None,
        game.event or None,
        game.opponent or None,
        game.opponent_rating,
    ]


def _picked(title: str, games: Sequence[tuple[str, CareerGame]]) -> Table:
    return Table(title, [Column(title), *_ABOUT], [[label, *_about(game)] for label, game in games])


def _games(games: Sequence[CareerGame], system: str) -> Table:
    """Under the headings of a log."""
    columns = [
        Column("Colour"),
        Column("Result"),
        Column("Change", _changes(system)),
        Column("Not rated"),
    ]
    rows = [
        [
            *_about(game),
            game.colour,
            RESULT_WORDS[game.score],
            None if game.reason else game.change,
            game.reason,
        ]
        for game in games
    ]
    return Table("Games", [*_ABOUT, *columns], rows)
