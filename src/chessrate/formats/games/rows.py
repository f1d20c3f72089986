"""One row of a table of games, as a record."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from functools import cache, partial

from chessrate.formats import fields, results
from chessrate.formats.faults import RowFaults
from chessrate.formats.files.source import cut_off
from chessrate.formats.games.dates import DateColumn, second_of_day
from chessrate.formats.games.layout import Layout
from chessrate.formats.games.marks import NO_WORDS, read_colour
from chessrate.formats.games.roles import TERMS
from chessrate.formats.games.row_results import ResultReader
from chessrate.formats.games.system_columns import SystemMarks, role_in
from chessrate.formats.games.team_cells import NO_BOARDS, match_outcomes
from chessrate.formats.schedule import described_time_control
from chessrate.formats.tables.grid import Row, is_total
from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.game_record import EventTerms, GameRecord, Side, SystemEntry
from chessrate.model.names import is_bye
from chessrate.model.numbers import read_number
from chessrate.model.online import SITES, SPEEDS, OnlineGame
from chessrate.model.place import Place
from chessrate.model.rating_marks import split_marks
from chessrate.model.time_control import TimeControl
from chessrate.model.tournament import WHITE

_FINISHED = (results.FIRST_WINS, results.DRAWN, results.SECOND_WINS)
_SPEEDS = {word: word for word in ("standard", "classical", "regular", "rapid", "quick", "blitz")}
_SPEEDS |= {"standardplay": "standard", "rapidplay": "rapid", "schnellschach": "rapid"}
_LOWEST_ID = 100_000


def is_game_row(row: Row, layout: Layout) -> bool:
    """False for a caption, a repeated header, or a line of totals."""
    at = layout.columns
    if layout.header and row.cells == layout.header.cells:
        return False
    if layout.is_log:
        return (not row.is_caption or row.cell(at.get("rating2")).isdigit()) and not is_total(row)
    first, second = row.cell(at["player1"]), row.cell(at["player2"])
    # A player may be called Sum or Count, but then has an opponent with a name.
    could_be_name = next(filter(None, row.cells), "") in (first, second)
    if is_total(row) and not (could_be_name and first and second and not second[0].isdigit()):
        return False
    if not (first or second):
        return results.read_result(row.cell(at.get("result"))) in _FINISHED and not row.is_caption
    return not row.is_caption


def check_last_row(row: Row, layout: Layout, sample: Sequence[Row]) -> None:
    """A last line with no newline was cut if it lacks a cell, or ends in part of one."""
    if not (is_game_row(row, layout) or row.cells[0][:1].isdigit()):
        return
    at, last = layout.columns, len(row.cells) - 1
    roles = ("player1", "player2", "result", "score1", "score2", "rating1", "rating2")
    others = [other for other in sample if other.line != row.line]
    column = {other.cell(last) for other in others} - {""}
    is_partial = False
    if column and last == at.get("result"):
        is_partial = row.cells[last] in ("0", "1", "1/2") and all("-" in text for text in column)
    elif column and last in (at.get("rating1"), at.get("rating2")):
        is_partial = 0 < (read_number(row.cells[last]) or 0) < 400 and min(map(len, column)) > 3
    # Those who type a log leave its last cells out, for a game still to be played.
    fewest = min((len(each.cells) for each in others), default=0) if layout.is_log else last + 2
    if is_partial or (last + 1 < fewest and last < max(at.get(role, 0) for role in roles)):
        raise cut_off(row.where)


def read_rating_cell(text: str) -> float | None:
    """A FIDE ID may stand in a rating's place."""
    return None if _is_id(text) else fields.read_rating(text)


def _is_id(text: str) -> bool:
    return text.isdigit() and (read_number(text) or 0) >= _LOWEST_ID


def read_round(text: str) -> int | None:
    """From `3`, `3.1` or `Round 3`."""
    found = re.fullmatch(r"[^\W\d]*\.? ?(\d{1,6})(?:[.,]\d+)*", text)
    return int(found[1]) or None if found else None


def is_neutral(text: str) -> bool:
    return text.strip().lower() not in NO_WORDS


def _terms(k: str | None, month: str | None, rated_from: str | None) -> EventTerms:
    return EventTerms(
        checks.k_factor(k, "K") if k else None,
        checks.month(month, "The list") if month else None,
        fields.read_rating(rated_from or ""),
    )


def _online(cells: dict[str, str]) -> OnlineGame:
    speed, ended = cells.get("online_speed"), cells.get("online_end")
    try:
        moment = datetime.fromisoformat(ended).replace(tzinfo=None) if ended else None
    except ValueError:
        raise checks.refusal("The game's end", "like 2026-05-02 18:30:00", ended) from None
    return OnlineGame(
        checks.choice(cells["online_site"].replace(".", ""), "The site", SITES),
        checks.choice(speed, "The speed", SPEEDS) if speed else None,
        (fields.read_rating(cells.get("online_rating", "")), None),
        moment,
    )


class RowReader:
    def __init__(
        self, layout: Layout, sample: Sequence[Row], dates: DateColumn, faults: RowFaults
    ) -> None:
        self._layout, self._faults = layout, faults
        self._dates, self.results = dates, ResultReader(layout, sample)
        self._systems = SystemMarks(layout.columns, sample)
        self.unread_clocks: dict[str, None] = {}
        self._clock = cache(self._read_clock)

    def game(self, row: Row, where: Place) -> GameRecord:
        layout = self._layout
        self._check_length(row)
        cells = {role: text for role, at in layout.columns.items() if (text := row.cell(at))}
        bye = next(filter(is_bye, (cells.get(r, "") for r in ("result", "rating2"))), None)
        first = self._side(cells, "1", where)
        second = Side("bye") if bye else self._side(cells, "2", where)
        if is_bye(cells.get("result", "")):
            outcomes = (
                results.DRAWN if re.search("(?i)half|½|1/2", bye or "") else results.FIRST_WINS
            )
        else:
            outcomes = self.results.outcomes(row)
        when = self._dates.read(cells.get("date", ""))
        game = GameRecord(
            where,
            first,
            second,
            outcomes,
            read_round(cells["round"]) if "round" in cells else None,
            when.day,
            WHITE if layout.has_colours else read_colour(cells.get("colour", "")),
            second_of_day=("time" in cells and second_of_day(cells["time"])) or when.second,
            rough_day=when.rough_day,
            event=cells.get("event", ""),
            time_control=self._clock(cells.get("time_control", "")),
            left_out=self.results.left_out(row),
            board=read_round(cells["board"]) if "board" in cells else None,
            margin=self.margin(row) if "score1" in layout.columns else None,
            is_neutral=is_neutral(cells.get("neutral", "")),
            season=cells.get("season", "") if "season" in layout.columns else None,
            by_system=self._by_system(cells, where)
            if self._systems.roles and "online_site" not in cells
            else (),
        )
        return self._as_logged(game, cells) if layout.is_against_opponent else game

    def match(self, row: Row, where: Place) -> GameRecord | None:
        """For a row with teams and no players. None for a board that is still empty."""
        cells = {role: row.cell(at) for role, at in self._layout.columns.items()}
        teams = cells["team1"], cells["team2"]
        scores = filter(None, (cells.get("score1"), cells.get("score2")))
        text, board = cells.get("result") or "-".join(scores), read_round(cells.get("board", ""))
        if board and not text:
            return None
        outcomes = match_outcomes(text, teams)
        if board and not outcomes:
            return self.game(row, where)
        return GameRecord(
            where,
            Side("", team=teams[0]),
            Side("", team=teams[1]),
            outcomes or results.UNFINISHED,
            read_round(cells.get("round", "")),
            self._dates.read(cells.get("date", "")).day,
            event=cells.get("event", ""),
            left_out=None if outcomes else NO_BOARDS,
            board=board,
        )

    def margin(self, row: Row) -> float:
        first, second = self.results.scores(row) or (0, 0)
        return abs(first - second)

    def _check_length(self, row: Row) -> None:
        at, header = self._layout.columns, self._layout.header
        if not self._layout.is_log and len(row.cells) <= max(at["player1"], at["player2"]):
            raise InputError("The row has too few cells: complete it, or is the file cut off?")
        if header and any(row.cells[len(header.cells) :]):
            raise InputError(
                "The row has more cells than the header: put quotation marks around a name or a "
                "number that holds a comma."
            )

    def _side(self, cells: dict[str, str], which: str, where: Place) -> Side:
        rating = cells.get(f"rating{which}", "")
        ids = filter(_is_id, (rating, cells.get(f"rating{which}:fide", "")))
        fide_id = next(ids, cells.get(f"id{which}"))
        return Side(
            cells.get(f"player{which}", ""),
            self._rating(rating, where),
            fields.read_fide_id(fide_id) if fide_id else None,
            team=cells.get(f"team{which}", ""),
            marks=tuple(split_marks(rating)[1].items()),
        )

    def _rating(self, text: str, where: Place) -> float | None:
        return self._faults.rating(partial(read_rating_cell, text), where) if text else None

    def _by_system(self, cells: dict[str, str], where: Place) -> tuple[SystemEntry, ...]:
        def rating(role: str | None) -> float | None:
            return self._rating(cells.get(role or "", ""), where)

        logged = cells if self._layout.is_against_opponent else {}
        return tuple(
            SystemEntry(
                system,
                (rating(one), rating(other)),
                self._systems.is_rated(system, cells),
                _terms(*(logged.get(role_in(system, role)) for role in TERMS)),
            )
            for system, (one, other) in self._systems.roles.items()
        )

    def _as_logged(self, game: GameRecord, cells: dict[str, str]) -> GameRecord:
        start, end = (self._day(cells.get(role)) for role in ("start", "end"))
        days = [day for day in (start, game.day, end) if day]
        if days != sorted(days):
            raise InputError("The game's date must be from the event's start to its end.")
        speeds = (_SPEEDS.get(cells.get(role, "").lower()) for role in ("time_control", "speed"))
        return game._replace(
            is_from_first_side=True,
            start=start,
            end=end,
            kind=cells.get("kind", "").lower() or next(filter(None, speeds), None),
            opponent_post=fields.read_rating(cells.get("opponent_post", "")),
            online=_online(cells) if "online_site" in cells else None,
            **_terms(*map(cells.get, TERMS)).given(),
        )

    def _day(self, text: str | None) -> date | None:
        return self._dates.read(text).day if text else None

    def _read_clock(self, text: str) -> TimeControl | None:
        control = described_time_control(text) if text else None
        if control is None and text not in ("", "-", "?") and text.lower() not in _SPEEDS:
            self.unread_clocks[text] = None
        return control
