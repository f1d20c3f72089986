"""The files that the page offers, which are the ones that `-o` writes."""

import base64
from typing import Any

from chessrate.api.requests import call, find_command
from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.event_results import MISSING_FROM_REPORT, RateResult, TrfReport
from chessrate.model.forecast_results import ForecastResult
from chessrate.model.history_results import HistoryResult
from chessrate.model.notes import INFO
from chessrate.model.results import Serializable
from chessrate.model.standings_results import StandingsResult
from chessrate.reports.career import career_document
from chessrate.reports.export import FORMATS, export
from chessrate.reports.forecast import forecast_document
from chessrate.reports.history import COURSES_IN_HTML, history_document
from chessrate.reports.standings import standings_document
from chessrate.reports.tournament import tournament_document
from chessrate.web.club import history_of, workbook
from chessrate.web.fields import page_wording
from chessrate.web.record import followed, log_csv


def exported(order: dict[str, Any]) -> dict[str, Any]:
    """`order` holds a command, its request, and a format."""
    if order.get("command") in ("record", "log"):
        return {"base64": base64.b64encode(_of_record(order)).decode()}
    if order.get("command") == "club":
        return {"base64": base64.b64encode(_club_workbook(order.get("request"))).decode()}
    command = checks.choice(
        order.get("command"), "The command", ("rate", "standings", "forecast", "history", "trf")
    )
    format_name = (
        "trf" if command == "trf" else checks.choice(order.get("format"), "The format", FORMATS)
    )
    request = order.get("request")
    with page_wording(find_command(command).options) as wording:
        result: Serializable
        if command == "history" and isinstance(request, dict):
            charts = {"courses": COURSES_IN_HTML} if format_name == "html" else {}
            result = history_of(request | charts)
        else:
            result = call(command, request)
        content = _content(result, format_name)
    # A report has its notes inside it. A TRF has no place for them.
    notes = result.messages if isinstance(result, TrfReport) else ()
    return {
        "base64": base64.b64encode(content).decode(),
        "missing": [note.worded(wording) for note in notes if note.code == MISSING_FROM_REPORT],
        "notes": [
            note.worded(wording)
            for note in notes
            if note.code != MISSING_FROM_REPORT and note.level != INFO
        ],
    }


def _club_workbook(request: object) -> bytes:
    if not isinstance(request, dict) or "club" not in request:
        raise InputError("Give the club.")
    return workbook(request)


def _of_record(order: dict[str, Any]) -> bytes:
    record = order.get("request")
    if not isinstance(record, dict):
        raise InputError("The record must be an object.")
    if order["command"] == "log":
        return log_csv(record)
    format_name = checks.choice(order.get("format"), "The format", FORMATS)
    result = followed(record)
    return export(result, career_document(result), format_name)


def _content(result: Serializable, format_name: str) -> bytes:
    if isinstance(result, TrfReport):
        return result.text.encode()
    if isinstance(result, HistoryResult):
        return export(result, history_document(result), format_name)
    if isinstance(result, StandingsResult):
        return export(result, standings_document(result, explain=False), format_name)
    if isinstance(result, ForecastResult):
        return export(result, forecast_document(result), format_name)
    assert isinstance(result, RateResult)
    return export(result, tournament_document(result, cards=False, explain=False), format_name)
