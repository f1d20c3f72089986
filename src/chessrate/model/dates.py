"""Dates in the spellings that people and programs use."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
MONTHS = {
    spelling: number
    for number, name in enumerate(_MONTH_NAMES.split(), start=1)
    for spelling in (name, name[:3], name[:4])
}
_TIME_OF_DAY = re.compile(r"(?:T|,? +)\d{1,2}:\d\d.*")
_ISO_DAY = re.compile(r"[12]\d{3}-\d\d-\d\d", re.ASCII)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*")
_PARTS = re.compile(r"(?:(\d{1,8})(?:st|nd|rd|th)?|([a-z]+))", re.ASCII)


class Readings(NamedTuple):
    """What a spelling means to a writer who puts the day first, and to one who puts it second."""

    day_first: date | None
    month_first: date | None

    @property
    def is_ambiguous(self) -> bool:
        return None not in self and self.day_first != self.month_first

    @property
    def likeliest(self) -> date | None:
        return self.day_first or self.month_first


NO_DATE = Readings(None, None)


def read_date(value: object) -> Readings:
    if isinstance(value, date):
        day = value.date() if isinstance(value, datetime) else value
        return Readings(day, day)
    if not isinstance(value, str) or len(value) > 60:
        return NO_DATE
    if _ISO_DAY.fullmatch(value):
        with suppress(ValueError):
            day = date.fromisoformat(value)
            return Readings(day, day)
    text = _WEEKDAY.sub("", _TIME_OF_DAY.sub("", value.strip()).lower())
    parts = [digits or word for digits, word in _PARTS.findall(text) if word != "of"]
    if len(parts) == 1 and len(parts[0]) == 8 and parts[0].isdigit():
        parts = [parts[0][:4], parts[0][4:6], parts[0][6:]]
    if len(parts) != 3:
        return NO_DATE
    first, second, third = parts
    if len(first) == 4 and first.isdigit():
        return _one_reading(first, second, third)
    if first in MONTHS:
        return _one_reading(third, first, second)
    if second in MONTHS:
        return _one_reading(third, second, first)
    return Readings(_date(third, second, first), _date(third, first, second))


def _one_reading(year: str, month: str, day: str) -> Readings:
    reading = _date(year, month, day)
    return Readings(reading, reading)


def _date(year: str, month: str, day: str) -> date | None:
    with suppress(ValueError):
        if len(year) in (2, 4):
            # Two digits as POSIX reads them: 69 is 1969, and 68 is 2068.
            century = 0 if len(year) == 4 else 1900 if int(year) >= 69 else 2000
            return date(century + int(year), MONTHS.get(month) or int(month), int(day))
    return None


def spreadsheet_day(serial: int) -> date:
    """The day for the number that a spreadsheet keeps in its place."""
    return date(1899, 12, 30) + timedelta(days=serial)


def read_month(text: str) -> date | None:
    """The first day of a month written `2026-03`, `March 2026` or `MAR26`."""
    text = text.strip().lower()
    if match := re.fullmatch(r"(\d{4})[-/.](\d\d?)", text):
        return _date(match[1], match[2], "1")
    if match := re.fullmatch(r"([a-z]+)[- ]?(\d\d|\d{4})", text):
        return _date(match[2], match[1], "1")
    return None


def next_month(day: date) -> date:
    return date(day.year + day.month // 12, day.month % 12 + 1, 1)


def months_between(earlier: date, later: date) -> int:
    return (later.year - earlier.year) * 12 + later.month - earlier.month


class Birth(NamedTuple):
    """A date of birth, of which often only the year is known."""

    year: int
    day: date | None = None

    def __str__(self) -> str:
        return str(self.day or self.year)
