"""Time controls as files record them: coded in seconds, or in an organiser's own words."""

import re

from chessrate.model.time_control import Period, TimeControl, read_time_control

_CODED_PERIOD = re.compile(r"(?:(\d{1,3})/)?(\d{1,7})(?:\+(\d{1,4}(?:\.\d+)?))?")
_HOURS = re.compile(r"(?<![\d.,])(\d(?:[.,]\d)?) ?(?:h(?![a-z])|hrs?\b|hours?|horas?|std)(\d\d)?")
_CLOCK_FACE = re.compile(r"(?<![\d:])(\d):([0-5]\d)(?![\d:])")
_MINUTES = re.compile(r"(?<![\d.,])(\d{1,3}) ?(?:min|mn|m\b|'(?!')|\u2032)")
_SECONDS = re.compile(r"(?<![\d.,])(\d{1,3}) ?(?:se[cgk]|s\b|\"|''|\u2033)")
_BARE_INCREMENT = re.compile(r"\+ ?(\d{1,2})(?! ?(?:\d|m|'|h))")


def coded_time_control(text: str) -> TimeControl | None:
    """`40/5400+30:1800+30`, as PGN and TRF26 write it."""
    parts = [_CODED_PERIOD.fullmatch(part) for part in text.strip().split(":")]
    matches = [part for part in parts if part]
    if len(matches) < len(parts):
        return None
    periods = tuple(Period(int(m[2]) / 60, int(m[1]) if m[1] else None) for m in matches)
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
    return TimeControl(text.strip(), (Period(minutes),), int(seconds[1]) if seconds else 0)
