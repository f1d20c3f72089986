"""The standings' working, in sentences."""

from collections.abc import Iterator, Sequence

from chessrate.model.results import Step
from chessrate.model.scoresheet import Tally, Tiebreak
from chessrate.model.standings_results import Standing
from chessrate.model.words import figure, series


def definitions(codes: Sequence[str], rules: Sequence[Tiebreak]) -> tuple[Step, ...]:
    pairs = dict(zip(codes, rules, strict=True))
    return tuple(Step(code, f"{r.name}: {r.meaning}.", r.clause) for code, r in pairs.items())


def player_steps(
    row: Standing,
    below: Standing | None,
    codes: Sequence[str],
    rules: Sequence[Tiebreak],
    tallies: Sequence[Tally],
) -> Iterator[Step]:
    for code, rule, tally in zip(codes, rules, tallies, strict=True):
        if tally.value is not None and tally.terms:
            terms = ", ".join(figure(term.value, 3) for term in tally.terms)
            cut = [figure(term.value, 3) for term in tally.terms if term.is_cut]
            without = f", leaving out {series(cut)}" if cut else ""
            yield Step(code, f"{_spelt(tally.value)}, from {terms}{without}.", rule.clause)
    if below and below.points == row.points:
        yield _comparison(row, below, codes)


def _comparison(row: Standing, below: Standing, codes: Sequence[str]) -> Step:
    other, clause = below.name or f"number {below.number}", "The order of the tie-breaks"
    values = list(zip(codes, row.tiebreaks, below.tiebreaks, strict=True))
    deciding = next((at for at, (_, own, theirs) in enumerate(values) if own != theirs), None)
    if below.place == row.place and deciding is not None:
        return Step(f"Level with {other}", "a tie-break that comes first is not known.", clause)
    level = ["points", *(code for code, own, _ in values[:deciding] if own is not None)]
    if deciding is None:
        return Step(f"Level with {other}", f"equal on {series(level)}.", clause)
    code, own, theirs = values[deciding]
    text = f"equal on {series(level)}; {code} is {_spelt(own)} against {_spelt(theirs)}."
    return Step(f"Above {other}", text, clause)


def _spelt(value: float | None) -> str:
    return "none" if value is None else figure(value, 5)
