"""A result's main table, as plain rows for a data frame, and as HTML for a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from html import escape
from itertools import chain
from typing import Any

from chessrate.model.notes import Note

_MOST_ROWS_SHOWN = 60


class Tabular(ABC):
    @abstractmethod
    def _records(self) -> Iterable[dict[str, Any]]: ...

    def rows(self) -> list[dict[str, Any]]:
        """A dict for each row, with only plain values: `pandas.DataFrame(result.rows())`."""
        records = list(self._records())
        nested = {
            key for record in records for key, value in record.items() if not _is_plain(value)
        }
        return [
            {key: value for key, value in record.items() if key not in nested} for record in records
        ]

    def _repr_html_(self) -> str:
        def notes(level: str) -> Iterator[str]:
            own = (note for note in self._notes_shown() if note.level == level)
            return (f"<p><b>{level.capitalize()}:</b> {escape(str(note))}</p>" for note in own)

        tables = filter(None, [self.rows(), *map(list, self._other_records())])
        return "".join(chain(notes("warning"), *map(_html, tables), notes("assumption")))

    def _other_records(self) -> Iterable[Iterable[dict[str, Any]]]:
        """More tables for a notebook."""
        return ()

    def _notes_shown(self) -> Iterable[Note]:
        return getattr(self, "messages", ())


def _is_plain(value: object) -> bool:
    return not isinstance(value, tuple) and not hasattr(value, "to_dict")


def _html(rows: list[dict[str, Any]]) -> Iterator[str]:
    shown = rows[:_MOST_ROWS_SHOWN]
    keys = [
        key for key in (shown[0] if shown else ()) if any(row[key] is not None for row in shown)
    ]
    yield "<table><tr>" + "".join(f"<th>{key}</th>" for key in keys) + "</tr>"
    for row in shown:
        values = (round(row[key], 2) if isinstance(row[key], float) else row[key] for key in keys)
        yield (
            "<tr>"
            + "".join(f"<td>{escape('' if each is None else str(each))}</td>" for each in values)
            + "</tr>"
        )
    yield "</table>" + (
        f"<p>And {len(rows) - len(shown):,} more.</p>" if len(rows) > len(shown) else ""
    )
