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
# JaVaFo's names in XXS, and bbpPairings' records, by the letters of record 162.
_OLDER = {"WW": "W", "WD": "D", "WL": "L", "ZPB": "A", "PAB": "P", "W": "W", "D": "D", "L": "L"}
_OLDER |= {"BBW": "W", "BBD": "D", "BBL": "L", "BBZ": "A", "BBU": "P"}
SCORING_CODES = ("162", "XXS", *(name for name in _OLDER if name.startswith("BB")))
_OTHER_SYSTEMS = {
    r"dubov": "the Dubov system",
    r"burstein": "the Burstein system",
    r"\blim\b": "the Lim system",
    r"double[ _-]?swiss": "the Double Swiss system",
    r"dutch_20(?:1\d|2[0-5])": "an older edition of the Dutch rules",
    r"keizer": "the Keizer system",
    r"monrad": "the Monrad system",
    r"amalfi": "the Amalfi system",
    r"knock[ _-]?out": "knock-out",
    r"schiller": "the Schiller system",
    r"scheveningen": "the Scheveningen system",
    r"robin_g(?:[3-9]|\d\d)": "a round robin of more than two cycles",
    r"custom_\w+": "a system of its own",
}


def declared_scoring(tournament: Tournament) -> Scoring | None:
    """Record 162, or older ones. The allocated bye is worth a win unless they say otherwise."""
    text = header_values(tournament).get("162", "").upper()
    older = " ".join(line for line in tournament.trf_records if line[:3] in SCORING_CODES[1:])
    given = [
        (_OLDER[name], value)
        for name, value in re.findall(r"([A-Z]+)[ =]*([\d.]+)", older)
        if name in _OLDER
    ] + _SCORE.findall(text)
    if not (text or given):
        return None
    points = {letter: float(read_number(value) or 0) for letter, value in given}
    win, draw, loss = points.get("W", 1.0), points.get("D", 0.5), points.get("L", 0.0)
    if _SCORE.sub("", text) or not (win >= draw >= loss and win > loss):
        raise InputError(
            f"The scoring reads {quoted(text or older)}: write record 162 like 'W 3.0    D 1.0'.",
            place=Place(tournament.file),
        )
    return Scoring(win, draw, loss, points.get("A", points.get("Z", 0.0)), points.get("P", win))


def declared_tiebreaks(tournament: Tournament) -> str:
    """Record 212 lists the points too, and 202 only what follows them."""
    header = header_values(tournament)
    return header.get("212") or header.get("202", "")


def declared_type(tournament: Tournament) -> str:
    """The kind of event in words and in code, in lower case."""
    header = header_values(tournament)
    return f"{header.get('092', '')} {header.get('192', '')}".lower()


def is_declared_swiss(tournament: Tournament) -> bool:
    return bool(re.search("swiss|dutch|dubov|burstein", declared_type(tournament)))


def other_pairing_system(tournament: Tournament) -> str | None:
    """Its name, if it is neither today's Dutch rules nor the Berger tables."""
    header = header_values(tournament)
    said = header.get("192") or header.get("092", "")
    found = (name for words, name in _OTHER_SYSTEMS.items() if re.search(words, said.lower()))
    return next((f"{name} ({said})" for name in found), None)
