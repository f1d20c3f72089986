"""The table that `--write-players` writes, for the user to correct and give back."""

from dataclasses import fields

from chessrate.model.event_results import Inputs, RateResult
from chessrate.reports.document import Column, Table, Value

_INPUTS_USED = {
    "elo": ("rating", "k", "floor"),
    "fide": ("rating", "k", "born", "prior_games", "peak", "standard_rating"),
    "uschess": tuple(f.name for f in fields(Inputs) if f.name not in ("k", "standard_rating")),
}
_QUICK_INPUTS = ("rating", "prior_games", "peak", "floor", "record", "initial_rating")


def players_table(result: RateResult) -> Table:
    """What was known or assumed of everyone, in the form that `--players` reads."""
    rows: dict[tuple[int, int], dict[str, Value]] = {}
    for event in result.events:
        for player in event.players:
            inputs = vars(player.inputs)
            if row := rows.get((event.section, player.number)):
                row |= {f"quick_{name}": inputs[name] for name in _QUICK_INPUTS}
                continue
            rows[event.section, player.number] = {
                "section": event.section,
                "number": player.number,
                "id": player.id,
                "name": player.name,
            } | {name: inputs[name] for name in _INPUTS_USED[event.system]}
    names = list(dict.fromkeys(name for row in rows.values() for name in row))
    if len({section for section, _ in rows}) == 1:
        names.remove("section")
    ordered = [[row.get(name) for name in names] for _, row in sorted(rows.items())]
    return Table("Players", [Column(name) for name in names], ordered)
