"""The headings of a table of people, and the columns that they choose."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date

from chessrate.formats import fields
from chessrate.formats.tables.grid import Row, find_columns, label, vocabulary
from chessrate.model.errors import InputError
from chessrate.model.ids import CAN, ENG, FIDE, GER, UNNAMED, USA
from chessrate.model.names import name_words
from chessrate.model.notes import Note, assumption
from chessrate.model.numbers import read_number
from chessrate.model.words import quoted, series

Columns = dict[str, int]
Roles = Mapping[str, tuple[str, ...]]

NAME = vocabulary(
    "name player playername fullname nombre nom nome naam navn namn nazwisko jméno isim имя nimi "
    "név ime meno nume spieler teilnehmer joueur jugador giocatore speler"
)
NUMBER = vocabulary(
    "number no sno snr nr # n num pair ном ст.ном startingrank startrang стартовоеместо"
)
RANK = vocabulary("rk rank pos place rg pl cl platz rang место")
FEDERATION = vocabulary("federation fed föderation country land país fédé фед федерация")
BORN = vocabulary(
    "born birth birthday birth_year year_of_birth birth_date date_of_birth dob geburtsjahr "
    "годрождения"
)
CLUB = vocabulary(
    "club school team school_name club_name school/team school/club club/school club/team "
    "club/city verein verein/ort schule école clube clube/cidade"
)
TITLE = vocabulary("title tit titel t")
FIDE_ID = vocabulary("fideid intlid idfide кодfide")
RATING = vocabulary(
    "rating rtg elo rate rat рейт рейтинг twz grade classement classementelo standard std "
    "rapid rapide blitz"
)
_SYNONYMS = {
    "name": NAME,
    "first": vocabulary("firstname givenname forename vorname prénom voornaam imię"),
    "last": vocabulary(
        "lastname surname familyname nachname achternaam apellido apellidos cognome sobrenome "
        "фамилия"
    ),
    "number": NUMBER,
    "title": TITLE,
    "federation": FEDERATION,
    "born": BORN,
    "sex": vocabulary("gender geschlecht sexe sexo"),
    "club": CLUB,
    "grade": vocabulary("school_grade gr year_group school_year klasse classe"),
    "k": vocabulary("k_factor"),
    "other_ratings": vocabulary("other_rating"),
}
# What is left of a heading without its federation says whether it is a rating or an ID.
_FEDERATIONS = {
    FIDE: re.compile(r"fide|interna[tc]ional|intl|межд|(?<=^rtg|^elo)i$|^i(?=rtg$)"),
    USA: re.compile(r"uscf|uschess"),
    ENG: re.compile(r"ecf"),
    GER: re.compile(r"dwz|nwz"),
    CAN: re.compile(r"cfc"),
    UNNAMED: re.compile(r"na[tc]ional|^loc(?:al)?|(?<=^rtg|^elo)n$|^n(?=rtg$)"),
}
_RATING = re.compile(f"(?:{'|'.join(RATING)})+")
_ID = vocabulary("id idnumber memberid")
_ID_OF_A_FEDERATION = _ID + vocabulary("no nr number code код")
_ALWAYS_RATINGS = vocabulary("rating rtg elo рейт рейтинг twz")
# Tie-breaks are numbered in every language, and some of them are averages of ratings.
_NOT_RATINGS = re.compile(r"\d|^(?:rp|ra|aro|apro|tpr|rtgø|rtgo)$|perf|av[eg]|new|neu|(?<!rap)id$")
_NAME_ROLES = ("name", "first", "last")
_ENTRANTS = vocabulary("player student child pupil participant entrant competitor")
_ENTRANT = re.compile("|".join(_ENTRANTS), re.IGNORECASE)
_WORDING = {
    *(word + ending for word in _ENTRANTS for ending in ("", "s")),
    *vocabulary("what which whats is does do are you your the of in attend current level"),
}
_INSTRUCTION = re.compile(
    r"[(\[\uff08][^)]*\b(?:if|blank|optional|required|please|e\.?g)\b.*", re.I
)
_LOWEST_ID = 10_000
_EARLIEST_BIRTH = 1920


def roles(*names: str) -> dict[str, tuple[str, ...]]:
    """The headings of these columns. A column's own name comes first."""
    return {name: (label(name), *_SYNONYMS.get(name, ())) for name in names}


def _without_wording(heading: str) -> str:
    """A form has `Player's first name`, `USCF ID (if any)` or `What grade is your child in?`."""
    words = name_words(_INSTRUCTION.sub("", heading[:120]))
    return " ".join(word for word in words if word not in _WORDING)


def detail_columns(header: Row, wanted: Roles) -> Columns:
    def found(cells: Iterable[str]) -> Columns:
        return find_columns(Row(header.line, list(map(_without_wording, cells))), wanted)

    columns = found(header.cells) | find_columns(header, wanted)
    # Beside "Child's name", a form's "Name" is the parent's.
    of_entrant = found(text if _ENTRANT.search(text) else "" for text in header.cells)
    if names := {role: at for role, at in of_entrant.items() if role in _NAME_ROLES}:
        columns = {role: at for role, at in columns.items() if role not in _NAME_ROLES} | names
    elif "name" in wanted and columns.keys().isdisjoint(_NAME_ROLES):
        columns |= find_columns(header, {"name": _ENTRANTS})
    # chess-results.com puts the title in a column with no heading, before the name.
    if "title" in wanted and columns.get("name") and not header.cells[columns["name"] - 1]:
        columns.setdefault("title", columns["name"] - 1)
    return columns


def split_heading(heading: str) -> tuple[str | None, str]:
    """The federation that it names, if any, and the rest of its label."""
    text = label(_without_wording(heading) or heading)
    for federation, words in _FEDERATIONS.items():
        if words.search(text):
            return federation, words.sub("", text)
    return None, text


def rating_columns(header: Row, rows: Sequence[Row]) -> dict[int, str | None]:
    """Each with its federation. A grade may be a class at school, so there the cells decide."""
    plainest_first = sorted(_split(header), key=lambda each: each[2] not in _ALWAYS_RATINGS)
    return {
        at: federation
        for at, federation, rest in plainest_first
        if (_RATING.fullmatch(rest) or (federation is not None and not rest))
        and (rest in _ALWAYS_RATINGS or not rows or _may_be_ratings(filled(rows, at)))
    }


def id_columns(header: Row, rows: Sequence[Row]) -> dict[int, str | None]:
    """Each with its federation."""
    return {
        at: federation
        for at, federation, rest in _split(header)
        if rest in (_ID if federation is None else _ID_OF_A_FEDERATION)
        or (federation and not rest and _highest(filled(rows, at)) >= _LOWEST_ID)
    }


def nearest(columns: Mapping[int, str | None], federation: str | None) -> list[int]:
    """The federation's own columns, else those that name none. Another's are never among them."""
    order = (federation, *[UNNAMED] * (federation != FIDE), None) if federation else (None,)
    groups = ([at for at in columns if columns[at] == each] for each in order)
    return next(filter(None, groups), [])


def column_headed(header: Row, heading: str, role: str) -> int:
    """The one that the user has chosen."""
    found = find_columns(header, {role: (label(heading),)})
    if role not in found:
        names = series([quoted(text) for text in header.cells if text], "or")
        raise InputError(f"No column is headed {quoted(heading)}: use {names}.", f"{role}_column")
    return found[role]


def only_column(header: Row, rows: Sequence[Row], columns: list[int], role: str) -> int:
    """Of several, one that is headed exactly `role` is meant."""
    columns = [at for at in columns if label(header.cells[at]) == role] or columns
    columns = [at for at in columns if filled(rows, at)] or columns
    if len({tuple(row.cell(at) for row in rows) for at in columns}) > 1:
        names = series([quoted(header.cells[at]) for at in columns], "or")
        raise InputError(
            f"The {role} may be under {names}: remove the columns that are not meant.",
            remedy=f"Or name the right one with {{{role}_column}}.",
            place=header.where,
        )
    return columns[0]


def guessed_rating(
    header: Row, rows: Sequence[Row], taken: Collection[int], beside: range, notes: list[Note]
) -> Columns:
    """Under a heading that is not known, a lone column of ratings beside the names is used."""
    found = [at for at in range(len(header.cells)) if at not in taken]
    found = [at for at in found if _are_ratings(filled(rows, at))]
    named = [at for at in found if fields.looks_like_rating(header.cells[at], filled(rows, at))]
    found = named or [at for at in found if _may_head_ratings(label(header.cells[at]))]
    if years := [at for at in found if not named and _are_years(filled(rows, at))]:
        text = f"The column {quoted(header.cells[years[0]])} is taken for years, and not ratings."
        notes.append(assumption("years-not-ratings", text, "To use a column, head it Rating."))
    if not (found := [at for at in found if at not in years]):
        return {}
    headings = series([quoted(header.cells[at]) for at in found], "or")
    if len(found) > 1 or not (named or found[0] in beside):
        raise InputError(
            f"The column {headings} may hold the players' ratings, or something else: head the "
            "ratings Rating or remove the column, or save a web page in English.",
            remedy="Or name it with {rating_column}.",
            place=header.where,
        )
    text = f"The column {headings} is read as the players' ratings."
    notes.append(assumption("guessed-ratings", text))
    return {"rating": found[0]}


def filled(rows: Sequence[Row], column: int) -> list[str]:
    return [text for row in rows if (text := row.cell(column))]


def _split(header: Row) -> Iterator[tuple[int, str | None, str]]:
    return ((at, *split_heading(text)) for at, text in enumerate(header.cells) if text)


def _numbers(texts: Sequence[str]) -> list[float]:
    return [read_number(fields.unmarked(text)) or 0 for text in texts if text != "0"]


def _highest(texts: Sequence[str]) -> float:
    return max(_numbers(texts), default=0)


def _may_be_ratings(texts: Sequence[str]) -> bool:
    return 100 <= _highest(texts) < _LOWEST_ID


def _may_head_ratings(heading: str) -> bool:
    return heading not in NUMBER + RANK and not _NOT_RATINGS.search(heading)


def _are_ratings(texts: Sequence[str]) -> bool:
    """One figure for everyone is more likely a fee."""
    numbers = _numbers([text for text in texts if not fields.is_none(text)])
    ratings = [number for number in numbers if 100 <= number <= 3500]
    is_fee = len(ratings) > 2 and len(set(ratings)) == 1
    return 2 * len(ratings) > len(numbers) and max(ratings) > 600 and not is_fee


def _are_years(texts: Sequence[str]) -> bool:
    return all(_EARLIEST_BIRTH <= n <= date.today().year for n in filter(None, _numbers(texts)))
