"""A table with a row for each game, from its owner's side."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from typing import Any

from chessrate.formats import fields
from chessrate.formats.files.source import Unrecognised, cut_off
from chessrate.formats.games.dates import game_day, settle_order
from chessrate.formats.logs.columns import log_columns
from chessrate.formats.results import UNFINISHED, read_result, read_verdict, unknown_result
from chessrate.formats.tables.grid import (
    Grid,
    Row,
    is_total,
)
from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.logged_game import LoggedGame
from chessrate.model.names import is_bye, without_rating
from chessrate.model.notes import Note, info, warning
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.time_control import TimeControl
from chessrate.model.tournament import BLACK, WHITE
from chessrate.model.words import count, quoted

_COLOURS = dict.fromkeys(
    ("w", "white", "weiß", "weiss", "blancas", "blancs"), WHITE
) | dict.fromkeys(("b", "black", "s", "schwarz", "n", "negras", "noirs"), BLACK)
_FROM_WHITES_SIDE = re.compile(
    r"\S ?[-:\u2010-\u2015\u2212] ?\S|\+/-|-/\+|white|black", re.IGNORECASE
)
_PART_OF_A_DATE = re.compile(r".*\?.*|\d{4}(?:[-./]\d\d?)?|n/?a|unknown", re.IGNORECASE)
_SIGNS = {"+": "win", "-": "loss"}
_LOWEST_ID = 100_000


def read_log(
    grid: Grid, place: Place, date_order: int | None, notes: list[Note]
) -> list[LoggedGame] | None:
    found = log_columns(grid.rows)
    if found is None:
        return None
    header, at = grid.rows[found[0]], found[1]
    rows = [
        row
        for row in grid.rows[found[0] + 1 :]
        if row.cells != header.cells
        and (not row.is_caption or row.cell(at.get("opponent_rating")).isdigit())
        and not is_total(row)
    ]
    if (
        grid.ends_abruptly
        and rows
        and len(rows[-1].cells) < min(len(row.cells) for row in [header, *rows[:-1]])
    ):
        raise cut_off(rows[-1].where)
    reader = _RowReader(rows, at, date_order)
    games: list[LoggedGame] = []
    for row in rows:
        try:
            if any(row.cells[len(header.cells) :]):
                raise InputError(
                    "The row has more cells than the header: "
                    "put quotation marks around a name that holds a comma."
                )
            if game := reader.game(row, Place(place.file, place.sheet, None, row.line)):
                games.append(game)
        except InputError as error:
            error.place = row.where
            raise
    if unplayed := len(rows) - len(games):
        notes.append(
            info("unplayed-games", f"Left out as byes or forfeits: {count(unplayed, 'row')}.")
        )
    if unread := reader.unread_clocks:
        text = f"The time control {quoted(unread[0])} could not be read, so it chooses no list."
        notes.append(warning("clock-not-used", text))
    return games


class _RowReader:
    def __init__(self, rows: Sequence[Row], at: dict[str, int], date_order: int | None) -> None:
        self._at = at
        self.unread_clocks: list[str] = []
        days = [at[role] for role in ("date", "start", "end") if role in at]
        if date_order is None:
            date_order = settle_order(
                (row.line, row.cell(column)) for column in days for row in rows
            )
        self._date_order = date_order
        # Among words or figures, + is a forfeit and - is no result.
        self._has_only_signs = {row.cell(at["result"]) for row in rows} - {"", "-"} in (
            {"+"},
            {"+", "="},
            {"="},
        )
        readers: dict[str, Callable[[str], object]] = {
            **dict.fromkeys(("date", "start", "end"), self._day),
            **dict.fromkeys(("own_rating", "opponent_post"), fields.read_rating),
            "opponent_rating": _rating_or_id,
            **dict.fromkeys(("own_id", "opponent_id"), fields.read_fide_id),
            "colour": _colour,
            "list": lambda text: checks.month(text, "The list"),
            "kind": str.lower,
            "time_control": self._clock,
            "k": lambda text: checks.k_factor(text, "K"),
            **dict.fromkeys(("event", "opponent", "name", "result"), str),
        }
        self._readers = [
            (role, at[role], cache(read)) for role, read in readers.items() if role in at
        ]
        self._padding = [""] * (max(at.values()) + 1)
        self._may_say_bye = [
            at[role] for role in ("opponent", "opponent_rating", "result") if role in at
        ]
        self._is_bye, self._result = cache(is_bye), cache(read_result)

    def _day(self, text: str) -> date | None:
        return None if _PART_OF_A_DATE.fullmatch(text) else game_day(text, self._date_order)

    def _clock(self, text: str) -> TimeControl | None:
        from chessrate.formats.schedule import described_time_control

        control = described_time_control(text)
        self.unread_clocks += [text] * (control is None and text not in ("-", "?"))
        return control

    def game(self, row: Row, where: Place) -> LoggedGame | None:
        """None for a bye or a forfeit."""
        texts = row.cells + self._padding
        for at in self._may_say_bye:
            if self._is_bye(texts[at]):
                return None
        cells: dict[str, Any] = {
            role: read(text) for role, at, read in self._readers if (text := texts[at])
        }
        get = cells.get
        opponent, rating_in_name = without_rating(get("opponent", ""))
        text = get("result", "")
        text = _SIGNS.get(text, text) if self._has_only_signs else text
        outcomes = self._result(text) or read_verdict(text, get("name", "I"), opponent)
        if outcomes is None:
            raise unknown_result(text)
        if "colour" in self._at and outcomes[0] != outcomes[1] and _FROM_WHITES_SIDE.search(text):
            if get("colour") is None:
                raise InputError(f"{quoted(text)} may be either player's win: give the colour.")
            outcomes = outcomes if get("colour") == WHITE else (outcomes[1], outcomes[0])
        if not outcomes[0].played and outcomes != UNFINISHED:
            return None
        if "start" in cells or "end" in cells:
            days = [cells[role] for role in ("start", "date", "end") if get(role)]
            if days != sorted(days):
                raise InputError("The game's date must be from the event's start to its end.")
        rating = get("opponent_rating")
        is_id = rating is not None and rating >= _LOWEST_ID
        return LoggedGame(
            where,
            outcomes[0].points if outcomes[0].played else None,
            rating_in_name if is_id or rating is None else rating,
            get("date"),
            get("event", ""),
            opponent,
            rating if is_id else get("opponent_id"),
            get("colour"),
            get("start"),
            get("end"),
            get("list"),
            get("kind"),
            get("time_control"),
            get("k"),
            get("opponent_post"),
            get("name", ""),
            get("own_id"),
            get("own_rating"),
        )


def _rating_or_id(text: str) -> float | None:
    is_id = text.isdigit() and (read_number(text) or 0) >= _LOWEST_ID
    return fields.read_fide_id(text) if is_id else fields.read_rating(text)


def _colour(text: str) -> str | None:
    if text.lower() not in _COLOURS and text not in ("-", "?"):
        raise InputError(f"{quoted(text)} is not a colour: write white or black.")
    return _COLOURS.get(text.lower())


def log_row(game: LoggedGame) -> dict[str, str]:
    """Under the headings that `read_log` reads."""
    values = {
        "date": game.day,
        "event": game.event,
        "opponent": game.opponent,
        "opponent_rating": game.opponent_rating,
        "colour": game.colour,
        "result": {1: "win", 0.5: "draw", 0: "loss", None: None}[game.score],
        "start": game.start,
        "end": game.end,
        "list": game.list_month and f"{game.list_month:%Y-%m}",
        "kind": game.kind,
        "time_control": game.time_control and _spelt(game.time_control),
        "k": game.k,
        "opponent_post": game.opponent_post,
        "opponent_id": game.opponent_id,
        "my_rating": game.own_rating,
    }
    return {heading: "" if value is None else str(value) for heading, value in values.items()}


def _spelt(control: TimeControl) -> str:
    """A PGN counts seconds, which a table would take for minutes."""
    periods = (f"{each.moves or 'G'}/{each.minutes:g}" for each in control.periods)
    return f"{','.join(periods)};+{control.seconds_per_move:.0f}"


def refuse_log(rows: Sequence[Row]) -> None:
    """For the readers of a pool's games, once they have found none."""
    if log_columns(rows):
        raise Unrecognised("This is a log of one player's games.", remedy="Use {chessrate career}.")
