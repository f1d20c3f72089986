"""The tie-breaks that can be asked for, and how their codes are spelt."""

import re
from collections.abc import Mapping
from datetime import date

from chessrate.model import checks, limits
from chessrate.model.errors import InputError
from chessrate.model.scoresheet import Tiebreak
from chessrate.model.words import quoted, series
from chessrate.systems import all_systems
from chessrate.systems.capabilities import Tiebreaks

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
    "BH": Tiebreak("Buchholz", "the total of the opponents' scores", _UNPLAYED, "CMPFV"),
    "FB": Tiebreak(
        "Fore Buchholz", "Buchholz with the last round taken as drawn", _UNPLAYED, "CMPV", "rounds"
    ),
    "AOB": Tiebreak("Average of opponents' Buchholz", "over those played", _UNPLAYED, "FV"),
    "SB": Tiebreak(
        "Sonneborn-Berger",
        "each opponent's score times the points taken from them, totalled",
        _UNPLAYED,
        "CMPV",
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
    "STD": Tiebreak("Standard points", "the score at 1 for a win and a half for a draw", _RULE),
    "PTS": Tiebreak("Points", "the score", _RULE),
}
_TEAM_RULE = "FIDE C.07, articles 11 to 13"
_SCORE_NAMES = {"M": "match", "G": "game"}
_AFTER_ENCOUNTER = {
    "": "",
    "C": ", then board count",
    "T": ", then top boards",
    "B": ", then bottom boards",
    "BT": ", then board count and top boards",
    "BB": ", then board count and bottom boards",
}
_FOR_TEAMS = {
    "MPTS": Tiebreak("Match points", "for matches won and drawn", _TEAM_RULE),
    "GPTS": Tiebreak("Game points", "the total of the boards", _TEAM_RULE),
    "MPVGP": Tiebreak("The other score", "whichever is not the primary one", _TEAM_RULE),
    **{
        f"E{theirs}{own}SB": Tiebreak(
            f"Sonneborn-Berger ({_SCORE_NAMES[theirs]} points by {_SCORE_NAMES[own]} points)",
            f"each opponent's {_SCORE_NAMES[theirs]} points times the {_SCORE_NAMES[own]} points "
            "taken from them, totalled",
            _TEAM_RULE,
            "CPV",
        )
        for theirs, own in ("MM", "MG", "GM", "GG")
    },
    **{
        f"EDE{suffix}": Tiebreak(
            f"Direct encounter in each score{then}",
            "the place among those still level, by their matches with each other; 0 if undecided",
            _TEAM_RULE,
            "P",
            is_place=True,
        )
        for suffix, then in _AFTER_ENCOUNTER.items()
    },
    "BC": Tiebreak(
        "Board count",
        "each board's number times its points; lower is better",
        _TEAM_RULE,
        is_place=True,
    ),
    "TBR": Tiebreak(
        "Top board results", "the place by board 1, then board 2", _TEAM_RULE, is_place=True
    ),
    "BBE": Tiebreak(
        "Bottom board elimination", "the place without the last boards", _TEAM_RULE, is_place=True
    ),
    "SSSC": Tiebreak(
        "Scores and schedule strength",
        "the other score, plus a share of Buchholz",
        _TEAM_RULE,
        "PFK",
    ),
}
_FORMER_CODES = {"GE": "REP", "SNO": "TPN", "RTG": "RTNG", "ESB": "EMMSB"}
# Each modifier's spelling, an example, and what it adds to the tie-break's name.
_MODIFIERS = {
    "C": (r"[1-9]", "C1", "cut {}"),
    "M": (r"[1-9]", "M1", "median {}"),
    "U": (r"[1-9]\d{2}|[1-3]\d{3}", "U1400", "unrated as {}"),
    "V": (r"2024|2026", "V2024", "rules of {}"),
    "L": (r"[+-][1-9]", "L+1", "limit {} half points"),
    "K": (r"[1-9]\d?", "K4", "divided by {}"),
    "R": ("", "R", "reversed"),
    "P": ("", "P", "forfeits as games"),
    "F": ("", "F", "last round as drawn"),
}


def known_tiebreaks(*, for_teams: bool = False) -> dict[str, Tiebreak]:
    """Any individual event may use any system's."""
    if for_teams:
        return _FOR_TEAMS | {code: t for code, t in _COMMON.items() if t.needs != "ratings"}
    own_rules = (system.tiebreaks for system in all_systems() if system.tiebreaks)
    own = {code: each for rules in own_rules for code, each in rules.by_code.items()}
    return _COMMON | own | _COMMON


def rules_defining(code: str, system: str | None) -> Tiebreaks | None:
    """None for FIDE's. A system's own meaning of a common code is for its own events."""
    for each in all_systems():
        is_in_force = code not in _COMMON or each.name == system
        if is_in_force and each.tiebreaks and code in each.tiebreaks.by_code:
            return each.tiebreaks
    return None


def base_of(code: str) -> str:
    return re.split("[/:]", code)[0]


def without_reversal(code: str) -> str:
    return code.replace("/R", "")


def tiebreak_of(code: str, system: str | None = None) -> Tiebreak:
    """With its modifiers in its name."""
    first, *modifiers = code.split("/")
    base, _, score = first.partition(":")
    own = rules_defining(without_reversal(code), system)
    found = own.by_code[base] if own else _FOR_TEAMS.get(base) or _COMMON[base]
    words = [f"in {_SCORE_NAMES[score[0]]} points"] if score else []
    words += [_MODIFIERS[each[0]][2].format(each[1:]) for each in modifiers]
    return found._replace(
        name=", ".join([found.name, *words]), is_place=found.is_place != ("R" in modifiers)
    )


def read_codes(
    value: object, what: str = "The tie-breaks", *, for_teams: bool = False
) -> tuple[str, ...]:
    """`BH/C1,BH,SB`, or a list of codes. Points come first unless `PTS` is put later."""
    known = known_tiebreaks(for_teams=for_teams)
    return tuple(_code(word, known, for_teams) for word in _words(value, what))


def read_any_codes(value: object, what: str) -> tuple[str, ...]:
    """Of players or of teams."""
    known = known_tiebreaks() | _FOR_TEAMS
    return tuple(_code(word, known, True) for word in _words(value, what))


def declared_codes(text: str, *, for_teams: bool) -> tuple[tuple[str, ...], list[str]]:
    """A file's codes that are known, and the others."""
    known, codes, unknown = known_tiebreaks(for_teams=for_teams), [], []
    for word in _words(re.findall(r"[^\s,;]+", text)[: limits.TIEBREAKS], ""):
        try:
            codes.append(_code(word, known, for_teams))
        except InputError:
            unknown.append(quoted(word))
    return tuple(codes), unknown


def _words(value: object, what: str) -> list[str]:
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, (list, tuple)) or not all(isinstance(item, str) for item in items):
        raise checks.refusal(what, "codes, like BH/C1,BH,SB", value)
    words = re.findall(r"[^\s,;]+", ",".join(items).upper())
    if len(words) > limits.TIEBREAKS:
        raise InputError(f"Give at most {limits.TIEBREAKS} tie-breaks.")
    return words[1:] if words[:1] == ["PTS"] else words


def _code(word: str, known: Mapping[str, Tiebreak], for_teams: bool) -> str:
    """The engine would give 0 for a code that it does not know, FIDE's own `BH-C1` included."""
    first, *modifiers = re.split(r"/|-(?=[A-Z])", word)
    base, colon, score = first.partition(":")
    base = _FORMER_CODES.get(base, base)
    has_score = for_teams and base in _COMMON and score in ("MP", "GP")
    if base not in known or (colon and not has_score):
        raise InputError(f"{quoted(word)} is not a tie-break: use {series(list(known), 'or')}.")
    allowed = f"{known[base].modifiers}R"
    kinds = [each[:1].replace("M", "C") for each in modifiers]
    if len(set(kinds)) < len(kinds) or not all(_is_modifier(each, allowed) for each in modifiers):
        forms = [base, *(f"{base}/{_MODIFIERS[letter][1]}" for letter in allowed)]
        raise InputError(f"{quoted(word)} is not a tie-break: write it like {series(forms, 'or')}.")
    return "/".join([base + colon + score, *modifiers])


def _is_modifier(text: str, allowed: str) -> bool:
    if not text or text[0] not in allowed:
        return False
    return bool(re.fullmatch(_MODIFIERS[text[0]][0], text[1:], re.ASCII))
