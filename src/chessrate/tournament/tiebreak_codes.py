"""The tie-breaks that can be asked for, and how their codes are spelt."""

import re
from datetime import date

from chessrate.model import checks, limits
from chessrate.model.errors import InputError
from chessrate.model.scoresheet import Tiebreak
from chessrate.model.words import quoted, series
from chessrate.systems import all_systems

REWRITTEN = date(2023, 9, 1)
"""C.07 replaced the virtual opponent."""
CAPPED = date(2026, 3, 1)
"""C.07 capped the dummy opponent's score, and ruled out Buchholz in round robins."""
BUCHHOLZ = ("BH", "FB", "AOB")

_RULE = "FIDE C.07"
_UNPLAYED = "FIDE C.07, with article 16 for unplayed rounds"
_COMMON = {
    "DE": Tiebreak(
        "Direct encounter",
        "the place among those still level, by their games with each other; 0 if undecided",
        _RULE,
        "P",
        is_place=True,
    ),
    "BH": Tiebreak("Buchholz", "the total of the opponents' scores", _UNPLAYED, "CMPV"),
    "FB": Tiebreak(
        "Fore Buchholz", "Buchholz with the last round taken as drawn", _UNPLAYED, "CMPV", "rounds"
    ),
    "AOB": Tiebreak("Average of opponents' Buchholz", "over those played", _UNPLAYED, "FV"),
    "SB": Tiebreak(
        "Sonneborn-Berger",
        "each opponent's score times the points taken from them, totalled",
        _UNPLAYED,
        "CPV",
    ),
    "WIN": Tiebreak("Wins", "rounds worth a win's points, played or not", _RULE),
    "WON": Tiebreak("Games won", "wins at the board", _RULE),
    "BPG": Tiebreak("Games with Black", "those played at the board", _RULE, needs="colours"),
    "BWG": Tiebreak("Wins with Black", "those won at the board", _RULE, needs="colours"),
    "PS": Tiebreak(
        "Progressive score", "the total of the score after each round", _RULE, "C", "rounds"
    ),
    "REP": Tiebreak("Rounds elected to play", "all but requested byes and forfeit losses", _RULE),
    "KS": Tiebreak("Koya", "points against those with half the possible score", _RULE, "L"),
    "ARO": Tiebreak("Average rating of opponents", "over those played", _RULE, "CMU", "ratings"),
    "TPR": Tiebreak(
        "Performance rating",
        "the opponents' average, plus FIDE's difference for the percentage",
        _RULE,
        "U",
        "ratings",
    ),
    "PTP": Tiebreak(
        "Perfect performance",
        "the lowest rating that would be expected to make the score",
        _RULE,
        "U",
        "ratings",
    ),
    "APRO": Tiebreak(
        "Average performance of opponents", "over those played", _RULE, "U", "ratings"
    ),
    "APPO": Tiebreak(
        "Average perfect performance of opponents", "over those played", _RULE, "U", "ratings"
    ),
    "RTNG": Tiebreak("Rating", "the player's own", _RULE, "U", "ratings"),
    "TPN": Tiebreak("Pairing number", "the lower is better", _RULE, is_place=True),
}
_FORMER_CODES = {"GE": "REP"}
# Each modifier's spelling, an example, and what it adds to the tie-break's name.
_MODIFIERS = {
    "C": (r"[1-9]", "C1", "cut {}"),
    "M": (r"[1-9]", "M1", "median {}"),
    "U": (r"[1-9]\d{2}|[1-3]\d{3}", "U1400", "unrated as {}"),
    "V": (r"2024|2026", "V2024", "rules of {}"),
    "L": (r"[+-][1-9]", "L+1", "limit {} half points"),
    "P": ("", "P", "forfeits as games"),
    "F": ("", "F", "last round as drawn"),
}


def known_tiebreaks() -> dict[str, Tiebreak]:
    """Any event may use any system's."""
    own_rules = (system.tiebreaks for system in all_systems() if system.tiebreaks)
    return _COMMON | {code: each for rules in own_rules for code, each in rules.by_code.items()}


def base_of(code: str) -> str:
    return code.partition("/")[0]


def tiebreak_of(code: str) -> Tiebreak:
    """With its modifiers in its name."""
    base, *modifiers = code.split("/")
    found = known_tiebreaks()[base]
    words = [_MODIFIERS[each[0]][2].format(each[1:]) for each in modifiers]
    return found._replace(name=", ".join([found.name, *words]))


def read_codes(value: object, what: str = "The tie-breaks") -> tuple[str, ...]:
    """`BH/C1,BH,SB`, or a list of codes. Points always come first, so `PTS` alone means none."""
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, (list, tuple)) or not all(isinstance(item, str) for item in items):
        raise checks.refusal(what, "codes, like BH/C1,BH,SB", value)
    words = re.findall(r"[^\s,;]+", ",".join(items).upper())
    if len(words) > limits.TIEBREAKS:
        raise InputError(f"Give at most {limits.TIEBREAKS} tie-breaks.")
    return tuple(_code(word) for word in (words[1:] if words[:1] == ["PTS"] else words))


def _code(word: str) -> str:
    """The engine would give 0 for a code that it does not know, FIDE's own `BH-C1` included."""
    base, *modifiers = re.split(r"/|-(?=[A-Z])", word)
    base, known = _FORMER_CODES.get(base, base), known_tiebreaks()
    if base not in known:
        raise InputError(f"{quoted(word)} is not a tie-break: use {series(list(known), 'or')}.")
    allowed = known[base].modifiers
    kinds = [each[:1].replace("M", "C") for each in modifiers]
    if len(set(kinds)) < len(kinds) or not all(_is_modifier(each, allowed) for each in modifiers):
        forms = [base, *(f"{base}/{_MODIFIERS[letter][1]}" for letter in allowed)]
        raise InputError(f"{quoted(word)} is not a tie-break: write it like {series(forms, 'or')}.")
    return "/".join([base, *modifiers])


def _is_modifier(text: str, allowed: str) -> bool:
    if not text or text[0] not in allowed:
        return False
    return bool(re.fullmatch(_MODIFIERS[text[0]][0], text[1:], re.ASCII))
