"""The rating report that US Chess sends as text."""

import re

from chessrate.formats import fields
from chessrate.formats.crosstables.mirror import check_crosstable, check_rounds
from chessrate.formats.files.decoding import numbered_lines
from chessrate.formats.uschess.cells import make_listing, read_uschess_cells, us_chess_event
from chessrate.model.errors import InputError, located
from chessrate.model.ids import USA, ids_of, read_member_id
from chessrate.model.names import tidy
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.tournament import Official, Player, Tournament

_RATING = r"(?:(\d{1,4})(?:\*|/ ?(\d{1,2}))?|(?i:unr\w{0,4}\.?|new))"
_LINE = re.compile(
    rf"(\d{{8}}) (\d{{1,4}}) (.{{1,60}}?) (?:[A-Z]{{2}} )?(?:{_RATING} )?{_RATING} "
    r"((?:[A-Z*][-\d]{4} )+)(\d+\.\d)"
)
_SIGN = re.compile(r"^ {0,9}\d{8} +\d{1,4} .{1,80} [WLDHUBXF]-[-\d]{3}", re.MULTILINE)


def is_rating_report(text: str) -> bool:
    return bool(_SIGN.search(text))


def read_rating_report(text: str) -> list[Tournament]:
    sections: list[list[Player]] = []
    for number, line in numbered_lines(text):
        if not re.match(r"\s*(?:\d{8}(?:\s|$)|\d{1,7}$)", line):
            continue
        with located(Place(line=number)):
            player = _player(tidy(line), Place(line=number))
        if not sections or player.number == 1:
            sections.append([])
        sections[-1].append(player)
    return [check_crosstable(us_chess_event(), players) for players in sections]


def _player(line: str, where: Place) -> Player:
    match = _LINE.fullmatch(line)
    if match is None:
        raise InputError("Expected an ID, a name, two ratings, results and a score: is it cut off?")
    member, number, name, before, games_before, after, games_after, rounds, points = match.groups()
    check_rounds(rounds.count(" "))
    cells = read_uschess_cells(rounds.split(), is_grid="*" in rounds)
    official = fields.read_rating(after or "")
    rating = fields.read_rating(before or "")
    listing = make_listing(
        cells,
        rating,
        int(games_before) if games_before and rating else None,
        Official(official) if official else None,
        int(games_after) if games_after else None,
    )
    return Player(
        int(number),
        name,
        where,
        listing,
        cells,
        ids=ids_of(USA, read_member_id(member)),
        points=read_number(points),
    )
