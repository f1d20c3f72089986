"""Buchholz and Sonneborn-Berger in a Swiss, under FIDE's rules before 1 September 2023.

Each of an opponent's unplayed rounds counts as a draw. One's own is against a virtual opponent, who
had one's score before that round, got the opposite result, and drew the rest.
"""

from chessrate.model import tournament as model
from chessrate.model.scoresheet import Scoresheet, Tally, Term, is_game, is_met
from chessrate.model.tournament import Cell
from chessrate.tournament.tiebreak_codes import BUCHHOLZ, REWRITTEN, base_of


def applies(code: str, sheet: Scoresheet) -> bool:
    is_affected = base_of(code) in (*BUCHHOLZ, "SB") and sheet.counts_unplayed_rounds
    return is_affected and sheet.start < REWRITTEN and "/V" not in code


def tallies(code: str, sheet: Scoresheet) -> dict[int, Tally]:
    base, *parts = code.split("/")
    modifiers = {part[0]: int(part[1:] or 0) for part in parts}
    if base == "AOB":
        totals = tallies("FB" if "F" in modifiers else "BH", sheet)
        return {number: _mean_of_opponents(number, totals, sheet) for number in sheet.cells}
    if base == "FB":
        sheet = _with_last_round_drawn(sheet)
    found = {}
    for number, rounds in _opponents_scores(sheet, forfeits_are_games="P" in modifiers).items():
        terms = [
            Term(n, theirs * won if base == "SB" else theirs) for n, (theirs, won) in rounds.items()
        ]
        rising = sorted(rounds, key=rounds.__getitem__)
        median = modifiers.get("M", 0)
        cut = rising[: modifiers.get("C", 0) + median] + rising[::-1][:median]
        terms = [term._replace(is_cut=term.round in cut) for term in terms]
        found[number] = Tally(round(sum([t.value for t in terms if not t.is_cut], 0.0), 2), terms)
    return found


def _opponents_scores(
    sheet: Scoresheet, *, forfeits_are_games: bool
) -> dict[int, dict[int, tuple[float, float]]]:
    """By player and round: the opponent's score, and the points that were taken from them."""
    scoring, rounds = sheet.scoring, range(1, sheet.rounds + 1)

    def opponent(cell: Cell | None) -> int | None:
        return cell.opponent if cell and (forfeits_are_games or is_met(cell)) else None

    adjusted = {
        number: sum(
            scoring.points(cells[n].outcome) if opponent(cells.get(n)) else scoring.draw
            for n in rounds
        )
        for number, cells in sheet.cells.items()
    }
    opposite = {scoring.win: scoring.loss, scoring.draw: scoring.draw}
    found: dict[int, dict[int, tuple[float, float]]] = {}
    for number, cells in sheet.cells.items():
        before, found[number] = 0.0, {}
        for n in rounds:
            won = scoring.points(cells[n].outcome) if n in cells else 0.0
            virtual = before + opposite.get(won, scoring.win) + scoring.draw * (sheet.rounds - n)
            found[number][n] = adjusted.get(opponent(cells.get(n)) or 0, virtual), won
            before += won
    return found


def _with_last_round_drawn(sheet: Scoresheet) -> Scoresheet:
    def drawn(n: int, cell: Cell) -> Cell:
        return cell._replace(outcome=model.DRAW) if n == sheet.rounds and cell.opponent else cell

    cells = {
        number: {n: drawn(n, cell) for n, cell in own.items()}
        for number, own in sheet.cells.items()
    }
    return sheet._replace(cells=cells)


def _mean_of_opponents(number: int, totals: dict[int, Tally], sheet: Scoresheet) -> Tally:
    terms = [
        Term(n, totals[cell.opponent].value or 0.0)
        for n, cell in sorted(sheet.cells[number].items())
        if cell.opponent and is_game(cell)
    ]
    return Tally(round(sum([t.value for t in terms]) / len(terms), 2) if terms else None, terms)
