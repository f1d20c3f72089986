"""The files that the page offers, which are the ones that `-o` writes."""

import base64
from typing import Any

from chessrate.api.requests import call, find_command
from chessrate.model import checks
from chessrate.model.event_results import MISSING_FROM_REPORT, RateResult, TrfReport
from chessrate.model.history_results import HistoryResult
from chessrate.reports.export import FORMATS, export
from chessrate.reports.history import COURSES_IN_HTML, history_document
from chessrate.reports.tournament import tournament_document
from chessrate.web.fields import page_wording


def exported(order: dict[str, Any]) -> dict[str, Any]:
    """`order` holds a command, its request, and a format."""
    command = checks.choice(order.get("command"), "The command", ("rate", "history", "trf"))
    format_name = (
        "trf" if command == "trf" else checks.choice(order.get("format"), "The format", FORMATS)
    )
    request = order.get("request")
    if command == "history" and format_name == "html" and isinstance(request, dict):
        request = request | {"courses": COURSES_IN_HTML}
    with page_wording(find_command(command).options) as wording:
        result, notes = call(command, request), []
    if isinstance(result, TrfReport):
        content = result.text.encode()
        notes = [
            f"The federation will still ask for this. {note.worded(wording)}"
            for note in result.messages
            if note.code == MISSING_FROM_REPORT
        ]
    elif isinstance(result, HistoryResult):
        content = export(result, history_document(result), format_name)
    else:
        assert isinstance(result, RateResult)
        content = export(
            result, tournament_document(result, cards=False, explain=False), format_name
        )
    return {"base64": base64.b64encode(content).decode(), "notes": notes}
