"""What the Run view puts on the wall, and what it sends away."""

import base64
import io
import zipfile
from collections.abc import Mapping

from chessrate.api.command import stored_month
from chessrate.api.requests import call, find_command
from chessrate.model import checks
from chessrate.model.dbf_results import DbfReport
from chessrate.model.errors import InputError
from chessrate.model.event_results import MISSING_FROM_REPORT, TrfCheck, TrfReport
from chessrate.model.words import count
from chessrate.reports.live import live_page, notice_board
from chessrate.reports.running import (
    boards_table,
    entries_table,
    event_title,
    names_table,
    scoring_lines,
)
from chessrate.reports.standings import (
    crosstable,
    standings_subtitle,
    tiebreak_legend,
)
from chessrate.running.overview import overview_of
from chessrate.running.rounds import first_open_round
from chessrate.running.state import state_of
from chessrate.web.fields import page_wording, worded_notes
from chessrate.web.running import Json, event_in, object_in, text_of
from chessrate.web.sheets import spelled

_PAIRINGS = {"boards": boards_table, "names": names_table}
_SHEETS = (*_PAIRINGS, "standings", "crosstable", "entries")


def sheet(request: Json) -> Json:
    """One `sheet` of the `event`, spelled out. Pairings are those of `round`, or the latest.

    Standings are those after `round`, or after the last that has all its results.
    """
    name = checks.choice(request.get("sheet"), "The sheet", _SHEETS)
    text = text_of(request.get("event"))
    with page_wording(find_command("tournament/set").options) as wording:
        event = event_in(text)
        wanted = checks.whole(request.get("round") or event.paired, "The round", 0)
        state = state_of(event, min(wanted, event.paired), text, None, ())
        overview = None
        if name == "entries" or not state.round:
            subtitle = f"Entries, {count(len(state.players), 'player')}"
            tables = [entries_table(state)]
        elif name in _PAIRINGS:
            subtitle, tables = f"Round {state.round} of {state.rounds}", [_PAIRINGS[name](state)]
        else:
            complete = (first_open_round(event) or event.paired + 1) - 1
            after = state.round if request.get("round") else complete
            overview = overview_of(text, stored_month, after if 0 < after < event.paired else None)
            subtitle = standings_subtitle(overview.standings)
            state, grid = overview.state, crosstable(overview.standings).without_empty_columns()
            tables = [grid] if name == "crosstable" else notice_board(overview)
    legend = [tiebreak_legend(overview.standings)] if overview else []
    return {
        "title": event_title(state),
        "subtitle": subtitle,
        "tables": [spelled(table) for table in tables if table.rows],
        "legend": ". ".join(
            filter(None, [*legend, " ".join(line.text for line in scoring_lines(state))])
        ),
        **worded_notes(overview.notes if overview else (), wording),
    }


def _texts(request: Json) -> list[str]:
    events = request.get("events")
    if not (events and isinstance(events, list)):
        raise InputError("Give each section's TRF.", "events")
    return [text_of(each) for each in events]


def live(request: Json) -> Json:
    with page_wording(()):
        return {"text": live_page([overview_of(text, stored_month) for text in _texts(request)])}


def trf_report(request: Json) -> Json:
    """The `event` without what only chessrate reads, and what checking that finds."""
    with page_wording(find_command("tournament/set").options) as wording:
        report = call("trf", {"files": text_of(request.get("event"))})
        assert isinstance(report, TrfReport)
        check = call("trf/check", {"files": report.text})
        assert isinstance(check, TrfCheck)
    return {
        "text": report.text,
        "faults": [
            f"Line {fault.line}: {fault.message}" if fault.line else fault.message
            for fault in check.faults
        ],
        **worded_notes(check.messages, wording),
    }


def dbf_report(request: Json) -> Json:
    """US Chess's files, for all the `events` as one report. `details` are options of `dbf`."""
    texts = _texts(request)
    with page_wording(find_command("dbf").options) as wording:
        events = [event_in(text) for text in texts]
        # The names travel as one list, with commas between them.
        names = [(each.settings.get("section") or "").replace(",", " ") for each in events]
        files = [
            {"name": name or f"Section {number}", "content": text}
            for number, (name, text) in enumerate(zip(names, texts, strict=True), start=1)
        ]
        own = {"files": files, "section_names": ",".join(names) if all(names) else None}
        report = call("dbf", object_in(request, "details") | own)
        assert isinstance(report, DbfReport)
    others = (note for note in report.messages if note.code != MISSING_FROM_REPORT)
    return {
        "files": dict(report.files),
        "archive": _zipped(report.files),
        "faults": report.missing,
        **worded_notes(others, wording),
    }


def _zipped(files: Mapping[str, str]) -> str:
    """Base64, as each of the files is."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, base64.b64decode(content))
    return base64.b64encode(buffer.getvalue()).decode()
