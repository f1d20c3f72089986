"""The crosstable of US Chess's Member Services Area, from its page or pasted as text."""

import re

from chessrate.formats import fields
from chessrate.formats.crosstables.mirror import check_crosstable, check_rounds
from chessrate.formats.files.decoding import numbered_lines
from chessrate.formats.files.source import cut_off
from chessrate.formats.schedule import with_dates, with_time_control
from chessrate.formats.uschess.cells import (
    COLOURS,
    SYSTEM_LETTERS,
    make_listing,
    read_uschess_cells,
    us_chess_event,
    with_lists,
)
from chessrate.model.errors import InputError, located
from chessrate.model.ids import USA, ids_of, read_member_id
from chessrate.model.names import tidy
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.tournament import Cell, Listing, Official, Player, Tournament
from chessrate.model.words import quoted

_FIRST_LINE = re.compile(r"^[ \t]{0,20}\d{1,5} ?\|[^|\n]*\| ?\d+\.\d *\|", re.MULTILINE)
_RATINGS = re.compile(
    r"(?P<system>O?[RQB]): ?(?:(?P<before>\d{1,4})(?:P(?P<games_before>\d{1,3}))?|(?i:unrated))? ?"
    r"(?:-> ?(?:(?P<after>\d{1,4})(?:P(?P<games_after>\d{1,3}))?|(?i:unrated))?)?"
)


def is_msa(text: str) -> bool:
    return bool(_FIRST_LINE.search(text))


def read_msa(text: str) -> list[Tournament]:
    """A page may hold several sections, each below a heading of its own."""
    sections: list[tuple[list[str], list[list[tuple[int, str]]]]] = []
    heading: list[str] = []
    for number, line in numbered_lines(text):
        if _FIRST_LINE.match(line):
            if not sections or int(line.partition("|")[0]) == 1:
                sections.append((heading, []))
            sections[-1][1].append([(number, line)])
            heading = []
        elif re.match(r"\s*\d+\s*(?:\||$)", line) and sections and not heading:
            raise cut_off(Place(line=number))
        elif "|" in line and sections and not heading and not re.search("Player Name|Pair", line):
            sections[-1][1][-1].append((number, line))
        elif line.strip("- \t"):
            heading.append(tidy(line))
    event = re.search(r"Cross Table for (.{1,200}?) ?\(Event", text)
    return [_section(event[1] if event else "", *section) for section in sections]


def _section(event: str, heading: list[str], records: list[list[tuple[int, str]]]) -> Tournament:
    details = "\n".join(heading)
    section = re.search(r"Section \d+ - (.+?)(?: ?Section Date|$)", details, re.MULTILINE)
    control = re.search(r"Time Control: ?(.+)", details)
    tournament = us_chess_event(event, section[1] if section else None)._replace(
        is_match="Tnmt Type: M" in details,
        is_round_robin=any(re.search(r"\|\s*\*", lines[0][1]) for lines in records),
    )
    tournament = with_time_control(tournament, [control[1]] if control else [])
    if dates := re.findall(r"Date\(s\)\s*(\d{4}-\d\d-\d\d)(?: thru (\d{4}-\d\d-\d\d))?", details):
        tournament = with_dates(tournament, *dates[-1])

    bars = records[0][0][1].count("|")
    check_rounds(bars - 3)
    players = []
    for lines in records:
        if len(lines) < 2 or min(lines[0][1].count("|"), lines[1][1].count("|")) < bars:
            raise cut_off(Place(line=lines[-1][0]))
        players.append(_player(lines, is_grid=tournament.is_round_robin))
    return with_lists(check_crosstable(tournament, players))


def _player(lines: list[tuple[int, str]], *, is_grid: bool) -> Player:
    where = Place(line=lines[0][0])
    number, name, points, *rounds = lines[0][1].rstrip().removesuffix("|").split("|")
    with located(where):
        cells = read_uschess_cells(rounds, is_grid=is_grid)
    _, identity, _, *colours = lines[1][1].split("|")
    if not is_grid:
        cells = tuple(
            cell._replace(colour=COLOURS.get(colour.strip())) if cell.opponent else cell
            for cell, colour in zip(cells, colours, strict=False)
        )
    lists: dict[str, Listing] = {}
    for line_number, line in lines[1:]:
        with located(Place(line=line_number)):
            lists |= _listing(cells, tidy(line.split("|")[1].rpartition("/")[2]))
    return Player(
        int(number),
        tidy(name),
        where,
        cells=cells,
        lists={(USA, kind): each for kind, each in lists.items()},
        ids=ids_of(USA, read_member_id(identity.partition("/")[0])),
        points=read_number(points),
    )


def _listing(cells: tuple[Cell, ...], text: str) -> dict[str, Listing]:
    if not text:
        return {}
    match = _RATINGS.fullmatch(re.sub(r" (?=P\d)", "", text))
    if match is None:
        raise InputError(f"{quoted(text)} is not a rating: write it like R: 1641P17->1657P24.")
    before, after = (fields.read_rating(match[name] or "") for name in ("before", "after"))
    counts = [int(match[name]) if match[name] else None for name in ("games_before", "games_after")]
    official = Official(after) if after else None
    listing = make_listing(cells, before, counts[0], official, counts[1])
    return {SYSTEM_LETTERS[match["system"]]: listing}
