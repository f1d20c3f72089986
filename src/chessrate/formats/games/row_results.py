"""What one row of a table of games says of the result."""

import re
from collections.abc import Sequence

from chessrate.formats import results
from chessrate.formats.games import marks
from chessrate.formats.games.layout import Layout
from chessrate.formats.results import read_result, unknown_result
from chessrate.formats.tables.grid import Row
from chessrate.model.errors import InputError
from chessrate.model.game_record import MARKED_UNRATED, Outcomes
from chessrate.model.identity import person_key
from chessrate.model.names import without_rating
from chessrate.model.numbers import read_number
from chessrate.model.tournament import WHITE
from chessrate.model.words import quoted

# What Excel makes of a typed 1-0.
_JANUARY_2000 = re.compile(r"jan\w*[-. ]+(?:20)?00|2000-01-01|0?1[./]0?1[./]2000|36526", re.I)
_FROM_WHITES_SIDE = re.compile(
    r"\S ?[-:\u2010-\u2015\u2212] ?\S|\+/-|-/\+|white|black", re.IGNORECASE
)
_SIGNS = {"+": "win", "-": "loss"}
_NO_SCORE = ("", "na", "n/a", "-")


class ResultReader:
    """Reads results under one layout. `sample` is rows that may settle what a result means."""

    def __init__(self, layout: Layout, sample: Sequence[Row]) -> None:
        self._layout, self._columns = layout, layout.columns
        self._remarks = [role for role in layout.columns if role.startswith(("remark", "ending"))]
        texts, ticks = (
            {row.cell(self._columns.get(role)).replace(" ", "").lower() for row in sample} - {""}
            for role in ("result", "rated")
        )
        # If 0-1 survived as text and 1-0 did not, the dates can only have been 1-0.
        self._dates_are_wins = "0-1" in texts and "1-0" not in texts
        # Among words or figures, + is a forfeit and - is no result.
        is_signed = layout.is_against_opponent and texts - {"-"} and texts <= {"+", "=", "-"}
        self._signs = _SIGNS if is_signed else {}
        self._is_blank_unrated = bool(ticks) and ticks <= marks.TICKS

    def columns_used(self) -> list[int]:
        """The columns whose text decides the result, and whether it counts."""
        at = self._columns
        roles = [*self._remarks, "forfeit", "rated", "unrated", "draw", "score1", "score2"]
        if self._layout.winner_first or "score1" not in at:
            roles.append("result")
        if "winner" in at and not self._layout.winner_first and "score1" not in at:
            roles += ["winner", "player1", "player2"]
        return [at[role] for role in roles if role in at]

    def left_out(self, row: Row) -> str | None:
        text = self._cell(row, "rated")
        is_rated = marks.read_rated(text) if text else not self._is_blank_unrated
        is_unrated = marks.says_yes(self._cell(row, "unrated")) or (
            not text and any(marks.remarks_unrated(self._cell(row, role)) for role in self._remarks)
        )
        return None if is_rated and not is_unrated else MARKED_UNRATED

    def scores(self, row: Row) -> tuple[float, float] | None:
        """The two sides' points, where the table has them and the game is over."""
        texts = [self._cell(row, role) for role in ("score1", "score2")]
        if all(text.lower() in _NO_SCORE for text in texts):
            return None
        first, second = map(read_number, texts)
        if first is None or second is None:
            raise InputError(
                f"The scores {quoted(texts[0])} and {quoted(texts[1])} must be numbers."
            )
        return first, second

    def outcomes(self, row: Row) -> Outcomes:
        if self._layout.winner_first:
            outcomes = self._for_the_winner(row)
        elif "score1" in self._columns:
            outcomes = self._by_scores(row)
        elif "winner" in self._columns:
            outcomes = self._by_winners_name(row)
        else:
            outcomes = self._by_result(self._cell(row, "result"), row)
        is_forfeit = self._cell(row, "forfeit").lower() not in marks.NO_WORDS or any(
            marks.remarks_forfeit(self._cell(row, role)) for role in self._remarks
        )
        return results.unplayed(outcomes) if is_forfeit else outcomes

    def _cell(self, row: Row, role: str) -> str:
        return row.cell(self._columns.get(role))

    def _name(self, row: Row, role: str) -> str:
        return without_rating(self._cell(row, role))[0]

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
        """The first side won, unless another column says that it was drawn."""
        scores, text = self.scores(row), self._cell(row, "result")
        is_marked = self._cell(row, "draw").lower() not in marks.NO_WORDS
        is_remarked = results.tells_of_draw(self._cell(row, "remark") or self._cell(row, "ending"))
        if is_marked or is_remarked or (scores and scores[0] == scores[1]):
            return results.DRAWN
        # Beside a winner, a score such as 21-15 or 0-1 adds nothing, unless it is level.
        if points := re.fullmatch(r"(\d+) ?[-:] ?(\d+)", text):
            return results.DRAWN if points[1] == points[2] else results.FIRST_WINS
        stated = self._by_result(text, row) if text else results.FIRST_WINS
        return results.FIRST_WINS if stated == results.SECOND_WINS else stated

    def _by_winners_name(self, row: Row) -> Outcomes:
        names = [person_key(self._name(row, role)) for role in ("player1", "player2")]
        winner, text = self._name(row, "winner"), self._cell(row, "result")
        if not winner or person_key(winner) not in names:
            return self._by_result(text or winner, row)
        named = results.FIRST_WINS if person_key(winner) == names[0] else results.SECOND_WINS
        stated = read_result(text) if text and text.lower() not in ("win", "won", "w") else named
        if stated and stated[0].played and stated != named:
            raise InputError(f"The result {quoted(text)} and the winner {quoted(winner)} disagree.")
        return stated or named

    def _by_result(self, text: str, row: Row) -> Outcomes:
        text = self._signs.get(text, text)
        if self._dates_are_wins and _JANUARY_2000.fullmatch(text):
            text = "1-0"
        if outcomes := read_result(text):
            return outcomes if self._is_first_sides(text, outcomes, row) else outcomes[::-1]
        names = self._name(row, "player1") or "I", self._name(row, "player2")
        if outcomes := results.read_verdict(text, *names):
            return outcomes
        raise unknown_result(text)

    def _is_first_sides(self, text: str, outcomes: Outcomes, row: Row) -> bool:
        """Beside a colour, 1-0 is White's win. A league's sheet has the home side's score first."""
        if "colour" not in self._columns or outcomes[0] == outcomes[1]:
            return True
        is_home_score = self._layout.is_home_and_away and not text[:1].isalpha()
        if is_home_score or not _FROM_WHITES_SIDE.search(text):
            return True
        if colour := marks.read_colour(self._cell(row, "colour")):
            return colour == WHITE
        raise InputError(f"{quoted(text)} may be either player's win: give the colour.")
