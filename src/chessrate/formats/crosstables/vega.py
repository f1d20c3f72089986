"""Vega's text crosstable."""

import re

from chessrate.formats import fields
from chessrate.formats.crosstables.cells import read_swiss_cell
from chessrate.formats.crosstables.mirror import check_crosstable, check_rounds
from chessrate.formats.crosstables.places import placed_by_number
from chessrate.formats.files.decoding import numbered_lines
from chessrate.formats.schedule import with_dates
from chessrate.model.errors import InputError, located
from chessrate.model.names import read_title, tidy
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.tournament import Listing, Player, Tournament
from chessrate.model.words import quoted

_HEADER = re.compile(r"^ {0,9}\w{1,3} +NAME +Rtg\b[^|\n]{0,60}Pts *\|([^|\n]*)", re.M | re.I)
_PLAYER = re.compile(
    r"(?P<number>\d{1,5}) (?P<name>.+?)(?: (?P<rating>\d{1,4}))?(?: (?P<title>[A-Z]{1,3}))??"
    r"(?: (?P<federation>[A-Z]{3}|-+))? (?P<points>\d+[.,]\d)"
)


def is_vega(text: str) -> bool:
    return bool(_HEADER.search(text))


def read_vega(text: str) -> list[Tournament]:
    header = _HEADER.search(text)
    assert header
    rounds = len(re.findall(r"\b\d+\b", header[1]))
    check_rounds(rounds)
    above = [line for line in map(tidy, text[: header.start()].split("\n")) if line]
    tournament = Tournament(above[0] if above else "", (), "fide")
    if dates := re.findall(r"\d{1,4}[/.-]\d\d?[/.-]\d{2,4}", " ".join(above[1:])):
        tournament = with_dates(tournament, *dates[:2])

    header_line = text.count("\n", 0, header.start()) + 1
    players = []
    for number, line in numbered_lines(text):
        if number > header_line and line.lstrip()[:1].isdigit():
            with located(Place(line=number)):
                players.append(_player(line, Place(line=number), rounds))
    return [check_crosstable(tournament, placed_by_number(players))]


def _player(line: str, where: Place, rounds: int) -> Player:
    details, games, *_ = [*line.split("|"), ""]
    match = _PLAYER.fullmatch(tidy(details)[:200])
    texts = games.split()
    if match is None or len(texts) < rounds:
        raise InputError(f"Expected a player and {rounds} rounds: is the file cut off?")
    cells = []
    for round_number, text in enumerate(texts[:rounds], start=1):
        cell = read_swiss_cell(text, round_number, {})
        if cell is None:
            raise InputError(f"{quoted(text)} is not a result: write it like +W5, =B2 or -W4.")
        cells.append(cell)
    title, federation = match["title"] or "", match["federation"] or ""
    if read_title(federation):
        title, federation = federation, ""
    return Player(
        int(match["number"]),
        match["name"],
        where,
        Listing(fields.read_rating(match["rating"] or "")),
        tuple(cells),
        title=read_title(title),
        federation=fields.read_federation(federation),
        points=read_number(match["points"]),
    )
