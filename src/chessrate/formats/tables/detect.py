"""Which reader a table goes to, and which of a workbook's sheets are read."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from chessrate.formats.crosstables.crosstable import read_crosstable
from chessrate.formats.crosstables.pasted import repaired_grid
from chessrate.formats.crosstables.player_card import read_player_card
from chessrate.formats.crosstables.player_list import read_player_list
from chessrate.formats.crosstables.round_pairings import read_round_pairings
from chessrate.formats.crosstables.several import without_player_lists
from chessrate.formats.files.source import Reading, Unrecognised
from chessrate.formats.games.layout import find_layout, sheets_of_fixtures
from chessrate.formats.games.table import GameTable, in_grids
from chessrate.formats.tables.chunks import Chunk, chunks_of
from chessrate.formats.tables.delimited import delimited_grid, find_delimiter
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Grid, Row, grid_of, tidy_rows
from chessrate.formats.tables.workbook import skipped_sheet, workbook_sheets
from chessrate.model.errors import InputError, located
from chessrate.model.game_record import GameList
from chessrate.model.identity import person_key
from chessrate.model.names import without_rating
from chessrate.model.notes import Note, assumption
from chessrate.model.place import Place
from chessrate.model.tournament import Tournament

Table = Tournament | GameList | GameTable
Content = Callable[[], Iterable[Chunk | Grid]]
Results = Counter[tuple[str, str, float]]
"""How often a player had each score against each opponent."""

TABLE_FORMATS: Sequence[Callable[[Grid], Sequence[Table] | None]] = (
    read_player_card,
    read_round_pairings,
    read_crosstable,
    read_player_list,
)


class TableReader(NamedTuple):
    place: Place
    reading: Reading
    notes: list[Note]

    def from_delimited(self, head: str, pieces: Callable[[], Iterable[str]]) -> GameTable | None:
        """None for a table that has to be read whole."""
        delimiter = find_delimiter(head)
        return self._long_list(lambda: chunks_of(pieces(), delimiter))

    def from_whole(self, table: str | Grid) -> Sequence[Table]:
        grid = (repaired_grid(table) or delimited_grid(table)) if isinstance(table, str) else table
        grid = without_player_lists(grid)
        if not self.reading.columns and (parts := _known_table(grid)):
            return parts
        games = self._game_table(grid.rows[:HEADER_SEARCH_ROWS], lambda: [grid])
        return [games] if games else []

    def from_workbook(self, data: bytes) -> list[Table]:
        """Beside a sheet of games, a list of players is neither an event nor an error."""

        def content(title: str) -> Iterator[Grid]:
            return in_grids(tidy_rows(dict(workbook_sheets(data, []))[title]))

        sheets: dict[str, Sequence[Table]] = {}
        refusals = []
        for title, rows in workbook_sheets(data, self.notes):
            reader = self._replace(place=self.place._replace(sheet=title))
            try:
                with located(reader.place):
                    if sample := list(islice(tidy_rows(rows), HEADER_SEARCH_ROWS)):
                        games = reader._long_list(partial(content, title), sample)
                        whole = (row for grid in content(title) for row in grid.rows)
                        sheets[title] = [games] if games else reader.from_whole(grid_of(whole))
            except Unrecognised as refusal:
                refusals.append(refusal)
                sheets[title] = []
        lists = {
            t: p.layout for t, parts in sheets.items() for p in parts if isinstance(p, GameTable)
        }
        sheets |= dict.fromkeys(sheets_of_fixtures(lists), ())
        if any(_has_games(part) for parts in sheets.values() for part in parts):
            sheets = {title: list(filter(_has_games, parts)) for title, parts in sheets.items()}
        elif refusals:
            raise refusals[0]
        self.notes.extend(
            skipped_sheet(title, self.place.file or "") for title in sheets if not sheets[title]
        )
        return _without_summaries([part for parts in sheets.values() for part in parts], self.notes)

    def _long_list(self, content: Content, sample: list[Row] | None = None) -> GameTable | None:
        """By its first rows, if they are not those of a table that a pairing program made."""
        grids = (part.grid() if isinstance(part, Chunk) else part for part in content())
        sample = sample or list(
            islice((r for each in grids for r in each.rows), HEADER_SEARCH_ROWS)
        )
        is_other = not self.reading.columns and _needs_whole(Grid(sample))
        return None if is_other else self._game_table(sample, content)

    def _game_table(self, sample: Sequence[Row], content: Content) -> GameTable | None:
        reading = self.reading
        # A record keeps every federation's columns, and chooses among them later.
        chosen = None if reading.takes_logs and reading.system != "elo" else reading.system
        layout = find_layout(sample, reading.columns, chosen, reading.systems) if sample else None
        if layout and layout.is_log and not reading.takes_logs:
            raise Unrecognised(
                "This is a log of one player's games.", remedy="Use {chessrate career}."
            )
        return layout and GameTable(layout, sample, content, self.place, reading, self.notes)


def is_pasted(head: str) -> bool:
    """Whether its rows must be put together again, which streaming does not do."""
    return bool(
        repaired_grid("\n".join(head.split("\n", HEADER_SEARCH_ROWS)[:HEADER_SEARCH_ROWS]) + "\n")
    )


def _needs_whole(start: Grid) -> bool:
    try:
        return without_player_lists(start) is not start or bool(_known_table(start))
    except InputError:
        return True  # Its reader says what is wrong, once it has the whole table.


def _without_summaries(parts: list[Table], notes: list[Note]) -> list[Table]:
    """A crosstable may only show again the games that other sheets list."""
    if not any(isinstance(part, Tournament) for part in parts):
        return parts
    listed = Results()
    for part in parts:
        if not isinstance(part, Tournament):
            for each in part.game_lists() if isinstance(part, GameTable) else [part]:
                listed += _results(each)
    kept = []
    for part in parts:
        if isinstance(part, Tournament) and (own := _results(part)) and own <= listed:
            text = "A crosstable is not rated, because other sheets list all of its games."
            notes.append(assumption("repeated-games", text))
        else:
            kept.append(part)
    return kept


def _results(part: Tournament | GameList) -> Results:
    if isinstance(part, GameList):
        sides = [each for game in part.games for each in (game, game.turned_round())]
        games = [(each.first.name, each.second.name, each.outcomes[0]) for each in sides]
    else:
        names = {player.number: player.name for player in part.players}
        games = [
            (player.name, names.get(cell.opponent or 0, ""), cell.outcome)
            for player in part.players
            for cell in player.cells
        ]
    return Counter(
        (person_key(without_rating(own)[0]), person_key(without_rating(other)[0]), outcome.points)
        for own, other, outcome in games
        if outcome.played and other
    )


def _known_table(grid: Grid) -> Sequence[Table]:
    return next(filter(None, (read(grid) for read in TABLE_FORMATS)), [])


def _has_games(part: Table) -> bool:
    if isinstance(part, Tournament):
        return any(cell.opponent for player in part.players for cell in player.cells)
    return True
