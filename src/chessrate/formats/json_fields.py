"""JSON from a file, taken apart with errors that name the key."""

import json
from typing import NamedTuple

from chessrate.model import limits
from chessrate.model.errors import InputError, over_limit
from chessrate.model.names import tidy
from chessrate.model.numbers import read_number
from chessrate.model.place import Place


class Node(NamedTuple):
    """A JSON object, and the path to it."""

    members: dict[str, object]
    path: str = ""

    def text(self, key: str) -> str:
        value = self.members.get(key)
        if isinstance(value, (dict, list)):
            raise self.fault(key, "text")
        # JSON can spell half of a character, which nothing could then print.
        return "" if value is None else tidy(str(value).encode(errors="replace").decode())

    def whole(self, key: str) -> int | None:
        number = read_number(self.text(key))
        if self.text(key) and not (isinstance(number, int) and number >= 0):
            raise self.fault(key, "a whole number")
        return None if number is None else int(number)

    def items(self, key: str) -> list[object]:
        value = self.members.get(key) or []
        if not isinstance(value, list):
            raise self.fault(key, "a list")
        return value

    def children(self, key: str) -> list["Node"]:
        objects = [item for item in self.items(key) if isinstance(item, dict)]
        if len(objects) < len(self.items(key)):
            raise self.fault(key, "a list of objects")
        return [Node(item, f"{self.path}{key}[{index}].") for index, item in enumerate(objects)]

    def fault(self, key: str, wanted: str) -> InputError:
        return InputError(f"{self.path}{key} must be {wanted}: save the file again.")


def is_json(text: str) -> bool:
    start = text.lstrip()[:200]
    return start[:1] == "{" and start[1:].lstrip()[:1] in ('"', "}")


def read_json(text: str) -> Node:
    if text.count(",") > limits.TABLE_CELLS:
        raise over_limit(limits.TABLE_CELLS, "values in a JSON file")
    try:
        return Node(json.loads(text))
    except json.JSONDecodeError as error:
        raise InputError(
            "The JSON is broken or cut off: save it again, whole.", place=Place(line=error.lineno)
        ) from None
    except (RecursionError, ValueError):
        raise InputError("The JSON is nested too deeply, or has a huge number.") from None
