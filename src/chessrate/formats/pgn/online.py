"""The site's own figures, in an export from Lichess or chess.com."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from math import inf

from chessrate.formats.games.dates import second_of_day
from chessrate.formats.pgn.scan import Tags
from chessrate.model.dates import read_date
from chessrate.model.numbers import read_number
from chessrate.model.online import CHESSCOM, LICHESS, SPEEDS, OnlineGame

Ratings = tuple[float | None, float | None]

# A study or a broadcast has a longer address.
_LICHESS_GAME = re.compile(r"(?:https?://)?lichess\.org/\w{8}(?:\w{4})?(?:/white|/black)?")
_LICHESS_EVENT = re.compile(r"(?:rated|casual) (\w+) (?:game|tournament|swiss)\b")
_CHESSCOM_EVENT = re.compile(r"(?:live chess|let's play!?)(?: - (.+))?")
_AGAINST_COMPUTER = re.compile(r"\bvs\.? (?:computer|bot|coach)\b")
# A thematic event starts from a position, and is rated as ordinary chess.
_ORDINARY = ("", "standard", "chess", "from position")

# Each speed is for games of fewer seconds than this, counting 40 increments.
_LICHESS_SPEEDS = (
    *((30, "ultrabullet"), (180, "bullet"), (480, "blitz")),
    *((1500, "rapid"), (inf, "classical")),
)
_CHESSCOM_SPEEDS = ((180, "bullet"), (600, "blitz"), (inf, "rapid"))


def online_game(tags: Tags, ratings: Ratings, day: date | None) -> OnlineGame | None:
    """None for any other game, such as one over the board that a site has relayed."""
    site, event = (tags.get(name, "").strip().lower() for name in ("Site", "Event"))
    if _LICHESS_GAME.fullmatch(site) and "WhiteFideId" not in tags:
        return _on_lichess(tags, event, ratings)
    if site == "chess.com" and ("EndTime" in tags or _CHESSCOM_EVENT.fullmatch(event)):
        return _on_chesscom(tags, event, ratings, day)
    return None


def _on_lichess(tags: Tags, event: str, ratings: Ratings) -> OnlineGame:
    """The tags have the ratings before the game, and a rated game has their changes."""

    def after(rating: float | None, colour: str) -> float | None:
        change = read_number(tags.get(f"{colour}RatingDiff", "").strip().removeprefix("+"))
        return None if rating is None or change is None else rating + change

    # The bounds between speeds have moved over the years, so the name comes first.
    named = (found := _LICHESS_EVENT.match(event)) and found[1].replace("correspondence", "daily")
    speed = named if named in SPEEDS else _speed(tags, _LICHESS_SPEEDS)
    both = after(ratings[0], "White"), after(ratings[1], "Black")
    return OnlineGame(LICHESS, None if _is_variant(tags) else speed, both)


def _on_chesscom(tags: Tags, event: str, ratings: Ratings, day: date | None) -> OnlineGame:
    """The tags have the ratings after the game, so games count in the order of their ending."""
    is_variant = _is_variant(tags) or bool((found := _CHESSCOM_EVENT.fullmatch(event)) and found[1])
    last_day = read_date(tags.get("EndDate", "")).likeliest or day
    seconds = second_of_day(tags.get("EndTime", "").strip().partition(" ")[0])
    return OnlineGame(
        CHESSCOM,
        None if is_variant else _speed(tags, _CHESSCOM_SPEEDS),
        (None, None) if _AGAINST_COMPUTER.search(event) else ratings,
        datetime.combine(last_day, time()) + timedelta(seconds=seconds) if last_day else None,
    )


def _is_variant(tags: Tags) -> bool:
    return tags.get("Variant", "").strip().lower() not in _ORDINARY


def _speed(tags: Tags, bounds: Sequence[tuple[float, str]]) -> str | None:
    clock = tags.get("TimeControl", "").strip()
    if found := re.fullmatch(r"(\d{1,6})(?:\+(\d{1,4}(?:\.\d+)?))?", clock):
        seconds = int(found[1]) + 40 * float(found[2] or 0)
        return next(speed for bound, speed in bounds if seconds < bound)
    return "daily" if re.fullmatch(r"-|1/\d+|\d+ days? per move", clock) else None
