"""Reading and writing a tournament in progress, whichever program began it."""

import re
from collections.abc import Mapping, Sequence

from chessrate.formats.crosstables.mirror import NOT_IN_FILE, check_crosstable
from chessrate.formats.games.matches import team_key
from chessrate.formats.running import pairing_records
from chessrate.formats.running.comments import (
    MARK,
    comment,
    comments,
    event_comment,
    has_later_version,
    players_comments,
)
from chessrate.formats.trf.matches import with_teams
from chessrate.formats.trf.reader import NATIONAL, header_values, is_trf, parse_trf
from chessrate.formats.trf.rules import declared_type
from chessrate.formats.trf.team_records import TeamRecords, club_line
from chessrate.formats.trf.writer import national_record, write_trf
from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.ids import FIDE
from chessrate.model.running_event import Apart, Entry, RunningEvent
from chessrate.model.tournament import Player, Tournament

_WRITTEN_AFRESH = ("013", "062", "072", *pairing_records.CODES)
_ABOUT_MATCHES = ("300", "310", "320", "330")
_TORNELO = re.compile(r"DAT ([ \d]{3}\d) ")


def read_event(text: str) -> tuple[RunningEvent, Tournament]:
    """The event, and the file as `standings` would read it, with its own points column."""
    if not (is_trf(text) or MARK in text):
        raise InputError("This is not a TRF.", remedy="{chessrate tournament new} starts an event.")
    filed = parse_trf(text)
    records = filed.trf_records
    if has_later_version(records):
        raise InputError("A later chessrate wrote this event: upgrade to change it.")
    filed = with_teams(filed)
    teams_meet = filed.league or TeamRecords(records).says_teams_meet
    if teams_meet or any(line[:3] in _ABOUT_MATCHES for line in records):
        raise InputError("This is a team event, which cannot be run here.")
    if any(line[:3] == "299" and line[4:5].strip() for line in records):
        raise InputError("A result with points of its own (record 299) cannot be kept here.")
    players = sorted(
        check_crosstable(filed, filed.players, is_report=True).players, key=lambda p: p.number
    )
    _refuse_one_sided(players)
    settings = event_comment(records)
    event_type = declared_type(filed)
    cycles = filed.is_round_robin * (2 if re.search("double|robin_g2", event_type) else 1)
    paired = max(
        (
            c.round or 0
            for p in players
            for c in p.cells
            if c.opponent or c.outcome == model.PAIRING_BYE
        ),
        default=0,
    )
    boards = {each.get("round", 0): each for each in comments(records, "boards")}
    past = settings.pop("past_260", 0)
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
            number: tuple(each["whites"])
            for number, each in boards.items()
            if all(isinstance(white, int) for white in each.get("whites", [None]))
        },
        first_boards={
            n: each["first_board"] for n, each in boards.items() if "first_board" in each
        },
        lists_clubs=any(line[:3] == "013" for line in records),
        settings=settings,
    )
    event = pairing_records.with_pairing_records(event, records)
    apart = []
    for at, each in enumerate(event.apart):
        if at >= len(event.apart) - past and each.last_round <= paired:
            each = each._replace(is_past=True)
        elif each.last_round >= event.rounds:
            # A pair that is kept apart to the end stays so if rounds are added.
            each = Apart(each.numbers, each.first_round)
        apart.append(each)
    withdrawn = (
        each._replace(requests={n: bye for n, bye in each.requests.items() if n <= paired})
        for each in event.entries.values()
        if each.is_withdrawn
    )
    return event._replace(apart=tuple(apart)).with_entries(*withdrawn), filed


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
    return not (line.startswith(MARK) or line[:3] in _WRITTEN_AFRESH or _owner(line))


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


def clubs_of(event: RunningEvent) -> dict[str, list[int]]:
    """The players' numbers, under the first spelling of each club."""
    names: dict[str, str] = {}
    clubs: dict[str, list[int]] = {}
    for number, entry in event.entries.items():
        if club := entry.player.club:
            clubs.setdefault(names.setdefault(team_key(club), club), []).append(number)
    return clubs


def write_event(event: RunningEvent, places: Mapping[int, int]) -> str:
    tournament, entries = event.as_tournament(), event.entries.values()
    records = [
        *event.header.trf_records,
        *([f"142 {event.rounds}"] if event.rounds else []),
        *pairing_records.steering_records(event, {number: number for number in event.entries}),
        *pairing_records.request_records(event),
        *(club_line(*club) for club in clubs_of(event).items() if event.lists_clubs),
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
    past = sum(each.is_past for each in event.apart) or None
    own = [
        comment("event", {**event.settings, "accelerated": event.is_accelerated, "past_260": past})
    ]
    for entry in entries:
        player = entry.player
        values = {"number": player.number, "name": player.name, "club": player.club}
        values |= {"k": player.listing.k, "prior_games": player.listing.prior_games}
        values |= {"index": player.listing.index, "category": player.listing.category}
        values |= {"grade": player.grade}
        own.append(
            comment(
                "player",
                values | {"withdrawn": entry.is_withdrawn, "checked_in": entry.is_checked_in},
            )
        )
    own += [
        comment(
            "boards",
            {"round": n, "whites": event.boards.get(n), "first_board": event.first_boards.get(n)},
        )
        for n in sorted({*event.boards, *event.first_boards})
    ]
    return write_trf(bare, {})[0] + "".join(f"{line}\r\n" for line in own)
