"""Dates and times of day, as the whole numbers by which games are ordered."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time
from functools import cache
from itertools import groupby
from operator import add

from chessrate.formats.games.dates import DAY_FIRST, SHORT_DATE, game_day, read_game_date
from chessrate.formats.games.odd_dates import odd_date_notes
from chessrate.formats.stream.context import Memo, through
from chessrate.model.names import tidy
from chessrate.model.notes import Note, assumption
from chessrate.model.place import Place
from chessrate.model.pool import DAY, Batch, moment

_UTC_DAYS = assumption(
    "utc-days", "Times with a zone are taken in UTC, which puts some games on another day."
)
_MOST_DAYS_KEPT = 50_000
_ALL_EXACT = re.compile(r"(?:(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9] )+")
_CLOCK = re.compile(
    r"(?<![\d:+-])([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?(?:\.\d+)? ?(?:([ap])m)?", re.I
)


def second_of_day(text: str) -> int:
    """0 for anything that is not a time of day, such as a time control under the heading Time."""
    clock = _CLOCK.search(re.sub(r"^ *(\d\d?)[.h](\d\d) *$", r"\1:\2", text[:60]))
    if clock is None:
        return 0
    hour = int(clock[1]) % 12 + 12 * (clock[4].lower() == "p") if clock[4] else int(clock[1])
    return 3600 * hour + 60 * int(clock[2]) + int(clock[3] or 0)


def date_reader(settle_order: Callable[[], int], notes: list[Note]) -> Callable[[str], int]:
    """`settle_order` looks through the whole column, so it is called only if it has to be."""
    order = cache(settle_order)

    def read(text: str) -> int:
        text = tidy(text)
        if stamp := _timestamp(text):
            local, stamp = stamp, stamp.astimezone(UTC) if stamp.tzinfo else stamp
            if local.day != stamp.day and _UTC_DAYS not in notes:
                notes.append(_UTC_DAYS)
            return moment(stamp, 3600 * stamp.hour + 60 * stamp.minute + stamp.second)
        day_first, month_first = read_game_date(text)
        is_plain = day_first == month_first and not SHORT_DATE.fullmatch(text)
        day = game_day(text, DAY_FIRST if is_plain else order())
        return moment(day, second_of_day(text))

    return read


def _timestamp(text: str) -> datetime | None:
    """ISO 8601, or seconds or milliseconds since 1970."""
    with suppress(ValueError):
        if text[4:5] == "-" and text > "1":
            stamp = datetime.fromisoformat(text)
            return stamp if stamp.year < 9999 else None
        if len(text) in (10, 13) and text.isdecimal():
            return datetime.fromtimestamp(int(text[:10]), UTC)
    return None


class Moments:
    """Reads a file's dates in order. A game with no date has that of the one before it."""

    def __init__(self, read_date: Callable[[str], int]) -> None:
        self.dates = Memo(read_date)
        self._times = Memo(second_of_day)
        self._latest = self._last_seen = 0
        self._days = [0]

    def of(self, dates: Sequence[str], times: Sequence[str] | None) -> list[int]:
        when: list[int] = []
        for text, run in groupby(dates):
            self._latest = self.dates[text] or self._latest
            if self._latest // DAY != self._days[-1] and len(self._days) < _MOST_DAYS_KEPT:
                self._days.append(self._latest // DAY)
            self._last_seen = max(self._last_seen, self._latest)
            when += [self._latest] * len(list(run))
        seconds = self._seconds(times) if times else []
        if not any(seconds):
            return when
        if any(not value or value % DAY for value in set(when)):
            return [
                day - day % DAY + second if day and second else day
                for day, second in zip(when, seconds, strict=True)
            ]
        return list(map(add, when, seconds))

    def checked(
        self, batches: Iterable[Batch], find: Callable[[int], Place], notes: list[Note]
    ) -> Iterator[Batch]:
        """Passes on a file's batches, then notes its odd dates. `find` locates a day's ordinal."""
        last, today = 0, moment(date.today())
        for batch in batches:
            # Only a day in the future matters, and most files have none.
            if self._last_seen >= today:
                last = max(last, max(batch.when, default=0))
            yield batch
        notes += odd_date_notes(self._days[1:], last // DAY, find)

    def _seconds(self, times: Sequence[str]) -> Sequence[int]:
        """Exact times seldom repeat, so a column of them is quicker converted than remembered."""
        joined = " ".join(times)
        if len(joined) != 9 * len(times) - 1 or not _ALL_EXACT.fullmatch(f"{joined} "):
            return through(self._times, times)
        return [
            3600 * at.hour + 60 * at.minute + at.second for at in map(time.fromisoformat, times)
        ]
