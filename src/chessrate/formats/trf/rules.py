"""What a TRF says of an event's own rules: its scoring, its tie-breaks and its kind of pairing."""

import re

from chessrate.formats.trf.reader import header_values
from chessrate.model.errors import InputError
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.scoresheet import Scoring
from chessrate.model.tournament import Tournament
from chessrate.model.words import quoted

_SCORE = re.compile(r"([WDLAZPX]) ?(\d{1,2}(?:[.,]\d{1,2})?) ?")


def declared_scoring(tournament: Tournament) -> Scoring | None:
    """Record 162. The allocated bye is worth a win unless it says otherwise."""
    text = header_values(tournament).get("162", "").upper()
    if not text:
        return None
    points = {letter: float(read_number(value) or 0) for letter, value in _SCORE.findall(text)}
    win, draw, loss = points.get("W", 1.0), points.get("D", 0.5), points.get("L", 0.0)
    if _SCORE.sub("", text) or not (win >= draw >= loss and win > loss):
        raise InputError(
            f"The scoring in record 162 reads {quoted(text)}: write it like 'W 3.0    D 1.0'.",
            place=Place(tournament.file),
        )
    return Scoring(win, draw, loss, points.get("A", points.get("Z", 0.0)), points.get("P", win))


def declared_tiebreaks(tournament: Tournament) -> str:
    """Record 212 lists the points too, and 202 only what follows them."""
    header = header_values(tournament)
    return header.get("212") or header.get("202", "")


def is_declared_swiss(tournament: Tournament) -> bool:
    header = header_values(tournament)
    words = f"{header.get('092', '')} {header.get('192', '')}".lower()
    return bool(re.search("swiss|dutch|dubov|burstein", words))
