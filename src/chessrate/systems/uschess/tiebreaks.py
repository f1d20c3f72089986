"""US Chess's tie-breaks: rules 34E and 34F of the rulebook (7th edition, 2019)."""

from itertools import accumulate

from chessrate.model.scoresheet import Scoresheet, Tally, Term, Tiebreak, is_met
from chessrate.systems.capabilities import Tiebreaks

_RULE = "US Chess rule 34E (7th edition, 2019)"
_BY_CODE = {
    "MM": Tiebreak(
        "Modified median",
        "Solkoff, without the lowest for a plus score, the highest for a minus score, and both "
        "for an even one. From nine rounds up, twice as many are left out",
        _RULE,
    ),
    "SOLK": Tiebreak(
        "Solkoff", "the total of the opponents' scores, each unplayed round being a draw", _RULE
    ),
    "CUM": Tiebreak(
        "Cumulative",
        "the total of the score after each round, less the points got without playing",
        _RULE,
        needs="rounds",
    ),
    "OCUM": Tiebreak(
        "Opposition cumulative", "the total of the opponents' cumulative", _RULE, needs="rounds"
    ),
    "SB": Tiebreak(
        "Sonneborn-Berger",
        "each opponent's score times the points taken from them, in games that were played",
        "US Chess rules 34E8 and 34F (7th edition, 2019)",
    ),
}
_DOUBLE_CUT_ROUNDS = 9


def tallies(code: str, sheet: Scoresheet) -> dict[int, Tally]:
    rule = {
        "MM": _modified_median,
        "SOLK": _solkoff,
        "CUM": _cumulative,
        "OCUM": _opposition_cumulative,
        "SB": _sonneborn_berger,
    }[code]
    return {
        number: Tally(round(sum([t.value for t in terms if not t.is_cut], 0.0), 2), terms)
        for number, terms in rule(sheet).items()
    }


def _rounds(sheet: Scoresheet, number: int) -> list[int]:
    if sheet.counts_unplayed_rounds:
        return list(range(1, sheet.rounds + 1))
    return sorted(n for n, cell in sheet.cells[number].items() if cell.opponent)


def _opponents_figures(sheet: Scoresheet, figures: dict[int, float]) -> dict[int, list[Term]]:
    """One's own unplayed round is an opponent on zero."""
    return {
        number: [
            Term(n, figures.get(cells[n].opponent or 0, 0.0) if is_met(cells.get(n)) else 0.0)
            for n in _rounds(sheet, number)
        ]
        for number, cells in sheet.cells.items()
    }


def _solkoff(sheet: Scoresheet) -> dict[int, list[Term]]:
    """In an opponent's score, every unplayed round counts as a draw, whatever it paid."""
    adjusted = {
        number: sum(
            sheet.scoring.points(cells[n].outcome) if is_met(cells.get(n)) else sheet.scoring.draw
            for n in _rounds(sheet, number)
        )
        for number, cells in sheet.cells.items()
    }
    return _opponents_figures(sheet, adjusted)


def _modified_median(sheet: Scoresheet) -> dict[int, list[Term]]:
    found = {}
    for number, terms in _solkoff(sheet).items():
        cuts = 2 if len(terms) >= _DOUBLE_CUT_ROUNDS else 1
        points, even = sheet.points(number), len(terms) * sheet.scoring.win / 2
        rising = sorted(terms, key=lambda term: term.value)
        lowest = rising[:cuts] if points >= even else []
        highest = rising[-cuts:] if points <= even else []
        found[number] = [term._replace(is_cut=term in lowest + highest) for term in terms]
    return found


def _cumulative(sheet: Scoresheet) -> dict[int, list[Term]]:
    """Points got without playing come off once, and here in the round that gave them."""
    found = {}
    rounds = range(1, sheet.rounds + 1)
    for number, cells in sheet.cells.items():
        points = [sheet.scoring.points(cells[n].outcome) if n in cells else 0.0 for n in rounds]
        found[number] = [
            Term(n, running if is_met(cells.get(n)) else running - own)
            for n, own, running in zip(rounds, points, accumulate(points), strict=True)
        ]
    return found


def _opposition_cumulative(sheet: Scoresheet) -> dict[int, list[Term]]:
    totals = {number: sum(t.value for t in terms) for number, terms in _cumulative(sheet).items()}
    return _opponents_figures(sheet, totals)


def _sonneborn_berger(sheet: Scoresheet) -> dict[int, list[Term]]:
    totals = {number: sheet.points(number) for number in sheet.cells}
    return {
        number: [
            Term(n, totals.get(cell.opponent or 0, 0.0) * cell.outcome.points * is_met(cell))
            for n, cell in sorted(cells.items())
            if cell.opponent
        ]
        for number, cells in sheet.cells.items()
    }


TIEBREAKS = Tiebreaks(_BY_CODE, tallies)
