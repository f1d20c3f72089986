"""A table of teams, its grid, the card of each match, and the board prizes."""

from collections.abc import Iterator

from chessrate.model.league import GAME
from chessrate.model.standings_results import StandingsResult
from chessrate.model.team_results import MatchCard, TeamStanding
from chessrate.model.words import figure
from chessrate.reports.document import PLAIN, WHOLE, Block, Column, Heading, Table, Value
from chessrate.reports.results import (
    TIEBREAK,
    grid_cells,
    marked_name,
    result_text,
    with_prize_columns,
)

_SCORE_CODES = ("MPTS", "GPTS", "MPVGP")


def teams_table(result: StandingsResult) -> Table:
    teams = result.teams or ()
    scores = [Column("Match points", PLAIN), Column("Game points", PLAIN)]
    step = -1 if result.teams_ranked_by == GAME else 1
    if not result.teams_ranked_by:
        scores[1] = Column("Points", PLAIN)
    # Both scores have their columns already.
    shown = [at for at, code in enumerate(result.team_tiebreaks) if code not in _SCORE_CODES]
    columns = [
        *(Column("Place", WHOLE), Column("Team")),
        *(Column(title, WHOLE, is_minor=True) for title in ("Played", "Won", "Drawn", "Lost")),
        *scores[::step],
        *(Column(result.team_tiebreaks[at], TIEBREAK) for at in shown),
        Column("Players who count", is_minor=True),
    ]
    rows: list[list[Value]] = [
        [
            *(team.place, marked_name(team), _played(team), team.wins, team.draws, team.losses),
            *(team.match_points, team.game_points)[::step],
            *(team.tiebreaks[at] for at in shown),
            "; ".join(team.players) or None,
        ]
        for team in teams
    ]
    return with_prize_columns(Table("Teams", columns, rows), teams).without_empty_columns()


def _played(team: TeamStanding) -> int | None:
    return None if team.wins is None else team.wins + (team.draws or 0) + (team.losses or 0)


def league_grid(result: StandingsResult) -> Table:
    """Each cell has the game points that the row's team took from the column's."""
    teams = result.teams or ()
    taken: dict[object, list[tuple[object, str]]] = {team.name: [] for team in teams}
    for card in result.matches:
        for side in (0, 1):
            taken[card.teams[side]].append((card.teams[1 - side], figure(card.game_points[side])))
    headings, cells = grid_cells(taken)
    rows: list[list[Value]] = [
        [at, team.name, *own] for at, (team, own) in enumerate(zip(teams, cells, strict=True), 1)
    ]
    return Table("Grid", [Column("No", WHOLE), Column("Team"), *headings], rows)


def match_title(card: MatchCard) -> str:
    first, second = map(figure, card.game_points)
    return f"{card.teams[0]} {first} - {second} {card.teams[1]}"


def _board_rows(card: MatchCard) -> list[list[Value]]:
    return [
        [
            *(board.board, board.colour, board.players[0], board.ratings[0]),
            result_text(board.results),
            *(board.players[1], board.ratings[1]),
        ]
        for board in card.boards
    ]


def _board_columns(first: str, second: str) -> list[Column]:
    rating = Column("Rating", WHOLE, is_minor=True)
    return [
        *(Column("Board", WHOLE), Column("Colour", is_minor=True), Column(first), rating),
        *(Column("Result"), Column(second), rating),
    ]


def match_table(card: MatchCard) -> Table:
    table = Table(match_title(card), _board_columns(*card.teams), _board_rows(card))
    return table.without_empty_columns()


def match_blocks(result: StandingsResult) -> Iterator[Block]:
    for card in result.matches:
        yield from (Heading(f"Round {card.round}: {match_title(card)}"), match_table(card))


def matches_table(result: StandingsResult) -> Table:
    """Every board of every match, for a spreadsheet."""
    columns = [Column("Round", WHOLE), Column("Team"), Column("Against")]
    columns += _board_columns("Player", "Opponent")[:-1]
    rows = [[c.round, *c.teams, *row] for c in result.matches for row in _board_rows(c)]
    return Table("Matches", [*columns, Column("Opponent's rating", WHOLE)], rows)


def board_prizes_table(result: StandingsResult) -> Table:
    columns = [
        *(Column("Board", WHOLE), Column("Place", WHOLE), Column("Name")),
        *(Column("Team", is_minor=True), Column("Points", PLAIN), Column("Games", WHOLE)),
        Column("Performance", WHOLE),
    ]
    rows: list[list[Value]] = [
        [p.board, p.place, p.name, p.team, p.points, p.games, p.performance]
        for p in result.board_prizes
    ]
    return Table("Board prizes", columns, rows).without_empty_columns()
