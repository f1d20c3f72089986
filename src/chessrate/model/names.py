"""Players' names and titles as text. Who is who is decided in `identity`."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence

from chessrate.model.errors import InputError
from chessrate.model.words import first_few, quoted

# Letters that Unicode does not take apart into a base and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "\u0131": "i"}
    | {"\u2019": "'"}
)
# FIDE writes Müller as Muller or as Mueller, depending on the federation.
SPELLED_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}
_SPELLING_OUT = str.maketrans(SPELLED_OUT)

_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_BYE = re.compile(
    r"\W*(?:(?:half|full|zero|1/2|½)(?:[- ]?point)? ?)?"
    r"(?:byes?|not ?paired|"
    r"spielfrei|freilos|nicht ?ausgelost|exempt|descansa|riposo|libre)(?:[\W\d½]*| ?\(.*\))",
    re.IGNORECASE,
)
# What people, and spreadsheets with a broken formula, put where a name is not known.
_NO_NAME = re.compile(
    r"[\W_]*|#[¡¿]?(?:[^\W\d]|[ /0])+[!?]?|err:\d{3}|absent|no.?show|walkover"
    r"|\(?(?:forfeit|default)(?:ed)?\)?|(?-i:\(?def\.?\)?)|no player"
    r"|n\.? ?n\.?|n/a|n\.a\.?|tb[adc]\W*\d*|unknown|none|null|nobody|no ?one"
    r"|no opponent|vacant|(?-i:NA|NaN|nan)",
    re.IGNORECASE,
)
_WITH_RATING = re.compile(r"(.*[^\s(\[]) ?[(\[]([1-9]\d\d|[1-3]\d{3})\??[)\]]")


def is_bye(name: str) -> bool:
    return len(name) < 40 and bool(_BYE.fullmatch(name.strip()))


def is_placeholder(name: str) -> bool:
    return len(name) < 40 and bool(_NO_NAME.fullmatch(name.strip()))


def without_rating(name: str) -> tuple[str, int | None]:
    """`Ada Alder (1850)` is a name and a rating."""
    match = _WITH_RATING.fullmatch(name) if name[-1:] in (")", "]") and len(name) < 200 else None
    return (match[1], int(match[2])) if match else (name, None)


def tidy(text: str) -> str:
    """Single plain spaces, and accents composed."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.replace("\u200b", "").replace("\ufeff", ""))
    return " ".join(text.split())


def name_key(name: str) -> str:
    """Equal for names that differ only in case or spacing."""
    return without_fraction(tidy(name)).casefold().replace(" ", "")


def without_fraction(name: str) -> str:
    """A column of numbered players is written as 7.0 once it has a gap in it."""
    return name[:-2] if name.endswith(".0") and name[:-2].isdecimal() else name


def name_words(name: str) -> list[str]:
    """The words of a name, with no case, accents or punctuation."""
    text = name.casefold()
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
        text = text.translate(_PLAIN_LETTERS)
    return _WORD.findall(text.replace("'", "").replace("`", ""))


def without_accents(name: str) -> str:
    """And with no case. The marks of scripts that write their vowels so are kept."""
    text = name.casefold()
    if text.isascii():
        return text
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text)).translate(_PLAIN_LETTERS)


def spelled_out(name: str) -> str:
    """Müller as mueller."""
    return tidy(name).lower().translate(_SPELLING_OUT)


def begins_words(who: str, name: str) -> bool:
    """Whether each word of `who` begins one of `name`, with umlauts dropped or spelled out."""
    own = name_words(name if name.isascii() else f"{name} {spelled_out(name)}")
    return any(
        all(any(each.startswith(word) for each in own) for word in name_words(text))
        for text in ([who] if who.isascii() else [who, spelled_out(who)])
    )


def loose_key(name: str) -> str:
    """Equal also for names that differ in accents, punctuation or the order of words."""
    return " ".join(sorted(name_words(name))) or name_key(name)


TITLES = ("GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM")
_SPELLINGS = {
    "GM": "G GMI ГМ",
    "IM": "M MI ММ",  # noqa: RUF001 - Cyrillic
    "FM": "F MF МФ",
    "CM": "C",
    "WGM": "WG GF GMF ЖГМ",
    "WIM": "WM MIF ЖММ",
    "WFM": "WF FF MFF ЖМФ",
    "WCM": "WC CF",
}
"""FIDE's old codes, and the French, Spanish and Russian ones."""
_TITLE_BY_CODE = {code: t for t, codes in _SPELLINGS.items() for code in (t, *codes.split())}


def read_title(text: str) -> str:
    """One of TITLES, or the empty string for anything else, such as an online or national title.

    Of two, as in `IM/WGM`, it is the open one.
    """
    # Papi's lower-case mf is a woman's title, and MF is a maître FIDE.
    if text.strip() == "mf":
        return "WIM"
    words = _WORD.findall(text.upper())
    if title := _TITLE_BY_CODE.get("".join(words)):
        return title
    return min(words, key=TITLES.index) if words and set(words) <= set(TITLES) else ""


def matching_names(names: Mapping[int, str], who: str) -> list[int]:
    """The keys of the names that fit best: exactly, in any order, or by their words' beginnings."""
    words, exact, loose = name_words(who), name_key(who), loose_key(who)
    spelled = loose_key(spelled_out(who))

    tests: tuple[Callable[[str], bool], ...] = (
        lambda name: name_key(name) == exact,
        lambda name: loose_key(name) == loose,
        lambda name: loose_key(spelled_out(name)) == spelled,
        lambda name: bool(words) and not who.strip().isdecimal() and begins_words(who, name),
    )
    for fits in tests:
        if found := [key for key, name in names.items() if fits(name)]:
            return found
    return []


def fits_several(who: str, names: Sequence[str]) -> InputError:
    return InputError(
        f"{quoted(who)} fits several players ({first_few(names, 5)}): be more exact.", "player"
    )
