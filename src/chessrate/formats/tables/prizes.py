"""The table of an event's prizes."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from chessrate.formats import fields
from chessrate.formats.files.source import Source
from chessrate.formats.people.records import TableRecord, read_records, table_rows
from chessrate.formats.tables.grid import label, vocabulary
from chessrate.model import checks, limits
from chessrate.model.errors import InputError, about_field, located, over_limit
from chessrate.model.notes import Note, warning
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
}
_OPEN = vocabulary("open overall main general place places all")
_SEXES = vocabulary("m w f male female men women man woman boy boys girl girls")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th|\.)", re.IGNORECASE)
_CURRENCY_CODE = re.compile(r"^[A-Z]{3}(?![A-Za-z])|(?<![A-Za-z])[A-Z]{3}$")
_HIGHEST_AMOUNT = 10**10


def read_prizes(
    sources: Sequence[Source | Mapping[object, object]], encoding: str | None, notes: list[Note]
) -> list[Prize]:
    """Tables, or rows that are given on their own."""
    found: list[tuple[Place, Prize]] = []
    with about_field("prizes"):
        for position, source in enumerate(sources, start=1):
            for where, values in _records(source, position, encoding, notes):
                with located(where):
                    found.append((where, _prize(values)))
                if len(found) > limits.PRIZES:
                    raise over_limit(limits.PRIZES, "prizes")
        prizes = _with_their_categories_limits([prize for _, prize in found])
        seen = set()
        for (where, _), prize in zip(found, prizes, strict=True):
            if (key := (prize.category_key, prize.place)) in seen:
                message = f"{quoted(prize.label)} is listed twice: give each category a name."
                raise InputError(message, place=where)
            seen.add(key)
        if len({prize.category_key for prize in prizes}) > limits.PRIZE_CATEGORIES:
            raise over_limit(limits.PRIZE_CATEGORIES, "categories of prizes")
    names = (prize.category for prize in prizes if prize.category and not prize.limits)
    if unlimited := [name for name in dict.fromkeys(names) if label(name) not in _OPEN]:
        text = f"No under, max_age or sex is given for {series(unlimited)}, so anyone can win it."
        notes.append(warning("category-without-limits", text))
    return prizes


def prize_rows(prizes: Sequence[Prize]) -> list[dict[str, object]]:
    """As JSON, in the form that `read_prizes` takes back."""
    return [{k: v for k, v in prize._asdict().items() if v is not None} for prize in prizes]


def _records(
    source: Source | Mapping[object, object], position: int, encoding: str | None, notes: list[Note]
) -> list[TableRecord]:
    if not isinstance(source, Source):
        if unknown := [key for key in source if key not in _ROLES]:
            columns = series(list(_ROLES), "or")
            raise InputError(f"{quoted(unknown[0])} is not a column: use {columns}.")
        texts = {str(key): str(value).strip() for key, value in source.items() if value is not None}
        return [TableRecord(Place(row=position), {key: t for key, t in texts.items() if t})]
    with located(Place(source.name)):
        found = read_records(table_rows(source, encoding, notes), _ROLES, ["place"])
        if found is None or not found[0]:
            raise InputError("Give a header with place and amount, and a row for each prize.")
    records, unused = found
    if unused:
        text = f"These columns of {source.name} are not used: {series(unused)}."
        notes.append(warning("unused-columns", text))
    prizes = (record for record in records if not _is_remark(record.values))
    return [record._replace(where=record.where.within(Place(source.name))) for record in prizes]


def _is_remark(values: Mapping[str, str]) -> bool:
    return list(values) == ["place"] and not values["place"][0].isdigit()


def _prize(values: Mapping[str, str]) -> Prize:
    if "place" not in values or "amount" not in values:
        raise InputError("A prize needs a place and an amount, which is 0 for a trophy.")
    ordinal = _ORDINAL.fullmatch(values["place"])
    under, least, age = values.get("under"), values.get("min_rating"), values.get("max_age")
    prize = Prize(
        checks.whole(ordinal[1] if ordinal else values["place"], "The place", 1, limits.PRIZES),
        _amount(values["amount"]),
        checks.text(values["category"], "The category") if "category" in values else None,
        checks.whole_rating(under, "The rating to be under") if under else None,
        checks.whole(age, "The highest age", 1, 120) if age else None,
        _sex(values["sex"]) if "sex" in values else None,
        checks.whole_rating(least, "The lowest rating") if least else None,
    )
    if prize.under and prize.min_rating and prize.min_rating >= prize.under:
        raise InputError(f"Nobody is rated from {prize.min_rating} and under {prize.under}.")
    return prize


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
            prize = others[0]._replace(place=prize.place, amount=prize.amount)
        complete.append(prize)
    return complete
