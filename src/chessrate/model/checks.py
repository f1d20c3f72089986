"""Checks that turn a user's value into a usable one, or say what is wanted.

Each takes the value, and what a message should call it, such as "K" or "The rating".
"""

from collections.abc import Collection
from datetime import date

from chessrate.model import limits
from chessrate.model.dates import Birth, read_date, read_month, spreadsheet_day
from chessrate.model.errors import InputError
from chessrate.model.numbers import read_number, ungrouped_rating
from chessrate.model.time_control import TimeControl, read_time_control
from chessrate.model.words import figure, quoted, series

UNRATED_WORDS = frozenset({"unrated", "unr", "unr."})


def refusal(what: str, wanted: str, value: object, field: str | None = None) -> InputError:
    if value is None:
        return InputError(f"{what} is missing: it must be {wanted}.", field)
    return InputError(f"{what} must be {wanted}, not {quoted(value)}.", field)


def number(value: object, what: str, lowest: float, highest: float) -> float:
    found = read_number(value)
    if found is None or not lowest <= found <= highest:
        raise refusal(what, f"a number from {figure(lowest)} to {figure(highest)}", value)
    return found


def whole(value: object, what: str, lowest: int = 0, highest: int = 1_000_000) -> int:
    found = read_number(value)
    if not isinstance(found, int) or not lowest <= found <= highest:
        raise refusal(what, f"a whole number from {lowest} to {highest}", value)
    return found


def rating(value: object, what: str, lowest: int = 1) -> float:
    return number(_ungrouped(value), what, lowest, limits.HIGHEST_RATING)


def whole_rating(value: object, what: str, lowest: int = 1) -> int:
    return whole(_ungrouped(value), what, lowest, limits.HIGHEST_RATING)


def _ungrouped(value: object) -> object:
    return ungrouped_rating(value.strip()) if isinstance(value, str) else value


def is_unrated(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() in UNRATED_WORDS)


def k_factor(value: object, what: str) -> float:
    found = read_number(value)
    if found is None or not 0 < found <= limits.HIGHEST_K:
        raise refusal(what, f"a number above 0 and up to {limits.HIGHEST_K}", value)
    return found


def flag(value: object, what: str) -> bool:
    if not isinstance(value, bool):
        raise refusal(what, "true or false", value)
    return value


def yes_or_no(value: object, what: str) -> bool:
    return value == "yes" if value in ("yes", "no") else flag(value, what)


def choice(value: object, what: str, choices: Collection[str]) -> str:
    word = (
        value.strip().lower().replace("_", "-").replace(" ", "-") if isinstance(value, str) else ""
    )
    if word not in choices:
        raise refusal(what, series(list(choices), "or"), value)
    return word


def day(value: object, what: str) -> date:
    readings = read_date(value)
    if readings.is_ambiguous:
        raise InputError(
            f"{quoted(value)} can be read two ways: "
            f"write {readings.day_first} or {readings.month_first}."
        )
    if readings.likeliest is None or not 1800 <= readings.likeliest.year <= 2200:
        raise refusal(what, "a real day, written like 2026-03-14", value)
    return readings.likeliest


def month(value: object, what: str) -> date:
    found = read_month(str(value)) or read_date(value).likeliest
    if found is None or not 1800 <= found.year <= 2200:
        raise refusal(what, "written like 2026-03", value)
    return found.replace(day=1)


def birth(value: object, what: str) -> Birth:
    year = read_number(value)
    if isinstance(year, int) and 10_000 <= year < 100_000:
        full = spreadsheet_day(year)
        born = Birth(full.year, full)
    elif isinstance(year, int) and year >= 1800:
        born = Birth(year)
    elif read_date(value).likeliest is None:
        raise refusal(what, "written like 2011 or 2011-05-30", value)
    else:
        full = day(value, what)
        # Two digits for the year mean the last such year, where a birth is concerned.
        if full > date.today() and str(full.year) not in str(value):
            full = full.replace(year=full.year - 100)
        born = Birth(full.year, full)
    if born.year > date.today().year:
        raise refusal(what, "in the past, before the event", value)
    return born


def time_control(value: object, what: str) -> TimeControl:
    if isinstance(value, TimeControl):
        return value
    control = read_time_control(value) if isinstance(value, str) else None
    if control is None:
        raise refusal(what, "written like G/45;d5, 40/90,SD/30;+30 or 90+30", value)
    return control


def text(value: object, what: str) -> str:
    if isinstance(value, bool) or not isinstance(value, (str, int)) or value == "":
        raise refusal(what, "some text", value)
    return str(value).encode(errors="replace").decode()


def is_federation_code(text: str) -> bool:
    return len(text) == 3 and text.isascii() and text.isalpha()


def federation(value: object, what: str) -> str:
    if not (isinstance(value, str) and is_federation_code(value)):
        raise refusal(what, "three letters, like GER", value)
    return value.upper()


def born_by(born: Birth | None, event_day: date) -> Birth | None:
    if born and (born.day or date(born.year, 1, 1)) > event_day:
        raise refusal("The birth", f"before the event on {event_day}", born, "born")
    return born
