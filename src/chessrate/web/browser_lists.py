"""Storing and removing FIDE's lists from the page, on the static site and under the server."""

from collections.abc import Callable
from pathlib import Path

from chessrate.api.files import local_sources
from chessrate.api.players import import_command, remove_month
from chessrate.api.requests import call
from chessrate.lists.store import SET_ASIDE, put_back, stored_files
from chessrate.web.fields import page_wording
from chessrate.web.routes import REMOVE_LIST, Upload, answered, parse_request
from chessrate.web.views import Json


def change_lists(route: str, body: str, on_rows: Callable[[int], None]) -> tuple[int, str]:
    """For the browser's worker, in a folder that holds only the file that the visitor chose."""
    if route == REMOVE_LIST:
        return remove_list(body)
    chosen = next(Path().iterdir())
    return import_list(body, Upload(chosen.name, chosen), on_rows)


def lists(_: Json) -> Json:
    """Those that are stored, and those that can be put back."""
    earlier = [{"month": file.month, "kind": file.kind} for file in stored_files(SET_ASIDE)]
    return call("players/months", {}).to_dict() | {"earlier": earlier}


def remove_list(body: str | bytes) -> tuple[int, str]:
    """With `undo`, puts back what was last removed or replaced."""

    def remove() -> Json:
        with page_wording([]):
            request = parse_request(body)
            if request.get("undo"):
                put_back()
                return {}
            month, kind = request.get("month", ""), request.get("kind")
            return {"month": remove_month(month, kind, can_undo=True)}

    return answered(remove)


def import_list(
    body: str | bytes, upload: Upload, on_rows: Callable[[int], None] = lambda _: None
) -> tuple[int, str]:
    def store() -> Json:
        command, request = import_command(), parse_request(body)
        sources = [
            source._replace(name=upload.name)
            for source in local_sources(upload.path, command.most_bytes)
        ]
        # Only the page's own fields are taken from the request, so it cannot name a file.
        given = {each.name: request.get(each.name) for each in command.options if each.on_page}
        given |= {
            "can_undo": True,
            "file": upload.name,
            "progress": lambda _, rows, __: on_rows(rows),
        }
        with page_wording(command.options) as wording:
            return command.answer(given, lambda *_: sources).to_json(wording)

    return answered(store)
