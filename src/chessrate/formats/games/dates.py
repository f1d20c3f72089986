"""A column of dates, in which one date can settle how all the others are read."""

import re
from collections.abc import Collection, Iterable
from datetime import date
from functools import lru_cache
from itertools import chain, islice, pairwise

from chessrate.model.dates import NO_DATE, Readings, read_date, spreadsheet_day
from chessrate.model.errors import InputError
from chessrate.model.place import Place
from chessrate.model.words import quoted

DAY_FIRST, MONTH_FIRST, YEAR_FIRST = 0, 1, 2
DATE_ORDERS = {"day-first": DAY_FIRST, "month-first": MONTH_FIRST, "year-first": YEAR_FIRST}
SHORT_DATE = re.compile(r"\d\d[-./]\d\d[-./]\d\d", re.ASCII)
_SIX_DIGITS = re.compile(r"\d{6}", re.ASCII)
_SERIAL = re.compile(r"([345]\d{4})(?:[.,]\d+)?", re.ASCII)
_SAMPLE = 5000


@lru_cache(_SAMPLE)  # A column is read once to settle its order, and again for its days.
def read_game_date(text: str) -> Readings:
    """Also `250930`, and the serial number that a spreadsheet keeps for a day since 1982."""
    if _SIX_DIGITS.fullmatch(text):
        return read_date(f"{'19' if text >= '69' else '20'}{text}")
    if serial := _SERIAL.fullmatch(text):
        return read_date(spreadsheet_day(int(serial[1])))
    return read_date(text) if text else NO_DATE


def settle_order(cells: Iterable[tuple[int, str]]) -> int:
    """Which of a date's readings the column uses. `cells` are lines and their text."""
    cells = iter(cells)
    sample = list(islice(cells, _SAMPLE))
    if _is_year_first({text for _, text in sample if SHORT_DATE.fullmatch(text)}):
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
        for order in (DAY_FIRST, MONTH_FIRST)
        if all(str(a[order]) <= str(b[order]) for (_, a), (_, b) in pairwise(open_cells.values()))
    ]
    if len(in_order) == 1 and len(open_cells) > 3:
        return in_order[0]
    line, text, readings = ambiguous[0]
    raise InputError(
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


def game_day(text: str, order: int) -> date | None:
    if text.strip("?.-/ ") == "":
        return None
    if order == YEAR_FIRST:
        day = _year_first(text) if SHORT_DATE.fullmatch(text) else read_game_date(text).likeliest
    else:
        day = read_game_date(text)[order]
    if day is None:
        raise InputError(f"{quoted(text)} is not a date like the others: write it like 2026-03-14.")
    return day
