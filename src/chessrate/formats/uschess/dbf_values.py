"""IDs, places, names and time controls as a rating report must spell them."""

import re
import unicodedata

from chessrate.formats.schedule import coded_time_control, described_time_control
from chessrate.formats.trf.reader import header_values
from chessrate.model import checks
from chessrate.model.ids import read_member_id
from chessrate.model.names import tidy
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.time_control import TimeControl, read_time_control
from chessrate.model.tournament import Tournament
from chessrate.model.words import figure, first_few

# The states, then the district, the territories and the armed forces.
_STATE = re.compile(
    "AL|AK|AZ|AR|CA|CO|CT|DE|FL|GA|HI|ID|IL|IN|IA|KS|KY|LA|ME|MD|MA|MI|MN|MS|MO|MT|NE|NV|NH|NJ|"
    "NM|NY|NC|ND|OH|OK|OR|PA|RI|SC|SD|TN|TX|UT|VT|VA|WA|WV|WI|WY|DC|AS|GU|MP|PR|VI|AA|AE|AP"
)
# What Unicode does not take apart into a plain letter and an accent.
_PLAIN = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe"}
_FOLDING = str.maketrans(
    _PLAIN
    | {letter.upper(): plain.capitalize() for letter, plain in _PLAIN.items()}
    | {"ß": "ss", "\u0131": "i", "\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"'}
    | dict.fromkeys("\u2010\u2013\u2014", "-")
)
_DELAY = re.compile(r"(?<![a-z])t?d\s*/?\s*\d|delay|\dd\b", re.IGNORECASE)


def _matching(pattern: str | re.Pattern[str], wanted: str, value: object, what: str) -> str:
    text = checks.text(value, what).strip().upper()
    if not (text.isascii() and re.fullmatch(pattern, text)):
        raise checks.refusal(what, wanted, value)
    return text


def affiliate_id(value: object, what: str) -> str:
    return _matching(r"[A-Z]\d{7}", "a letter and seven digits, like A1234567", value, what)


def member_id(value: object, what: str) -> str:
    text = checks.text(value, what).strip()
    if not is_member_id(text):
        raise checks.refusal(what, "a US Chess ID of eight digits", value)
    return text


def is_member_id(text: str | None) -> bool:
    return bool(text and text.isascii() and read_member_id(text) == text)


def state_code(value: object, what: str) -> str:
    return _matching(_STATE, "a postal code, like OR", value, what)


def zip_code(value: object, what: str) -> str:
    return _matching(r"\d{5}(-\d{4})?", "written like 97225 or 97225-1234", value, what)


class Fitter:
    """Fits text into a field, and remembers what that cost."""

    def __init__(self) -> None:
        self._folded: dict[str, None] = {}
        self._lost: dict[str, None] = {}
        self._cut: dict[str, None] = {}

    def fit(self, text: str, width: int) -> str:
        text = tidy(text)
        letters = unicodedata.normalize("NFKD", text).translate(_FOLDING)
        folded = "".join(letter for letter in letters if not unicodedata.combining(letter))
        plain = re.sub(r"[^ -~]", "?", folded)
        if plain != text:
            (self._folded if plain == folded else self._lost)[text] = None
        if len(plain) > width:
            self._cut[text] = None
        return plain[:width].rstrip()

    def notes(self) -> list[Note]:
        found = [
            (assumption, "accents-dropped", "Written in plain letters", self._folded),
            (warning, "letters-lost", "Written with ? for letters that ASCII lacks", self._lost),
            (warning, "names-cut", "Cut to fit the report", self._cut),
        ]
        return [
            level(code, f"{what}: {first_few(list(texts), 10)}.")
            for level, code, what, texts in found
            if texts
        ]


def own_time_control(tournament: Tournament) -> TimeControl | None:
    """A TRF's coded record cannot tell a delay from an increment, but its wording can."""
    control = tournament.time_control
    worded = described_time_control(header_values(tournament).get("122", ""))
    return worded if control and worded and worded[1:] == control[1:] else control


def time_control_text(control: TimeControl) -> str | None:
    """`G/60;d5` or `40/90,SD/30;+30`. None where the wording leaves a doubt of the periods."""
    if control not in (read_time_control(control.text), coded_time_control(control.text)):
        return None
    rest = "SD" if len(control.periods) > 1 else "G"
    periods = ",".join(f"{each.moves or rest}/{figure(each.minutes)}" for each in control.periods)
    if _DELAY.search(control.text):
        return f"{periods};d{figure(control.seconds_per_move)}"
    return f"{periods};+{figure(control.seconds_per_move)}" if control.seconds_per_move else periods
