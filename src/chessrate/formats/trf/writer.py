"""A tournament as a TRF: the columns of TRF16, and the records of TRF26 that a report needs."""

import datetime
import itertools
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from chessrate.formats.crosstables.mirror import NOT_IN_FILE, check_rounds
from chessrate.formats.running.comments import MARK, NAME_WIDTH
from chessrate.formats.schedule import coded_time_control
from chessrate.formats.trf.reader import FIRST_CELL, RESULT_CODES
from chessrate.formats.trf.team_records import team_header, team_lines
from chessrate.model import tournament as model
from chessrate.model.errors import InputError
from chessrate.model.ids import FIDE
from chessrate.model.names import tidy
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import round_half_up
from chessrate.model.time_control import TimeControl, read_time_control
from chessrate.model.tournament import Cell, Player, Tournament, placed
from chessrate.model.words import count

_CODES = {outcome: code for code, outcome in RESULT_CODES.items()} | {model.PENDING: " "}
_COLOURS = {model.WHITE: "w", model.BLACK: "b", None: "-"}
Rounds = dict[int, Cell]
_HIGHEST_NUMBER = 9999


def write_trf(tournament: Tournament, given: Mapping[str, str]) -> tuple[str, list[Note]]:
    """The text, and notes. `given` holds records by type, which replace the source's own."""
    players = sorted(tournament.players, key=lambda player: player.number)
    if players and players[-1].number > _HIGHEST_NUMBER:
        raise InputError(f"A TRF has room for {_HIGHEST_NUMBER} players only.")
    check_rounds(max((len(player.cells) for player in players), default=0))
    laid, rounds_were_chosen = lay_out_rounds(players)
    rounds = max((number for cells in laid.values() for number in cells), default=0)
    check_rounds(rounds)
    places = {player.number: player.place or place for place, player in placed(players)}

    own = [line for line in tournament.trf_records if line[:3] not in given and line[4:].strip()]
    own = [line for line in own if not line.startswith(MARK)]
    present = {line[:3] for line in own}
    if "XXR" in present:
        present.add("142")
    derived = _derived_records(tournament, rounds, has_true_rounds=not rounds_were_chosen)
    new = {
        code: text for code, text in (derived | dict(given)).items() if text and code not in present
    }
    records = own + [f"{code} {text}" for code, text in new.items()]
    header = sorted((line for line in records if _is_header(line)), key=lambda line: line[:3])

    is_national = tournament.rated_by != FIDE
    lines = [*header]
    lines += [_player(p, places[p.number], laid[p.number], rounds, is_national) for p in players]
    lines += [line for line in records if not _is_header(line)]
    if tournament.league and not tournament.trf_records:
        lines += team_lines(tournament.league, {player.number: player.team for player in players})
    if is_national and not tournament.trf_records:
        lines += [national_record(tournament, player) for player in players]
    return "".join(f"{line}\r\n" for line in lines), list(
        _notes(players, rounds_were_chosen, is_national)
    )


class EventDetails(NamedTuple):
    """What a rating report needs, and its source may lack."""

    name: str | None = None
    city: str | None = None
    federation: str | None = None
    arbiter: str | None = None
    date: datetime.date | None = None
    end_date: datetime.date | None = None
    round_dates: Sequence[datetime.date] = ()
    time_control: TimeControl | None = None


def given_records(tournament: Tournament, details: EventDetails) -> dict[str, str]:
    """The records that the `trf` command's options supply, by type."""
    words = {
        "012": details.name,
        "022": details.city,
        "032": details.federation,
        "102": details.arbiter,
    }
    records = {code: tidy(text) for code, text in words.items() if text}
    if details.round_dates:
        records["132"] = round_dates_record(details.round_dates)
    if details.time_control:
        records |= {"222": ""} | time_control_records(details.time_control)
    days = {
        "042": details.date or tournament.start,
        "052": details.end_date or tournament.end,
    }
    return records | {code: date_record(day) for code, day in days.items() if day}


def _is_header(line: str) -> bool:
    return line[:3].isdecimal() and line[2] == "2" and line[:3] <= "222"


def _derived_records(
    tournament: Tournament, rounds: int, *, has_true_rounds: bool
) -> dict[str, str]:
    start, end, control = tournament.start, tournament.end, tournament.time_control
    days = dict.fromkeys(range(1, rounds + 1), start) if start and start == end else {}
    if has_true_rounds:
        days |= tournament.round_dates
    is_whole = rounds and all(number in days for number in range(1, rounds + 1))
    is_national = tournament.rated_by != FIDE
    rated = sum(bool(player.listing.rating) for player in tournament.players)
    return {
        "012": tournament.name if tournament.is_named else "",
        "022": tournament.city or "",
        "032": tournament.federation or "",
        "042": date_record(start),
        "052": date_record(end),
        "062": str(len(tournament.players)),
        "072": "" if is_national else str(rated),
        "092": "Individual: Round Robin" if tournament.is_round_robin else "",
        "132": round_dates_record([days[n + 1] for n in range(rounds)]) if is_whole else "",
        "142": str(rounds or ""),
        "172": f"{tournament.rated_by} NRO" if is_national else "",
        **(time_control_records(control) if control else {}),
        **(team_header(tournament.league) if tournament.league else {}),
    }


def date_record(day: date | None) -> str:
    return f"{day:%Y/%m/%d}" if day else ""


def round_dates_record(days: Sequence[date]) -> str:
    return " " * (FIRST_CELL - 4) + "  ".join(f"{day:%y/%m/%d}" for day in days)


def time_control_records(control: TimeControl) -> dict[str, str]:
    """The coded record is written only where the wording leaves no doubt of the periods."""
    if control not in (read_time_control(control.text), coded_time_control(control.text)):
        return {"122": control.text}
    extra = f"+{control.seconds_per_move:g}" if control.seconds_per_move else ""
    periods = [
        f"{f'{p.moves}/' if p.moves else ''}{round(60 * p.minutes)}{extra}" for p in control.periods
    ]
    return {"122": control.text, "222": ":".join(periods)}


def _player(player: Player, place: int, cells: Rounds, rounds: int, is_national: bool) -> str:
    rating = "" if is_national else round_half_up(player.listing.rating or 0) or ""
    born = player.born and (date_record(player.born.day) or f"{player.born.year}/00/00")
    points = f"{player.standing_points:4.1f}"[:4].rstrip(".")
    line = (
        f"001 {player.number:4} {player.sex or ' '}{player.title or '':>3} {_name(player)} "
        f"{rating:>4} {player.federation or '':3} {player.fide_id or '':>11} {born or '':10} "
        f"{points:>4} {place:4}"
    )
    return (line + "".join(f"  {_cell(cells.get(n + 1))}" for n in range(rounds))).rstrip()


def _name(player: Player) -> str:
    return tidy(player.name)[:NAME_WIDTH].ljust(NAME_WIDTH)


def _cell(cell: Cell | None) -> str:
    if cell is None:
        return "0000 - Z"
    if cell.outcome is model.PENDING and not cell.opponent:
        return " " * 8  # Still to be paired.
    return f"{cell.opponent or '0000':>4} {_COLOURS[cell.colour]} {_CODES[cell.outcome]}"


def national_record(tournament: Tournament, player: Player) -> str:
    rating = round_half_up(player.listing.rating or 0)
    start = f"{tournament.rated_by} {player.number:4}{'':6}{_name(player)}"
    return f"{start} {rating:4}{'':5}{player.id_in(tournament.rated_by) or '':>11}".rstrip()


def _notes(players: list[Player], rounds_were_chosen: bool, is_national: bool) -> Iterator[Note]:
    if rounds_were_chosen:
        text = "The source does not give every game a round of its own, so some were chosen here."
        yield assumption("rounds-chosen", f"{text} They may not be the rounds that were played.")
    if long := sum(len(player.name) > NAME_WIDTH for player in players):
        yield warning("names-cut", f"Cut to {NAME_WIDTH} letters: {count(long, 'name')}.")
    if is_national:
        text = "National ratings and IDs are not FIDE's, so they are in records of their own."
        yield assumption("national-records", text)
    known = {player.number for player in players}
    if lost := sum(bool(c.left_out) and c.opponent in known for p in players for c in p.cells):
        text = f"Left out: {count(lost // 2, 'game')} in which the sides have one name, or none."
        yield warning("games-left-out", text)


def lay_out_rounds(players: Sequence[Player]) -> tuple[dict[int, Rounds], bool]:
    """Each player's cells by round, and whether any round had to be chosen here."""
    laid: dict[int, Rounds] = {player.number: {} for player in players}
    seats = {player.number: seat for seat, player in enumerate(players)}
    is_grid = all(len({c.opponent for c in p.cells} - {None}) == len(players) - 1 for p in players)
    was_chosen = False
    for sides in sorted(_games(players), key=lambda sides: sides[0][1].round is None):
        own_round = sides[0][1].round
        first, step = own_round or 1, 1
        if own_round is None and is_grid and len(sides) == 2:
            first, step = _round_robin_slot(seats[sides[0][0]], seats[sides[1][0]], len(players))
        free = next(
            n for n in itertools.count(first, step) if all(n not in laid[own] for own, _ in sides)
        )
        was_chosen = was_chosen or free != own_round
        for number, cell in sides:
            laid[number][free] = cell
    return laid, was_chosen


def _games(players: Sequence[Player]) -> list[list[tuple[int, Cell]]]:
    """The one or two cells of each game, with their players' numbers."""
    games: list[list[tuple[int, Cell]]] = []
    waiting: dict[tuple[int, int | None, int | None], list[list[tuple[int, Cell]]]] = {}
    for player in players:
        for cell in player.cells:
            if cell.left_out not in (None, NOT_IN_FILE):
                continue
            halves = waiting.get((cell.opponent or 0, player.number, cell.round), [])
            if halves:
                game = min(halves, key=lambda half: not _mirrors(half[0][1], cell))
                halves.remove(game)
                game.append((player.number, cell))
            else:
                games.append([(player.number, cell)])
                waiting.setdefault((player.number, cell.opponent, cell.round), []).append(games[-1])
    return games


def _mirrors(one: Cell, other: Cell) -> bool:
    return (
        one.outcome.played == other.outcome.played
        and one.outcome.points + other.outcome.points == 1
    )


def _round_robin_slot(seat: int, other: int, players: int) -> tuple[int, int]:
    """The round in which two seats meet under the circle method, and the length of a cycle."""
    cycle = players if players % 2 else players - 1
    low, high = sorted((seat, other))
    return (low + (low if high == cycle else high)) % cycle + 1, cycle
