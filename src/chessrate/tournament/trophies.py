"""Who takes each trophy. They are given apart from cash (US Chess rule 32F, 7th edition, 2019)."""

from collections.abc import Sequence

from chessrate.model.notes import Note, warning
from chessrate.model.prizes import Prize
from chessrate.model.words import first_few
from chessrate.tournament.prize_sharing import Category, Claimant

UNDECIDED = "(level)"


def give_trophies(
    claimants: Sequence[Claimant], trophies: Sequence[Prize], notes: list[Note]
) -> dict[int, list[str]]:
    """One each, in the table's order. Those whom no tie-break separates are all named."""
    names: dict[int, list[str]] = {}
    served: set[int] = set()
    last_place: dict[Category, int] = {}
    passed_over: dict[Category, set[int]] = {}
    undecided = []
    for trophy in _in_order(trophies):
        key = trophy.category_key
        passed = passed_over.setdefault(key, set())
        eligible = [c for c in claimants if key in c.categories]
        waiting = [c for c in eligible if c.number not in served and c.number not in passed]
        # A place that has no trophy is still somebody's.
        skipped = trophy.place - last_place.get(key, 0) - 1
        last_place[key] = trophy.place
        passed.update(each.number for each in waiting[:skipped])
        if len(waiting) <= skipped:
            continue
        winner = waiting[skipped]
        served.add(winner.number)
        level = [
            each.number
            for each in eligible
            if each.place == winner.place
            and all(name.endswith(UNDECIDED) for name in names.get(each.number, ()))
        ]
        if len(level) > 1:
            undecided.append(trophy.trophy_label)
        for number in level:
            name = f"{trophy.trophy_label} {UNDECIDED}" if len(level) > 1 else trophy.trophy_label
            names.setdefault(number, []).append(name)
    if undecided:
        text = f"No tie-break decides {first_few(undecided, 10)}: hold a play-off, or draw lots."
        notes.append(warning("trophy-undecided", text))
    return names


def _in_order(trophies: Sequence[Prize]) -> list[Prize]:
    """As listed, but with each category's places in their own order."""
    queues: dict[Category, list[Prize]] = {}
    for trophy in sorted(trophies, key=lambda each: -each.place):
        queues.setdefault(trophy.category_key, []).append(trophy)
    return [queues[trophy.category_key].pop() for trophy in trophies]
