"""The headings of chess-results.com and other pairing programs, in their commoner languages."""

import re
from collections.abc import Iterator

from chessrate.formats import fields
from chessrate.formats.tables.grid import HEADER_SEARCH_ROWS, Grid, Row, find_columns, vocabulary
from chessrate.model.ids import FIDE, UNNAMED, ids_of
from chessrate.model.names import read_title, without_rating
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Listing, Player

NAME = vocabulary(
    "name player playername nombre nom nome naam navn namn nazwisko jméno isim имя nimi név ime "
    "meno nume spieler teilnehmer joueur jugador giocatore speler"
)
CLUB_RATING = vocabulary("twz dwz nwz ecf grade")
RATING = (
    vocabulary(
        "rtgi eloi irtg ratinginternational elointernational rtg elo rating fide rate рейт рейтинг "
        "рейт.межд rtgn elon nrtg ratingnational elonational loc fiderating fideelo elofide rat"
    )
    + CLUB_RATING
)
NUMBER = vocabulary("no sno snr nr # n num ном ст.ном startingrank startrang стартовоеместо")
RANK = vocabulary("rk rank pos place rg pl cl platz rang место")
BOARD = vocabulary("bo br brett mesa ech доска")
FEDERATION = vocabulary("fed federation föderation land país fédé фед федерация")
POINTS = vocabulary("pts points pkt punkte total tot score scr puntos очки")
RESULT = vocabulary("res result erg ergebnis resultado résultat рез результат")
SIGNS_OF_GAMES = RESULT + vocabulary("opponent white black player2 winner loser")
FIDE_ID = vocabulary("fideid intlid idfide кодfide")
BORN = vocabulary("yearofbirth born birth geburtsjahr годрождения")

_PLAYER_ROLES = {
    "name": NAME,
    "rating": RATING,
    "federation": FEDERATION,
    "points": POINTS,
    "fide_id": FIDE_ID,
    "national_id": vocabulary("locid id uscfid"),
    "title": vocabulary("title tit titel t"),
    "sex": vocabulary("sex gender"),
    "born": BORN,
}
_DATE = re.compile(r"\d{1,4}[/.-]\d\d?[/.-]\d{2,4}")
_RESULTS = frozenset({"1-0", "0-1", "1/2-1/2"})


def possible_headers(grid: Grid) -> Iterator[tuple[int, Row]]:
    """With their indexes. Passing over what is plainly a game keeps a list of games quick."""
    for index, row in enumerate(grid.rows[:HEADER_SEARCH_ROWS]):
        if not row.is_caption and not _DATE.match(row.cells[0]) and _RESULTS.isdisjoint(row.cells):
            yield index, row


def player_columns(header: Row) -> dict[str, int]:
    columns = find_columns(header, _PLAYER_ROLES)
    # chess-results.com puts the title in a column with no heading, before the name.
    if columns.get("name") and not header.cells[columns["name"] - 1]:
        columns.setdefault("title", columns["name"] - 1)
    return columns


def read_player(row: Row, columns: dict[str, int], number: int) -> Player:
    def cell(role: str) -> str:
        return row.cell(columns.get(role))

    title, name = fields.without_title(cell("name"))
    name, rating_in_name = (name, None) if "rating" in columns else without_rating(name)
    return Player(
        number,
        name,
        row.where,
        Listing(fields.read_rating(cell("rating")) or rating_in_name),
        ids=ids_of(FIDE, fields.read_fide_id(cell("fide_id")))
        | ids_of(UNNAMED, cell("national_id")),
        title=title or (read_title(cell("title")) if "title" in columns else None),
        federation=fields.read_federation(cell("federation")),
        sex=fields.read_sex(cell("sex")),
        born=fields.read_birth(cell("born")),
        points=read_number(cell("points")),
    )
