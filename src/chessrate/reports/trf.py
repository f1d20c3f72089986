"""What was found in writing a rating report, or in checking a TRF."""

from chessrate.model.event_results import MISSING_FROM_REPORT, TrfCheck
from chessrate.model.notes import on_command_line
from chessrate.model.results import Noted
from chessrate.model.words import count
from chessrate.reports.document import Document, Heading, Line, Notes


def written_document(report: Noted) -> Document:
    missing = [note for note in report.messages if note.code == MISSING_FROM_REPORT]
    title = "The federation will still ask for:" if missing else "Nothing required is missing."
    lines = [Line(f"- {note.worded(on_command_line)}") for note in missing]
    others = Notes([note for note in report.messages if note not in missing])
    return Document(title, [Heading(title), *lines, others], list)


def check_document(check: TrfCheck) -> Document:
    title = count(len(check.faults), "fault") if check.faults else "No faults"
    lines = [Line(f"{f'line {f.line}' if f.line else 'header'}: {f.message}") for f in check.faults]
    return Document(title, [Heading(title), *lines, Notes(check.messages)], list, explains=True)
