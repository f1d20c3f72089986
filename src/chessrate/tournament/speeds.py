"""An event whose games belong on different lists, such as a match and its rapid playoff."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from chessrate.model.errors import InputError
from chessrate.model.time_control import TimeControl
from chessrate.model.tournament import Cell, Player, Tournament
from chessrate.systems import find_system
from chessrate.systems.base import System
from chessrate.tournament.sections import SectionSettings


def split_by_list(tournaments: Iterable[Tournament], settings: SectionSettings) -> list[Tournament]:
    """A list or a time control that the user gives is for every game."""
    if settings.event_options.get("kind") or settings.event_options.get("time_control"):
        return list(tournaments)
    return [
        part
        for each in tournaments
        for part in _parts(each, find_system(settings.system or each.system))
    ]


def _parts(tournament: Tournament, system: System) -> Iterator[Tournament]:
    @cache
    def list_for(control: TimeControl) -> str | None:
        try:
            return system.choose_kind(None, control, None)
        except InputError:
            return None

    cells = (cell for player in tournament.players for cell in player.cells)
    controls = Counter(filter(None, map(_control, cells)) if system.kinds else ())
    usual: dict[str, TimeControl] = {}
    for control, _ in controls.most_common():
        if kind := list_for(control):
            usual.setdefault(kind, control)
    if len(controls) < 2 or not usual:
        yield tournament
        return
    main = next(iter(usual))

    def on_list(player: Player, kind: str) -> Player:
        cells = []
        for cell in player.cells:
            control = _control(cell)
            own = list_for(control) if control else main
            if own == kind:
                cells.append(cell)
            elif control and own is None and kind == main:
                cells.append(
                    cell._replace(left_out=f"no list rates the time control {control.text}")
                )
        # A playoff's games give the players' ratings on its own list.
        ratings = (cell.as_played.rating for cell in cells if cell.as_played)
        rating = next(filter(None, ratings), player.listing.rating if kind == main else None)
        return player._replace(cells=tuple(cells), listing=player.listing._replace(rating=rating))

    for kind in sorted(usual, key=system.kinds.index):
        players = (on_list(player, kind) for player in tournament.players)
        yield tournament._replace(
            players=tuple(player for player in players if player.cells),
            time_control=usual[kind],
            clock_problem="",
        )


def _control(cell: Cell) -> TimeControl | None:
    return cell.as_played.time_control if cell.as_played and not cell.has_unequal_clocks else None
