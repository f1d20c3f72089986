"""Changes to the lists that the static site keeps in the browser. The server has no such routes."""

import json
from collections.abc import Callable
from pathlib import Path

from chessrate.api.files import local_sources
from chessrate.api.players import import_command, remove_month
from chessrate.web.fields import page_wording
from chessrate.web.routes import answered
from chessrate.web.views import Json


def change_lists(route: str, body: str, on_rows: Callable[[int], None]) -> tuple[int, str]:
    request = json.loads(body)
    if route == "lists/remove":
        return answered(lambda: {"month": remove_month(request["month"])})
    return answered(lambda: _import(request, on_rows))


def _import(request: Json, on_rows: Callable[[int], None]) -> Json:
    command = import_command()
    # The worker runs this in a folder that holds only the file that the visitor chose.
    chosen = next(Path().iterdir())
    given = request | {"file": chosen, "progress": lambda _, rows, __: on_rows(rows)}
    with page_wording(command.options) as wording:
        return command.answer(given, local_sources).to_json(wording)
