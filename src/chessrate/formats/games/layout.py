"""Which column holds what, in a table with a row for each game."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chessrate.formats.fields import RATING_WORDS, looks_like_rating, unused_ratings
from chessrate.formats.games.guessing import column_kind, guessed_columns
from chessrate.formats.games.marks import read_colour, says_rated, says_yes
from chessrate.formats.games.roles import (
    HOME,
    LOG_ROLES,
    OPPONENT,
    OPPONENT_RATING,
    ROLES,
    other_remarks,
    roles_under,
    with_bare_headings,
)
from chessrate.formats.games.system_columns import with_system_columns
from chessrate.formats.results import read_result
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Row, find_columns, label, vocabulary
from chessrate.model.dates import read_date
from chessrate.model.errors import InputError
from chessrate.model.notes import Note, assumption
from chessrate.model.numbers import read_number
from chessrate.model.words import quoted, series

_OPTIONAL_ROLES = (
    *("date", "time", "round", "season", "neutral", "result", "rating1", "rating2"),
    *("remark", "ending", "forfeit", "rated", "unrated"),
)
_MARK = re.compile(r"[1dxy=]|yes|true", re.IGNORECASE)
_TWO_SCORES = re.compile(r"1 ?[-:] ?0|0 ?[-:] ?1")
_NUMBERS = frozenset(vocabulary("sno snr bo br rk rank place pos no ст.ном"))
# Teams are the sides only where no players are named.
_SIDES = (
    *(("white", "black"), ("player1", "player2"), ("team1", "team2")),
    *(("team1", "player2"), ("winner", "loser")),
)
HOW_TO_NAME_COLUMNS = (
    "Set {columns} to date,white,black,result for the first four columns, or by heading, "
    "as in white=Home,black=Away,result=Score."
)


class Layout(NamedTuple):
    columns: dict[str, int]
    """By role. The sides are under player1 and player2, though a log may lack either."""
    header: Row | None
    first_row: int
    """The index of the first row of games, among the rows that the layout was found in."""
    has_colours: bool = False
    """Whether the first side is White."""
    winner_first: bool = False
    notes: tuple[Note, ...] = ()

    @property
    def is_log(self) -> bool:
        """Whether it has one player's games, and does not name both sides."""
        return not {"player1", "player2"} <= self.columns.keys()

    @property
    def is_against_opponent(self) -> bool:
        return self.is_log or self._heading("player2") in OPPONENT

    @property
    def is_home_and_away(self) -> bool:
        return self._heading("player1") in HOME or self._heading("team1") in HOME

    @property
    def has_teams_apart_from_colours(self) -> bool:
        """The players are White and Black, but the teams are home and away."""
        return self.has_colours and self._heading("team1") not in ("", "whiteteam")

    def _heading(self, role: str) -> str:
        return label(self.header.cell(self.columns.get(role))) if self.header else ""


def find_layout(
    rows: Sequence[Row],
    given: str | None = None,
    system: str | None = None,
    systems: Sequence[str] = (),
) -> Layout | None:
    """As given, else from a header, else from what the first rows hold."""
    rows, roles = rows[:HEADER_SEARCH_ROWS], roles_under(system)
    if given is not None:
        named = _given_layout(rows, given, roles)
        found = with_system_columns({}, named.header, (), systems, None) if named.header else {}
        marks = {role: at for role, at in found.items() if role.startswith("rated:")}
        return named._replace(columns=named.columns | marks)
    for index, row in enumerate(rows):
        columns, body = _with_repeated_names(find_columns(row, roles), row), rows[index + 1 :]
        columns = _with_players_of_teams(columns, row)
        if layout := _layout(columns, row, index + 1):
            if _has_row_for_each_player(layout, body):
                return None
        elif not (layout := _log_layout(columns, row, index + 1, body, systems)):
            continue
        columns = with_bare_headings(layout.columns, row, body) | other_remarks(layout.columns, row)
        columns = with_system_columns(columns, row, body, systems, system)
        if layout.is_against_opponent:
            columns |= find_columns(row, LOG_ROLES)
        layout = layout._replace(
            columns=_without_false_marks(_with_dates(columns, row, body), body)
        )
        return _with_other_ratings(layout._replace(notes=tuple(_on_dates(layout, row))), row, body)
    return _guessed_layout(rows)


def _with_repeated_names(columns: dict[str, int], header: Row) -> dict[str, int]:
    """A league's sheet may head both sides `Player`, each after its team."""
    if "player1" not in columns or "player2" in columns:
        return columns
    labels = [label(re.sub(r"\.\d$", "", cell)) for cell in header.cells]
    alike = [at for at, text in enumerate(labels) if text == labels[columns["player1"]]]
    return columns | {"player1": alike[0], "player2": alike[1]} if len(alike) == 2 else columns


def _with_players_of_teams(columns: dict[str, int], header: Row) -> dict[str, int]:
    """Beside `Home team` and `Away team`, a bare `Home` and `Away` are the players."""
    bare = find_columns(header, {"player1": ("home",), "player2": ("away",)})
    teams = {columns.get("team1"), columns.get("team2")}
    return bare | columns if len(bare) == 2 and teams.isdisjoint(bare.values()) else columns


def _log_layout(
    columns: dict[str, int],
    header: Row,
    first_row: int,
    body: Sequence[Row],
    systems: Sequence[str],
) -> Layout | None:
    if "result" not in columns or {"white", "black"} <= columns.keys():
        return None
    labels = set(map(label, header.cells))
    names_opponent = "player2" in columns or not labels.isdisjoint(OPPONENT_RATING)
    if not names_opponent:
        # A pairing program's tables number their players, and standings hold totals.
        results = [row.cell(columns["result"]) for row in body]
        if labels & _NUMBERS or 2 * len(list(filter(read_result, results))) < len(results):
            return None
    # Beside a column that says "opponent", the "player" is the other one.
    if "player1" in columns and not (names_opponent and "player" in labels):
        columns["player2"] = columns.pop("player1")
    found = with_system_columns(
        with_bare_headings(columns, header, body), header, body, systems, None
    )
    has_opponents = {"rating2", "id2"} & found.keys()
    kept = {role: at for role, at in found.items() if role not in ("score1", "score2", "winner")}
    return Layout(kept, header, first_row) if has_opponents else None


def _without_false_marks(columns: dict[str, int], body: Sequence[Row]) -> dict[str, int]:
    """A column headed Rated may hold ratings, and one headed Side may hold a team."""

    def is_false(role: str, at: int) -> bool:
        texts = [text for row in body if (text := row.cell(at))]
        readers = {"rated": says_rated, "unrated": says_yes, "colour": read_colour}
        read = readers.get(role.partition(":")[0])
        return bool(read and texts and all(read(text) is None for text in texts))

    return {role: at for role, at in columns.items() if not is_false(role, at)}


def _with_dates(columns: dict[str, int], header: Row, body: Sequence[Row]) -> dict[str, int]:
    """With no column headed as such, the first that holds nothing but dates gives them."""
    taken = {at for role, at in columns.items() if role != "time"}
    for at, heading in enumerate(header.cells if "date" not in columns else ()):
        texts = [text for row in body if (text := row.cell(at))]
        is_free = at not in taken and not re.search("birth|born|dob|join", label(heading))
        if is_free and 2 * len(texts) > len(body) and all(map(_is_date, texts)):
            return {role: each for role, each in columns.items() if each != at} | {"date": at}
    return columns


def _is_date(text: str) -> bool:
    return not text.isdigit() and read_date(text).likeliest is not None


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


def _on_dates(layout: Layout, header: Row) -> Iterator[Note]:
    dates = header.cell(layout.columns.get("date"))
    if dates and label(dates) not in (*ROLES["date"], *ROLES["time"]):
        text = f"The column {quoted(dates)} is read as the games' dates."
        yield assumption("guessed-dates", text, "{columns} sets the columns.")


def _with_other_ratings(layout: Layout, header: Row, body: Sequence[Row]) -> Layout:
    """Under headings that are not known, two columns of ratings are in the order of the sides."""
    at = layout.columns
    found = [
        column
        for column, heading in enumerate(header.cells)
        if column not in at.values() and looks_like_rating(heading, (r.cell(column) for r in body))
    ]
    headings = [header.cells[column] for column in found]
    if len(found) != 2 or layout.is_log or {"rating1", "rating2"} & at.keys():
        unused = unused_ratings(headings, "{columns} names them, as rating1 and rating2.")
        return layout._replace(notes=(*layout.notes, *unused))
    roles = ("rating1", "rating2")[:: 1 if at["player1"] < at["player2"] else -1]
    text = f"The columns {series(list(map(quoted, headings)))} are read as the players' ratings."
    note = assumption("guessed-ratings", text, "{columns} sets the columns.")
    columns = at | dict(zip(roles, found, strict=True))
    return layout._replace(columns=columns, notes=(*layout.notes, note))


def sheets_of_fixtures(layouts: Mapping[str, Layout]) -> set[str]:
    """Where a workbook records results, a sheet of bare pairs of names is not wins and losses."""
    headed = [layout for layout in layouts.values() if layout.header]
    if not headed or any(layout.winner_first for layout in headed):
        return set()
    return {title for title, layout in layouts.items() if layout.winner_first}


def _layout(columns: dict[str, int], header: Row | None, first_row: int) -> Layout | None:
    for first, second in _SIDES:
        if first not in columns or second not in columns:
            continue
        sides = columns[first], columns[second]
        found = columns | {"player1": sides[0], "player2": sides[1]}
        if not {"score1", "score2"} <= set(found):
            found = {role: at for role, at in found.items() if role not in ("score1", "score2")}
        found = {
            role: at
            for role, at in found.items()
            if not role.startswith(("id", "team")) or at not in sides
        }
        if first == "winner":
            return Layout(found, header, first_row, winner_first=True)
        if {"result", "score1", "winner"} & set(found):
            if first == "white":
                found.pop("colour", None)
            return Layout(found, header, first_row, has_colours=first == "white")
    return None


def _given_layout(rows: Sequence[Row], given: str, known: Mapping[str, Sequence[str]]) -> Layout:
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
        others = find_columns(header, {role: known[role] for role in _OPTIONAL_ROLES})
        columns = {role: at for role, at in others.items() if at not in columns.values()} | columns
    layout = _layout(columns, header, first_row)
    if layout is None:
        raise InputError(
            "The columns must include two players and a result.",
            "columns",
            remedy=HOW_TO_NAME_COLUMNS,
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
    remarks = (row.cell(columns.get("remark")) for row in body)
    if mark := next(filter(_MARK.fullmatch, remarks), None):
        raise InputError(
            f"With no header, a mark such as {quoted(mark)} may or may not mean a draw.",
            "columns",
            remedy="Set {columns}, as in winner,loser,draw, with - for a column to skip.",
        )
    return layout._replace(notes=(assumption("guessed-columns", text, "{columns} sets them."),))


def _role_of(word: str) -> str | None:
    """Where two roles have a heading, as with `whiteid`, the user means the narrower."""
    roles = [role for role, words in ROLES.items() if word in words]
    if len(roles) > 1 and roles[0] in ("white", "black"):
        return roles[1]
    return "rating1" if word in RATING_WORDS else next(iter(roles), None)
