"""What the page can ask for. The server and the browser's worker both answer through here."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from chessrate.api import requests
from chessrate.model.errors import InputError
from chessrate.model.notes import on_command_line
from chessrate.web import views
from chessrate.web.views import Json

IMPORT_LIST, REMOVE_LIST = "lists/import", "lists/remove"


class Upload(NamedTuple):
    """A file that is too large to travel inside a request."""

    name: str
    """The sender's name for it, which is only a label."""
    path: Path
    """Where the host put it."""


def respond(route: str, body: str | bytes) -> tuple[int, str]:
    """An HTTP status, and the answer as JSON.

    The routes under api/ are public. Those under page/ serve the page, and may change with it.
    """
    group, _, name = route.partition("/")
    if group == "api" and name in requests.command_names():
        return answered(lambda: requests.call(name, parse_request(body)).to_dict())
    if group == "page" and name in requests.command_names():
        return answered(lambda: views.command(name, parse_request(body)))
    if group == "page" and name in views.VIEWS:
        return answered(lambda: views.VIEWS[name](parse_request(body)))
    return 404, error_json(f"There is no such command: use {', '.join(requests.command_names())}.")


def respond_with_progress(
    route: str, body: str, on_games: Callable[[int], None]
) -> tuple[int, str]:
    token = requests.on_games.set(on_games)
    try:
        return respond(route, body)
    finally:
        requests.on_games.reset(token)


def takes_files(route: str) -> bool:
    name = route.partition("/")[2]
    if name.startswith("run/"):
        return True
    if name not in requests.command_names():
        return name.startswith(
            ("club", "record", "tournament", "standings", "forecast", "download")
        )
    return any(option.type.entry == "file" for option in requests.find_command(name).options)


def answered(work: Callable[[], Json]) -> tuple[int, str]:
    try:
        return 200, json.dumps(work(), allow_nan=False)
    except InputError as error:
        message, place = error.worded(on_command_line), error.place._asdict()
        return 400, error_json(message, error.field, cause=error.cause, place=place)


def error_json(message: str, field: str | None = None, **more: object) -> str:
    return json.dumps({"error": message, "field": field, **more})


def parse_request(body: str | bytes) -> Json:
    try:
        request = json.loads(body)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        raise InputError('Send a JSON object, like {"rating": 1500, "games": ["W1600"]}.')
    return request
