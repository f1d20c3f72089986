"""A column of dates, in which one date can settle how all the others are read."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, tzinfo
from functools import lru_cache
from itertools import chain, islice, pairwise
from typing import NamedTuple

from chessrate.formats.columns import Memo
from chessrate.formats.files.source import Reading
from chessrate.model.dates import NO_DATE, Readings, read_date, spreadsheet_day
from chessrate.model.errors import InputError
from chessrate.model.game_record import DAY, moment
from chessrate.model.names import tidy
from chessrate.model.notes import Note, assumption
from chessrate.model.place import Place
from chessrate.model.words import quoted

DATE_ORDERS = DAY_FIRST, MONTH_FIRST, YEAR_FIRST = "day-first", "month-first", "year-first"

_SHORT_DATE = re.compile(r"\d\d[-./]\d\d[-./]\d\d", re.ASCII)
_SIX_DIGITS = re.compile(r"\d{6}", re.ASCII)
_SERIAL = re.compile(r"([345]\d{4})(?:[.,]\d+)?", re.ASCII)
_YEAR_OR_MONTH = re.compile(r"([12]\d{3})(?:[./-](\d\d?|\?\?)(?:[./-](?:\?\?|00))?)?", re.ASCII)
_UNKNOWN = re.compile(r"[-./ 0]*|.*\?.*|n/?a|unknown", re.IGNORECASE)
_CLOCK = re.compile(
    r"(?<![\d:+-])([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?(?:\.\d+)? ?(?:([ap])m)?", re.I
)
_SAMPLE = 5000


class AmbiguousDates(InputError):
    """Nothing in the file shows whether the day or the month comes first."""


class When(NamedTuple):
    day: date | None = None
    second: int = 0
    rough_day: date | None = None
    """The first of a month or a year, where no more is known."""

    @property
    def moment(self) -> int:
        return moment(self.day or self.rough_day, self.second)


class DateColumn:
    """`cells` gives every line and its text. It is called only if some date has two readings."""

    def __init__(
        self, cells: Callable[[], Iterable[tuple[int, str]]], reading: Reading, notes: list[Note]
    ) -> None:
        self._cells, self._guess, self._notes = cells, reading.guessed_date_order, notes
        self._order = reading.date_order
        self._zone: tzinfo | None = None

    def read(self, text: str) -> When:
        text = tidy(text)
        if stamp := _timestamp(text):
            return When(stamp.date(), self._second(stamp))
        if rough := _YEAR_OR_MONTH.fullmatch(text):
            month = rough[2] if rough[2] and rough[2].strip("?0") else "1"
            return When(rough_day=read_date(f"{rough[1]}-{month}-1").likeliest)
        if _UNKNOWN.fullmatch(text):
            return When()
        day, month_first = readings = read_game_date(text)
        if day != month_first or _SHORT_DATE.fullmatch(text):
            self._order = self._order or self._find_order()
            if self._order == YEAR_FIRST:
                day = _year_first(text) if _SHORT_DATE.fullmatch(text) else readings.likeliest
            elif self._order == MONTH_FIRST:
                day = month_first
        if day is None:
            cause = f"{quoted(text)} is not a date like the others: write it like 2026-03-14."
            raise InputError(cause)
        return When(day, second_of_day(text))

    def _find_order(self) -> str:
        try:
            return _order_of(self._cells())
        except AmbiguousDates:
            if not self._guess:
                raise
        text = f"The dates are read {self._guess}. The other way gives the same ratings."
        self._notes.append(assumption("date-order", text, "{date_order} sets it."))
        return self._guess

    def _second(self, stamp: datetime) -> int:
        """A game belongs to the day on which it was played there. One zone orders a day's games."""
        self._zone = self._zone or stamp.tzinfo
        midnight = datetime.combine(stamp, time(), stamp.tzinfo and self._zone)
        return min(max(int((stamp - midnight).total_seconds()), 0), DAY - 1)


@lru_cache(_SAMPLE)  # A column is read once to settle its order, and again for its days.
def read_game_date(text: str) -> Readings:
    """Also `250930`, a timestamp, and the number that a spreadsheet keeps for a day since 1982."""
    if _SIX_DIGITS.fullmatch(text):
        return read_date(f"{'19' if text >= '69' else '20'}{text}")
    if serial := _SERIAL.fullmatch(text):
        return read_date(spreadsheet_day(int(serial[1])))
    return read_date(_timestamp(text) or text) if text else NO_DATE


def second_of_day(text: str) -> int:
    """0 for anything that is not a time of day, such as a time control under the heading Time."""
    clock = _CLOCK.search(re.sub(r"^ *(\d\d?)[.h](\d\d) *$", r"\1:\2", text[:60]))
    if clock is None:
        return 0
    hour = int(clock[1]) % 12 + 12 * (clock[4].lower() == "p") if clock[4] else int(clock[1])
    return 3600 * hour + 60 * int(clock[2]) + int(clock[3] or 0)


def seconds_of_day(texts: Sequence[str]) -> Sequence[int]:
    """Exact times seldom repeat, so a column of them is quicker converted than remembered."""
    with suppress(ValueError):
        if "".join(texts)[2::8] == ":" * len(texts):
            times = map(time.fromisoformat, texts)
            return [3600 * each.hour + 60 * each.minute + each.second for each in times]
    return Memo(second_of_day).column(texts)


def _timestamp(text: str) -> datetime | None:
    """ISO 8601, or seconds or milliseconds since 1970."""
    with suppress(ValueError):
        if text[4:5] == "-" and text > "1":
            stamp = datetime.fromisoformat(text)
            return stamp if stamp.year < 9999 else None
        if len(text) in (10, 13) and text.isdecimal():
            return datetime.fromtimestamp(int(text[:10]), UTC)
    return None


def _order_of(cells: Iterable[tuple[int, str]]) -> str:
    cells = iter(cells)
    sample = list(islice(cells, _SAMPLE))
    if _is_year_first({text for _, text in sample if _SHORT_DATE.fullmatch(text)}):
        return YEAR_FIRST
    open_cells: dict[str, tuple[int, Readings]] = {}
    for line, text in chain(sample, cells):
        readings = open_cells[text][1] if text in open_cells else read_game_date(text)
        if readings.likeliest and None in readings:
            return DAY_FIRST if readings.day_first else MONTH_FIRST
        if readings.likeliest and len(open_cells) < _SAMPLE:
            open_cells.setdefault(text, (line, readings))
    ambiguous = [(line, text, r) for text, (line, r) in open_cells.items() if r.is_ambiguous]
    # Dates with points put the day first wherever they are used.
    if not ambiguous or re.match(r"\d+\.", ambiguous[0][1]):
        return DAY_FIRST
    in_order = [
        order
        for at, order in enumerate((DAY_FIRST, MONTH_FIRST))
        if all(str(a[at]) <= str(b[at]) for (_, a), (_, b) in pairwise(open_cells.values()))
    ]
    if len(in_order) == 1 and len(open_cells) > 3:
        return in_order[0]
    line, text, readings = ambiguous[0]
    raise AmbiguousDates(
        f"The date {quoted(text)} may be {readings.day_first} or {readings.month_first}.",
        "date_order",
        place=Place(line=line),
        remedy="Set {date_order} to day-first or month-first.",
    )


def _is_year_first(texts: Collection[str]) -> bool:
    """In `26-01-15` the year is at whichever end changes less."""
    firsts, lasts = {text[:2] for text in texts}, {text[-2:] for text in texts}
    return len(firsts) < len(lasts) and all(_year_first(text) for text in texts)


def _year_first(text: str) -> date | None:
    return read_game_date(re.sub(r"\D", "", text)).likeliest
