"""PGN games, by their tags."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import lru_cache, partial

from chessrate.formats import fields
from chessrate.formats.crosstables.mirror import too_many_games
from chessrate.formats.games.pairings import GameList, Pairing, Side
from chessrate.formats.pgn.scan import Tags, scan_pgn
from chessrate.formats.results import UNFINISHED, Outcomes, read_result, unknown_result
from chessrate.formats.schedule import (
    coded_time_control,
    described_time_control,
    has_unequal_clocks,
    with_time_control,
)
from chessrate.model import limits
from chessrate.model import tournament as model
from chessrate.model.dates import read_date
from chessrate.model.errors import InputError, located
from chessrate.model.names import read_title, tidy
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.time_control import ClockPeriod, TimeControl
from chessrate.model.tournament import Tournament

_COLOURS = ("White", "Black")
_STANDARD_NAMES = (
    {name.lower(): name for name in ("Event", "Date", "Round", "Result", "TimeControl")}
    | {f"{c}{word}".lower(): f"{c}Rating" for c in _COLOURS for word in fields.RATING_WORDS}
    | {f"{c}{end}".lower(): f"{c}{end}" for c in _COLOURS for end in ("", "Elo", "FideId")}
)
_ONLINE = re.compile(
    r"//|lichess|chess\.com|chess24|playchess|freechess|\b(?:icc|fics|int)\b", re.I
)
_ENGINE_TAGS = ("GameDuration", "WhiteType", "WhiteEngineOptions")
# "Time forfeit" is a game lost on time, and is rated.
_NOT_PLAYED = frozenset({"forfeit", "unplayed", "default", "no show", "walkover"})
_FORFEITS = {1.0: model.FORFEIT_WIN, 0.5: model.UNPLAYED_DRAW, 0.0: model.FORFEIT_LOSS}


def read_pgn(text: str) -> list[GameList]:
    events: dict[str, tuple[list[Tags], list[Pairing]]] = {}
    name = ""
    if text.count('\n[Result "') > limits.TOURNAMENT_GAMES:
        raise too_many_games()
    for total, (line, tags) in enumerate(scan_pgn(in_pieces(text))):
        if total >= limits.TOURNAMENT_GAMES:
            raise too_many_games()
        tags = with_standard_names(tags)
        # Some broadcasts name the event in the first game only.
        if "Event" in tags:
            name = ": ".join(filter(None, (value(tags, "Event"), value(tags, "Section"))))
        games, pairings = events.setdefault(name, ([], []))
        with located(Place(line=line)):
            pairings.append(pairing_of(tags, Place(line=line)))
        games.append(tags)
    return [GameList(_event(name, games), pairings) for name, (games, pairings) in events.items()]


def in_pieces(text: str) -> Iterator[str]:
    return (text[at : at + limits.MEBIBYTE] for at in range(0, len(text), limits.MEBIBYTE))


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
    text = unescape(tags.get(name, ""))
    return "" if text in ("?", "-") else text


def unescape(text: str) -> str:
    return tidy(re.sub(r'\\(["\\])', r"\1", text) if "\\" in text else text)


def outcomes_of(result: str | None, termination: str) -> Outcomes:
    if result is None:
        raise InputError('The game has no result: add a tag like [Result "1-0"], or "*".')
    outcomes = read_result(result)
    if outcomes is None:
        raise unknown_result(result)
    if outcomes != UNFINISHED and termination.lower() in _NOT_PLAYED:
        return _FORFEITS[outcomes[0].points], _FORFEITS[outcomes[1].points]
    return outcomes


def day_of(text: str) -> date | None:
    """An unknown month or day counts as the first."""
    if partial := re.fullmatch(r"(\d{4})(?:[./-](\d\d?|\?\?)(?:[./-](?:\?\?|00))?)?", text.strip()):
        month = partial[2] if partial[2] and partial[2].strip("?0") else "1"
        text = f"{partial[1]}-{month}-1"
    return read_date(text).likeliest


def pairing_of(tags: Tags, where: Place) -> Pairing:
    round_number = re.match(r"\d{1,3}(?!\d)", tags.get("Round", ""))
    return Pairing(
        where,
        side_of(tags, "White"),
        side_of(tags, "Black"),
        outcomes_of(tags.get("Result"), tags.get("Termination", "")),
        (int(round_number[0]) or None) if round_number else None,
        read_date(tags.get("Date")).likeliest or read_date(tags.get("UTCDate")).likeliest,
        has_unequal_clocks=has_unequal_clocks(tags.get("TimeControl", "")),
    )


def side_of(tags: Tags, colour: str) -> Side:
    title = value(tags, f"{colour}Title")
    return Side(
        value(tags, colour),
        rating_of(tags.get(f"{colour}Elo", ""), tags.get(f"{colour}Rating", "")),
        fields.read_fide_id(tags.get(f"{colour}FideId", "")),
        read_title(title) if title else None,
        fields.read_federation(tags.get(f"{colour}Fed") or tags.get(f"{colour}Country", "")),
    )


def _event(name: str, games: Sequence[Tags]) -> Tournament:
    def texts(tag: str) -> list[str]:
        return list(dict.fromkeys(value(tags, tag) for tags in games))

    has_ids = any(map(fields.read_fide_id, texts("WhiteFideId")))
    starts = (read_date(text).likeliest for text in texts("EventDate"))
    event = Tournament(
        name,
        (),
        "fide" if has_ids else "elo",
        start=next(filter(None, starts), None),
        rough_start=next(filter(None, map(day_of, texts("Date"))), None),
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


def counts_seconds(games: Sequence[Tags]) -> bool:
    """Online and among engines, even a short clock is in seconds."""
    names = {name for tags in games for name in tags}
    sites = " ".join(tags.get(name, "") for tags in games[:5] for name in ("Site", "Link"))
    has_ids = any(fields.read_fide_id(tags.get("WhiteFideId", "")) for tags in games)
    is_relayed = has_ids or re.search("broadcast|study", sites) or "StudyName" in names
    return (bool(_ONLINE.search(sites)) and not is_relayed) or not names.isdisjoint(_ENGINE_TAGS)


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
