"""A crosstable's own headings, beside those of any table of people, and a player's row."""

import re
from collections.abc import Iterator, Sequence

from chessrate.formats import fields
from chessrate.formats.people import headings as people
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Grid, Row, vocabulary
from chessrate.model.ids import CAN, ENG, FIDE, GER, UNNAMED, USA, ids_of
from chessrate.model.names import read_title, without_rating
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Listing, Player

BOARD = vocabulary("bo br brett mesa ech доска")
POINTS = vocabulary("pts points pkt punkte total tot score scr puntos очки")
RESULT = vocabulary("res result erg ergebnis resultado résultat рез результат")
SIGNS_OF_GAMES = RESULT + vocabulary("opponent white black player2 winner loser")

_ROLES = people.roles("name", "federation", "title", "sex", "born") | {"points": POINTS}
_NATIONAL = (USA, ENG, GER, CAN, UNNAMED)
_DATE = re.compile(r"\d{1,4}[/.-]\d\d?[/.-]\d{2,4}")
_RESULTS = frozenset({"1-0", "0-1", "1/2-1/2"})


def possible_headers(grid: Grid) -> Iterator[tuple[int, Row]]:
    """With their indexes. Passing over what is plainly a game keeps a list of games quick."""
    for index, row in enumerate(grid.rows[:HEADER_SEARCH_ROWS]):
        if not row.is_caption and not _DATE.match(row.cells[0]) and _RESULTS.isdisjoint(row.cells):
            yield index, row


def player_columns(header: Row, rows: Sequence[Row] = ()) -> people.Columns:
    """A crosstable is rated under FIDE's rules unless it shows otherwise, so FIDE's come first."""
    ratings, ids = people.rating_columns(header, rows), people.id_columns(header, rows)
    found = {
        "rating": people.nearest(ratings, FIDE) or list(ratings),
        **{f"rating {own}": [at for at in ratings if ratings[at] == own] for own in _NATIONAL},
        "fide_id": [at for at in ids if ids[at] == FIDE],
        "national_id": [at for at in ids if ids[at] != FIDE],
    }
    return people.detail_columns(header, _ROLES) | {role: at[0] for role, at in found.items() if at}


def read_player(row: Row, columns: dict[str, int], number: int) -> Player:
    def cell(role: str) -> str:
        return row.cell(columns.get(role))

    title, name = fields.without_title(cell("name"))
    name, rating_in_name = (name, None) if "rating" in columns else without_rating(name)
    return Player(
        number,
        name,
        row.where,
        fields.read_listing(cell("rating")) if "rating" in columns else Listing(rating_in_name),
        lists={
            (own, ""): fields.read_listing(cell(f"rating {own}"))
            for own in _NATIONAL
            if f"rating {own}" in columns
        },
        ids=ids_of(FIDE, fields.read_fide_id(cell("fide_id")))
        | ids_of(UNNAMED, cell("national_id")),
        title=title or (read_title(cell("title")) if "title" in columns else None),
        federation=fields.read_federation(cell("federation")),
        sex=fields.read_sex(cell("sex")),
        born=fields.read_birth(cell("born")),
        points=read_number(cell("points")),
    )
