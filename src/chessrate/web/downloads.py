"""The files that the page offers, which are the ones that `-o` writes."""

import base64
from typing import Any

from chessrate.api.requests import call
from chessrate.model import checks
from chessrate.model.event_results import RateResult, TrfReport
from chessrate.model.history_results import HistoryResult
from chessrate.reports.export import FORMATS, export
from chessrate.reports.history import COURSES_IN_HTML, history_document
from chessrate.reports.tournament import tournament_document


def download(order: dict[str, Any]) -> dict[str, Any]:
    """`order` holds a command, its request, and a format."""
    command = checks.choice(order.get("command"), "command", ("rate", "history", "trf"))
    format_name = (
        "trf" if command == "trf" else checks.choice(order.get("format"), "format", FORMATS)
    )
    request = order.get("request")
    if command == "history" and format_name == "html" and isinstance(request, dict):
        request = request | {"courses": COURSES_IN_HTML}
    result, notes = call(command, request), []
    if isinstance(result, TrfReport):
        content = result.text.encode()
        notes = [f"The federation will still ask for this. {each}" for each in result.missing]
    elif isinstance(result, HistoryResult):
        content = export(result, history_document(result), format_name)
    else:
        assert isinstance(result, RateResult)
        content = export(
            result, tournament_document(result, cards=False, explain=False), format_name
        )
    return {"base64": base64.b64encode(content).decode(), "notes": notes}
