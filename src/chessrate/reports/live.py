"""An event in progress, for those who follow it: standings with rating changes, and its page."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from chessrate.model.results import GameRow
from chessrate.model.standings_results import Standing
from chessrate.model.words import count, figure
from chessrate.reports.document import (
    WHOLE,
    Block,
    Column,
    Document,
    Heading,
    Line,
    Notes,
    Table,
    Value,
    change_figures,
)
from chessrate.reports.export import render_html
from chessrate.reports.forecast import forecast_subtitle, forecast_tables
from chessrate.reports.running import (
    boards_table,
    entries_table,
    event_title,
    in_one,
    names_table,
    scoring_lines,
)
from chessrate.reports.standings import (
    crosstable,
    standings_subtitle,
    standings_table,
    standings_tables,
    tiebreak_legend,
)
from chessrate.reports.teams import teams_table
from chessrate.running.overview import Overview, forecast_now

GENERATOR = "chessrate live standings"
"""In each page's head. A file without it is somebody else's."""
_REFRESH_SECONDS = 60
# A refresh tag alone may only scroll, once a link has put an anchor in the address.
_RELOAD = f"setTimeout(() => location.reload(), {1000 * _REFRESH_SECONDS})"


class _Part(NamedTuple):
    """A place in the page that a link leads to."""

    anchor: str
    title: str
    blocks: Sequence[Block]
    page: str = ""
    """The file that has it, if that is another."""


class _Section(NamedTuple):
    title: str
    parts: Sequence[_Part]
    cards: Sequence[_Part] = ()


def standings_with_changes(overview: Overview) -> Table:
    table, rated = standings_table(overview.standings), overview.rated
    if not rated:
        return table
    results = {player.number: player for player in rated.players}
    # Straight after the points, where a phone still shows them.
    at = [column.title for column in table.columns].index("Points") + 1
    added = [
        Column("Change", change_figures(rated.system)),
        Column("New rating", WHOLE, is_minor=True),
    ]
    rows = [
        [*row[:at], results[each.number].change, results[each.number].new_rating, *row[at:]]
        for row, each in zip(table.rows, overview.standings.players, strict=True)
    ]
    return table._replace(columns=[*table.columns[:at], *added, *table.columns[at:]], rows=rows)


def notice_board(overview: Overview) -> list[Table]:
    """The standings with rating changes, then the schools, a round robin's grid and categories."""
    first = standings_with_changes(overview).without_empty_columns()
    return [first, *list(standings_tables(overview.standings))[1:]] if first.rows else []


def overview_document(overviews: Sequence[Overview], *, explain: bool) -> Document:
    blocks: list[Block] = []
    for each in overviews:
        blocks.append(Heading(event_title(each.state), starts_page=bool(blocks)))
        blocks += [*_standings(each, notice_board(each)), Notes(each.notes)]

    def sheets() -> list[Table]:
        kinds = (
            [(each.state, standings_with_changes(each)) for each in overviews],
            [(each.state, crosstable(each.standings)) for each in overviews],
            [
                (each.state, teams_table(each.standings))
                for each in overviews
                if each.standings.teams
            ],
        )
        return [in_one(tables) for tables in kinds if tables]

    return Document(event_title(overviews[0].state), blocks, sheets, explain)


def live_page(
    overviews: Sequence[Overview], marks: Sequence[str] = (), forecasts_in: str = ""
) -> str:
    """One file with every section, which reloads itself. `marks` say which files it is of.

    Forecasts take time, so with `forecasts_in` it only links to that `forecast_page`.
    """
    sections = [_section(each, f"s{n}", forecasts_in) for n, each in enumerate(overviews, start=1)]
    return _page(overviews, sections, marks)


def forecast_page(overviews: Sequence[Overview]) -> str:
    sections = [
        _Section(each.state.section or "", [_chances(each, f"s{n}")])
        for n, each in enumerate(overviews, start=1)
        if each.has_forecast
    ]
    return _page(overviews, sections)


def _chances(overview: Overview, anchor: str, page: str = "") -> _Part:
    blocks: list[Block] = []
    if not page:
        forecast = forecast_now(overview)
        blocks = [Line(forecast_subtitle(forecast)), *forecast_tables(forecast)]
    return _Part(f"{anchor}-chances", "Chances", blocks, page)


def _page(
    overviews: Sequence[Overview], sections: Sequence[_Section], marks: Sequence[str] = ()
) -> str:
    page = render_html(
        Document(overviews[0].state.name or "Tournament", [], list),
        "live.html",
        sections=sections,
        generator=GENERATOR,
        marks=marks,
        refresh_seconds=_REFRESH_SECONDS,
        script=_RELOAD,
        script_hash=b64encode(sha256(_RELOAD.encode()).digest()).decode(),
        updated=datetime.now().astimezone(),
    )
    return page.decode()


def _standings(overview: Overview, tables: Sequence[Table]) -> list[Block]:
    blocks: list[Block] = [Line(standings_subtitle(overview.standings))]
    for at, table in enumerate(tables):
        blocks += [Heading(table.title), table] if at else [table]
    return [*blocks, Line(tiebreak_legend(overview.standings)), *scoring_lines(overview.state)]


def _section(overview: Overview, anchor: str, forecasts_in: str) -> _Section:
    state = overview.state
    if not state.round:
        entries: list[Block] = [Line(count(len(state.players), "player")), entries_table(state)]
        return _Section(state.section or "", [_Part(f"{anchor}-entries", "Entries", entries)])
    grid = crosstable(overview.standings)
    tables = [table for table in notice_board(overview) if table != grid]
    # An anchor stays the same from round to round, because a reload keeps it.
    parts = [
        _Part(f"{anchor}-boards", f"Round {state.round} of {state.rounds}", [boards_table(state)]),
        _Part(f"{anchor}-names", "By name", [names_table(state)]),
        _Part(f"{anchor}-standings", "Standings", _standings(overview, tables)),
        _Part(f"{anchor}-crosstable", "Crosstable", [grid]),
    ]
    if overview.has_forecast:
        parts.append(_chances(overview, anchor, forecasts_in))
    return _Section(state.section or "", parts, list(_cards(overview, anchor)))


def _cards(overview: Overview, anchor: str) -> Iterator[_Part]:
    players = {player.number: player for player in overview.standings.players}
    results = {player.number: player for player in overview.rated.players} if overview.rated else {}
    changes = change_figures(overview.state.system)
    columns = [Column("Round", WHOLE), Column("Colour"), Column("Opponent")]
    columns += [Column("Rating", WHOLE), Column("Result"), Column("Change", changes)]
    for player in sorted(players.values(), key=lambda each: each.name.casefold()):
        facts = [f"Place {player.place}", f"score {figure(player.points, 1)}"]
        result = results.get(player.number)
        if result and result.change is not None:
            facts.append(f"rating {result.new_rating} ({changes.spell(result.change)})")
        rows = _rounds(player, players, result.games if result else ())
        table = Table(player.name, columns, rows).without_empty_columns()
        yield _Part(f"{anchor}-{player.number}", player.name, [Line(", ".join(facts)), table])


def _rounds(
    player: Standing, players: dict[int, Standing], games: Sequence[GameRow]
) -> list[list[Value]]:
    changes = {game.round: game.change for game in games if game.counted}
    rows: list[list[Value]] = []
    for each in player.rounds:
        met = players.get(each.opponent or 0)
        name, rating = (met.name, met.rating) if met else (None, None)
        rows.append([each.round, each.colour, name, rating, each.result, changes.get(each.round)])
    return rows
