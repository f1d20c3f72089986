"""What one row of a table of games says about the result."""

import re
from collections.abc import Iterable

from chessrate.formats import results
from chessrate.formats.results import Outcomes, read_result, unknown_result
from chessrate.formats.tables.grid import Row, is_total
from chessrate.formats.tables.layout import Layout
from chessrate.model.errors import InputError
from chessrate.model.names import name_key
from chessrate.model.numbers import read_number
from chessrate.model.words import quoted

NO_WORDS = frozenset({"", "0", "0.0", "n", "no", "false", "f", "-"})
# What Excel makes of a typed 1-0.
_JANUARY_2000 = re.compile(r"jan\w*[-. ]+(?:20)?00|2000-01-01|0?1[./]0?1[./]2000|36526", re.I)
_FINISHED = (results.FIRST_WINS, results.DRAWN, results.SECOND_WINS)
_NO_SCORE = ("", "na", "n/a", "-")


def is_game_row(row: Row, layout: Layout) -> bool:
    """False for a caption, a repeated header, or a line of totals."""
    first, second = row.cell(layout.columns["player1"]), row.cell(layout.columns["player2"])
    if layout.header and row.cells == layout.header.cells:
        return False
    if is_total(row) and not (first and second and read_number(second) is None):
        return False
    if not (first or second):
        return (
            read_result(row.cell(layout.columns.get("result"))) in _FINISHED and not row.is_caption
        )
    return not row.is_caption


class ResultReader:
    """Reads results under one layout. `sample` is rows that may settle what a result means."""

    def __init__(self, layout: Layout, sample: Iterable[Row]) -> None:
        self._layout, self._columns = layout, layout.columns
        texts = {row.cell(self._columns.get("result")).replace(" ", "") for row in sample}
        # If 0-1 survived as text and 1-0 did not, the dates can only have been 1-0.
        self._dates_are_wins = "0-1" in texts and "1-0" not in texts

    def columns_used(self) -> list[int]:
        """The columns whose text decides the result."""
        at = self._columns
        if self._layout.winner_first:
            roles = ["draw", "result", "score1", "score2"]
        elif "score1" in at:
            roles = ["score1", "score2"]
        else:
            roles = ["result"] if "result" in at else ["winner", "player1", "player2"]
        return [at[role] for role in roles if role in at]

    def scores(self, row: Row) -> tuple[float, float] | None:
        """The two sides' points, where the table has them and the game is over."""
        texts = [row.cell(self._columns.get(role)) for role in ("score1", "score2")]
        if all(text.lower() in _NO_SCORE for text in texts):
            return None
        first, second = map(read_number, texts)
        if first is None or second is None:
            raise InputError(
                f"The scores {quoted(texts[0])} and {quoted(texts[1])} must be numbers."
            )
        return first, second

    def outcomes(self, row: Row) -> Outcomes:
        columns = self._columns
        if len(row.cells) <= max(columns["player1"], columns["player2"]):
            raise InputError("The row has too few cells: complete it, or is the file cut off?")
        if self._layout.winner_first:
            marked = row.cell(columns.get("draw")).lower() not in NO_WORDS
            drawn = marked or read_result(row.cell(columns.get("result"))) == results.DRAWN
            return results.DRAWN if drawn else results.FIRST_WINS
        if "score1" in columns:
            return self._by_scores(row)
        return self._by_result(row, row.cell(columns.get("result", columns.get("winner"))))

    def _by_scores(self, row: Row) -> Outcomes:
        scores = self.scores(row)
        if scores is None:
            return results.UNFINISHED
        if scores[0] == scores[1]:
            return results.DRAWN
        return results.FIRST_WINS if scores[0] > scores[1] else results.SECOND_WINS

    def _by_result(self, row: Row, text: str) -> Outcomes:
        names = [name_key(row.cell(self._columns[role])) for role in ("player1", "player2")]
        if "result" not in self._columns and text and name_key(text) in names:
            return results.FIRST_WINS if name_key(text) == names[0] else results.SECOND_WINS
        if outcomes := read_result(text):
            return outcomes
        if self._dates_are_wins and _JANUARY_2000.fullmatch(text):
            return results.FIRST_WINS
        raise unknown_result(text)
