"""A rating report for US Chess. The field names are the JSON keys."""

from collections.abc import Mapping
from dataclasses import dataclass

from chessrate.model.notes import Note
from chessrate.model.results import Noted


@dataclass(frozen=True)
class DbfReport(Noted):
    files: Mapping[str, str]
    """The three files by name, each as base64."""
    missing: tuple[str, ...]
    """What US Chess will still ask for."""
    messages: tuple[Note, ...] = ()

    def __repr__(self) -> str:
        return self._repr("missing", "notes")
