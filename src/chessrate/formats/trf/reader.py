"""FIDE's Tournament Report File: the 2006, 2016 and 2026 generations share these columns."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from chessrate.formats import fields
from chessrate.formats.crosstables.mirror import (
    check_crosstable,
    check_rounds,
    check_size,
    too_many_games,
)
from chessrate.formats.files.decoding import numbered_lines
from chessrate.formats.files.source import cut_off
from chessrate.formats.running.comments import MARK, with_comments
from chessrate.formats.schedule import (
    coded_time_control,
    has_unequal_clocks,
    with_dates,
    with_time_control,
)
from chessrate.formats.trf.matches import with_teams
from chessrate.formats.trf.team_records import TeamRecords
from chessrate.formats.uschess.cells import as_us_chess
from chessrate.model import limits
from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.ids import FIDE, USA, ids_of, read_fide_id, read_member_id
from chessrate.model.names import read_title, tidy
from chessrate.model.notes import Note, info, warning
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.tournament import Cell, Listing, Player, Tournament, group_of
from chessrate.model.words import quoted

FIRST_CELL, CELL_WIDTH = 91, 10
RESULT_CODES = {
    "1": model.WIN,
    "=": model.DRAW,
    "0": model.LOSS,
    "+": model.FORFEIT_WIN,
    "-": model.FORFEIT_LOSS,
    "W": model.UNPLAYED_WIN,
    "D": model.UNPLAYED_DRAW,
    "L": model.UNPLAYED_LOSS,
    "F": model.FULL_BYE,
    "H": model.HALF_BYE,
    "U": model.PAIRING_BYE,
    "Z": model.ABSENT,
}
# Lichess writes a game in progress as an opponent with Z.
_WITH_OPPONENT = RESULT_CODES | {"½": model.DRAW} | dict.fromkeys(" ZX?*", model.PENDING)
_WITH_OPPONENT["A"] = model.FORFEIT_LOSS
# Old files write a bye as a result with no opponent.
_ALONE = (
    RESULT_CODES
    | dict.fromkeys("1W", model.FULL_BYE)
    | dict.fromkeys("=½D", model.HALF_BYE)
    | dict.fromkeys(" 0-LAX?*", model.ABSENT)
)
_COLOURS = {"W": model.WHITE, "B": model.BLACK, "S": model.BLACK, "-": None, " ": None}

_PLAYER_LINE = re.compile(r"^001 [ \d]{3}\d ", re.MULTILINE)
_HEADER_LINE = re.compile(r"\A\s*012 .*\n\s*0[2-9]2\b")
_ALIGNED = re.compile(
    r".{47}\D(?: {4}|[ \d]{3}\d) .{27}(?: {4}|[ \d.,]{3}\d) [ \d]{4}(?: {2}[ \d]{4} \D .)* *"
)


def is_trf(text: str) -> bool:
    return bool(_PLAYER_LINE.search(text) or _HEADER_LINE.match(text))


def read_trf(text: str) -> list[Tournament]:
    tournament = parse_trf(text)
    players, notes = tournament.players, list(points_notes(tournament))
    if has_stale_points(tournament):
        players = tuple(player._replace(points=None, place=None) for player in players)
    if has_unequal_clocks(header_values(tournament).get("222", "")):
        players = tuple(
            p._replace(cells=tuple(cell._replace(has_unequal_clocks=True) for cell in p.cells))
            for p in players
        )
    return [with_teams(check_crosstable(tournament, players, is_report=True).noting(*notes))]


def has_stale_points(tournament: Tournament) -> bool:
    """Byes and most scorings only add points, so fewer than the results give were not updated."""
    if any(line.startswith(MARK) for line in tournament.trf_records):
        return False
    listed = tournament.players
    totals = [
        (p.points + p.deducted, sum(c.outcome.points for c in p.cells if c.opponent))
        for p in listed
        if p.points is not None
    ]
    short = [points < scored for points, scored in totals if scored]
    return 2 * sum(short) > len(short)


def parse_trf(text: str, faults: list[InputError] | None = None) -> Tournament:
    """Read the records without comparing them. Faulty lines go to `faults`, if it is given."""
    players: list[Player] = []
    records, cells = [], 0
    for number, line in numbered_lines(text):
        if line[:3] != "001" and not line.lstrip().startswith("001 "):
            if line.strip():
                records.append(line.rstrip())
            continue
        try:
            players.append(_player(line, Place(line=number)))
            cells += len(players[-1].cells)
        except InputError as error:
            error.place = Place(line=number)
            if faults is None:
                raise
            faults.append(error)
        if cells > 2 * limits.TOURNAMENT_GAMES:
            raise too_many_games()
        if len(players) > limits.PLAYERS:
            check_size(players)
    if not players and not faults and MARK not in text:
        raise InputError("This TRF has no player lines, which start with 001: is it cut off?")
    if not faults:
        _check_ending(text, players)
    tournament = Tournament("", tuple(players), "fide", trf_records=tuple(records))
    tournament = _with_deductions(_with_national_records(_with_header(tournament)))
    return with_comments(tournament) if MARK in text else tournament


def _with_deductions(tournament: Tournament) -> Tournament:
    records = TeamRecords(tournament.trf_records)
    deductions = records.deductions()
    if not deductions or (records.teams() and records.says_teams_meet is not False):
        return tournament
    players = (
        p._replace(deductions=tuple(deductions.get(p.number, ()))) for p in tournament.players
    )
    return tournament._replace(players=tuple(players))


def _player(line: str, where: Place) -> Player:
    line = line.rstrip()
    check_rounds((len(line) - FIRST_CELL + 2) // CELL_WIDTH)
    line, name = (line, line[14:47]) if line.isascii() else _aligned(line)
    number = line[4:8].strip()
    if not number.isdecimal() or not int(number) or line[3] != " " or line[8:9].isdigit():
        raise InputError("Columns 5 to 8 must hold the player's number, from 1.")
    if line[47:48].isdigit() or line[52:53].isdigit():
        raise InputError("The rating must be in columns 49 to 52: a field before it is too wide.")
    place = line[85:89].strip()
    return Player(
        int(number),
        tidy(name),
        where,
        Listing(fields.read_rating(line[48:52])),
        _cells(line),
        ids=ids_of(FIDE, read_fide_id(line[57:68])),
        title=read_title(line[10:13]),
        federation=fields.read_federation(line[53:56]),
        sex=fields.read_sex(line[9:10]),
        born=fields.read_birth(line[69:79]),
        points=read_number(line[80:84]),
        place=int(place) if place.isdecimal() else None,
    )


def _aligned(line: str) -> tuple[str, str]:
    """The line with its fields in their columns, and the name.

    Programs pad a name with accents by its letters, by its code points, or by its bytes.
    """
    composed = unicodedata.normalize("NFC", line)
    for candidate in (composed, line):
        if _fits(candidate):
            return candidate, candidate[14:47]
    for candidate in (composed, line):
        encoded = candidate.encode()
        if _fits(encoded.decode("latin-1")):
            return encoded.decode("latin-1"), encoded[14:47].decode(errors="ignore")
    return composed, composed[14:47]


def _fits(line: str) -> bool:
    return bool(_ALIGNED.fullmatch(line.ljust(max(89, len(line) + CELL_WIDTH))))


def _cells(line: str) -> tuple[Cell, ...]:
    games = line[FIRST_CELL - 2 :].upper()
    rounds = -(-len(games) // CELL_WIDTH)
    games = games.ljust(rounds * CELL_WIDTH)
    cells = []
    for round_number, start in enumerate(range(0, len(games), CELL_WIDTH), start=1):
        text = games[start : start + CELL_WIDTH]
        try:
            if text[:2] != "  " or text[6] != " " or text[8] != " " or "-" in text[:6]:
                raise ValueError
            opponent = 0 if text[:6].isspace() else int(text[:6])
            outcome = (_WITH_OPPONENT if opponent else _ALONE)[text[9]]
            colour = _COLOURS[text[7]]
        except (KeyError, ValueError):
            column = FIRST_CELL + start + 1
            raise InputError(
                f"Round {round_number} reads {quoted(line[column - 3 : column + 7])}. From column "
                f"{column} it should be an opponent, a colour and a result, like '  12 w 1'."
            ) from None
        if opponent:
            cells.append(Cell(round_number, opponent, colour, outcome))
        elif not text.isspace():
            cells.append(Cell(round_number, None, None, outcome))
    return tuple(cells)


def _check_ending(text: str, players: Sequence[Player]) -> None:
    """A file may end with no newline, but not inside a player's record."""
    last = text[text.rfind("\n") + 1 :]
    if not last or not "001".startswith(last[:3]):
        return
    where = Place(line=text.count(chr(10)) + 1)
    if not players or players[-1].where != where:
        raise cut_off(where)
    numbers = {None, *(player.number for player in players)}
    lacks_players = any(cell.opponent not in numbers for p in players for cell in p.cells)
    ends_inside_cell = last.isascii() and (len(last.rstrip()) - FIRST_CELL) % CELL_WIDTH in (
        1,
        2,
        3,
    )
    shortest = min([len(line) for line in text.split("\n")[:-1] if line[:3] == "001"], default=0)
    if (len(last) > FIRST_CELL and ends_inside_cell) or len(last) < min(shortest, 84):
        raise cut_off(where)
    if lacks_players and len(last.rstrip()) < shortest - CELL_WIDTH // 2:
        raise cut_off(where)


def points_notes(tournament: Tournament) -> Iterator[Note]:
    odd = [p for p in tournament.players if p.points not in (None, p.scored_points - p.deducted)]
    if odd and has_stale_points(tournament):
        text = "The points column was not filled in, so points and places come from the results."
        yield warning("stale-points", text)
    elif group := group_of(odd):
        yield info(
            "points-differ",
            f"The points column differs from the results for {group}, as with unrecorded byes "
            "or other scoring. This changes no rating.",
        )


NATIONAL = re.compile(r"(?!XX|BB[WDLZFU]|DAT|DDD)([A-Z]{3}) ([ \d]{3}\d)(?: |$)", re.ASCII)


def header_values(tournament: Tournament) -> dict[str, str]:
    """The first value of each type of record."""
    return {line[:3]: tidy(line[4:]) for line in reversed(tournament.trf_records)}


def _with_header(tournament: Tournament) -> Tournament:
    header = header_values(tournament)
    coded, described = header.get("222", ""), header.get("122", "")
    if coded_time_control(coded):
        tournament = with_time_control(tournament, [coded], coded_time_control)
    else:
        tournament = with_time_control(tournament, [described or coded])
    event_type = f"{header.get('092', '')} {header.get('192', '')}".lower()
    kind = re.search(r"standard|rapid|blitz", event_type)
    return with_dates(tournament, header.get("042", ""), header.get("052", ""))._replace(
        name=header.get("012", ""),
        city=header.get("022") or None,
        federation=fields.read_federation(header.get("032", "")),
        system="elo" if header.get("032", "").lower() == "lichess" else tournament.system,
        planned_rounds=fields.read_serial(header.get("142") or header.get("XXR", "")) or 0,
        kind=kind[0] if kind and not tournament.time_control else None,
        is_round_robin="team" not in event_type and bool(re.search("robin|berger", event_type)),
    )


def _with_national_records(tournament: Tournament) -> Tournament:
    ids: dict[int, dict[str, str]] = {}
    lists: dict[int, dict[tuple[str, str], Listing]] = {}
    for line in tournament.trf_records:
        if national := NATIONAL.match(line):
            federation, number = national[1], int(national[2].replace(" ", ""))
            ids.setdefault(number, {}).update(ids_of(federation, line[57:68].strip()))
            rating = read_number(line[48:52])
            if rating is not None and 0 <= rating <= limits.HIGHEST_RATING:
                lists.setdefault(number, {})[federation, ""] = Listing(rating or None)
        elif tornelo := re.match(r"DAT +(\d{1,4}) +ID:USCF +(\S+)", line):
            ids.setdefault(int(tornelo[1]), {}).update(ids_of(USA, read_member_id(tornelo[2])))
    players = tuple(
        p._replace(ids={**p.ids, **ids.get(p.number, {})}, lists=lists.get(p.number, {}))
        for p in tournament.players
    )
    federation = _rated_by(tournament, players)
    if federation == FIDE:
        return tournament._replace(players=players)
    players = tuple(
        p.with_lists(federation, {})._replace(listing=p.lists.get((federation, ""), p.listing))
        for p in players
    )
    tournament = tournament._replace(players=players, rated_by=federation)
    return as_us_chess(tournament) if federation == USA else tournament


def _rated_by(tournament: Tournament, players: Sequence[Player]) -> str:
    """National ratings stand in for FIDE's only where it is known which system they belong to."""
    if any(player.listing.rating for player in players):
        return FIDE
    if any(player.lists_of(USA) for player in players):
        return USA
    # An event that is run here names its system, and its federation in record 172.
    is_run_here = any(line.startswith(MARK) for line in tournament.trf_records)
    named = header_values(tournament).get("172", "")
    return named[:3] if is_run_here and named.endswith(" NRO") else FIDE
