"""The page's fields, made from the declared options, and the words in which it names them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from chessrate.model.errors import InputError
from chessrate.model.notes import INFO, SWITCHED_OFF, WARNING, Note, Wording, worded
from chessrate.model.options import Option
from chessrate.model.words import series
from chessrate.systems import all_systems, find_system
from chessrate.systems.base import System

Json = dict[str, Any]

_ELSEWHERE = {
    "chessrate career": "“My record”",
    "chessrate fit": "“Fitted ratings”, in “Club ratings”,",
    "chessrate history": "“Club ratings”",
    "chessrate players update": "“FIDE's list”",
    "chessrate tournament bye": "A player's card",
    "chessrate tournament set": "Set-up",
    "player": "a player's card",
    "games: names": "their names, in the games' rows",
}
_IN_A_GAME = {
    "list": "Month of its list",
    "start": "Event's first day",
    "end": "Event's last day",
    "opponent_post": "Their rating after",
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


def cells_of(system: System) -> dict[str, str]:
    """The columns that a player's card has beside the rating, with their labels."""
    return {column.name: column.label for column in system.columns if column.on_page == "usual"}


def _for_a_player(columns: list[str], file: str, system: str | None) -> str:
    """A file is named only for the columns that have no cell on the page."""
    cells = {"rating": "Rating"} | (cells_of(find_system(system)) if system else {})
    places = {
        "on a player's card": [f"“{cells[name]}”" for name in columns if name in cells],
        f"as a column of a {file}": [name for name in columns if name not in cells],
    }
    return ", or ".join(f"{series(own, 'or')} {place}" for place, own in places.items() if own)


def wording_for(options: Iterable[Option], system: str | None = None) -> Wording:
    """For a view that has these fields, and the players' cards of this system."""
    names = _ELSEWHERE | {option.name: f"“{option.label}”" for option in options if option.on_page}

    def wording(name: str) -> str | None:
        option, _, parts = name.partition(": ")
        if name in names or not parts:
            return names.get(name)
        if name.endswith(SWITCHED_OFF):
            return names.get(option) and f"No under {names[option]}"
        if option == "files":
            labels = [f"“{_IN_A_GAME[part]}”" for part in parts.split()]
            return f"{series(labels, 'or')}, under a game's “Edit”"
        if option == "rating":
            titles = {system.name: system.title for system in all_systems()}
            return f"“First {' '.join(titles.get(each, each) for each in parts.split(':'))} rating”"
        return names.get(option) and _for_a_player(parts.split(), names[option], system)

    return wording


@contextmanager
def page_wording(options: Iterable[Option]) -> Iterator[Wording]:
    """An error raised inside is worded in the same way."""
    wording = wording_for(options)
    try:
        yield wording
    except InputError as error:
        error.cause, error.remedy = worded(error.cause, error.remedy, wording), ""
        raise


def worded_notes(notes: Iterable[Note], wording: Wording) -> Json:
    shown = [note for note in dict.fromkeys(notes) if note.level != INFO]
    return {
        "warnings": [note.worded(wording) for note in shown if note.level == WARNING],
        "notes": [note.worded(wording) for note in shown if note.level != WARNING],
    }
