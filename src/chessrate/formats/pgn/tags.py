"""PGN games, by their tags."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache, partial

from chessrate.formats import fields
from chessrate.formats.pgn.scan import Tags
from chessrate.formats.results import read_result, unknown_result, unplayed
from chessrate.formats.schedule import (
    coded_time_control,
    described_time_control,
    has_unequal_clocks,
    with_time_control,
)
from chessrate.model import limits
from chessrate.model.dates import read_date
from chessrate.model.errors import InputError
from chessrate.model.game_record import Outcomes, Side
from chessrate.model.names import read_title, tidy
from chessrate.model.numbers import read_number
from chessrate.model.time_control import ClockPeriod, TimeControl
from chessrate.model.tournament import Tournament

_COLOURS = ("White", "Black")
_STANDARD_NAMES = (
    {name.lower(): name for name in ("Event", "Date", "Round", "Result", "TimeControl")}
    | {f"{c}{word}".lower(): f"{c}Rating" for c in _COLOURS for word in fields.RATING_WORDS}
    | {f"{c}{end}".lower(): f"{c}{end}" for c in _COLOURS for end in ("", "Elo", "FideId")}
)
_FIRST_TAG = re.compile(
    r'^[ \t]*\[[ \t]*(?:Event|Site|Date|White|Black|Result)[ \t]*"', re.M | re.I
)
_SERVER = re.compile(
    r"lichess|chess\.com|chess24|playchess|freechess|chessclub\.com|tornelo|internet|online"
    r"|\b(?:icc|fics|int)\b",
    re.IGNORECASE,
)
_RELAYED = re.compile("broadcast|study")
_RELAY_TAGS = frozenset({"BroadcastName", "BroadcastURL", "StudyName"})
_ENGINE_TAGS = ("GameDuration", "WhiteType", "WhiteEngineOptions")
# "Time forfeit" is a game lost on time, and is rated.
_NOT_PLAYED = frozenset({"forfeit", "unplayed", "default", "no show", "walkover"})


def is_pgn(text: str) -> bool:
    return bool(_FIRST_TAG.search(text, 0, limits.LINE_LENGTH))


@lru_cache(maxsize=1024)
def standard_name(tag: str) -> str:
    return _STANDARD_NAMES.get(tag.lower(), tag)


def with_standard_names(tags: Tags) -> Tags:
    """Where two tags come to one name, the first stands."""
    return {standard_name(name): text for name, text in reversed(tags.items())}


def rating_of(elo: str, other: str) -> float | None:
    """From the standard tag, or else from another, which may hold an ID or a grade instead."""
    rating = None if elo.strip() == "-1" else fields.read_rating(elo)
    number = None if rating or not other else read_number(re.sub(r"\?|P\d+$", "", other))
    return number if number and 100 <= number <= limits.HIGHEST_RATING else rating


def value(tags: Tags, name: str) -> str:
    """A tag's text, or nothing where it is missing or unknown."""
    return known_text(tags.get(name, ""))


def known_text(text: str) -> str:
    text = unescape(text)
    return "" if text in ("?", "-") else text


def unescape(text: str) -> str:
    return tidy(re.sub(r'\\(["\\])', r"\1", text) if "\\" in text else text)


def outcomes_of(result: str | None, termination: str) -> Outcomes:
    if result is None:
        raise InputError('The game has no result: add a tag like [Result "1-0"], or "*".')
    outcomes = read_result(result)
    if outcomes is None:
        raise unknown_result(result)
    return unplayed(outcomes) if termination.lower() in _NOT_PLAYED else outcomes


def read_round(text: str) -> int | None:
    found = re.match(r"\d{1,3}(?!\d)", text)
    return int(found[0]) or None if found else None


def event_name(event: str, section: str) -> str:
    return ": ".join(filter(None, map(known_text, (event, section))))


def side_of(tags: Tags, colour: str, rating: float | None) -> Side:
    title = value(tags, f"{colour}Title")
    return Side(
        value(tags, colour),
        rating,
        fields.read_fide_id(tags.get(f"{colour}FideId", "")),
        read_title(title) if title else None,
        fields.read_federation(tags.get(f"{colour}Fed") or tags.get(f"{colour}Country", "")),
        team=value(tags, f"{colour}Team"),
    )


def event_of(name: str, games: Sequence[Tags], first_day: date | None) -> Tournament:
    def texts(tag: str) -> list[str]:
        return list(dict.fromkeys(value(tags, tag) for tags in games))

    has_ids = any(map(fields.read_fide_id, texts("WhiteFideId") + texts("BlackFideId")))
    has_titles = any(map(read_title, texts("WhiteTitle") + texts("BlackTitle")))
    starts = (read_date(text).likeliest for text in texts("EventDate"))
    event = Tournament(
        name,
        (),
        "fide" if (has_ids or has_titles) and not _is_online(games) else "elo",
        start=next(filter(None, starts), None),
        rough_start=first_day,
        city=next((site for site in texts("Site") if site and "//" not in site), None),
        is_round_robin=any(text.startswith("tourn") for text in texts("EventType")),
    )
    names = {name for tags in games for name in tags}
    used = {f"{c}Elo" if f"{c}Elo" in names else f"{c}Rating" for c in _COLOURS}
    unused = [
        name
        for name in sorted(names - used)
        if name.startswith(_COLOURS) and fields.looks_like_rating(name, _unread(games, name))
    ]
    clocks = texts("TimeControl")
    usual = [text for text in clocks if not has_unequal_clocks(text)] or clocks
    event = with_time_control(
        event, usual, partial(read_clock, is_in_seconds=counts_seconds(games))
    )
    return event.noting(*fields.unused_ratings(unused))


def _is_online(games: Sequence[Tags]) -> bool:
    """FIDE does not rate such games. A server may also relay games that are over the board."""
    sites = " ".join(tags.get("Site", "") for tags in games[:5])
    is_relayed = _RELAYED.search(sites) or any(_RELAY_TAGS & tags.keys() for tags in games[:5])
    return bool(_SERVER.search(sites)) and not is_relayed


def counts_seconds(games: Sequence[Tags]) -> bool:
    """Online and among engines, even a short clock is in seconds."""
    names = {name for tags in games for name in tags}
    sites = " ".join(tags.get(name, "") for tags in games[:5] for name in ("Site", "Link"))
    has_ids = any(fields.read_fide_id(tags.get("WhiteFideId", "")) for tags in games)
    is_relayed = has_ids or _RELAYED.search(sites) or "StudyName" in names
    return (
        bool("//" in sites or _SERVER.search(sites)) and not is_relayed
    ) or not names.isdisjoint(_ENGINE_TAGS)


def _unread(games: Sequence[Tags], name: str) -> Iterator[str]:
    """A second rating tag is read only where the standard one has no rating."""
    for tags in games:
        if name[5:] != "Rating" or rating_of(tags.get(f"{name[:5]}Elo", ""), ""):
            yield tags.get(name, "")


def read_clock(text: str, *, is_in_seconds: bool) -> TimeControl | None:
    """The standard counts seconds, but over the board 3+2 and 90+30 mean minutes."""
    control = coded_time_control(text)
    if control is None:
        return described_time_control(text)
    if is_in_seconds or "." in text or control.periods[0].minutes >= 3:
        return control
    periods = (ClockPeriod(round(60 * each.minutes), each.moves) for each in control.periods)
    return control._replace(periods=tuple(periods))
