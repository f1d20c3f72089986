"""Which column holds what, in a table with a row for each game."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.formats.fields import RATING_WORDS, looks_like_rating, unused_ratings
from chessrate.formats.files.source import Unrecognised
from chessrate.formats.games.guessing import column_kind, guessed_columns
from chessrate.formats.games.roles import ROLES, with_ratings
from chessrate.formats.results import read_result
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Row, find_columns, label
from chessrate.model.errors import InputError
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import read_number
from chessrate.model.words import quoted, series

_OPTIONAL_ROLES = ("date", "time", "round", "season", "neutral", "result", "rating1", "rating2")
_MARK = re.compile(r"[1dxy=]|yes|true", re.IGNORECASE)
_TWO_SCORES = re.compile(r"1 ?[-:] ?0|0 ?[-:] ?1")
_FULL_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./-]\d\d?[./-]\d{4}")
_COLOURS = {"white", "black", "w", "b"}
_HOW = (
    "Set {columns} to date,white,black,result for the first four columns, or by heading, "
    "as in white=Home,black=Away,result=Score."
)


class Layout(NamedTuple):
    columns: dict[str, int]
    """By role. The two sides are always under player1 and player2."""
    header: Row | None
    first_row: int
    """The index of the first row of games, among the rows that the layout was found in."""
    has_colours: bool
    winner_first: bool
    notes: tuple[Note, ...] = ()


def find_layout(rows: Sequence[Row], given: str | None = None) -> Layout | None:
    """As given, else from a header, else from what the first rows hold."""
    rows = rows[:HEADER_SEARCH_ROWS]
    if given is not None:
        return _given_layout(rows, given)
    for index, row in enumerate(rows):
        if layout := _layout(find_columns(row, ROLES), row, index + 1):
            body = rows[index + 1 :]
            if _has_row_for_each_player(layout, body):
                return None
            columns = _with_dated_times(with_ratings(layout.columns, row, body), body)
            layout = layout._replace(columns=columns)
            return layout._replace(notes=tuple(_on_unused(layout, row, body)))
    return _guessed_layout(rows)


def _with_dated_times(columns: dict[str, int], body: Sequence[Row]) -> dict[str, int]:
    """With no column of dates, one headed Time may hold them."""
    times = [row.cell(columns.get("time")) for row in body]
    if "date" in columns or not times or not all(map(_FULL_DATE.match, times)):
        return columns
    return {"date" if role == "time" else role: at for role, at in columns.items()}


def _has_row_for_each_player(layout: Layout, body: Sequence[Row]) -> bool:
    """In standings, `Won` and `Lost`, or `White` and `Black`, are counts beside a name."""
    results = [row.cell(layout.columns.get("result")) for row in body]
    if any(map(_TWO_SCORES.fullmatch, results)):
        return False
    sides = [row.cell(layout.columns[role]) for row in body for role in ("player1", "player2")]
    counts = [text for text in sides if re.fullmatch(r"\d{1,3}(?:[.,]\d+|½)?%?", text)]
    if not counts or 2 * len(counts) < len([text for text in sides if text]):
        return False
    others = set(range(min(layout.columns["player1"], layout.columns["player2"])))
    are_results = all(read_number(text) in (0, 0.5, 1) for text in results)
    return ("0" in counts and not are_results) or any(
        column_kind([row.cell(at) for row in body]) == "name"
        for at in others - set(layout.columns.values())
    )


def _on_unused(layout: Layout, header: Row, body: Sequence[Row]) -> Iterator[Note]:
    unused = [
        (heading, [row.cell(at) for row in body])
        for at, heading in enumerate(header.cells)
        if at not in layout.columns.values()
    ]
    for heading, texts in unused if body and "date" not in layout.columns else ():
        if column_kind(texts) == "date" and not texts[0].isdigit():
            text = f"The dates under {quoted(heading)} are not used, unless headed date."
            yield warning("unused-dates", text)
            break
    if _may_be_whites_results(layout, body, [texts for _, texts in unused]):
        text = (
            "Results such as 1-0 are read as the first player's, even with Black. If they are "
            "White's, write win or loss."
        )
        yield warning("unused-colours", text)
    ratings = [heading for heading, texts in unused if looks_like_rating(heading, texts)]
    yield from unused_ratings(ratings, "{columns} names them, as rating1 and rating2.")


def _may_be_whites_results(
    layout: Layout, body: Sequence[Row], unused: Sequence[Sequence[str]]
) -> bool:
    """In a player's own record, 1-0 with Black is a win for some people and a loss for others."""
    if layout.has_colours or layout.winner_first:
        return False
    return any(
        text.lower() in ("b", "black")
        and _TWO_SCORES.search(row.cell(layout.columns.get("result")))
        for texts in unused
        if {text.lower() for text in texts if text} <= _COLOURS
        for text, row in zip(texts, body, strict=True)
    )


def sheets_of_fixtures(layouts: Mapping[str, Layout]) -> set[str]:
    """Where a workbook records results, a sheet of bare pairs of names is not wins and losses."""
    headed = [layout for layout in layouts.values() if layout.header]
    if not headed or any(layout.winner_first for layout in headed):
        return set()
    return {title for title, layout in layouts.items() if layout.winner_first}


def no_layout() -> Unrecognised:
    return Unrecognised(
        "These are not games: no columns were found for two players and a result.", remedy=_HOW
    )


def _layout(columns: dict[str, int], header: Row | None, first_row: int) -> Layout | None:
    for first, second in (("white", "black"), ("player1", "player2"), ("winner", "loser")):
        if first not in columns or second not in columns:
            continue
        sides = columns[first], columns[second]
        found = columns | {"player1": sides[0], "player2": sides[1]}
        if not {"score1", "score2"} <= set(found):
            found = {role: at for role, at in found.items() if role not in ("score1", "score2")}
        found = {role: at for role, at in found.items() if role[:2] != "id" or at not in sides}
        if first == "winner":
            return Layout(found, header, first_row, has_colours=False, winner_first=True)
        if {"result", "score1", "winner"} & set(found):
            return Layout(found, header, first_row, first == "white", winner_first=False)
    return None


def _given_layout(rows: Sequence[Row], given: str) -> Layout:
    columns: dict[str, int] = {}
    named: dict[str, str] = {}
    for position, item in enumerate(given.split(",")):
        word, equals, place = (part.strip() for part in item.partition("="))
        if word in ("", "-", "_", "skip", "id"):
            continue
        role = _role_of(label(word))
        if role is None:
            roles = series(list(ROLES), "or")
            raise InputError(f"{quoted(word)} is not a column's role: use {roles}.", "columns")
        if equals and not re.fullmatch(r"[1-9]\d{0,2}", place):
            named[role] = label(place)
        else:
            columns[role] = int(place) - 1 if equals else position

    header, first_row = None, 0
    if named:
        roles_by_name = {role: (name,) for role, name in named.items()}
        found = (
            i for i, row in enumerate(rows) if len(find_columns(row, roles_by_name)) == len(named)
        )
        first_row = next(found, -1) + 1
        if not first_row:
            raise InputError(f"No row has the headings {series(list(named.values()))}.", "columns")
        header = rows[first_row - 1]
        columns |= find_columns(header, roles_by_name)
        others = find_columns(header, {role: ROLES[role] for role in _OPTIONAL_ROLES})
        columns = {role: at for role, at in others.items() if at not in columns.values()} | columns
    layout = _layout(columns, header, first_row)
    if layout is None:
        raise InputError(
            "The columns must include two players and a result.", "columns", remedy=_HOW
        )
    return layout if named else _below_any_header(layout, rows)


def _below_any_header(layout: Layout, rows: Sequence[Row]) -> Layout:
    first = next((index for index, row in enumerate(rows) if not row.is_caption), 0)
    row, columns = rows[first] if rows else Row(0, []), layout.columns
    has_value = any(re.search(r"\d", row.cell(columns.get(role))) for role in ("date", "score1"))
    if "result" in columns:
        is_header = not has_value and not read_result(row.cell(columns["result"]))
    elif "date" in columns or "score1" in columns:
        is_header = not has_value
    else:
        is_header = bool(find_columns(row, ROLES))
    return layout._replace(header=row if is_header else None, first_row=first + is_header)


def _guessed_layout(rows: Sequence[Row]) -> Layout | None:
    body = [row for row in rows if not row.is_caption]
    columns = guessed_columns(body) if body else None
    if not columns or not (layout := _layout(columns, None, rows.index(body[0]))):
        return None
    reading = ", ".join(
        f"{at + 1} as {role}" for role, at in sorted(columns.items(), key=lambda p: p[1])
    )
    text = f"There is no header, so columns are read by content: {reading}."
    notes = [assumption("guessed-columns", text, "{columns} sets them.")]
    remarks = (row.cell(columns.get("remark")) for row in body)
    if mark := next(filter(_MARK.fullmatch, remarks), None):
        text = f"A mark such as {quoted(mark)} is not taken for a draw."
        notes.append(
            warning("unread-marks", text, "If it is one, name a draw column in {columns}.")
        )
    return layout._replace(notes=tuple(notes))


def _role_of(word: str) -> str | None:
    """Where two roles have a heading, as with `whiteid`, the user means the narrower."""
    roles = [role for role, words in ROLES.items() if word in words]
    if len(roles) > 1 and roles[0] in ("white", "black"):
        return roles[1]
    return "rating1" if word in RATING_WORDS else next(iter(roles), None)
