"""Figures and lists as sentences show them."""

from collections.abc import Sequence


def figure(value: float, decimals: int = 2) -> str:
    """At most `decimals` places, with no trailing zeros: 1600, 1520.48."""
    text = f"{value:z.{decimals}f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def signed(value: float, decimals: int = 1) -> str:
    return f"{value:+z.{decimals}f}"


def count(number: int, noun: str) -> str:
    noun += "e" * (number != 1 and noun.endswith("ch"))
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def series(words: Sequence[str], conjunction: str = "and") -> str:
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def first_few(names: Sequence[str], most: int = 3) -> str:
    """The first few names. Semicolons separate them, because names hold commas."""
    rest = f"; and {len(names) - most:,} more" if len(names) > most else ""
    return "; ".join(names[:most]) + rest


def quoted(value: object) -> str:
    """A user's text for an error message: short, on one line, and with no control characters."""
    too_long_to_print = isinstance(value, int) and value.bit_length() > 256
    text = "a huge number" if too_long_to_print else str(value)
    return repr(text if len(text) <= 40 else text[:37] + "...")


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def chance(value: float) -> str:
    """An estimate is never finer than this. Only what is settled is 0% or 100%."""
    return "under 1%" if 0 < value < 0.01 else "over 99%" if 0.99 < value < 1 else f"{value:.0%}"
