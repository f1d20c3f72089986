"""What the lines around a table say of its event, in whatever language."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from chessrate.formats.schedule import with_dates, with_time_control
from chessrate.formats.tables.grid import Row, label, vocabulary
from chessrate.model.tournament import Tournament

_BOILERPLATE = re.compile(r"chess-results|https?:|^last update|^sep=|^note:", re.IGNORECASE)
_TIME_STAMP = re.compile(r"\d\d\.\d\d\.\d{4} \d\d:\d\d:\d\d")
_DATE = re.compile(r"\d{4}[/.-]\d\d[/.-]\d\d|\d\d[/.]\d\d[/.]\d{4}")
_DATE_WORDS = vocabulary("date datum fecha round1on")
# chess-results.com spells the event's days one way in every language. Vega gives them no label.
_DAYS = re.compile(
    r"\D{1,30}\d{4}/\d\d/\d\d(?:\D{1,12}\d{4}/\d\d/\d\d)?|[\d/]{10} - [\d/]{10}",
)
_CLOCK_WORDS = vocabulary("timecontrol bedenkzeit cadence ritmo controldetiempo контрольвремени")
_CLOCK_KIND = re.compile(r"\((?:standard|rapid|blitz)\)$", re.IGNORECASE)
_CLOCK = re.compile(r"\d{1,3} ?(?:min|мин|').{0,80}\d ?(?:s|сек|\"|'')", re.IGNORECASE)
_ROUND_WORD = re.compile(r"(?:round|runde|ronda|ronde) \d|\d{1,3}\. ?(?:r|тур)", re.IGNORECASE)
_ROUND_NUMBER = re.compile(r"\D{0,24}(\d{1,3})(?![\d/:]|[.-]\d)")


class RoundCaption(NamedTuple):
    number: int
    date: str


def read_round_caption(row: Row, *, is_in_table: bool) -> RoundCaption | None:
    """`Round 9 on 2024/02/18 at 09:30`. In a table, the number and the date are enough."""
    text = max(row.cells, key=len)
    number, date = _ROUND_NUMBER.match(text), _DATE.search(text)
    is_bare = bool(number) and len(text.split()) == 2 and ":" not in text
    if number and (_ROUND_WORD.match(text) or (is_in_table and (date or is_bare))):
        return RoundCaption(int(number[1]), date[0] if date else "")
    return None


def event_above(rows: Sequence[Row]) -> Tournament:
    """What the rows above a table say of its event."""
    tournament = Tournament(_name(rows), (), "fide")
    for row in rows:
        cells = list(filter(None, row.cells))
        text = " ".join(cells)
        heading, value = (cells[0], " ".join(cells[1:])) if cells[1:] else text.partition(":")[::2]
        is_date = label(text).startswith(_DATE_WORDS)
        is_date = is_date or (text != tournament.name and bool(_DAYS.fullmatch(text)))
        if is_date and not tournament.start:
            tournament = with_dates(tournament, *(_DATE.findall(text)[:2] or [""]))
        elif label(heading).startswith(_CLOCK_WORDS):
            value = value if cells[1:] or not re.search(r"\d", heading) else ""
            tournament = with_time_control(tournament, [value.strip() or re.sub(r"^\D*", "", text)])
        elif value and (_CLOCK_KIND.search(heading.strip()) or _CLOCK.match(value.strip())):
            tournament = with_time_control(tournament, [value.strip()])
    return tournament


def _name(rows: Sequence[Row]) -> str:
    captions = [max(row.cells, key=len) for row in rows if row.is_caption]
    stamps = [index for index, text in enumerate(captions) if _TIME_STAMP.search(text)]
    if len(stamps) > 1 or (stamps and "Swiss-Manager" in captions):
        # A whole page: the site's menus come first, and the name just before its last update.
        captions = captions[: stamps[-1]][::-1]
    return next((text for text in captions if not _BOILERPLATE.search(text)), "")
