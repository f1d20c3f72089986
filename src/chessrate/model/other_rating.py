"""A rating that a US Chess newcomer holds somewhere else."""

import re
from datetime import date
from typing import NamedTuple

from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.numbers import read_number
from chessrate.model.words import quoted

SOURCES = (
    "fide",
    "cfc",
    "regular",
    "quick",
    "blitz",
    "online-regular",
    "online-quick",
    "online-blitz",
)


class OtherRating(NamedTuple):
    source: str
    rating: float
    day: date | None = None
    """When it was last rated. None is as fresh as the event."""
    games: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None)


def read_other_rating(value: object, field: str) -> OtherRating:
    """Read `fide:1850`, or with a date and a count of games, `quick:1400:2025-11-02:12`."""
    parts = re.split("[:=]", value) if isinstance(value, str) else []
    if not 2 <= len(parts) <= 4:
        raise InputError(
            f"{quoted(value)} is not another rating: write it like fide:1850, or with its date "
            "and games, like quick:1400:2025-11-02:12.",
            field,
        )
    source, rating, *details = parts
    try:
        other = OtherRating(
            checks.choice(source, "source", SOURCES), checks.rating(rating, "rating")
        )
        for detail in details:
            if read_number(detail) is None:
                other = other._replace(day=checks.day(detail, "date"))
            else:
                other = other._replace(games=checks.whole(detail, "number of games", 1))
    except InputError as error:
        raise InputError(f"In {quoted(value)}: {error}", field) from None
    return other
