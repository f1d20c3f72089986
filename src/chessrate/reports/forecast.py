"""An event's chances, and how they have moved."""

from collections.abc import Iterator

from chessrate.model.forecast_results import ForecastResult, NextGame, PlayerChances
from chessrate.model.words import chance, count, figure
from chessrate.reports.charts import line_chart
from chessrate.reports.document import (
    CHANCE,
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

_SETTLED = {0.0: "cannot win", 1.0: "has won"}
_FIRST = Column("First", CHANCE._replace(spell=lambda own: _SETTLED.get(own) or chance(own)))
_EXPECTED = Column("Likely score", Figures(lambda value: f"{value:.1f}", "0.0"))
_MOST_LINES = 5


def forecast_document(result: ForecastResult, *, explain: bool = False) -> Document:
    blocks: list[Block] = [Heading(result.name), Line(forecast_subtitle(result))]
    *before, table = forecast_tables(result)
    for each in before:
        blocks += [Heading(each.title), each, Heading(table.title)]
    blocks.append(table)
    if leaders := contenders(result):
        lines = [
            (p.name, [(n, 100 * own) for n, own in enumerate(p.first_by_round)]) for p in leaders
        ]
        title = "The chance of first place, in per cent"
        blocks += [line_chart(title, lines, height=260, x_text=lambda number: f"round {number}")]
        blocks += [Heading(_by_round(leaders).title), _by_round(leaders)]
    return Document("Forecast", [*blocks, Notes(result.messages)], lambda: [table], explain)


def forecast_subtitle(result: ForecastResult) -> str:
    word = "during" if result.in_mid_round else "after"
    when = f"{word} round {result.after}" if result.after else "before round 1"
    runs = f", from {count(result.simulations, 'simulation')}" * (result.simulations > 1)
    return f"Estimated chances {when} of {result.rounds}{runs}"


def forecast_tables(result: ForecastResult) -> Iterator[Table]:
    chances = [_FIRST, Column(f"Top {result.places}", CHANCE), Column("Prize", CHANCE), _EXPECTED]
    if result.next_game:
        yield _next_game(result.next_game, chances).without_empty_columns()
    columns = [
        *(Column("Name"), Column("Rating", WHOLE, is_minor=True), Column("Points", PLAIN)),
        *(*chances, Column("Range", is_minor=True)),
    ]
    rows: list[list[Value]] = [
        [p.name, p.rating, p.points, p.first, p.top, p.prize, p.expected_points, _range(p)]
        for p in result.players
    ]
    yield Table("Everyone's chances", columns, rows).without_empty_columns()


def contenders(result: ForecastResult) -> list[PlayerChances]:
    """Those to draw: whoever is, or once was, likeliest to win."""
    followed = [player for player in result.players if len(player.first_by_round) > 1]
    best = sorted(followed, key=lambda player: -max(player.first_by_round))[:_MOST_LINES]
    return [player for player in followed if player in best]


def _range(player: PlayerChances) -> str:
    return " to ".join(map(figure, dict.fromkeys((player.points_low, player.points_high))))


def _next_game(game: NextGame, chances: list[Column]) -> Table:
    results = {"A win": game.win, "A draw": game.draw, "A loss": game.loss}
    rows: list[list[Value]] = [[name, *vars(own).values()] for name, own in results.items()]
    against = f", against {game.opponent}" if game.opponent else ""
    return Table(f"The next game of {game.name}{against}", [Column("After"), *chances], rows)


def _by_round(players: list[PlayerChances]) -> Table:
    rounds = range(len(players[0].first_by_round))
    columns = [Column("Name"), *(Column(f"Rd {n}" if n else "Start", CHANCE) for n in rounds)]
    rows: list[list[Value]] = [[player.name, *player.first_by_round] for player in players]
    return Table("The chance of first place, round by round", columns, rows)
