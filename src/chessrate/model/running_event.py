"""A tournament in progress, as a value. Each step of running it gives a new one."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from chessrate.model import tournament as model
from chessrate.model.scoresheet import Scoring
from chessrate.model.tournament import Cell, Outcome, Player, Tournament


class Entry(NamedTuple):
    """All that is kept about a player is here, because a late entry changes the numbers."""

    player: Player
    requests: Mapping[int, Outcome] = {}
    """The byes that were asked for, by round. They outlast a pairing, which may be taken back."""
    is_withdrawn: bool = False
    is_checked_in: bool = False
    virtual_points: tuple[float, ...] = ()
    """For each accelerated round."""
    records: tuple[str, ...] = ()
    """Other programs' lines about the player, with the number in columns 5 to 8."""

    @property
    def number(self) -> int:
        return self.player.number

    def cell(self, round_number: int) -> Cell:
        found = (cell for cell in self.player.cells if cell.round == round_number)
        return next(found, None) or Cell(round_number, None, None, model.ABSENT)

    def with_cell(self, cell: Cell) -> "Entry":
        cells = [*(each for each in self.player.cells if each.round != cell.round), cell]
        cells.sort(key=lambda each: each.round or 0)
        return self._replace(player=self.player._replace(cells=tuple(cells)))


class Apart(NamedTuple):
    """Players of whom no two may meet in these rounds."""

    numbers: tuple[int, ...]
    first_round: int = 1
    last_round: int = 999
    is_past: bool = False
    """It only records how those rounds were paired, and goes if they are taken back."""


class RunningEvent(NamedTuple):
    header: Tournament
    """With no players. Its `trf_records` are the lines that are not about any."""
    entries: Mapping[int, Entry]
    """By number, in order."""
    rounds: int
    cycles: int = 0
    """0 for a Swiss, 1 for a round robin, and 2 for a double one."""
    first_colour: str = model.WHITE
    is_accelerated: bool = False
    apart: tuple[Apart, ...] = ()
    boards: Mapping[int, tuple[int, ...]] = {}
    """For each round, the players with White, by board."""
    first_boards: Mapping[int, int] = {}
    """By round, where the sections' boards are numbered straight through."""
    scoring: Scoring = Scoring()
    lists_clubs: bool = False
    """Whether the file has a 013 record for each club."""
    settings: Mapping[str, Any] = {}
    """What a TRF has no record for, as JSON: the section, the prizes and so on."""

    @property
    def paired(self) -> int:
        """The last round that has been paired."""
        cells = (cell for entry in self.entries.values() for cell in entry.player.cells)
        return max((cell.round or 0 for cell in cells), default=0)

    @property
    def has_check_in(self) -> bool:
        """Whether only those who have checked in are paired. One who has left does not count."""
        return any(each.is_checked_in and not each.is_withdrawn for each in self.entries.values())

    def points(self, player: Player, before: int | None = None) -> float:
        """With `before`, those that the round is paired by."""
        cells = (cell for cell in player.cells if before is None or (cell.round or 0) < before)
        lost = (
            each.points
            for each in player.deductions
            if before is None or (each.round is not None and each.round < before)
        )
        return round(sum([self.scoring.points(cell.outcome) for cell in cells]) - sum(lost), 2)

    def pairing_score(self, entry: Entry, round_number: int) -> float:
        virtual = entry.virtual_points[round_number - 1 : round_number]
        return max(0, self.points(entry.player, round_number)) + sum(virtual)

    def board_order(self, pair: Iterable[Entry], round_number: int) -> tuple[float, ...]:
        """C.04.2 3.6 (1 February 2026): the higher score, the sum, the higher player's number."""
        higher, lower = sorted((-self.pairing_score(e, round_number), e.number) for e in pair)
        return higher[0], higher[0] + lower[0], higher[1]

    def with_entries(self, *changed: Entry) -> "RunningEvent":
        return self._replace(entries={**self.entries, **{each.number: each for each in changed}})

    def games(self, round_number: int) -> list[tuple[Entry, Entry]]:
        """White and Black, by board. A file from elsewhere has no boards: the leaders go first."""
        pairs = []
        for entry in self.entries.values():
            cell = entry.cell(round_number)
            if cell.opponent and entry.number < cell.opponent:
                other = self.entries[cell.opponent]
                is_black = (
                    cell.colour == model.BLACK or other.cell(round_number).colour == model.WHITE
                )
                pairs.append((other, entry) if is_black else (entry, other))
        places = {white: board for board, white in enumerate(self.boards.get(round_number, ()))}

        def order(pair: tuple[Entry, Entry]) -> tuple[float, ...]:
            if pair[0].number in places:
                return (0, places[pair[0].number])
            return 1, *self.board_order(pair, round_number)

        return sorted(pairs, key=order)

    def numbered_games(self, round_number: int) -> dict[int, tuple[Entry, Entry]]:
        return dict(enumerate(self.games(round_number), self.first_boards.get(round_number, 1)))

    def as_tournament(self) -> Tournament:
        players = (e.player._replace(withdrawn=e.is_withdrawn) for e in self.entries.values())
        return self.header._replace(
            players=tuple(each._replace(points=self.points(each), place=None) for each in players),
            planned_rounds=self.rounds,
            is_round_robin=bool(self.cycles),
        )
