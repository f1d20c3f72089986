"""Which columns of a crosstable hold games: one for each round, or one for each opponent."""

import re
from collections.abc import Sequence
from itertools import count, takewhile

from chessrate.formats.crosstables.cells import is_diagonal, is_game, read_grid_cell, read_symbol
from chessrate.formats.crosstables.mirror import check_rounds
from chessrate.formats.tables.grid import Row, label
from chessrate.model.errors import InputError
from chessrate.model.names import name_key
from chessrate.model.numbers import read_number
from chessrate.model.words import quoted

_NUMBERED = re.compile(r"([^\W\d]{0,12})(\d{1,3})([^\W\d]{0,12})")
_ROUND_WORDS = ("", "r", "rd", "rnd", "round", "runde", "ronda")
_SCORES = frozenset({"1", "0", "½", "=", "0.5", "0,5", "1/2"})


def round_columns(header: Row, rows: Sequence[Row], *, has_names: bool) -> list[int]:
    """The columns headed 1, 2, 3 and so on. Tie-breaks are numbered too, but hold no games."""
    # A row that starts with a later number is a player or a game, and this saves time.
    if not has_names and (read_number(header.cells[0]) or 0) > 1:
        return []
    series: dict[str, dict[float, int]] = {}
    for column, text in enumerate(header.cells):
        if number := read_number(text):
            series.setdefault("", {}).setdefault(number, column)
        elif (match := _NUMBERED.fullmatch(label(text))) and not is_game(text):
            word = "" if match[1] in _ROUND_WORDS else match[1]
            series.setdefault(word, {}).setdefault(int(match[2]), column)
    for word, by_round in sorted(series.items()):
        columns = [by_round[number] for number in takewhile(by_round.__contains__, count(1))]
        texts = (
            [text for row in rows for at in columns if (text := row.cell(at))] if columns else []
        )
        has_games = 3 * sum(map(is_game, texts)) > len(texts)
        is_grid = not word and len(columns) > 2 and _has_diagonal(rows[: len(columns)], columns)
        if columns and (has_games or is_grid or (has_names and not word)):
            check_rounds(len(columns))
            return columns
    return []


def may_head_a_grid(header: Row, rows: Sequence[Row]) -> bool:
    """A quick test of the first two rows, which spares a long list of games the full one."""
    if (
        len(rows) < 2
        or _SCORES.issuperset(header.cells[-1:])
        or any(map(is_diagonal, header.cells))
    ):
        return False
    names = set(header.cells) - {""}
    return all(
        any(map(is_diagonal, row.cells))
        or (len(words := _words(row)) == 1 and words <= names and bool(_SCORES & set(row.cells)))
        for row in rows[:2]
    )


def grid_columns(header: Row, rows: Sequence[Row], name: int, rounds: list[int]) -> list[int]:
    """Each player's own column in a round robin: by its number, its mark, or the name above it."""
    if rounds and _has_diagonal(rows[: len(rounds)], rounds):
        return rounds
    headed = {name_key(text): at for at, text in enumerate(header.cells) if text and at != name}
    marked = [
        [at for at, text in enumerate(row.cells) if at != name and is_diagonal(text)]
        for row in rows
    ]
    by_mark = [marks[0] for marks in marked if len(marks) == 1]
    by_name = [headed[key] for row in rows if (key := name_key(row.cell(name))) in headed]
    for columns in (by_mark, by_name):
        if len(set(columns)) == len(rows) > 1 and _has_diagonal(rows, columns):
            _refuse_further_columns(header, rows, columns)
            if _holds_scores(rows, columns):
                return columns
    return []


def _words(row: Row) -> set[str]:
    return {text for text in row.cells if text[:1].isalpha()}


def _has_diagonal(rows: Sequence[Row], columns: list[int]) -> bool:
    """A blank or a dash marks it only in a full square of scores."""
    diagonal = [row.cell(column) for row, column in zip(rows, columns, strict=False)]
    if diagonal and all(map(is_diagonal, diagonal)):
        return True
    is_blank = len(set(diagonal)) == 1 and not re.search(r"[\w+=]", diagonal[0])
    return is_blank and len(rows) == len(columns) and _holds_scores(rows, columns)


def _holds_scores(rows: Sequence[Row], columns: list[int]) -> bool:
    texts = [
        text
        for row, own in zip(rows, columns, strict=False)
        for at in columns
        if at != own and (text := row.cell(at))
    ]
    scores = [text for text in texts if text[0] in "01½=" and read_grid_cell(text)]
    return any(text != "0" for text in scores) and 2 * len(scores) > len(texts)


def _refuse_further_columns(header: Row, rows: Sequence[Row], columns: list[int]) -> None:
    """If the last rows are lost, their columns remain, and the games in them must not vanish."""
    after = max(columns) + 1
    texts = [row.cell(after) for row in rows]
    sums = [sum(read_number(row.cell(at)) or 0 for at in columns) for row in rows]
    is_total = [read_number(text) or 0 for text in texts] == sums
    if _SCORES & set(texts) and all(map(read_symbol, texts)) and not is_total:
        raise InputError(
            f"The column {quoted(header.cell(after))} holds results, but no row is that player's: "
            "is the file cut off?",
            place=header.where,
        )
