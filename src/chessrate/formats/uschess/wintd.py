"""WinTD's cross table."""

import re

from chessrate.formats import fields
from chessrate.formats.crosstables.mirror import check_crosstable, check_rounds
from chessrate.formats.files.decoding import numbered_lines
from chessrate.formats.uschess.cells import read_uschess_cells, us_chess_event
from chessrate.model.errors import InputError, located
from chessrate.model.ids import USA, ids_of, read_member_id
from chessrate.model.names import tidy
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.tournament import Listing, Player, Tournament

_HEADER = re.compile(r"^ {0,9}No\. .{0,20}Name.{1,80}?Rate +(?:Rd ?)?1\b.*", re.M | re.I)
_RATING = re.compile(r"(\d{1,4}|nnnn|unr\.?)(?:/(\d{1,2})|\*)?", re.IGNORECASE)
_CELL = re.compile(r"[A-Z]\d{1,5}|-[A-Z-]-|[A-Z]-{1,3}|[WLD]F", re.IGNORECASE)
_FORFEITS = {"WF": "X", "LF": "F", "DF": "Z"}


def is_wintd(text: str) -> bool:
    return bool(_HEADER.search(text))


def read_wintd(text: str) -> list[Tournament]:
    sections: list[tuple[str, list[Player]]] = []
    title, rounds = "", 0
    for number, line in numbered_lines(text):
        if heading := re.match(r"(.*)Cross Table", line):
            title = tidy(heading[1])
        elif _HEADER.match(line.lstrip("\f")):
            rounds = len(re.findall(r"(?<![A-Za-z\d])\d+|(?<=Rd)\d+", line))
            check_rounds(rounds)
        elif rounds and re.match(r"\s*\d{1,5}(?:\.(?:\s|$)|$)", line):
            with located(Place(line=number)):
                player = _player(line.split(), Place(line=number), rounds)
            if not sections or player.number == 1:
                sections.append((title, []))
            sections[-1][1].append(player)
    return [check_crosstable(us_chess_event(name), players) for name, players in sections]


def _player(words: list[str], where: Place, rounds: int) -> Player:
    first = next(
        (
            index
            for index in range(2, min(30, len(words) - rounds))
            if _RATING.fullmatch(words[index - 1]) and _CELL.fullmatch(words[index])
        ),
        None,
    )
    rating = _RATING.fullmatch(words[first - 1]) if first else None
    if first is None or rating is None or not re.fullmatch(r"\d+\.\d", words[first + rounds]):
        raise InputError(f"Expected a name, a rating, {rounds} rounds and a score: is it cut off?")
    details = " ".join(words[1 : first - 1])
    name = re.split(r" ?\(\d| ?\.{2,}| \d{8}\b| [A-Z]{2}$", details)[0]
    member = re.search(r"\b\d{8}\b", details)
    texts = [_FORFEITS.get(word.upper(), word) for word in words[first : first + rounds]]
    return Player(
        int(words[0].rstrip(".")),
        tidy(name),
        where,
        Listing(fields.read_rating(rating[1]), prior_games=int(rating[2]) if rating[2] else None),
        read_uschess_cells(texts),
        ids=ids_of(USA, read_member_id(member[0]) if member else None),
        points=read_number(words[first + rounds]),
    )
