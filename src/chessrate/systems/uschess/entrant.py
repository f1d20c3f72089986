"""What US Chess's rules need to know about a player and a section."""

import re
from datetime import date
from typing import NamedTuple

from chessrate.model import checks
from chessrate.model.dates import Birth
from chessrate.model.errors import InputError
from chessrate.model.numbers import read_number
from chessrate.model.words import quoted
from chessrate.systems.uschess import editions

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
    """A rating that a newcomer holds somewhere else."""

    source: str
    rating: float
    day: date | None = None
    """When it was last rated. None is as fresh as the event."""
    games: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None)


def check_rating(value: object, what: str) -> float:
    return checks.rating(value, what, 100)


def read_own_rating(value: object, what: str) -> tuple[float | None, int | None]:
    """The rating, and the games behind a provisional one: `1200P12`, `1200 (P12)` or `1200/12`."""
    text = value.replace(" ", "") if isinstance(value, str) else ""
    if provisional := re.fullmatch(r"([\d.,]+)(?:\(?[Pp]|/)(\d{1,2})\)?", text):
        return check_rating(provisional[1], what), int(provisional[2])
    return None if checks.is_unrated(value) else check_rating(value, what), None


def check_opponents_rating(value: object, what: str) -> float:
    """It counts the same whether or not it is provisional."""
    return check_rating(read_own_rating(value, what)[0], what)


def read_other_rating(value: object, what: str) -> OtherRating:
    """Read `fide:1850`, or with a date and a count of games, `quick:1400:2025-11-02:12`."""
    parts = re.split("[:=]", value) if isinstance(value, str) else []
    if not 2 <= len(parts) <= 4:
        raise InputError(
            f"{quoted(value)} is not another rating: write it like fide:1850, or with its date "
            "and games, like quick:1400:2025-11-02:12."
        )
    source, rating, *details = parts
    try:
        other = OtherRating(
            checks.choice(source, "The source", SOURCES), checks.rating(rating, "The rating")
        )
        for detail in details:
            if read_number(detail) is None:
                other = other._replace(day=checks.day(detail, "The date"))
            else:
                other = other._replace(games=checks.whole(detail, "The number of games", 1))
    except InputError as error:
        raise InputError(f"In {quoted(value)}: {error.cause}") from None
    return other


ESTABLISHED_AFTER = 25
RECORDS = ("all-wins", "all-losses")


class Entrant(NamedTuple):
    rating: float | None = None
    prior_games: int | None = None
    """None is an established player, whose count US Chess does not publish."""
    record: str | None = None
    """One of RECORDS, where every earlier game had the same result."""

    # For a player who is unrated in this system.
    born: Birth | None = None
    adult: bool = True
    other_ratings: tuple[OtherRating, ...] = ()
    initial_rating: float | None = None

    # For the floor.
    floor: float | None = None
    peak: float | None = None
    life_master: bool = False
    prize_under: int | None = None
    prior_wins: int = 0
    prior_draws: int = 0
    prior_events: int = 0

    # For a match: the net change from earlier matches.
    match_change_180_days: float = 0
    match_change_3_years: float = 0

    @property
    def is_established(self) -> bool:
        enough = self.prior_games is None or self.prior_games > ESTABLISHED_AFTER
        return self.rating is not None and enough


class Conditions(NamedTuple):
    kind: str
    """One of the six systems. A dual section is rated twice: as regular, and as quick."""
    start: date
    end: date
    dual: bool = False
    match: bool = False
    given_bonus_threshold: float | None = None

    @property
    def bonus_threshold(self) -> float:
        if self.given_bonus_threshold is not None:
            return self.given_bonus_threshold
        return editions.in_force(editions.BONUS_THRESHOLD, self.start)
