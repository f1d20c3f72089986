"""An event's days and its time control, as files record them."""

import re
from collections.abc import Callable, Iterable
from datetime import date

from chessrate.formats.games.dates import DAY_FIRST, MONTH_FIRST, YEAR_FIRST
from chessrate.model.dates import read_date
from chessrate.model.notes import assumption, warning
from chessrate.model.time_control import ClockPeriod, TimeControl, read_time_control
from chessrate.model.tournament import Tournament
from chessrate.model.words import first_few, quoted

_DATE_ORDER = "date-order"


def with_dates(
    tournament: Tournament, first: str, last: str = "", *, american: bool = False
) -> Tournament:
    """Take the likeliest reading that fits the event into a year, and say if there is another."""
    starts, ends = _readings(first, american), _readings(last, american)
    spans = [
        (start, end)
        for start, end in zip(starts, ends, strict=True)
        if start and (end is None or start <= end) and (end or not any(ends))
    ] or [(start, None) for start in starts if start]
    if not spans:
        text = f"The file's date, {first.strip()}, could not be read."
        unread = warning("unreadable-date", text, "{date} sets it.")
        return tournament.noting(unread) if first.strip() else tournament
    start, end = min(spans, key=lambda span: ((span[1] or span[0]) - span[0]).days > 366)
    if other := next((span[0] for span in spans if span[0] != start), None):
        text = f"The date {first.strip()} is read as {start}, and not as {other}."
        tournament = tournament.noting(assumption(_DATE_ORDER, text, "{date_order} sets it."))
        tournament = tournament._replace(written_dates=(first, last))
    return tournament._replace(start=start, end=end)


def in_date_order(tournament: Tournament, order: str | None) -> Tournament:
    """Dates that have two readings go by their format's custom, unless the user says otherwise."""
    if not (order and tournament.written_dates):
        return tournament
    at = (YEAR_FIRST, DAY_FIRST, MONTH_FIRST).index(order)
    start, end = (_readings(text, american=False)[at] for text in tournament.written_dates)
    notes = tuple(note for note in tournament.notes if note.code != _DATE_ORDER)
    return tournament._replace(start=start, end=end, notes=notes) if start else tournament


def _readings(text: str, american: bool) -> tuple[date | None, ...]:
    """Likeliest first: the year, the day or the month in front."""
    if american:
        return tuple(reversed(read_date(text)))
    short = re.fullmatch(r"(\d\d)([./-]\d\d[./-]\d\d)", text.strip())
    return (read_date(f"20{short[1]}{short[2]}").likeliest if short else None, *read_date(text))


_CODED_PERIOD = re.compile(r"(?:(\d{1,3})/)?(\d{1,7})(?:(?:\+|\+?d)(\d{1,4}(?:\.\d+)?)d?)?")
_UNEQUAL_CLOCKS = re.compile(r"W ?([\d/+:.]+) ?[-,; ] ?B ?([\d/+:.]+)", re.IGNORECASE)
_NO_CLOCK = ("", "-", "?", "*")
_HOURS = re.compile(r"(?<![\d.,])(\d(?:[.,]\d)?) ?(?:h(?![a-z])|hrs?\b|hours?|horas?|std)(\d\d)?")
_CLOCK_FACE = re.compile(r"(?<![\d:])(\d):([0-5]\d)(?![\d:])")
_MINUTES = re.compile(r"(?<![\d.,])(\d{1,3}) ?(?:min|mn|m\b|'(?!')|\u2032)")
_SECONDS = re.compile(r"(?<![\d.,])(\d{1,3}) ?(?:se[cgk]|s\b|\"|''|\u2033)")
_BARE_INCREMENT = re.compile(r"\+ ?(\d{1,2})(?! ?(?:\d|m|'|h))")


def coded_time_control(text: str) -> TimeControl | None:
    """`40/5400+30:1800+30`, as PGN and TRF26 write it, or with a delay, `2700d5`."""
    if sides := _UNEQUAL_CLOCKS.fullmatch(text.strip()):
        return coded_time_control(sides[1])
    parts = [_CODED_PERIOD.fullmatch(part) for part in text.strip().split(":")]
    matches = [part for part in parts if part]
    if len(matches) < len(parts):
        return None
    periods = tuple(ClockPeriod(int(m[2]) / 60, int(m[1]) if m[1] else None) for m in matches)
    return TimeControl(text.strip(), periods, float(matches[0][3] or 0))


def described_time_control(text: str) -> TimeControl | None:
    """`G/45;d5`, `90 minutes plus 30 sec per move`, or `1:30 + 10 from move 1`."""
    # Online events give seconds. Nobody plays 180 minutes with a 2-second increment, or 600.
    bare = re.fullmatch(r"(\d{3,5})\+(\d{1,3})", text.strip())
    if bare and (int(bare[1]) >= 300 or (int(bare[1]) >= 180 and int(bare[2]) < 10)):
        return coded_time_control(text)
    if control := read_time_control(text):
        return control
    words = text.lower()[:200]
    minutes = sum(int(number) for number in _MINUTES.findall(words))
    for hours, extra in _HOURS.findall(words) + _CLOCK_FACE.findall(words):
        minutes += round(60 * float(hours.replace(",", "."))) + int(extra or 0)
    if not minutes:
        return None
    seconds = _SECONDS.search(words) or _BARE_INCREMENT.search(words)
    return TimeControl(text.strip(), (ClockPeriod(minutes),), int(seconds[1]) if seconds else 0)


def has_unequal_clocks(text: str) -> bool:
    """`W300-B240`, as in an Armageddon game."""
    sides = _UNEQUAL_CLOCKS.fullmatch(text.strip())
    return bool(sides and sides[1] != sides[2])


def with_time_control(
    tournament: Tournament,
    texts: Iterable[str],
    read: Callable[[str], TimeControl | None] = described_time_control,
) -> Tournament:
    """With the one control that all of `texts` give, or else with the reason that there is none."""
    controls = {text: read(text) for text in sorted(texts) if text.strip() not in _NO_CLOCK}
    different = list({each[1:]: each for each in controls.values() if each}.values())
    problem = ""
    if unread := [text for text, control in controls.items() if control is None]:
        problem = f"The time control {quoted(unread[0])} could not be read."
    elif len(different) > 1:
        problem = f"The time control varies ({first_few([each.text for each in different])})."
    control = different[0] if len(different) == 1 else None
    return tournament._replace(time_control=control, clock_problem=problem)
