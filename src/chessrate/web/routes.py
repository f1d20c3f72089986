"""What the page can ask for. The server and the browser's worker both answer through here."""

import json
from importlib import import_module
from typing import Any

from chessrate.api import requests
from chessrate.model.errors import InputError

# These serve the page alone, and may change with it. The routes under api/ are public.
# Each names a module of this package and its function, imported when it is first needed.
_PAGE_ROUTES = {
    "page/game": ("views", "game"),
    "page/event": ("views", "event"),
    "page/club": ("views", "club"),
    "page/download": ("downloads", "download"),
}


def respond(route: str, body: str | bytes) -> tuple[int, str]:
    """An HTTP status, and the answer as JSON."""
    group, _, command = route.partition("/")
    if route not in _PAGE_ROUTES and not (group == "api" and command in requests.COMMANDS):
        return 404, error_json(f"There is no such command: use {', '.join(requests.COMMANDS)}.")
    try:
        request = _parse(body)
        if route in _PAGE_ROUTES:
            module, name = _PAGE_ROUTES[route]
            answer = getattr(import_module(f"chessrate.web.{module}"), name)(request)
        else:
            answer = requests.call(command, request).to_dict()
    except InputError as error:
        return 400, error_json(str(error), error.field)
    return 200, json.dumps(answer, allow_nan=False)


def error_json(message: str, field: str | None = None) -> str:
    return json.dumps({"error": message, "field": field})


def _parse(body: str | bytes) -> dict[str, Any]:
    try:
        request = json.loads(body)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        raise InputError('Send a JSON object, like {"rating": 1500, "games": ["W1600"]}.')
    return request
