"""Changes to the lists that the static site keeps in the browser. The server has no such routes."""

import json
from collections.abc import Callable

from chessrate.api.list_import import import_list
from chessrate.api.players import remove_month
from chessrate.model.errors import InputError
from chessrate.web.routes import error_json


def change_lists(route: str, body: str, on_rows: Callable[[int], None]) -> tuple[int, str]:
    request = json.loads(body)
    try:
        if route == "lists/remove":
            return 200, json.dumps({"month": remove_month(request["month"])})
        options = {"month": request.get("month"), "kind": request.get("kind")}
        stored = import_list(request["name"], lambda _, rows, __: on_rows(rows), **options)
    except InputError as error:
        return 400, error_json(str(error), error.field)
    return 200, json.dumps(stored.to_dict())
