"""The page's fields, made from the declared options, and the words in which it names them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from chessrate.model.errors import InputError
from chessrate.model.notes import Wording, worded
from chessrate.model.options import Option

Json = dict[str, Any]

_ELSEWHERE = {
    "chessrate career": "“My record”",
    "chessrate fit": "“Fitted ratings”, in “Club ratings”,",
    "chessrate history": "“Club ratings”",
    "chessrate players update": "“FIDE's list”",
    "chessrate tournament bye": "A player's card",
    "chessrate tournament set": "Set-up",
    "player": "a player's card",
}


def object_in(request: Json, key: str) -> Json:
    item = request.get(key) or {}
    if not isinstance(item, dict):
        raise InputError(f"The {key} must be an object.", key)
    return item


def objects_in(request: Json, key: str) -> list[Json]:
    items = request.get(key) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise InputError(f"The {key} must be a list of objects.", key)
    return items


def fields_of(options: Iterable[Option]) -> list[dict[str, Any]]:
    return [
        {
            "name": option.name,
            "label": option.label,
            "entry": option.type.entry,
            "choices": dict(option.type.choices),
            "help": option.help,
            "example": option.example,
            "isUsual": option.on_page == "usual",
            "isRating": option.type.metavar == "RATING",
        }
        for option in options
        if option.on_page
    ]


@contextmanager
def page_wording(options: Iterable[Option]) -> Iterator[Wording]:
    """For a view that has these fields. An error raised inside is worded in the same way."""
    names = _ELSEWHERE | {option.name: f"“{option.label}”" for option in options if option.on_page}
    try:
        yield names.get
    except InputError as error:
        error.cause, error.remedy = worded(error.cause, error.remedy, names.get), ""
        raise
