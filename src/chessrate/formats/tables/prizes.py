"""The table of an event's prizes."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from chessrate.formats import fields
from chessrate.formats.files.source import Source
from chessrate.formats.games.marks import NO_WORDS
from chessrate.formats.people.records import TableRecord, find_table, given_record, table_rows
from chessrate.formats.tables.grid import label, vocabulary
from chessrate.model import checks, limits
from chessrate.model.errors import InputError, about_field, located, over_limit
from chessrate.model.grades import grade_name, grade_range
from chessrate.model.notes import Note, assumption, warning
from chessrate.model.numbers import read_number
from chessrate.model.place import Place
from chessrate.model.prizes import Prize
from chessrate.model.words import quoted, series

_ROLES = {
    "place": vocabulary("place rank position pos"),
    "amount": vocabulary("amount prize cash money value"),
    "category": vocabulary("category group class"),
    "under": vocabulary("under rating_under below"),
    "max_age": vocabulary("max_age maximum_age"),
    "sex": vocabulary("sex gender"),
    "min_rating": vocabulary("min_rating minimum_rating"),
    "trophy": vocabulary("trophy cup medal plaque"),
    "team": vocabulary("team for_teams"),
    "grade": vocabulary("grade grades school_grade"),
}
_OPEN = vocabulary("open overall main general place places all individual")
_TEAMS = re.compile(r"(?:best|top)?(?:team|school|club)s?")
_AWARD = re.compile(r"(?:prizes?|troph(?:y|ies)|cups?|medals?|plaques?)$")
_AND_TROPHY = re.compile(r"(?:\+|&|and)? *(?:trophy|cup|medal|plaque)$", re.IGNORECASE)
_SEXES = vocabulary("m w f male female men women man woman boy boys girl girls")
_A_LIMIT = re.compile(r"rating|\belo\b|\bage\b|born|birth|grade|limit", re.IGNORECASE)
_BEST = r"(?:best|top)?"
_CLASS = re.compile(rf"{_BEST}(?:u|under|below)(\d{{3,4}})")
_WOMEN = re.compile(rf"{_BEST}(?:wom[ae]ns?|lad(?:y|ies)|females?)")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th|\.)", re.IGNORECASE)
_CURRENCY_CODE = re.compile(r"^[A-Z]{3}(?![A-Za-z])|(?<![A-Za-z])[A-Z]{3}$")
_HIGHEST_AMOUNT = 10**10


def read_prizes(
    sources: Sequence[Source | Mapping[object, object]],
    encoding: str | None,
    notes: list[Note],
    *,
    is_stored: bool = False,
) -> list[Prize]:
    """Tables, or rows that are given on their own. An event's stored prizes stand as they are."""
    found: list[tuple[Place, Prize]] = []
    with about_field("prizes"):
        for position, source in enumerate(sources, start=1):
            for where, values in _records(source, position, encoding, notes):
                with located(where):
                    found.append((where, _prize(values)))
                if len(found) > limits.PRIZES:
                    raise over_limit(limits.PRIZES, "prizes")
        prizes = _with_their_categories_limits([prize for _, prize in found])
        seen: set[object] = set()
        for (where, _), prize in zip(found, prizes, strict=True):
            if seen & (keys := _claims(prize)):
                message = f"{quoted(prize.label)} is listed twice: give each category a name."
                raise InputError(message, place=where)
            seen |= keys
        if len({prize.category_key for prize in prizes}) > limits.PRIZE_CATEGORIES:
            raise over_limit(limits.PRIZE_CATEGORIES, "categories of prizes")
    if is_stored:
        return prizes
    named = []
    for (where, _), prize in zip(found, prizes, strict=True):
        with about_field("prizes"), located(where):
            named.append(_limited_by_name(prize, notes))
    return named


def _claims(prize: Prize) -> set[object]:
    """A place's cash and its trophy may be on one row, or on two."""
    kinds = {"cash": prize.amount, "trophy": prize.has_trophy}
    return {(prize.category_key, prize.place, kind) for kind, has in kinds.items() if has}


def prize_rows(prizes: Sequence[Prize]) -> list[dict[str, object]]:
    """As JSON, in the form that `read_prizes` takes back."""
    return [{k: v for k, v in prize._asdict().items() if v is not None} for prize in prizes]


def _records(
    source: Source | Mapping[object, object], position: int, encoding: str | None, notes: list[Note]
) -> list[TableRecord]:
    if not isinstance(source, Source):
        return [given_record(source, position, list(_ROLES))]
    with located(Place(source.name)):
        table = find_table(table_rows(source, encoding, notes), _ROLES, ["place"])
        if table is None or not table.rows:
            raise InputError("Give a header with place and amount, and a row for each prize.")
        if limit := next(filter(_A_LIMIT.search, table.unused), None):
            raise InputError(
                f"The column {quoted(limit)} may limit who can win: "
                "head it under, min_rating, max_age or grade, or remove it.",
                place=table.header.where,
            )
    if table.unused:
        text = f"These columns of {source.name} are not used: {series(table.unused)}."
        notes.append(warning("unused-columns", text))
    return [record for record in table.records(source.name) if not _is_remark(record.values)]


def _is_remark(values: Mapping[str, str]) -> bool:
    return list(values) == ["place"] and not values["place"][0].isdigit()


def _prize(values: Mapping[str, str]) -> Prize:
    amount = _AND_TROPHY.sub("", values.get("amount", ""))
    has_trophy = _says_yes(values, "trophy") or amount != values.get("amount", "")
    if "place" not in values or not (amount or has_trophy):
        raise InputError("A prize needs a place and an amount, which is 0 for a trophy.")
    ordinal = _ORDINAL.fullmatch(values["place"])
    under, least, age = values.get("under"), values.get("min_rating"), values.get("max_age")
    prize = Prize(
        checks.whole(ordinal[1] if ordinal else values["place"], "The place", 1, limits.PRIZES),
        _amount(amount or "0"),
        checks.text(values["category"], "The category") if "category" in values else None,
        checks.whole_rating(under, "The rating to be under") if under else None,
        checks.whole(age, "The highest age", 1, 120) if age else None,
        _sex(values["sex"]) if "sex" in values else None,
        checks.whole_rating(least, "The lowest rating") if least else None,
        has_trophy or None,
        _says_yes(values, "team") or None,
        _grades(values["grade"]) if "grade" in values else None,
    )
    if prize.under and prize.min_rating and prize.min_rating >= prize.under:
        raise InputError(f"Nobody is rated from {prize.min_rating} and under {prize.under}.")
    return prize


def _grades(text: str) -> str:
    grades = grade_range(text)
    return "-".join(dict.fromkeys(map(grade_name, (grades[0], grades[-1]))))


def _says_yes(values: Mapping[str, str], column: str) -> bool:
    """The cell may hold the trophy's name."""
    return values.get(column, "").lower() not in NO_WORDS


def _amount(text: str) -> float:
    bare = "".join(c for c in _CURRENCY_CODE.sub("", text) if unicodedata.category(c) != "Sc")
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", bare.strip()):
        whole = bare.strip().replace(".", "")
        raise InputError(f"The amount {quoted(text)} can be read two ways: write it like {whole}.")
    amount = read_number(bare)
    if (
        amount is None
        or not 0 <= amount <= _HIGHEST_AMOUNT
        or abs(round(amount, 2) - amount) > 1e-6
    ):
        raise checks.refusal("The amount", "a sum of money, like 150 or 62.50", text)
    return round(amount, 2)


def _sex(text: str) -> str:
    sex = fields.read_sex(text) if label(text) in _SEXES else None
    if sex is None:
        raise checks.refusal("The sex", "w, m or empty", text)
    return sex


def _limited_by_name(prize: Prize, notes: list[Note]) -> Prize:
    """`U1800` says who may win. `U12` and `Junior` do not, since events count ages differently."""
    name = _AWARD.sub("", label(prize.category or ""))
    if prize.limits or prize.team or not name or name in _OPEN:
        return prize
    if _TEAMS.fullmatch(name):
        return prize._replace(team=True)
    if match := _CLASS.fullmatch(name):
        prize = prize._replace(under=int(match[1]))
    elif _WOMEN.fullmatch(name):
        prize = prize._replace(sex="w")
    else:
        raise InputError(
            f"{quoted(prize.category)} may be for everyone, or only for some: give its under, "
            "min_rating, max_age, grade or sex, or call it Open."
        )
    text = f"By its name, {prize.category} is limited to: {series(prize.limits)}."
    notes.append(assumption("limits-from-name", text))
    return prize


def _with_their_categories_limits(prizes: Sequence[Prize]) -> list[Prize]:
    """People write a category's limits once, beside its first prize."""
    limited: dict[str, dict[object, Prize]] = {}
    for prize in prizes:
        if prize.category and prize.limits:
            limited.setdefault(prize.category.casefold(), {})[prize.limits] = prize
    complete = []
    for prize in prizes:
        others = list(limited.get((prize.category or "").casefold(), {}).values())
        if len(others) == 1:
            prize = others[0]._replace(place=prize.place, amount=prize.amount, trophy=prize.trophy)
        complete.append(prize)
    return complete
