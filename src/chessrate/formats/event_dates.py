"""An event's first and last days, where their spelling leaves the order open."""

import re
from datetime import date

from chessrate.model.dates import read_date
from chessrate.model.tournament import Tournament


def set_dates(
    tournament: Tournament, first: str, last: str = "", *, american: bool = False
) -> None:
    """Take the likeliest reading that fits the event into a year, and say if there is another."""
    starts, ends = _readings(first, american), _readings(last, american)
    spans = [
        (start, end)
        for start, end in zip(starts, ends, strict=True)
        if start and (end is None or start <= end) and (end or not any(ends))
    ] or [(start, None) for start in starts if start]
    if not spans:
        if first.strip():
            tournament.notes.append(f"The file's date, {first.strip()}, could not be read.")
        return
    start, end = min(spans, key=lambda span: ((span[1] or span[0]) - span[0]).days > 366)
    tournament.start, tournament.end = start, end
    if other := next((span[0] for span in spans if span[0] != start), None):
        tournament.notes.append(
            f"The date {first.strip()} is read as {start}, and not as {other}; --date sets it."
        )


def _readings(text: str, american: bool) -> tuple[date | None, ...]:
    """Likeliest first: the year, the day or the month in front."""
    if american:
        return tuple(reversed(read_date(text)))
    short = re.fullmatch(r"(\d\d)([./-]\d\d[./-]\d\d)", text.strip())
    return (read_date(f"20{short[1]}{short[2]}").likeliest if short else None, *read_date(text))
