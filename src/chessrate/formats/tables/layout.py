"""Which column holds what, in a table with a row for each game."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from chessrate.formats.results import UNFINISHED, read_result
from chessrate.formats.source import Unrecognised
from chessrate.formats.tables.game_dates import read_game_date
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Row, find_columns, label, vocabulary
from chessrate.model.errors import InputError
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import read_number
from chessrate.model.words import quoted, series

ROLES = {
    "white": vocabulary("white whiteplayer whitename playerwhite weiß weiss blancas blancs"),
    "black": vocabulary("black blackplayer blackname playerblack schwarz negras noirs"),
    "player1": vocabulary("player1 playera p1 team1 teama hometeam home player name1 first"),
    "player2": vocabulary(
        "player2 playerb p2 team2 teamb awayteam away visitor opponent name2 second"
    ),
    "winner": vocabulary("winner winnername won"),
    "loser": vocabulary("loser losername lost"),
    "draw": vocabulary("draw drawn isdraw tie"),
    "result": vocabulary("result score outcome res ergebnis resultado résultat result1 whitescore"),
    "score1": vocabulary("score1 scorea homescore homegoals goals1 points1 fthg whitescore"),
    "score2": vocabulary("score2 scoreb awayscore awaygoals goals2 points2 ftag blackscore"),
    "rating1": vocabulary("whiterating whiteelo whitertg ratingwhite rating1 player1rating rating"),
    "rating2": vocabulary(
        "blackrating blackelo blackrtg ratingblack rating2 player2rating opponentrating"
    ),
    "id1": vocabulary("whitefideid whiteid id1"),
    "id2": vocabulary("blackfideid blackid id2"),
    "date": vocabulary(
        "date utcdate datetime timestamp played playedon day datum fecha "
        "gamedate matchdate dateplayed when"
    ),
    "time": vocabulary("utctime starttime time"),
    "round": vocabulary("round rd runde ronda"),
    "event": vocabulary("event tournament section"),
    "season": vocabulary("season"),
    "neutral": vocabulary("neutral"),
}
_OPTIONAL_ROLES = ("date", "time", "round", "season", "neutral", "result", "rating1", "rating2")
_VALUES = ("result", "score1", "score2", "date")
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
    note: Note | None = None


def find_layout(rows: Sequence[Row], given: str | None = None) -> Layout | None:
    """As given, else from a header, else from what the first rows hold."""
    rows = rows[:HEADER_SEARCH_ROWS]
    if given is not None:
        return _given_layout(rows, given)
    for index, row in enumerate(rows):
        if layout := _layout(find_columns(row, ROLES), row, index + 1):
            return _noting_unused_dates(layout, row, rows[index + 1 :])
    return _guessed_layout(rows)


def _noting_unused_dates(layout: Layout, header: Row, body: Sequence[Row]) -> Layout:
    if "date" in layout.columns or not body:
        return layout
    for column, heading in enumerate(header.cells):
        if (
            _kind([row.cell(column) for row in body]) == "date"
            and not body[0].cell(column).isdigit()
        ):
            text = f"The dates under {quoted(heading)} are not used, unless headed date."
            return layout._replace(note=warning("unused-dates", text))
    return layout


def no_layout() -> Unrecognised:
    return Unrecognised("The columns of the players and the result were not found.", remedy=_HOW)


def _layout(columns: dict[str, int], header: Row | None, first_row: int) -> Layout | None:
    for first, second in (("white", "black"), ("player1", "player2"), ("winner", "loser")):
        if first not in columns or second not in columns:
            continue
        found = columns | {"player1": columns[first], "player2": columns[second]}
        if not {"score1", "score2"} <= set(found):
            found = {role: at for role, at in found.items() if role not in ("score1", "score2")}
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
        role = next((role for role, words in ROLES.items() if label(word) in words), None)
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
    first = next((index for index, row in enumerate(rows) if not row.is_caption), 0)
    body = [row for row in rows[first:] if not row.is_caption]
    if not body:
        return None
    kinds = [_kind([row.cell(column) for row in body]) for column in range(len(body[0].cells))]
    found = {kind: [i for i, each in enumerate(kinds) if each == kind] for kind in set(kinds)}
    names, results, numbers = (found.get(kind, []) for kind in ("name", "result", "number"))
    if len(names) != 2:
        return None
    columns = {"player1": names[0], "player2": names[1]}
    if len(results) == 1 and not numbers:
        columns["result"] = results[0]
    elif len(scores := sorted(results + numbers)) == 2 and not any(
        read_number(body[0].cell(column)) is None for column in scores
    ):
        columns |= {"score1": scores[0], "score2": scores[1]}
    elif not results and not numbers and set(kinds) & {"date", "serial", "sparse"}:
        columns = {"winner": names[0], "loser": names[1]}
        columns |= dict(zip(["draw"], found.get("sparse", []), strict=False))
    else:
        return None
    columns |= dict(zip(["date"], found.get("date", []), strict=False))
    # The first row must itself be a game, or it is a header that is not known.
    if any(_kind([body[0].cell(at)]) == "name" for role, at in columns.items() if role in _VALUES):
        return None
    layout = _layout(columns, None, first)
    reading = ", ".join(
        f"{at + 1} as {role}" for role, at in sorted(columns.items(), key=lambda p: p[1])
    )
    text = f"There is no header, so columns are read by content: {reading}."
    note = assumption("guessed-columns", text, "{columns} sets them.")
    return layout and layout._replace(note=note)


def _kind(texts: list[str]) -> str:
    filled = [text for text in texts if text]

    def mostly(test: Callable[[str], object]) -> bool:
        return sum(bool(test(text)) for text in filled) > 0.6 * len(filled)

    if len(filled) <= len(texts) / 2:
        return "sparse"
    if mostly(lambda text: read_game_date(text).likeliest):
        return "date"
    numbers = [read_number(text) for text in filled]
    if len(filled) > 2 and numbers == list(
        range(int(numbers[0] or 0), int(numbers[0] or 0) + len(filled))
    ):
        return "serial"
    if mostly(lambda text: len(text) != 1 or not text.isalpha()) and mostly(
        lambda text: read_result(text) not in (None, UNFINISHED)
    ):
        return "result"
    if mostly(lambda text: read_number(text) is not None):
        return "number"
    return "name" if mostly(lambda text: re.search(r"[^\W\d]", text)) else "other"
