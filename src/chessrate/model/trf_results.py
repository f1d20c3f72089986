"""What writing or checking a TRF returns. The field names are the JSON keys."""

from dataclasses import dataclass

from chessrate.model.results import Record


@dataclass(frozen=True)
class TrfReport(Record):
    text: str
    missing: tuple[str, ...]
    """What the federation will still ask for."""
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Fault(Record):
    line: int | None
    """None for something that is missing from the file."""
    message: str


@dataclass(frozen=True)
class TrfCheck(Record):
    faults: tuple[Fault, ...]
    notes: tuple[str, ...]
