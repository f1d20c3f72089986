"""What was found in writing or checking a TRF."""

from chessrate.model.event_results import TrfCheck, TrfReport
from chessrate.model.words import count
from chessrate.reports.document import Document, Heading, Line, Notes


def written_document(report: TrfReport) -> Document:
    title = (
        "The federation will still ask for:" if report.missing else "Nothing required is missing."
    )
    return Document(
        title,
        [Heading(title), *(Line(f"- {each}") for each in report.missing), Notes(report.notes)],
        list,
    )


def check_document(check: TrfCheck) -> Document:
    title = count(len(check.faults), "fault") if check.faults else "No faults"
    lines = [Line(f"{f'line {f.line}' if f.line else 'header'}: {f.message}") for f in check.faults]
    return Document(title, [Heading(title), *lines, Notes(check.notes)], list)
