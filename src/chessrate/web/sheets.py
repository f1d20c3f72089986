"""Tables for the page to show as they are, with every cell spelled out here."""

from chessrate.api.requests import call, find_command
from chessrate.model.forecast_results import ForecastResult
from chessrate.model.standings_results import StandingsResult
from chessrate.reports.document import Table
from chessrate.reports.forecast import contenders, forecast_subtitle, forecast_tables
from chessrate.reports.standings import standings_subtitle, standings_tables, tiebreak_legend
from chessrate.reports.teams import match_table
from chessrate.web.fields import Json, page_wording, worded_notes, wording_for


def standings_sheet(request: Json) -> Json:
    """The answer of `standings`, with each match's card under its round."""
    options = find_command("standings").options
    with page_wording(options):
        result = call("standings", request)
    assert isinstance(result, StandingsResult)
    rounds: dict[int, list[Json]] = {}
    for card in result.matches:
        rounds.setdefault(card.round, []).append(spelled(match_table(card)))
    return {
        "subtitle": standings_subtitle(result),
        "tables": [spelled(table) for table in standings_tables(result)],
        "matches": rounds,
        "legend": tiebreak_legend(result),
        **worded_notes(result.messages, wording_for(options, result.system)),
    }


def forecast_sheet(request: Json) -> Json:
    with page_wording(find_command("forecast").options) as wording:
        result = call("forecast", request)
    assert isinstance(result, ForecastResult)
    return {
        "subtitle": forecast_subtitle(result),
        "tables": [spelled(table) for table in forecast_tables(result)],
        "lines": [{"name": p.name, "chances": p.first_by_round} for p in contenders(result)],
        **worded_notes(result.messages, wording),
    }


def spelled(table: Table) -> Json:
    return {
        "title": table.title,
        "columns": [
            {
                "title": column.title,
                "is_figure": column.figures is not None,
                "is_change": bool(column.figures and column.figures.is_change),
                "is_minor": column.is_minor,
            }
            for column in table.columns
        ],
        "rows": [
            [column.spell(value) for column, value in zip(table.columns, row, strict=True)]
            for row in table.rows
        ],
    }
