"""What one row of a table of games is, and what it says of the result."""

import re
from collections.abc import Iterable, Sequence

from chessrate.formats import results
from chessrate.formats.files.source import cut_off
from chessrate.formats.games.layout import Layout
from chessrate.formats.results import Outcomes, read_result, unknown_result
from chessrate.formats.tables.grid import Row, is_total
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
    # A player may be called Sum or Count, but then has an opponent with a name.
    could_be_name = next(filter(None, row.cells), "") in (first, second)
    if is_total(row) and not (could_be_name and first and second and not second[0].isdigit()):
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
        roles = ["draw", "remark"] if self._layout.winner_first else []
        if self._layout.winner_first or "score1" not in at:
            roles.append("result")
        if "winner" in at and not self._layout.winner_first and "score1" not in at:
            roles += ["winner", "player1", "player2"]
        return [at[role] for role in (*roles, "score1", "score2") if role in at]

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
        if self._layout.header and any(row.cells[len(self._layout.header.cells) :]):
            raise InputError(
                "The row has more cells than the header: put quotation marks around a name or a "
                "number that holds a comma."
            )
        if self._layout.winner_first:
            return self._for_the_winner(row)
        if "score1" in columns:
            return self._by_scores(row)
        if "winner" in columns:
            return self._by_winners_name(row)
        return self._by_result(row.cell(columns["result"]), row)

    def _by_scores(self, row: Row) -> Outcomes:
        scores = self.scores(row)
        if scores is None:
            return results.UNFINISHED
        if scores == (0, 0) and self._layout.has_colours:
            return results.BOTH_FORFEIT
        if scores in results.PENALTIES:
            return results.PENALTIES[scores]
        if scores[0] == scores[1]:
            return results.DRAWN
        return results.FIRST_WINS if scores[0] > scores[1] else results.SECOND_WINS

    def _for_the_winner(self, row: Row) -> Outcomes:
        """The first side won, unless another column says that it was drawn or not played."""
        scores, text = self.scores(row), row.cell(self._columns.get("result"))
        is_marked = row.cell(self._columns.get("draw")).lower() not in NO_WORDS
        remark = row.cell(self._columns.get("remark"))
        if results.tells_of_forfeit(remark):
            return results.FIRST_BY_FORFEIT
        if is_marked or results.tells_of_draw(remark) or (scores and scores[0] == scores[1]):
            return results.DRAWN
        # Beside a winner, a score such as 21-15 or 0-1 adds nothing, unless it is level.
        if points := re.fullmatch(r"(\d+) ?[-:] ?(\d+)", text):
            return results.DRAWN if points[1] == points[2] else results.FIRST_WINS
        stated = self._by_result(text, row) if text else results.FIRST_WINS
        return results.FIRST_WINS if stated == results.SECOND_WINS else stated

    def _by_winners_name(self, row: Row) -> Outcomes:
        names = [name_key(row.cell(self._columns[role])) for role in ("player1", "player2")]
        winner, text = row.cell(self._columns["winner"]), row.cell(self._columns.get("result"))
        if not winner or name_key(winner) not in names:
            return self._by_result(text or winner, row)
        named = results.FIRST_WINS if name_key(winner) == names[0] else results.SECOND_WINS
        stated = read_result(text) if text and text.lower() not in ("win", "won", "w") else named
        if stated and stated[0].played and stated != named:
            raise InputError(f"The result {quoted(text)} and the winner {quoted(winner)} disagree.")
        return stated or named

    def _by_result(self, text: str, row: Row) -> Outcomes:
        names = (row.cell(self._columns[role]) for role in ("player1", "player2"))
        if outcomes := read_result(text) or results.read_verdict(text, *names):
            return outcomes
        if self._dates_are_wins and _JANUARY_2000.fullmatch(text):
            return results.FIRST_WINS
        raise unknown_result(text)


def check_last_row(row: Row, layout: Layout, others: Sequence[Row], *, ends_abruptly: bool) -> None:
    """A last line with no newline was cut if it lacks a cell, or ends in part of one."""
    if not ends_abruptly or not (is_game_row(row, layout) or row.cells[0][:1].isdigit()):
        return
    at, last = layout.columns, len(row.cells) - 1
    roles = ("player1", "player2", "result", "score1", "score2", "rating1", "rating2")
    column = {other.cell(last) for other in others if other.line != row.line} - {""}
    is_partial = False
    if column and last == at.get("result"):
        is_partial = row.cells[last] in ("0", "1", "1/2") and all("-" in text for text in column)
    elif column and last in (at.get("rating1"), at.get("rating2")):
        is_partial = 0 < (read_number(row.cells[last]) or 0) < 400 and min(map(len, column)) > 3
    if is_partial or last < max(at.get(role, 0) for role in roles):
        raise cut_off(row.where)
