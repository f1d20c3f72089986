"""Standings, their crosstable, and the lists of each category of prizes."""

from collections.abc import Iterator

from chessrate.model import tournament as model
from chessrate.model.standings_results import CategoryList, StandingsResult, StandingsRound
from chessrate.model.words import count, figure
from chessrate.reports.document import (
    PLAIN,
    TWO_PLACES,
    WHOLE,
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
)

# An average of Buchholz scores can be decided in its third decimal place, or later.
_TIEBREAK = Figures(lambda value: figure(value, 5), "General")
_NUMBER, _RATING = Column("No", WHOLE, is_minor=True), Column("Rating", WHOLE, is_minor=True)
_MARKS = {
    outcome.name: mark
    for mark, outcomes in {
        "1": (model.WIN, model.UNPLAYED_WIN),
        "½": (model.DRAW, model.UNPLAYED_DRAW),
        "0": (model.LOSS, model.UNPLAYED_LOSS),
        "+": (model.FORFEIT_WIN,),
        "-": (model.FORFEIT_LOSS,),
        "*": (model.PENDING,),
    }.items()
    for outcome in outcomes
}


def standings_document(result: StandingsResult, *, explain: bool) -> Document:
    lists = [category_table(category) for category in result.categories]
    blocks: list[Block] = [Heading(result.name), Line(standings_subtitle(result))]
    if result.players:
        blocks.append(standings_table(result).without_empty_columns())
    if result.tiebreaks:
        blocks.append(Line(tiebreak_legend(result)))
    if result.fund is not None:
        left = f", of which {result.unawarded:.2f} is not awarded" if result.unawarded else ""
        blocks.append(Line(f"Prize fund: {result.fund:.2f}{left}"))
    for table in lists:
        if table.rows:
            blocks += [Heading(table.title), table.without_empty_columns()]
    blocks.append(Notes(result.messages))
    blocks.append(
        Details("Crosstable", lambda: [Heading("Crosstable", starts_page=True), crosstable(result)])
    )
    if explain:
        blocks += _working(result)

    def sheets() -> list[Table]:
        categories = [_all_categories(lists)] if lists else []
        return [standings_table(result), crosstable(result), *categories]

    return Document("Standings", blocks, sheets, explain)


def standings_subtitle(result: StandingsResult) -> str:
    when = f" after round {result.after}" if result.after else ""
    parts = [
        "Before round 1" if result.after == 0 else f"Standings{when}",
        f"{count(result.pending, 'game')} to finish" if result.pending else "",
        count(len(result.players), "player"),
    ]
    return ", ".join(filter(None, parts))


def tiebreak_legend(result: StandingsResult) -> str:
    names = dict(zip(result.tiebreaks, result.tiebreak_names, strict=True))
    return "; ".join(f"{code}: {name}" for code, name in names.items())


def standings_table(result: StandingsResult) -> Table:
    columns = [
        *(Column("Place", WHOLE), _NUMBER, Column("Title", is_minor=True), Column("Name")),
        *(_RATING, Column("Fed", is_minor=True), Column("Club", is_minor=True)),
        Column("Points", PLAIN),
        *(Column(code, _TIEBREAK) for code in result.tiebreaks),
    ]
    rows: list[list[Value]] = [
        [p.place, p.number, p.title, p.name, p.rating, p.federation, p.club, p.points, *p.tiebreaks]
        for p in result.players
    ]
    if result.fund is not None:
        columns += [Column("Prize", TWO_PLACES), Column("For")]
        for row, player in zip(rows, result.players, strict=True):
            row += [player.prize, " + ".join(player.prize_names) or None]
    return Table("Standings", columns, rows)


def crosstable(result: StandingsResult) -> Table:
    """Best first. A cell is the opponent's number, the colour and the result: `12w1`."""
    by_round = result.after is not None
    width = result.after or max((len(player.rounds) for player in result.players), default=0)
    columns = [
        *(Column("Place", WHOLE, is_minor=True), Column("No", WHOLE), Column("Name"), _RATING),
        *(Column(f"{'Rd' if by_round else 'Game'} {n + 1}") for n in range(width)),
        Column("Points", PLAIN),
        *(Column(code, _TIEBREAK, is_minor=True) for code in result.tiebreaks),
    ]
    rows: list[list[Value]] = []
    for p in result.players:
        cells: list[list[str]] = [[] for _ in range(width)]
        for at, game in enumerate(p.rounds):
            cells[game.round - 1 if by_round and game.round else min(at, width - 1)].append(
                round_text(game, "rest" if result.round_robin else "absent")
            )
        texts = [" ".join(cell) or None for cell in cells]
        rows.append([p.place, p.number, p.name, p.rating, *texts, p.points, *p.tiebreaks])
    return Table("Crosstable", columns, rows)


def round_text(game: StandingsRound, idle: str) -> str:
    if game.opponent is None:
        return f"bye {figure(game.points)}" if game.points else idle
    mark = _MARKS.get(game.result) or figure(game.points)
    # With no colour between them, the opponent and the result would run together.
    return f"{game.opponent}{game.colour[0] if game.colour else 'x'}{mark}"


def category_table(category: CategoryList) -> Table:
    columns = [Column("Place", WHOLE), Column("No", WHOLE), Column("Name"), Column("Points", PLAIN)]
    rows: list[list[Value]] = [
        [p.place, p.number, p.name, p.points, p.prize] for p in category.players
    ]
    return Table(category.name, [*columns, Column("Prize", TWO_PLACES)], rows)


def _all_categories(lists: list[Table]) -> Table:
    """One sheet, because a category's name may not be fit for a sheet's."""
    rows = [[table.title, *row] for table in lists for row in table.rows]
    return Table("Categories", [Column("Category"), *lists[0].columns], rows)


def _working(result: StandingsResult) -> Iterator[Block]:
    if result.steps:
        yield from (Heading("The tie-breaks"), Working(result.steps))
    for player in result.players:
        if player.steps:
            yield Heading(f"{player.place}. {player.name}, on {figure(player.points)}")
            yield Working(player.steps)
