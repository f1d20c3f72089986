"""A club as its workbook, from which `history` and the page get the same list."""

import json
from collections.abc import Iterator, Mapping, Sequence

from chessrate.club.rating import check_members, starting_list, uses_file_ratings
from chessrate.club.state import Club, Entry
from chessrate.club.stored import row_cells, start_figures, time_text
from chessrate.formats.people.starting_list import last_day_cells
from chessrate.formats.tables import club_book
from chessrate.reports.document import PLAIN, Column, Table, Value
from chessrate.reports.spreadsheet import render_xlsx

Cells = Mapping[str, Value]

_START_HEADINGS = {
    "rating": "Rating",
    **{name: f"Career {name}" for name in ("games", "wins", "draws", "losses")},
    **{name: name.capitalize() for name in ("peak", "deviation", "volatility")},
}
_FIGURES = (*_START_HEADINGS.values(), "White rating", "Black rating")


def club_workbook(club: Club, settings: Mapping[str, object], file_ratings: bool | None) -> bytes:
    """`settings` are as they were typed, and include the club's name."""
    check_members(club)
    written = {"version": club_book.VERSION, **settings}
    if not uses_file_ratings(club, file_ratings):
        written["file_ratings"] = "no"
    rows = [[name, "yes" if each is True else str(each)] for name, each in written.items() if each]
    deleted = [_imported_as(entry) for entry in club.entries.values() if not entry.game]
    return render_xlsx(
        [
            _table(club_book.GAMES, list(_games(club)), ("White", "Black", "Result")),
            _table(club_book.MEMBERS, _members(club, file_ratings), ("Name", "Rating")),
            Table(club_book.SETTINGS, [Column("Setting"), Column("Value")], rows),
            *([_table(club_book.DELETED, deleted, ())] if deleted else []),
        ]
    )


def _imported_as(entry: Entry) -> Cells:
    cell = entry.seen and json.dumps([entry.source, *row_cells(entry.seen)], ensure_ascii=False)
    return {club_book.IMPORTED_AS: cell}


def _games(club: Club) -> Iterator[Cells]:
    """A rating from a file stands beside its member's first game."""
    ratings = {key: member.file_rating for key, member in club.present.items()}
    for key, game in club.games.items():
        white, black = club.sides[game.white], club.sides[game.black]
        yield {
            "Date": str(game.day or ""),
            "Time": time_text(game),
            "White": white.name,
            "Black": black.name,
            "Result": game.result,
            "Season": game.season,
            "Neutral": "yes" if game.is_neutral else None,
            "White FIDE ID": str(white.fide_id or ""),
            "Black FIDE ID": str(black.fide_id or ""),
            "White rating": ratings.pop(game.white, None),
            "Black rating": ratings.pop(game.black, None),
            **_imported_as(club.entries[key]),
        }


def _members(club: Club, file_ratings: bool | None) -> list[Cells]:
    start = starting_list(club, file_ratings)
    starts = {row.name: start_figures(row.initial) for row in start.rows}
    last_day = last_day_cells(starts, start.last_day, start.last_day_games)
    rows: list[Cells] = []
    for key, side in sorted(club.sides.items(), key=lambda item: item[1].name.casefold()):
        member, figures = club.present[key], starts.get(side.name, {})
        rows.append(
            {
                "Name": side.name,
                **{
                    heading: float(figures[name]) if name in figures else None
                    for name, heading in _START_HEADINGS.items()
                },
                "Saved state": figures.get("saved_state"),
                "FIDE ID": str(side.fide_id or ""),
                "Hidden": "yes" if member.is_hidden else None,
                "Aliases": club_book.aliases_cell(member.aliases),
                "Last day games": last_day.get(side.name),
            }
        )
    return rows


def _table(title: str, rows: Sequence[Cells], always: Sequence[str]) -> Table:
    """Without the columns that are empty."""
    headings = [
        heading
        for heading in (rows[0] if rows else always)
        if heading in always or any(row[heading] not in (None, "") for row in rows)
    ]
    columns = [Column(heading, PLAIN if heading in _FIGURES else None) for heading in headings]
    cells = [[None if row[each] == "" else row[each] for each in headings] for row in rows]
    return Table(title, columns, cells)
