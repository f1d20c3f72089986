"""A table with a row for each player and their games: a Swiss, or a round robin's grid."""

import re
from collections.abc import Collection, Iterator, Sequence

from chessrate.formats import fields
from chessrate.formats.crosstables import headings
from chessrate.formats.crosstables.captions import event_above
from chessrate.formats.crosstables.cells import (
    colour_letters,
    is_game,
    read_grid_cell,
    read_swiss_cell,
    read_symbol,
)
from chessrate.formats.crosstables.columns import find_player_columns, name_column
from chessrate.formats.crosstables.game_columns import grid_columns, may_head_a_grid, round_columns
from chessrate.formats.crosstables.legend import legend_codes
from chessrate.formats.crosstables.mirror import check_crosstable, too_many_games
from chessrate.formats.crosstables.places import with_standings
from chessrate.formats.crosstables.several import holds_game, table_end
from chessrate.formats.files.source import Unrecognised, cut_off
from chessrate.formats.people import headings as people
from chessrate.formats.people.headings import Columns
from chessrate.formats.tables.grid import Grid, Row, is_total, label
from chessrate.formats.uschess.cells import as_us_chess, read_uschess_cell
from chessrate.model import limits
from chessrate.model.errors import InputError, located
from chessrate.model.ids import CAN, ENG, FIDE, GER, UNNAMED
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Cell, Listing, Player, Tournament, group_of
from chessrate.model.words import quoted

_SYSTEMS = {GER: "dwz", ENG: "ecf", CAN: "cfc"}
"""For a table whose only ratings are that federation's."""
_USCHESS_GAME = re.compile(r"[DL][ -]*\d+")
_KINDS = {"rapid": "rapid", "rapide": "rapid", "blitz": "blitz"}
_ROWS_SAMPLED = 20


def read_crosstable(grid: Grid) -> list[Tournament] | None:
    """One for each section on the page."""
    sections: list[Tournament] = []
    others: list[Row] = []
    while found := _first_crosstable(grid):
        section, header, end = found
        sections.append(section)
        others += grid.rows[:header]
        grid = grid._replace(rows=grid.rows[end:])
    if not sections:
        return None
    if row := next(filter(holds_game, others + grid.rows), None):
        text = f"The games from {row.where} are left out: only the crosstable is read."
        sections[0] = sections[0].noting(warning("other-table", text, place=row.where))
    return sections


def _first_crosstable(grid: Grid) -> tuple[Tournament, int, int] | None:
    """With the indexes of its header, and of the next table."""
    for index, header in headings.possible_headers(grid):
        sample = grid.rows[index + 1 : index + 1 + _ROWS_SAMPLED]
        name = headings.player_columns(header).get("name")
        rounds = round_columns(header, sample, has_names=name is not None)
        if not rounds and not may_head_a_grid(header, sample):
            continue
        name = name_column(header, sample, rounds) if name is None else name
        if name is None:
            continue
        end = table_end(grid.rows, index)
        table = grid if end == len(grid.rows) else Grid(grid.rows[:end])
        rows = list(player_rows(table, index, name, rounds))
        if len(rows) * len(rounds) > 2 * limits.TOURNAMENT_GAMES:
            raise too_many_games()
        opponents = grid_columns(header, rows, name, rounds)
        if opponents or rounds:
            event = event_above(grid.rows[:index])._replace(is_round_robin=bool(opponents))
            event = event._replace(legend=legend_codes(grid.rows[index:]))
            return read_players(event, header, rows, opponents or rounds), index, end
    return None


def read_players(event: Tournament, header: Row, rows: list[Row], games: list[int]) -> Tournament:
    """`games` holds the column of each round, or in a round robin that of each opponent."""
    if not rows:
        raise InputError("The table has headings, but no players.", place=header.where)
    notes: list[Note] = []
    columns = find_player_columns(header, rows, games, notes)
    players = []
    for number, row in enumerate(rows, start=1):
        with located(row.where):
            players.append(headings.read_player(row, columns, number))
    if event.is_round_robin and _is_a_clubs(header, columns):
        event = event._replace(system="elo")
    if "rating" in columns:
        event = event._replace(kind=_KINDS.get(label(header.cells[columns["rating"]])))
        event, players = _with_french_marks(
            event, players, [r.cell(columns["rating"]) for r in rows]
        )
        federation = people.split_heading(header.cells[columns["rating"]])[0]
        event = event._replace(system=_SYSTEMS.get(federation or "", event.system))
    event = _with_games(event.noting(*notes), players, rows, games)
    _refuse_unread_games(header, rows, games)
    players = list(event.players)
    spare = [at for at in range(len(header.cells)) if at not in (*games, *columns.values())]
    if not event.is_round_robin:
        words = people.NUMBER + people.RANK
        numbered = [at for at in spare if label(header.cells[at]) in words]
        # Under a heading that is not known, only the games can show a column to be the numbers.
        others = [at for at in spare if at not in numbered] if games else []
        players = _renumbered(players, rows, numbered, others)
    return check_crosstable(event, with_standings(players, header, rows, spare))


def _is_a_clubs(header: Row, columns: Columns) -> bool:
    """With no sign of FIDE's ratings, FIDE's rules would rate nobody, or the wrong figures."""
    if "rating" in columns:
        heading = header.cells[columns["rating"]]
        is_national = people.split_heading(heading)[0] not in (FIDE, UNNAMED, None)
        return is_national or label(heading) in ("twz", "grade")
    return not {"federation", "fide_id"} & set(columns)


def _with_french_marks(
    event: Tournament, players: list[Player], ratings: list[str]
) -> tuple[Tournament, list[Player]]:
    """`1900 F` is FIDE's rating. `1500 N` is a national one, and `1199 E` an estimate."""
    others = [p for p, text in zip(players, ratings, strict=True) if text.endswith(("N", "E"))]
    if not others:
        return event, players
    if not any(text.endswith("F") for text in ratings):
        return event._replace(system="elo"), players
    text = f"Taken as unrated, with only a national rating or an estimate: {group_of(others)}."
    event = event.noting(assumption("not-fide-ratings", text, "Give {players: rating}."))
    numbers = {player.number for player in others}
    return event, [p._replace(listing=Listing()) if p.number in numbers else p for p in players]


def player_rows(grid: Grid, header_index: int, name: int, rounds: list[int]) -> Iterator[Row]:
    header, below = grid.rows[header_index], grid.rows[header_index + 1 :]
    last_heading = max(column for column, text in enumerate(header.cells) if text)
    for row in below:
        if row.cells == header.cells or is_total(row) or len(set(row.cells) - {""}) == 1:
            if row is below[-1] and grid.ends_abruptly and row.cells[0].isdigit():
                raise cut_off(row.where)
            continue
        is_short = len(row.cells) <= max([name, *rounds])
        starts_like_player = read_number(row.cells[0].rstrip(".")) is not None
        if row is below[-1] and grid.ends_abruptly and len(row.cells) <= last_heading:
            widths = {len(other.cells) for other in below[:-1]}
            if (starts_like_player or not row.cells[0]) and len(row.cells) < min(widths, default=0):
                raise cut_off(row.where)
        if is_short and not starts_like_player and not row.cell(rounds[0] if rounds else None):
            continue
        if row.cell(name) or starts_like_player:
            yield row


def _with_games(
    tournament: Tournament, players: Sequence[Player], rows: Sequence[Row], rounds: list[int]
) -> Tournament:
    texts = [[row.cell(column) for column in rounds] for row in rows]
    everything = [text for line in texts for text in line]
    is_grid = tournament.is_round_robin
    unit = "player" if is_grid else "round"
    if not is_grid:
        _refuse_bare_scores(everything)
    if any(":" in text for text in everything):
        tournament = tournament._replace(system="elo")
    if is_uschess := any(map(_USCHESS_GAME.fullmatch, everything)):
        tournament = as_us_chess(tournament)
    colours = colour_letters(everything)

    def cells_of(player: Player, line: Sequence[str]) -> Iterator[Cell]:
        for column, text in enumerate(line, start=1):
            cells: Sequence[Cell | None]
            if is_grid:
                cells = [] if column == player.number else _grid_cells(text, column)
            elif is_uschess:
                cells = [read_uschess_cell(text, column)]
            else:
                cells = [read_swiss_cell(text, column, colours)]
            if None in cells:
                raise InputError(
                    f"{quoted(text)} under {unit} {column} is not a result: "
                    "write it like the cells around it.",
                    place=player.where,
                )
            yield from filter(None, cells)

    pairs = zip(players, texts, strict=True)
    return tournament._replace(
        players=tuple(
            player._replace(cells=tuple(cells_of(player, line))) for player, line in pairs
        ),
    )


def _refuse_bare_scores(texts: Sequence[str]) -> None:
    if {"1", "½", "0.5", "0,5"} & set(texts) and all(map(read_symbol, texts)):
        raise Unrecognised(
            "This table, like a team's roster, gives each player's scores but no opponents. "
            "Give the board pairings, or a crosstable."
        )


def _grid_cells(text: str, opponent: int) -> Sequence[Cell | None]:
    outcomes = read_grid_cell(text)
    return [Cell(None, opponent, None, each) for each in outcomes] if outcomes else [None]


def _renumbered(
    players: list[Player], rows: Sequence[Row], numbered: list[int], others: list[int]
) -> list[Player]:
    """Cells refer to a numbered column or to the rows' order: take whichever mirrors best."""

    def numberings(columns: list[int]) -> Iterator[list[int]]:
        for column in columns:
            found = [fields.read_serial(row.cell(column)) or 0 for row in rows]
            if len(set(found) - {0}) == len(rows):
                yield found
            elif found[0]:
                # A rank is blank or repeated in a tie, and a later page does not start at 1.
                yield list(range(found[0], found[0] + len(rows)))

    def mirrored(numbers: list[int]) -> int:
        sides = {
            (number, cell.round, cell.opponent)
            for number, player in zip(numbers, players, strict=True)
            for cell in player.cells
        }
        known = set(numbers)
        checked = [(other, round_, own) in sides for own, round_, other in sides if other in known]
        return checked.count(True) - checked.count(False)

    proven = (numbers for numbers in numberings(others) if mirrored(numbers) > 0)
    best = max([*numberings(numbered), list(range(1, len(rows) + 1)), *proven], key=mirrored)
    return [player._replace(number=number) for player, number in zip(players, best, strict=True)]


def _refuse_unread_games(header: Row, rows: Sequence[Row], rounds: Collection[int]) -> None:
    """A round under a heading that is not known must not be lost."""
    for row in rows:
        for column, text in enumerate(row.cells):
            if column not in rounds and is_game(text):
                raise InputError(
                    f"The column {quoted(header.cell(column))} holds games: "
                    "head the rounds 1, 2, 3 and so on, with none missing.",
                    place=header.where,
                )
