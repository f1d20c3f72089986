"""Standings, their crosstable, and the lists of each category of prizes."""

from collections.abc import Iterator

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
    Heading,
    Line,
    Notes,
    Table,
    Value,
    Working,
)
from chessrate.reports.results import MARKS, TIEBREAK, grid_cells, marked_name, with_prize_columns
from chessrate.reports.teams import (
    board_prizes_table,
    league_grid,
    match_blocks,
    matches_table,
    teams_table,
)

_NUMBER, _RATING = Column("No", WHOLE, is_minor=True), Column("Rating", WHOLE, is_minor=True)
_WIDEST_GRID = 20
"""In players or teams. Only a page has room for more."""


def standings_document(result: StandingsResult, *, explain: bool) -> Document:
    blocks: list[Block] = [Heading(result.name), Line(standings_subtitle(result))]
    for at, table in enumerate(standings_tables(result)):
        blocks += [Heading(table.title), table] if at else [table]
    if legend := tiebreak_legend(result):
        blocks.append(Line(legend))
    if result.fund:
        left = f", of which {result.unawarded:.2f} is not awarded" if result.unawarded else ""
        blocks.append(Line(f"Prize fund: {result.fund:.2f}{left}"))
    blocks.append(Notes(result.messages))
    if result.teams_ranked_by:
        players = standings_table(result).without_empty_columns()
        cards = Details("Matches", lambda: list(match_blocks(result)))
        blocks += cards.blocks() if explain else [cards]
        blocks.append(Details("Players", lambda: [Heading("Players", starts_page=True), players]))
    elif not _shows_grid(result):
        heading = Heading("Crosstable", starts_page=True)
        blocks.append(Details("Crosstable", lambda: [heading, crosstable(result)]))
    if explain:
        blocks += _working(result)
    return Document("Standings", blocks, lambda: _sheets(result), explain)


def standings_tables(result: StandingsResult) -> Iterator[Table]:
    """What a notice board shows, with the main table first."""
    if result.teams_ranked_by:
        yield teams_table(result)
        if _shows_grid(result):
            yield league_grid(result)
        if result.board_prizes:
            yield board_prizes_table(result)
    elif result.players:
        yield standings_table(result).without_empty_columns()
        if result.teams:
            yield teams_table(result)
        if _shows_grid(result):
            yield crosstable(result)
    lists = map(category_table, result.categories)
    yield from (table.without_empty_columns() for table in lists if table.rows)


def _shows_grid(result: StandingsResult) -> bool:
    rows = result.teams if result.teams_ranked_by else result.players
    return result.round_robin and 2 < len(rows or ()) <= _WIDEST_GRID


def _sheets(result: StandingsResult) -> list[Table]:
    if result.teams_ranked_by:
        sheets = [teams_table(result), matches_table(result), board_prizes_table(result)]
        sheets = [sheet for sheet in sheets if sheet.rows] + [standings_table(result)]
    else:
        sheets = [standings_table(result), crosstable(result)]
        sheets += [teams_table(result)] if result.teams else []
    lists = [category_table(category) for category in result.categories]
    return [*sheets, _all_categories(lists)] if lists else sheets


def standings_subtitle(result: StandingsResult) -> str:
    when = f" after round {result.after}" if result.after else ""
    parts = [
        "Before round 1" if result.after == 0 else f"Standings{when}",
        f"{count(result.pending, 'game')} to finish" if result.pending else "",
        count(len(result.teams), "team") if result.teams else "",
        count(len(result.players), "player"),
    ]
    return ", ".join(filter(None, parts))


def tiebreak_legend(result: StandingsResult) -> str:
    names = dict(zip(result.tiebreaks, result.tiebreak_names, strict=True))
    names |= zip(result.team_tiebreaks, result.team_tiebreak_names, strict=True)
    return "; ".join(f"{code}: {name}" for code, name in names.items())


def standings_table(result: StandingsResult) -> Table:
    side = "Team" if any(player.team for player in result.players) else "Club"
    columns = [
        *(Column("Place", WHOLE), _NUMBER, Column("Title", is_minor=True), Column("Name")),
        *(_RATING, Column("Fed", is_minor=True), Column(side, is_minor=True)),
        Column("Points", PLAIN),
        *(Column(code, TIEBREAK) for code in result.tiebreaks),
    ]
    rows: list[list[Value]] = [
        [
            *(p.place, p.number, p.title, p.name, p.rating, p.federation),
            *(p.team or p.club, p.points, *p.tiebreaks),
        ]
        for p in result.players
    ]
    if any(player.withdrawn for player in result.players):
        columns.append(Column("Status"))
        for row, player in zip(rows, result.players, strict=True):
            row.append("withdrawn" if player.withdrawn else None)
    table = Table("Standings", columns, rows)
    return table if result.fund is None else with_prize_columns(table, result.players)


def _grid(result: StandingsResult) -> Table:
    """Rows and columns are both in the order of the places."""
    headings, cells = grid_cells(
        {p.number: [(game.opponent, _mark(game)) for game in p.rounds] for p in result.players}
    )
    rows: list[list[Value]] = [
        [at, marked_name(p), *own, p.points]
        for at, (p, own) in enumerate(zip(result.players, cells, strict=True), start=1)
    ]
    columns = [Column("No", WHOLE), Column("Name"), *headings, Column("Points", PLAIN)]
    return Table("Crosstable", columns, rows)


def _mark(game: StandingsRound) -> str:
    mark = MARKS.get(game.result) or figure(game.points)
    return mark if game.counts else f"({mark})"


def crosstable(result: StandingsResult) -> Table:
    """Best first. A cell is the opponent's number, the colour and the result: `12w1`."""
    if result.round_robin and not result.teams_ranked_by:
        return _grid(result)
    by_round = result.after is not None
    width = result.after or max((len(player.rounds) for player in result.players), default=0)
    columns = [
        *(Column("Place", WHOLE, is_minor=True), Column("No", WHOLE), Column("Name"), _RATING),
        *(Column(f"{'Rd' if by_round else 'Game'} {n + 1}") for n in range(width)),
        Column("Points", PLAIN),
        *(Column(code, TIEBREAK, is_minor=True) for code in result.tiebreaks),
    ]
    rows: list[list[Value]] = []
    for p in result.players:
        cells: list[list[str]] = [[] for _ in range(width)]
        for at, game in enumerate(p.rounds):
            column = game.round - 1 if by_round and game.round else min(at, width - 1)
            cells[column].append(round_text(game, "absent"))
        texts = [" ".join(cell) or None for cell in cells]
        rows.append([p.place, p.number, marked_name(p), p.rating, *texts, p.points, *p.tiebreaks])
    return Table("Crosstable", columns, rows)


def round_text(game: StandingsRound, idle: str) -> str:
    if game.opponent is None:
        return f"bye {figure(game.points)}" if game.points else idle
    # With no colour between them, the opponent and the result would run together.
    return f"{game.opponent}{game.colour[0] if game.colour else 'x'}{_mark(game)}"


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
