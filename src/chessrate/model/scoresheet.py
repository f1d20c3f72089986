"""An event's results up to some round, as its tie-breaks see them."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from chessrate.model import tournament as model
from chessrate.model.tournament import Cell, Outcome, Player
from chessrate.model.words import figure

_UNRATED_GAMES = (model.UNPLAYED_WIN, model.UNPLAYED_DRAW, model.UNPLAYED_LOSS)


def is_game(cell: Cell) -> bool:
    """Both players came, whether or not it can be rated."""
    return cell.outcome.played or (bool(cell.opponent) and cell.outcome in _UNRATED_GAMES)


def is_met(cell: Cell | None) -> bool:
    """A game in progress has its opponent already, and has scored nothing so far."""
    return cell is not None and (is_game(cell) or cell.outcome == model.PENDING)


class Scoring(NamedTuple):
    win: float = 1.0
    draw: float = 0.5
    loss: float = 0.0
    absence: float = 0.0
    """For a zero-point bye, and for a forfeit."""
    pairing_bye: float = 1.0

    def points(self, outcome: Outcome) -> float:
        if outcome == model.PENDING:
            return 0.0
        if outcome == model.PAIRING_BYE:
            return self.pairing_bye
        if outcome in (model.ABSENT, model.FORFEIT_LOSS):
            return self.absence
        return {1.0: self.win, 0.5: self.draw}.get(outcome.points, self.loss)

    @property
    def in_words(self) -> str:
        win, draw, loss, _, bye = map(figure, self)
        return f"A win scores {win}, a draw {draw}, a loss {loss} and the allocated bye {bye}"


class Scoresheet(NamedTuple):
    players: Sequence[Player]
    cells: Mapping[int, Mapping[int, Cell]]
    """By player, then by round. A round that is missing scores nothing."""
    rounds: int
    scoring: Scoring
    start: date
    is_round_robin: bool
    has_true_rounds: bool
    """False where the games were put into rounds only to give each a place."""
    system: str
    leavers: Sequence[Player]
    """Those who left a round robin early. They are not among `players`."""
    struck_out: Mapping[int, Mapping[int, Cell]]
    """Both sides of their games, which are not among `cells`."""

    @property
    def counts_unplayed_rounds(self) -> bool:
        """Whether a round with no opponent is one that the player missed."""
        return self.has_true_rounds and not self.is_round_robin

    def points(self, number: int) -> float:
        cells = self.cells[number].values()
        return round(sum([self.scoring.points(cell.outcome) for cell in cells], 0.0), 2)

    def other_side(self, number: int, round_number: int) -> Cell | None:
        """The opponent's cell, if the file has one that agrees on the pairing."""
        opponent = self.cells[number][round_number].opponent
        theirs = self.cells.get(opponent or 0, {}).get(round_number)
        return theirs if theirs and theirs.opponent == number else None


class Term(NamedTuple):
    """What one round brings to a tie-break."""

    round: int
    value: float
    is_cut: bool = False


class Tally(NamedTuple):
    """One player's value of one tie-break."""

    value: float | None
    terms: Sequence[Term] = ()


class Tiebreak(NamedTuple):
    """What a tie-break's code stands for."""

    name: str
    meaning: str
    clause: str
    modifiers: str = ""
    """The letters that may follow it, each after a slash."""
    needs: str = ""
    """What the file must give: `rounds`, `colours` or `ratings`."""
    is_place: bool = False
    """Lower is better."""
