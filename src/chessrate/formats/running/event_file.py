"""Reading and writing a tournament in progress, whichever program began it."""

import re
from collections.abc import Mapping, Sequence

from chessrate.formats.crosstables.mirror import NOT_IN_FILE, check_crosstable
from chessrate.formats.running import pairing_records
from chessrate.formats.running.comments import (
    MARK,
    comment,
    comments,
    has_later_version,
    players_comments,
)
from chessrate.formats.trf.reader import NATIONAL, header_values, is_trf, parse_trf
from chessrate.formats.trf.writer import national_record, write_trf
from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.ids import FIDE
from chessrate.model.notes import Note, warning
from chessrate.model.running_event import Apart, Entry, RunningEvent
from chessrate.model.tournament import Player, Tournament, group_of

_COUNTS = ("062", "072")
_ABOUT_TEAMS = ("013", "310")
_ABOUT_NUMBERS = ("299", "300", "320", "330")
_TORNELO = re.compile(r"DAT ([ \d]{3}\d) ")


def read_event(text: str, notes: list[Note]) -> RunningEvent:
    if not (is_trf(text) or MARK in text):
        raise InputError("This is not a TRF.", remedy="{chessrate tournament new} starts an event.")
    filed = parse_trf(text)
    records = filed.trf_records
    if has_later_version(records):
        raise InputError("A later chessrate wrote this event: upgrade to change it.")
    if any(line[:3] in _ABOUT_TEAMS for line in records):
        raise InputError("This is a team event, which cannot be run here.")
    if any(line[:3] in _ABOUT_NUMBERS for line in records):
        raise InputError("Unusual points (records 299, 300, 320 and 330) cannot be kept here.")
    players = sorted(
        check_crosstable(filed, filed.players, is_report=True).players, key=lambda p: p.number
    )
    _refuse_one_sided(players)
    settings = next(comments(records, "event"), {})
    event_type = " ".join(header_values(filed).get(code, "") for code in ("092", "192")).lower()
    cycles = filed.is_round_robin * (2 if "double" in event_type else 1)
    paired = max(
        (
            c.round or 0
            for p in players
            for c in p.cells
            if c.opponent or c.outcome == model.PAIRING_BYE
        ),
        default=0,
    )
    boards = {
        each.get("round", 0): tuple(each.get("whites", ())) for each in comments(records, "boards")
    }
    event = RunningEvent(
        filed._replace(
            name=header_values(filed).get("012", ""),
            players=(),
            trf_records=tuple(filter(_is_about_the_event, records)),
        ),
        _entries(filed, players, paired),
        max(filed.planned_rounds, paired),
        cycles,
        _first_colour(players),
        settings.pop("accelerated", "baku" in event_type),
        boards={
            number: whites
            for number, whites in boards.items()
            if all(isinstance(each, int) for each in whites)
        },
        settings=settings,
    )
    event = pairing_records.with_pairing_records(event, records)
    # The column may lack the round in progress, or hold a bye for the next.
    odd = (
        p
        for p in players
        if p.points not in (None, *(event.points(p, n) for n in (paired, paired + 1, None)))
    )
    if group := group_of(odd):
        text = f"The file's points differ from its results for {group}. The results are used."
        notes.append(
            warning(
                "points-differ", text, "{chessrate tournament bye} records a bye that is missing."
            )
        )
    # A pair that is kept apart to the end stays so if rounds are added.
    apart = (
        each if each.last_round < event.rounds else Apart(each.numbers, each.first_round)
        for each in event.apart
    )
    withdrawn = (
        each._replace(requests={n: bye for n, bye in each.requests.items() if n <= paired})
        for each in event.entries.values()
        if each.is_withdrawn
    )
    return event._replace(apart=tuple(apart)).with_entries(*withdrawn)


def _refuse_one_sided(players: Sequence[Player]) -> None:
    sides = {(p.number, c.round, c.opponent): c.colour for p in players for c in p.cells}
    for player in players:
        for cell in player.cells:
            mirror = (cell.opponent or 0, cell.round, player.number)
            has_same_colour = cell.colour is not None and sides.get(mirror) == cell.colour
            if cell.opponent and (
                cell.left_out == NOT_IN_FILE or mirror not in sides or has_same_colour
            ):
                message = (
                    f"Round {cell.round} of {player.label} does not match the opponent's line."
                )
                raise InputError(message, place=player.where)


def _owner(line: str) -> int | None:
    match = NATIONAL.match(line) or _TORNELO.match(line)
    return int(line[4:8].replace(" ", "")) if match else None


def _is_about_the_event(line: str) -> bool:
    return not (
        line.startswith(MARK) or line[:3] in (*pairing_records.CODES, *_COUNTS) or _owner(line)
    )


def _entries(filed: Tournament, players: Sequence[Player], paired: int) -> dict[int, Entry]:
    own = players_comments(players, filed.trf_records)
    lines: dict[int | None, list[str]] = {}
    for line in filed.trf_records:
        if line[:3] != filed.rated_by:
            lines.setdefault(_owner(line), []).append(line)
    # Some programs fill the rounds to come with absences for everyone.
    present = {cell.round for player in players for cell in player.cells}
    unpaired = {
        n
        for n in present
        if all(any(c.round == n and c.outcome == model.ABSENT for c in p.cells) for p in players)
    }
    return {
        player.number: Entry(
            player._replace(
                cells=tuple(cell for cell in player.cells if (cell.round or 0) <= paired)
            ),
            {
                cell.round: cell.outcome
                for cell in player.cells
                if cell.round and cell.round > paired and cell.round not in unpaired
            },
            own.get(player.number, {}).get("withdrawn", False),
            own.get(player.number, {}).get("checked_in", False),
            records=tuple(lines.get(player.number, ())),
        )
        for player in players
    }


def _first_colour(players: Sequence[Player]) -> str:
    """That of the highest player who was paired in round 1, for a file that does not say."""
    colours = (cell.colour for player in players for cell in player.cells if cell.round == 1)
    return next(filter(None, colours), model.WHITE)


def write_event(event: RunningEvent, places: Mapping[int, int]) -> str:
    tournament, entries = event.as_tournament(), event.entries.values()
    records = [
        *event.header.trf_records,
        *([f"142 {event.rounds}"] if event.rounds else []),
        *pairing_records.steering_records(event, {number: number for number in event.entries}),
        *pairing_records.request_records(event),
        *(f"{line[:4]}{entry.number:4}{line[8:]}" for entry in entries for line in entry.records),
        *(
            national_record(tournament, each)
            for each in tournament.players
            if tournament.rated_by != FIDE
        ),
    ]
    players = tuple(each._replace(place=places.get(each.number)) for each in tournament.players)
    # Days that the writer supplied for the rounds so far would be left behind by the next.
    bare = tournament._replace(players=players, trf_records=tuple(records), start=None, end=None)
    own = [comment("event", {**event.settings, "accelerated": event.is_accelerated})]
    for entry in entries:
        player = entry.player
        values = {"number": player.number, "name": player.name, "club": player.club}
        values |= {"k": player.listing.k, "prior_games": player.listing.prior_games}
        values |= {"index": player.listing.index, "category": player.listing.category}
        own.append(
            comment(
                "player",
                values | {"withdrawn": entry.is_withdrawn, "checked_in": entry.is_checked_in},
            )
        )
    own += [
        comment("boards", {"round": number, "whites": whites})
        for number, whites in sorted(event.boards.items())
    ]
    return write_trf(bare, {})[0] + "".join(f"{line}\r\n" for line in own)
