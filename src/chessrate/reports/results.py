"""What the tables of players and of teams share: how results, prizes and a grid are written."""

from collections.abc import Mapping, Sequence

from chessrate.model import tournament as model
from chessrate.model.standings_results import Standing
from chessrate.model.team_results import TeamStanding
from chessrate.model.words import figure
from chessrate.reports.document import TWO_PLACES, Column, Figures, Table, Value

# An average of Buchholz scores can be decided in its third decimal place, or later.
TIEBREAK = Figures(lambda value: figure(value, 5), "General")
MARKS = {
    outcome.name: mark
    for mark, outcomes in {
        "1": (model.WIN, model.UNPLAYED_WIN),
        "½": (model.DRAW, model.UNPLAYED_DRAW),
        "0": (model.LOSS, model.UNPLAYED_LOSS),
        "+": (model.FORFEIT_WIN,),
        "-": (model.FORFEIT_LOSS, model.ABSENT),
        "*": (model.PENDING,),
    }.items()
    for outcome in outcomes
} | {model.FULL_BYE.name: "+"}


def result_text(results: Sequence[str]) -> str:
    """`1-0`, or `+/-` for a forfeit."""
    marks = [MARKS.get(each, "-") for each in results]
    if "*" in marks:
        return "*"
    return ("/" if "-" in marks else "-").join(marks)


def marked_name(row: Standing | TeamStanding) -> str:
    return f"{row.name} (withdrawn)" if row.withdrawn else row.name


def with_prize_columns(table: Table, winners: Sequence[Standing | TeamStanding]) -> Table:
    rows = [
        [*row, each.prize, " + ".join(each.prize_names) or None]
        for row, each in zip(table.rows, winners, strict=True)
    ]
    columns = [*table.columns, Column("Prize", TWO_PLACES), Column("For")]
    return table._replace(columns=columns, rows=rows)


def grid_cells(
    results: Mapping[object, Sequence[tuple[object, str]]],
) -> tuple[list[Column], list[list[Value]]]:
    """A row and a column for each of `results`, which holds their marks against each opponent."""
    rows: list[list[Value]] = []
    for own, games in results.items():
        marks: dict[object, list[str]] = {own: ["x"]}
        for opponent, mark in games:
            marks.setdefault(opponent, []).append(mark)
        rows.append([" ".join(marks.get(other, ())) or None for other in results])
    return [Column(str(at + 1)) for at in range(len(results))], rows
