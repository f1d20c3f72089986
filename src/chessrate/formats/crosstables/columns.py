"""Which columns hold the players' details: by their headings, and else by their cells."""

import re
from collections.abc import Callable, Collection, Sequence
from datetime import date

from chessrate.formats import fields
from chessrate.formats.crosstables import headings
from chessrate.formats.crosstables.cells import is_diagonal, is_game
from chessrate.formats.tables.grid import Row, label, vocabulary
from chessrate.model.names import TITLES
from chessrate.model.notes import Note, assumption
from chessrate.model.numbers import read_number
from chessrate.model.words import quoted

Columns = dict[str, int]

_NOT_NAMES = vocabulary("club clubcity city team school verein vereinort mannschaft typ gr")
# Tie-breaks are numbered in every language, and some of them are averages of ratings.
_NOT_RATINGS = re.compile(r"\d|^(?:rp|ra|aro|apro|tpr|rtgø|rtgo)$|perf|av[eg]|new|neu|id$")
_EARLIEST_BIRTH = 1920


def find_player_columns(
    header: Row, rows: Sequence[Row], games: Collection[int], notes: list[Note]
) -> Columns:
    """By role. `games` are columns that hold something else."""
    columns = {r: at for r, at in headings.player_columns(header).items() if at not in games}
    if "name" not in columns and (name := name_column(header, rows, games)) is not None:
        columns["name"] = name
        if name and name - 1 not in games and not header.cells[name - 1]:
            columns.setdefault("title", name - 1)

    def spare(test: Callable[[list[str]], bool]) -> list[int]:
        taken = {*games, *columns.values()}
        free = (at for at in range(len(header.cells)) if at not in taken)
        return [at for at in free if (texts := _filled(rows, at)) and test(texts)]

    if not any(row.cell(columns.get("title")) for row in rows):
        columns |= zip(["title"], spare(_are_titles), strict=False)
    if "federation" not in columns:
        columns |= zip(["federation"], spare(_are_federations), strict=False)
    if "rating" not in columns and "name" in columns:
        found = [at for at in spare(_are_ratings) if _may_head_ratings(header.cells[at])]
        columns |= _rating_column(header, rows, found, columns["name"], notes)
    return columns


def name_column(header: Row, rows: Sequence[Row], games: Collection[int]) -> int | None:
    """Clubs and towns repeat, or are left blank, so the names are the most varied words."""
    variety = {}
    for at, heading in enumerate(header.cells):
        texts = _filled(rows, at)
        names = [text for text in texts if _is_name(text)]
        if at not in games and 2 * len(names) > len(texts) and label(heading) not in _NOT_NAMES:
            variety[at] = len(set(names)) * (not _are_federations(texts))
    return max(variety, key=variety.__getitem__, default=None)


def _rating_column(
    header: Row, rows: Sequence[Row], found: list[int], name: int, notes: list[Note]
) -> Columns:
    """Only a lone column of ratings beside the names is sure enough to be used."""
    if len(found) == 1 and 0 < found[0] - name <= 2 and not _are_years(_filled(rows, found[0])):
        text = f"The column {quoted(header.cells[found[0]])} is read as the players' ratings."
        notes.append(assumption("guessed-ratings", text))
        return {"rating": found[0]}
    remedy = "To use a column, head it Rating."
    notes += fields.unused_ratings([header.cells[at] for at in found], remedy)
    return {}


def _filled(rows: Sequence[Row], column: int) -> list[str]:
    return [text for row in rows if (text := row.cell(column))]


def _is_name(text: str) -> bool:
    is_other = is_game(text) or is_diagonal(text) or text in TITLES
    return not is_other and bool(re.match(r"[^\W\d_½]", text))


def _are_titles(texts: list[str]) -> bool:
    return any(text in TITLES for text in texts) and all(len(text) <= 4 for text in texts)


def _are_federations(texts: list[str]) -> bool:
    return all(re.fullmatch("[A-Z]{3}", text) for text in texts) and not _are_titles(texts)


def _may_head_ratings(heading: str) -> bool:
    known = headings.NUMBER + headings.RANK
    is_other = label(heading) in known or _NOT_RATINGS.search(label(heading))
    return not is_other or fields.looks_like_rating(heading, ["1500"])


def _are_ratings(texts: list[str]) -> bool:
    numbers = [read_number(fields.unmarked(text)) for text in texts if text != "0"]
    ratings = [number for number in numbers if number and 100 <= number <= 3500]
    return 2 * len(ratings) > len(numbers) and max(ratings) > 600


def _are_years(texts: list[str]) -> bool:
    numbers = filter(None, (read_number(fields.unmarked(text)) for text in texts))
    return all(_EARLIEST_BIRTH <= number <= date.today().year for number in numbers)
