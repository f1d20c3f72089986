"""A replayed record: the leaderboard, each player's rating history, and the trial of K."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from chessrate.formats.people import starting_list
from chessrate.model.history_results import HistoryResult, Standing
from chessrate.model.numbers import round_half_up
from chessrate.model.words import count, figure, first_few
from chessrate.replay.history import METHODS
from chessrate.reports.charts import rating_chart
from chessrate.reports.document import (
    CHANGE,
    PLAIN,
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
from chessrate.reports.player import RESULT_WORDS

COURSES_IN_HTML = 200
_LEADERS_CHARTED = 6
_MOST_OPPONENTS = 30
_RATING = Figures(lambda value: str(round_half_up(value)), "0")
_MOVE = Figures(lambda value: f"{value:+.0f}" if value else "=", "+0;-0;0", is_change=True)
_FOUR_PLACES = Figures(lambda value: f"{value:.4f}", "0.0000")


def history_document(
    result: HistoryResult, *, top: int = 0, is_one_player: bool = False, explain: bool = False
) -> Document:
    """`top` limits the leaderboard that is shown, and not the spreadsheets'."""
    shown = result.players[: top or None]
    heading = f"{METHODS[result.system].title} ratings after {count(result.games, 'game')}"
    blocks: list[Block] = [Heading(heading)]
    if day := result.until or (result.title and result.last_day):
        blocks.append(Line(f"As of {day}."))
    if result.title:
        blocks.insert(0, Heading(result.title))
    if shown:
        blocks.append(_published(shown, result.since).without_empty_columns())
    if shown and result.since:
        idle = " An idle player has had no game in that time." * any(p.idle for p in shown)
        blocks.append(Line(f"Points and places are those gained since {result.since}.{idle}"))
    if any(player.career_games > player.games for player in shown):
        blocks.append(
            Line("The totals include earlier games, which charts and head-to-heads lack.")
        )
    if result.unranked:
        names = first_few([player.name for player in result.unranked], 10)
        blocks.append(Line(f"With too few games to be ranked: {names}."))
    if len(shown) < len(result.players):
        blocks.append(
            Line(f"And {len(result.players) - len(shown):,} more; --top 0 shows everyone.")
        )
    if is_one_player:
        blocks.append(_rating_history(result.players[0]))
    if result.k_trials:
        blocks += [
            Heading(f"K {figure(result.best_k or 0)} predicted these games best"),
            _trials(result),
        ]
    # Movement takes the place of the recent change.
    notes = [
        each for each in result.messages if not (result.since and each.code == "recent-change")
    ]
    blocks += [Notes(notes), *([Working(result.steps)] if explain else [])]
    blocks.append(Details("Ratings over time, and head to head", lambda: list(_charts(result))))

    def sheets() -> list[Table]:
        extras = [_rating_history(result.players[0])] if is_one_player else []
        return [*extras, _export(result), *([_trials(result)] if result.k_trials else [])]

    return Document(result.title or "Rating list", blocks, sheets, explain)


def _leaderboard(players: Sequence[Standing]) -> Table:
    columns = [
        Column("Place", WHOLE),
        Column("Name"),
        Column("Rating", _RATING),
        Column("Deviation", WHOLE, is_minor=True),
        Column("Games", WHOLE),
    ]
    columns += [Column(title, WHOLE, is_minor=True) for title in ("Wins", "Draws", "Losses")]
    columns += [
        Column("Peak", _RATING, is_minor=True),
        Column("Recent change", CHANGE),
        Column("Status"),
    ]
    rows: list[list[Value]] = [
        [
            *(p.place or None, p.name, p.rating, p.deviation, p.games, p.wins, p.draws, p.losses),
            *(p.peak, p.recent_change, "provisional" if p.provisional else None),
        ]
        for p in players
    ]
    return Table("Leaderboard", columns, rows)


def _published(players: Sequence[Standing], since: date | None) -> Table:
    """With each player's whole record, and the movement in place of the recent change."""
    whole = [
        replace(
            p,
            games=p.career_games,
            wins=p.career_wins,
            draws=p.career_draws,
            losses=p.career_losses,
        )
        for p in players
    ]
    table = _leaderboard(whole)
    if since is None:
        return table
    columns = [
        *(
            each._replace(is_minor=each.is_minor or each.title == "Games")
            for each in table.columns[:-2]
        ),
        Column("Points", CHANGE),
        Column("Places", _MOVE),
        table.columns[-1],
    ]
    rows = [
        [*row[:-2], p.points_gained, _places_gained(p), "idle" if p.idle else row[-1]]
        for p, row in zip(players, table.rows, strict=True)
    ]
    return Table(table.title, columns, rows)


def _places_gained(player: Standing) -> Value:
    return "new" if player.place and player.places_gained is None else player.places_gained


def _export(result: HistoryResult) -> Table:
    """With all that `initial` needs to carry on from here."""
    players = result.everyone()
    board = _leaderboard(players)
    if not players:
        return board
    columns = [*board.columns, Column("Career games", WHOLE), Column("Volatility", _FOUR_PLACES)]
    columns += [Column("FIDE ID"), Column("Last day games"), Column("List version", WHOLE)]
    columns += [Column(f"Career {name}", WHOLE) for name in ("wins", "draws", "losses")]
    columns += [Column("Points gained", CHANGE), Column("Places gained", _MOVE), Column("Idle")]
    columns.append(Column("Saved state"))
    cells = starting_list.games_cells(result)
    rows: list[list[Value]] = []
    for row, player in zip(board.rows, players, strict=True):
        fide_id = player.fide_id and str(player.fide_id)
        rows.append(
            [
                *row,
                player.career_games,
                player.volatility,
                fide_id,
                cells.get(player.name),
                starting_list.VERSION,
                player.career_wins,
                player.career_draws,
                player.career_losses,
                *(player.points_gained, player.places_gained, "idle" if player.idle else None),
                player.saved_state,
            ]
        )
    return Table(board.title, columns, rows).without_empty_columns()


def _rating_history(player: Standing) -> Table:
    columns = [Column("Game", WHOLE), Column("Date"), Column("Opponent"), Column("Result")]
    rows: list[list[Value]] = []
    for number, point in enumerate(player.course, start=1):
        # Within a Glicko-2 period nothing moves until its last game.
        change = point.change if point.change or player.deviation is None else None
        day = point.date.isoformat() if point.date else None
        rows.append([number, day, point.opponent, RESULT_WORDS[point.score], change, point.rating])
    return Table(
        "Rating history", [*columns, Column("Change", CHANGE), Column("Rating", _RATING)], rows
    ).without_empty_columns()


def _trials(result: HistoryResult) -> Table:
    columns = [
        Column("K", PLAIN),
        Column("Log loss", _FOUR_PLACES),
        Column("Brier score", _FOUR_PLACES),
    ]
    return Table(
        "Which K", columns, [[each.k, each.log_loss, each.brier] for each in result.k_trials]
    )


def _charts(result: HistoryResult) -> Iterator[Block]:
    followed = [player for player in result.players if player.course]
    if len(followed) > 1:
        yield rating_chart("The leaders over time", followed[:_LEADERS_CHARTED], height=300)
    for player in followed:
        title = f"{player.place}. {player.name}" if player.place else player.name
        yield rating_chart(title, [player], height=180)
        yield head_to_head(player, result.hidden)


def head_to_head(player: Standing, hidden: Sequence[Standing]) -> Table:
    scores: dict[str, list[float]] = {}
    for point in player.course:
        scores.setdefault(point.opponent, []).append(point.score)
    for each in hidden:
        scores.pop(each.name, None)
    most_met = sorted(scores.items(), key=lambda pair: (-len(pair[1]), pair[0]))[:_MOST_OPPONENTS]
    columns = [Column("Opponent"), *(Column(title, WHOLE) for title in ("Wins", "Draws", "Losses"))]
    return Table(
        "Head to head", columns, [[name, *map(own.count, (1, 0.5, 0))] for name, own in most_met]
    )
