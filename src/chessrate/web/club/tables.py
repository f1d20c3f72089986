"""A club as tables. The page's list and the workbook are made of the same ones, so they agree."""

import json
from collections.abc import Mapping, Sequence

from chessrate.api.club_book import KEPT_SETTINGS
from chessrate.formats.tables import club_book
from chessrate.model.numbers import read_number
from chessrate.reports.document import PLAIN, Column, Table, Value
from chessrate.reports.spreadsheet import render_xlsx
from chessrate.web.club.kept import SIDES, Club, Json

_START_HEADINGS = {
    "rating": "Rating",
    "games": "Career games",
    **{name: f"Career {name}" for name in ("wins", "draws", "losses")},
    **{name: name.capitalize() for name in ("peak", "deviation", "volatility")},
}
_ALWAYS = ("White", "Black", "Result", "Name", "Rating")


def history_request(request: Json) -> Json:
    """`request` has a `club` in place of files."""
    club = Club(request["club"])
    members = _members(club, request)
    rated = [member for member in members if member["Rating"]]
    listed = {club.name(game[side]) for game in club.played() for side in SIDES}
    listed |= {member["Name"] for member in rated}
    return request | {
        "club": None,
        "system": request.get("system") or "elo",
        "file_ratings": None,
        "files": games_file(club),
        "initial": _as_file("Starting ratings", rated) if rated else None,
        "hide": [each["Name"] for each in members if each["Hidden"] and each["Name"] in listed],
    }


def games_file(club: Club) -> Json:
    return _as_file("The club's games", _games(club))


def workbook(request: Json) -> bytes:
    club = Club(request["club"])
    games = [
        row | {club_book.IMPORTED_AS: _imported_as(game)}
        for row, game in zip(_games(club), club.played(), strict=True)
    ]
    deleted = [
        {club_book.IMPORTED_AS: _imported_as(game)}
        for game in club.games.values()
        if game.get("deleted")
    ]
    settings = {"version": club_book.VERSION} | {
        name: request.get(name) for name in ("name", *KEPT_SETTINGS)
    }
    rows = [[name, "yes" if each is True else str(each)] for name, each in settings.items() if each]
    return render_xlsx(
        [
            _table(club_book.GAMES, games, _ALWAYS[:3]),
            _table(club_book.MEMBERS, _members(club, request), _ALWAYS[3:]),
            Table(club_book.SETTINGS, [Column("Setting"), Column("Value")], rows),
            *([_table(club_book.DELETED, deleted, ())] if deleted else []),
        ]
    )


def _imported_as(game: Json) -> str | None:
    seen = game.get("seen")
    return json.dumps([game.get("source", ""), *seen], ensure_ascii=False) if seen else None


def _games(club: Club) -> list[Json]:
    present = club.present_members()
    members = {key: present[club.survivor(key)] for key in club.members}
    return [
        {
            "Date": game.get("date"),
            "Time": game.get("time"),
            "White": white["name"],
            "Black": black["name"],
            "Result": game["result"],
            "Season": game.get("season"),
            "Neutral": game.get("neutral"),
            "White FIDE ID": white.get("fide_id"),
            "Black FIDE ID": black.get("fide_id"),
        }
        for game in club.played()
        for white, black in [(members[game["white"]], members[game["black"]])]
    ]


def _members(club: Club, settings: Json) -> list[Json]:
    rows = []
    for member in club.present_members().values():
        rating = member.get("file_rating") if settings.get("file_ratings") else None
        start = member.get("start") or {"rating": rating}
        rows.append(
            {"Name": member["name"]}
            | {heading: start.get(name) for name, heading in _START_HEADINGS.items()}
            | {
                "Saved state": start.get("saved_state"),
                "FIDE ID": member.get("fide_id"),
                "Hidden": "yes" if member.get("hidden") else None,
                "Aliases": club_book.ALIAS_SEPARATOR.join(member["aliases"]),
            }
        )
    _add_last_day(club, [row for row in rows if row["Rating"]])
    return sorted(rows, key=lambda row: row["Name"].casefold())


def _add_last_day(club: Club, rated: Sequence[Json]) -> None:
    """As in an exported list, each game is in its first player's row."""
    games: dict[str, list[object]] = {row["Name"]: [] for row in rated}
    day = club.last_day if rated else None
    for first, second, score in club.last_day_games() if day else ():
        own = games.get(club.name(first), games[rated[0]["Name"]])
        own.append([day and day["date"], club.name(first), club.name(second), score])
    for row in rated:
        if own := games[row["Name"]]:
            row["Last day games"] = json.dumps(own, ensure_ascii=False)


def _headings(rows: Sequence[Mapping[str, object]], always: Sequence[str]) -> list[str]:
    every = dict.fromkeys([*(heading for row in rows for heading in row), *always])
    return [each for each in every if each in always or any(row.get(each) for row in rows)]


def _as_file(name: str, rows: Sequence[Json]) -> Json:
    headings = _headings(rows, () if rows else _ALWAYS[:3])
    cells = ([row.get(heading) for heading in headings] for row in rows)
    return {"name": name, "content": club_book.csv_text([headings, *cells])}


def _table(title: str, rows: Sequence[Json], always: Sequence[str]) -> Table:
    columns = [
        Column(heading, PLAIN if heading in _START_HEADINGS.values() else None)
        for heading in _headings(rows, always)
    ]

    def cell(text: object, column: Column) -> Value:
        if not text:
            return None
        return read_number(str(text)) if column.figures else str(text)

    return Table(title, columns, [[cell(row.get(c.title), c) for c in columns] for row in rows])
