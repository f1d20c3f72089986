"""PGN games, by their tags."""

import re
from collections.abc import Sequence
from datetime import date

from chessrate.formats import fields
from chessrate.formats.mirror import too_many_games
from chessrate.formats.pairings import GameList, Pairing, Side
from chessrate.formats.pgn_scan import Tags, scan_pgn
from chessrate.formats.results import UNFINISHED, Outcomes, read_result, unknown_result
from chessrate.formats.schedule import coded_time_control, described_time_control
from chessrate.model import limits
from chessrate.model import tournament as model
from chessrate.model.dates import read_date
from chessrate.model.errors import InputError, Place, located
from chessrate.model.names import read_title, tidy
from chessrate.model.time_control import TimeControl
from chessrate.model.tournament import Tournament

_STANDARD_NAMES = {
    name.lower(): name
    for name in ("Event", "Date", "Round", "White", "Black", "Result", "WhiteElo", "BlackElo")
}
# "Time forfeit" is a game lost on time, and is rated.
_NOT_PLAYED = frozenset({"forfeit", "unplayed", "default", "no show", "walkover"})
_FORFEITS = {1.0: model.FORFEIT_WIN, 0.5: model.UNPLAYED_DRAW, 0.0: model.FORFEIT_LOSS}


def read_pgn(text: str) -> list[GameList]:
    events: dict[str, tuple[list[Tags], list[Pairing]]] = {}
    name = ""
    pieces = (text[at : at + limits.MEBIBYTE] for at in range(0, len(text), limits.MEBIBYTE))
    for total, (line, tags) in enumerate(scan_pgn(pieces)):
        if total >= limits.TOURNAMENT_GAMES:
            raise too_many_games()
        tags = with_standard_names(tags)
        # Some broadcasts name the event in the first game only.
        if "Event" in tags:
            name = ": ".join(filter(None, (value(tags, "Event"), value(tags, "Section"))))
        games, pairings = events.setdefault(name, ([], []))
        with located(Place(line=line)):
            pairings.append(_pairing(tags, Place(line=line)))
        games.append(tags)
    return [GameList(_event(name, games), pairings) for name, (games, pairings) in events.items()]


def with_standard_names(tags: Tags) -> Tags:
    if "White" in tags and "Black" in tags and "Result" in tags:
        return tags
    return {_STANDARD_NAMES.get(name.lower(), name): text for name, text in tags.items()}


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


def _pairing(tags: Tags, where: Place) -> Pairing:
    round_number = re.match(r"\d{1,3}(?!\d)", tags.get("Round", ""))
    return Pairing(
        where,
        _side(tags, "White"),
        _side(tags, "Black"),
        outcomes_of(tags.get("Result"), tags.get("Termination", "")),
        (int(round_number[0]) or None) if round_number else None,
        read_date(tags.get("Date")).likeliest or read_date(tags.get("UTCDate")).likeliest,
    )


def _side(tags: Tags, colour: str) -> Side:
    rating = tags.get(f"{colour}Elo", "")
    title = value(tags, f"{colour}Title")
    return Side(
        value(tags, colour),
        None if rating.strip() == "-1" else fields.read_rating(rating),
        fields.read_fide_id(tags.get(f"{colour}FideId") or tags.get(f"{colour}FideID", "")),
        read_title(title) if title else None,
        fields.read_federation(tags.get(f"{colour}Fed") or tags.get(f"{colour}Country", "")),
    )


def _event(name: str, games: Sequence[Tags]) -> Tournament:
    def texts(tag: str) -> list[str]:
        return list(dict.fromkeys(value(tags, tag) for tags in games))

    found = filter(None, map(_time_control, sorted(texts("TimeControl"))))
    controls = list({control[1:]: control for control in found}.values())
    starts = (read_date(text).likeliest for text in texts("EventDate"))
    return Tournament(
        name,
        (),
        "fide" if any(map(fields.read_fide_id, texts("WhiteFideId"))) else "elo",
        start=next(filter(None, starts), None),
        rough_start=next(filter(None, map(day_of, texts("Date"))), None),
        time_control=controls[0] if len(controls) == 1 else None,
        city=next((site for site in texts("Site") if site and "//" not in site), None),
        is_round_robin=any(text.startswith("tourn") for text in texts("EventType")),
    )


def _time_control(text: str) -> TimeControl | None:
    coded = coded_time_control(text)
    # The standard counts seconds, but broadcasters write 90+30 and mean minutes.
    if coded and coded.periods[0].minutes <= 2 and coded.seconds_per_move >= 10:
        return described_time_control(text)
    return coded or described_time_control(text)
