"""Players' details, as files of every kind write them."""

import re
from collections.abc import Iterable, Sequence

from chessrate.model import checks
from chessrate.model.dates import Birth, read_date
from chessrate.model.ids import read_fide_id as read_fide_id
from chessrate.model.names import TITLES
from chessrate.model.notes import Note, warning
from chessrate.model.numbers import read_number, ungrouped_rating
from chessrate.model.options import settings_of
from chessrate.model.rating_marks import split_marks
from chessrate.model.tournament import Listing
from chessrate.model.words import quoted, series

_NO_RATING = {"", "-", "--", "---", "?", "*", "nnnn", "new", "none", "n/a", "na", "nr", "unrat"}
_NO_RATING |= {"ug", "ungraded", "restp", "restp."}

RATING_WORDS = ("elo", "rating", "rtg", "grade", "uscf", "ecf", "dwz", "twz", "cfc")
_ABOUT_A_RATING = re.compile(
    r"diff|change|delta|gain|new|after|post|prob|av[eg]|perf|id$|type|[+-]"
)
# Besides Lichess's ? and chess-results' *: US Chess's P12, the ECF's category, a DWZ's index, and
# the French federation's letter for a FIDE, a national or an estimated rating.
_MARK = re.compile(r"(?<=\d) ?P\d{1,3}$|(?<=\d{3})(?: ?[AHKPFNE]| ?- ?\d{1,3})$")


def looks_like_rating(heading: str, texts: Iterable[str]) -> bool:
    """Whether a column or a tag seems to hold ratings from before the game."""
    heading = heading.lower()
    is_named = any(word in heading for word in (*RATING_WORDS, "fide"))
    if not is_named or _ABOUT_A_RATING.search(heading):
        return False
    return any(100 <= (read_number(unmarked(text)) or 0) <= 4000 for text in texts)


def unmarked(text: str) -> str:
    return ungrouped_rating(_MARK.sub("", text).rstrip("?* "))


def unused_ratings(headings: Sequence[str], remedy: str = "") -> list[Note]:
    text = f"What look like ratings are not used: {series([quoted(each) for each in headings])}."
    return [warning("unused-ratings", text, remedy)] if headings else []


def read_rating(text: str) -> float | None:
    """None for an unrated player. Anything else that is not a rating is an error."""
    text = text.strip()
    if text.isascii() and text.isdigit() and len(text) <= 4 and text < "4":
        return int(text) or None
    if text.lower() in _NO_RATING or checks.is_unrated(text) or read_number(text) == 0:
        return None
    return checks.rating(unmarked(text), "The rating")


def read_listing(text: str) -> Listing:
    """The rating, with what any marks after it say."""
    figure, marks = split_marks(text)
    return settings_of(Listing, {**marks, "rating": read_rating(figure)})


def without_games(text: str) -> tuple[str, str | None]:
    """A provisional rating, such as `1400P10` or `1400/10`, is a rating and a count of games."""
    match = re.fullmatch(r"(\d{3,4}) ?(?:\(?P|/) ?(\d{1,2})\)?", text.strip(), re.IGNORECASE)
    return (match[1], match[2]) if match else (text, None)


def without_title(name: str) -> tuple[str | None, str]:
    """`FM Ada Alder` is a title and a name."""
    title, _, untitled = name.partition(" ")
    return (title, untitled) if title in TITLES and untitled else (None, name)


def is_none(text: str) -> bool:
    """Whether a cell only says that there is no such figure."""
    return text.strip().lower() in _NO_RATING


def read_serial(text: str) -> int | None:
    """A player's number or rank."""
    number = read_number(text)
    return number if isinstance(number, int) and number > 0 else None


def read_birth(text: str) -> Birth | None:
    """The full date where it has one reading, else the year, else nothing."""
    year = re.search(r"(?<!\d)(?:19|20)\d\d(?!\d)", text)
    if year is None:
        return None
    readings = read_date(text) if len(text) > 4 else None
    return Birth(
        int(year[0]), readings.likeliest if readings and not readings.is_ambiguous else None
    )


def births_spelled_out(texts: Iterable[str]) -> dict[str, str]:
    """Those of a column that have two readings, if its other dates or its points settle which."""
    readings = {text: read_date(text) for text in texts}
    orders = {own.index(own.likeliest) for own in readings.values() if own.count(None) == 1}
    spelled = {}
    for text, own in readings.items():
        order = orders or ({0} if "." in text else ())
        if own.is_ambiguous and len(order) == 1:
            # The year stays as it was written, since two digits leave its century open.
            year = re.findall(r"\d+", text)[2]
            spelled[text] = f"{own[min(order)]:%d %b} {year}"
    return spelled


def read_sex(text: str) -> str | None:
    word = text.strip().lower()
    children = {"boy": "m", "girl": "w"}
    return children.get(word.removesuffix("s")) or {"m": "m", "w": "w", "f": "w"}.get(word[:1])


def read_federation(text: str) -> str | None:
    code = text.strip().upper()
    return code if checks.is_federation_code(code) else None
