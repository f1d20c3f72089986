"""Tables that copying has damaged: rows broken at a flag or a name, or tabs turned into spaces."""

import re
from collections.abc import Iterator, Sequence

from chessrate.formats.crosstables import headings
from chessrate.formats.crosstables.cells import is_diagonal, is_game, read_symbol
from chessrate.formats.crosstables.game_columns import round_columns
from chessrate.formats.files.decoding import numbered_lines
from chessrate.formats.people import headings as people
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Grid, Row, grid_of, label
from chessrate.model.errors import InputError
from chessrate.model.names import TITLES, read_title
from chessrate.model.numbers import read_number

_BROKEN_ROW = re.compile(r"^\d{1,5}(?:\t\d{1,5})?\t[ \xa0]?\r?\n[^\t\n\d]+\t", re.MULTILINE)
_ROW_START = re.compile(r"\d{1,5}(?:\.\d\d?|\t\d{1,5})?\t[\t \xa0]*")
_NAME_ON_ITS_OWN = re.compile(rf"^{_ROW_START.pattern}\n[^\t\n\d]+\n", re.MULTILINE)
# Two rounds' headings, with only spaces between them.
_SPACED_ROUNDS = re.compile(r"\s([^\s\d]{0,8})1(\S{0,9})\s+(?:\1)2\2(?!\S)")
_LONGEST_TITLE = 3
_LOWER_TITLES = ("AGM", "AIM", "AFM", "ACM", "NM", "WNM", "MK", "I", "II", "III", "IV")
_ROUND_CELL = re.compile(r"\d+[^\W\d_][-+]?|-[01½]?|-0[.,]5|\d*:\S?|[-+=][A-Z]+\d*|[A-Z]\d*|--")


def repaired_grid(text: str) -> Grid | None:
    """None for text that shows no such damage."""
    lines = text.split("\n", HEADER_SEARCH_ROWS)[:HEADER_SEARCH_ROWS]
    if _BROKEN_ROW.search("\n".join(lines)) and any(_is_header(_cells(each)) for each in lines):
        rows = _rejoined([Row(number, _cells(line)) for number, line in numbered_lines(text)])
    elif _NAME_ON_ITS_OWN.search("\n".join(lines)):
        rows = _with_blocks_joined([Row(n, _cells(line)) for n, line in numbered_lines(text)])
    elif (header := _spaced_header(lines)) is not None:
        rows = _split_at_spaces([Row(n, line.split()) for n, line in numbered_lines(text)], header)
    else:
        return None
    return grid_of(rows, ends_abruptly=text[-1:] != "\n")


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("\t")]


def _is_header(cells: list[str]) -> bool:
    """The flags and the titles have columns with no heading."""
    has_values = any(is_game(cell) or (read_number(cell) or 0) > 99 for cell in cells)
    return len(cells) > 4 and cells[0][:1].isalpha() and "" in cells[1:3] and not has_values


def _rejoined(lines: list[Row]) -> Iterator[Row]:
    """Chromium ends the line at a flag, and drops the empty cells that follow it."""
    header: list[str] = []
    waiting = [row for row in reversed(lines) if row.cells != [""]]

    def ends_at_flag(cells: list[str]) -> bool:
        return 1 < len(cells) < len(header) and not cells[-1] and not header[len(cells) - 1]

    while waiting:
        line, cells = waiting.pop()
        if _is_header(cells):
            header = cells
        elif any(map(is_game, cells)) and cells[0][:1].isalpha():
            # With no rank before it, the flag left nothing on the line above.
            cells = [""] * (len(header) - len(cells)) + cells
        while waiting and ends_at_flag(cells) and not _starts_row(waiting[-1]):
            rest = waiting.pop().cells
            lacks_title = not header[len(cells)] and len(rest[0]) > _LONGEST_TITLE
            joined = (cells + [""] * dropped + rest for dropped in (lacks_title, not lacks_title))
            fits = (each for each in joined if len(each) == len(header) or ends_at_flag(each))
            cells = next(fits, [])
            if not cells:
                raise _not_rebuilt(Row(line, cells))
        yield Row(line, cells)


def _starts_row(line: Row) -> bool:
    return bool(_ROW_START.fullmatch("\t".join(line.cells)))


def _with_blocks_joined(lines: list[Row]) -> Iterator[Row]:
    """A cell with a layout of its own is copied as lines with no tab, below the cells before it."""
    waiting = lines[::-1]
    while waiting:
        line, cells = waiting.pop()
        while len(cells) > 1 and cells[0][:1].isdigit() and not cells[-1] and waiting:
            block = []
            while waiting and len(waiting[-1].cells) == 1 and waiting[-1].cells[0]:
                block += waiting.pop().cells
            while waiting and waiting[-1].cells == [""]:
                waiting.pop()
            cells[-1] = _player_in(block)
            if not waiting or len(waiting[-1].cells) == 1 or _starts_row(waiting[-1]):
                break
            if waiting[-1].cells[0][:1].isalpha():
                break
            cells += waiting.pop().cells
        yield Row(line, cells)


def _player_in(block: list[str]) -> str:
    """Vega's lines are the name, the number, the title and the rating."""
    if len(block) < 4:
        return " ".join(block)
    name, number, title, rating = block[:4]
    return " ".join([number, read_title(title), name, f"({rating})" if rating != "0" else ""])


def _spaced_header(lines: Sequence[str]) -> int | None:
    for index, line in enumerate(lines):
        if len(line) < 2000 and not re.search("[\t;,|]", line) and _SPACED_ROUNDS.search(line):
            header = Row(0, line.split())
            below = [Row(0, each.split()) for each in lines[index + 1 : index + 6]]
            if _rounds(header) and any(map(_is_player, below)):
                return index + 1
    return None


def _rounds(header: Row) -> list[int]:
    has_names = "name" in headings.player_columns(header)
    return round_columns(header, [], has_names=has_names)


def _is_player(row: Row) -> bool:
    return any(is_game(word) or is_diagonal(word) or word == "-0" for word in row.cells[1:])


def _split_at_spaces(lines: list[Row], header_line: int) -> Iterator[Row]:
    header = next(row for row in lines if row.line == header_line)
    name, rounds = headings.player_columns(header)["name"], _rounds(header)
    for row in lines:
        if row.cells == header.cells:
            yield Row(row.line, [*row.cells[:name], "", *row.cells[name:]])
        elif row.line > header_line and (_is_player(row) or "".join(row.cells[:1]).isdigit()):
            yield Row(row.line, _player_cells(row, header, name, rounds))
        else:
            yield Row(row.line, [" ".join(row.cells)])


def _player_cells(row: Row, header: Row, name: int, rounds: list[int]) -> list[str]:
    """A name has any number of words, so the cells are taken from both ends towards it."""
    words, before, after = list(row.cells), [], []
    fits: object
    for _ in range(name):
        before.append(words.pop(0) if words and words[0][0].isdigit() else "")
    before.append(words.pop(0) if words and words[0] in TITLES + _LOWER_TITLES else "")
    for at in range(len(header.cells) - 1, name, -1):
        word, heading = words[-1] if words else "", label(header.cells[at])
        if at in rounds:
            fits = (
                is_game(word)
                or is_diagonal(word)
                or read_symbol(word)
                or _ROUND_CELL.fullmatch(word)
            )
        elif heading in people.FEDERATION:
            fits = re.fullmatch("[A-Z]{3}", word)
        else:
            fits = read_number(word) is not None
        if fits and word:
            after.append(words.pop())
        elif heading in people.FEDERATION or _is_only_rating(header, at):
            after.append("")
        else:
            raise _not_rebuilt(row)
    if not words or any(is_game(word) or read_number(word) is not None for word in words):
        raise _not_rebuilt(row)
    return [*before, " ".join(words), *reversed(after)]


def _is_only_rating(header: Row, column: int) -> bool:
    """Of two columns of ratings, nothing shows which was left blank."""
    return list(people.rating_columns(header, ())) == [column]


def _not_rebuilt(row: Row) -> InputError:
    return InputError(
        "The cells of this pasted row cannot be told apart: "
        "save the page, or paste the table with its tabs.",
        place=row.where,
    )
