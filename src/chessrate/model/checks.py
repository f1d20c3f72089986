"""Checks that turn a user's value into a usable one, or say how to mend it.

Each takes the value and the name of the argument or column that it came from.
"""

from collections.abc import Callable, Collection
from datetime import date
from typing import TypeVar

from chessrate.model import limits
from chessrate.model.dates import Birth, read_date, read_month, spreadsheet_day
from chessrate.model.errors import InputError
from chessrate.model.numbers import read_number
from chessrate.model.time_control import TimeControl, read_time_control
from chessrate.model.words import figure, quoted, series

Value = TypeVar("Value")
UNRATED_WORDS = frozenset({"unrated", "unr", "unr."})
_LABELS = {
    "k": "K",
    "opponent_k": "The opponent's K",
    "born": "The birth year or date",
    "games": "An opponent's rating",
    "prior_games": "The number of earlier games",
}


def refusal(field: str, wanted: str, value: object) -> InputError:
    label = _LABELS.get(field) or f"The {field.replace('_', ' ')}"
    return InputError(f"{label} must be {wanted}, not {quoted(value)}.", field)


def optional(check: Callable[[object, str], Value], value: object, field: str) -> Value | None:
    return None if value is None else check(value, field)


def number(value: object, field: str, lowest: float, highest: float) -> float:
    found = read_number(value)
    if found is None or not lowest <= found <= highest:
        raise refusal(field, f"a number from {figure(lowest)} to {figure(highest)}", value)
    return found


def whole(value: object, field: str, lowest: int = 0, highest: int = 1_000_000) -> int:
    found = read_number(value)
    if not isinstance(found, int) or not lowest <= found <= highest:
        raise refusal(field, f"a whole number from {lowest} to {highest}", value)
    return found


def rating(value: object, field: str) -> float:
    return number(value, field, 1, limits.HIGHEST_RATING)


def fide_rating(value: object, field: str) -> int:
    return whole(value, field, 1, limits.HIGHEST_RATING)


def uschess_rating(value: object, field: str) -> float:
    return number(value, field, 100, limits.HIGHEST_RATING)


def is_unrated(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() in UNRATED_WORDS)


def k_factor(value: object, field: str) -> float:
    found = read_number(value)
    if found is None or not 0 < found <= limits.HIGHEST_K:
        raise refusal(field, f"a number above 0 and up to {limits.HIGHEST_K}", value)
    return found


def fide_k(value: object, field: str) -> int:
    return whole(value, field, 1, 700)


def flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise refusal(field, "true or false", value)
    return value


def choice(value: object, field: str, choices: Collection[str]) -> str:
    word = (
        value.strip().lower().replace("_", "-").replace(" ", "-") if isinstance(value, str) else ""
    )
    if word not in choices:
        raise refusal(field, series(list(choices), "or"), value)
    return word


def day(value: object, field: str) -> date:
    readings = read_date(value)
    if readings.is_ambiguous:
        raise InputError(
            f"{quoted(value)} can be read two ways: "
            f"write {readings.day_first} or {readings.month_first}.",
            field,
        )
    if readings.likeliest is None or not 1800 <= readings.likeliest.year <= 2200:
        raise refusal(field, "a real day, written like 2026-03-14", value)
    return readings.likeliest


def month(value: object, field: str) -> date:
    found = read_month(str(value)) or read_date(value).likeliest
    if found is None or not 1800 <= found.year <= 2200:
        raise refusal(field, "written like 2026-03", value)
    return found.replace(day=1)


def birth(value: object, field: str) -> Birth:
    year = read_number(value)
    if isinstance(year, int) and 10_000 <= year < 100_000:
        full = spreadsheet_day(year)
        born = Birth(full.year, full)
    elif isinstance(year, int) and year >= 1800:
        born = Birth(year)
    elif read_date(value).likeliest is None:
        raise refusal(field, "written like 2011 or 2011-05-30", value)
    else:
        full = day(value, field)
        # Two digits for the year mean the last such year, where a birth is concerned.
        if full > date.today() and str(full.year) not in str(value):
            full = full.replace(year=full.year - 100)
        born = Birth(full.year, full)
    if born.year > date.today().year:
        raise refusal(field, "in the past, before the event", value)
    return born


def born_by(value: object, event_day: date) -> Birth | None:
    born = optional(birth, value, "born")
    if born and (born.day or date(born.year, 1, 1)) > event_day:
        raise refusal("born", f"before the event on {event_day}", born)
    return born


def time_control(value: object, field: str) -> TimeControl:
    control = read_time_control(value) if isinstance(value, str) else None
    if control is None:
        raise refusal(field, "written like G/45;d5, 40/90,SD/30;+30 or 90+30", value)
    return control


def several(value: object, field: str) -> list[object]:
    """A list, given as one, or as a single item."""
    if value is None:
        return []
    if isinstance(value, (list, tuple)):
        return list(value)
    if isinstance(value, (str, dict)):
        return [value]
    raise refusal(field, "a list", value)


def text(value: object, field: str) -> str:
    if isinstance(value, bool) or not isinstance(value, (str, int)) or value == "":
        raise refusal(field, "some text", value)
    return str(value).encode(errors="replace").decode()


def is_federation_code(text: str) -> bool:
    return len(text) == 3 and text.isascii() and text.isalpha()


def federation(value: object, field: str) -> str:
    if not (isinstance(value, str) and is_federation_code(value)):
        raise refusal(field, "three letters, like GER", value)
    return value.upper()
