"""The headings of chess-results.com and other pairing programs, in their commoner languages."""

import re
from collections.abc import Sequence

from chessrate.formats import fields
from chessrate.formats.schedule import described_time_control, with_dates
from chessrate.formats.tables.grid import Row, find_columns, label, vocabulary
from chessrate.model.names import read_title
from chessrate.model.numbers import read_number
from chessrate.model.tournament import Listing, Player, Tournament

NAME = vocabulary("name player playername nombre nom nome naam navn namn nazwisko jméno isim имя")
RATING = vocabulary(
    "rtgi eloi irtg ratinginternational elointernational rtg elo rating fide rate рейт рейтинг "
    "рейт.межд rtgn elon nrtg ratingnational elonational loc"
)
NUMBER = vocabulary("no sno snr nr # n num ном ст.ном startingrank startrang стартовоеместо")
RANK = vocabulary("rk rank pos place rg pl cl место")
FEDERATION = vocabulary("fed federation föderation land país fédé фед федерация")
POINTS = vocabulary("pts points pkt punkte total tot score puntos очки")
RESULT = vocabulary("res result erg ergebnis resultado résultat рез результат")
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
_BOILERPLATE = re.compile(r"chess-results|https?:|^last update|^sep=|^note:", re.IGNORECASE)
_DATE = re.compile(r"\d{4}[/.-]\d\d[/.-]\d\d|\d\d[/.]\d\d[/.]\d{4}")


def player_columns(header: Row) -> dict[str, int]:
    columns = find_columns(header, _PLAYER_ROLES)
    # chess-results.com puts the title in a column with no heading, before the name.
    if columns.get("name") and not header.cells[columns["name"] - 1]:
        columns.setdefault("title", columns["name"] - 1)
    return columns


def read_player(row: Row, columns: dict[str, int], number: int) -> Player:
    def cell(role: str) -> str:
        return row.cell(columns.get(role))

    return Player(
        number,
        cell("name"),
        row.where,
        Listing(fields.read_rating(cell("rating"))),
        fide_id=fields.read_fide_id(cell("fide_id")),
        national_id=cell("national_id") or None,
        title=read_title(cell("title")) if "title" in columns else None,
        federation=fields.read_federation(cell("federation")),
        sex=fields.read_sex(cell("sex")),
        born=fields.read_birth(cell("born")),
        points=read_number(cell("points")),
    )


def event_above(rows: Sequence[Row]) -> Tournament:
    """What the rows above a table say of its event."""
    captions = [max(row.cells, key=len) for row in rows if row.is_caption]
    name = next((text for text in captions if not _BOILERPLATE.search(text)), "")
    tournament = Tournament(name, (), "fide")
    for row in rows:
        text = " ".join(row.cells).strip()
        heading = label(text)
        if heading.startswith(("date", "datum", "fecha", "round1on")) and not tournament.start:
            tournament = with_dates(tournament, *(_DATE.findall(text)[:2] or [""]))
        elif heading.startswith(("timecontrol", "bedenkzeit")):
            value = re.sub(r"^\D*", "", text)
            tournament = tournament._replace(time_control=described_time_control(value))
    return tournament
