"""Notes on a result, as data. Each way in words the remedy for itself."""

import re
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from chessrate.model.place import NOWHERE, Place
from chessrate.model.words import series

WARNING = "warning"
"""Part of the input looked wrong or was left out. The figures are those of the rest."""
ASSUMPTION = "assumption"
"""A default filled a gap."""
INFO = "info"
"""How the input was read."""
_LEVELS = (WARNING, ASSUMPTION, INFO)

Wording = Callable[[str], str | None]
"""What a way in calls an option (`k`) or a command (`chessrate history`). None if it lacks it.

After a colon come parts of the option's value, such as a table's columns: `players: floor peak`.
"""

_MENTION = re.compile(r"\{([a-z0-9_ ]+(?:: [-a-z_: ]+)?)\}")
_COMMAND = "chessrate "
SWITCHED_OFF = ": no"
_FLAGS = {"events": "event", "other_ratings": "other_rating"}
"""The lists that the command line builds by repeating a flag, with that flag's name."""
_WRITTEN_PARTS = {
    "players": "%(parts)s in %(option)s",
    "files": "%(parts)s as a column of the log",
    "rating": "%(option)s, written like %(parts)s:1720",
    "games": "their %(parts)s, like W1700@ann W1700@ann",
}


def _as_written(name: str, wording: Callable[[str], str]) -> str:
    option, parts = name.split(": ")
    words = {"option": wording(option), "parts": series(parts.split(), "or")}
    return _WRITTEN_PARTS[option] % words


def on_command_line(name: str) -> str:
    if name.endswith(SWITCHED_OFF):
        return on_command_line(f"no_{name.removesuffix(SWITCHED_OFF)}")
    if ":" in name:
        return _as_written(name, on_command_line)
    return name if name.startswith(_COMMAND) else "--" + _FLAGS.get(name, name).replace("_", "-")


def in_python(name: str) -> str:
    if name.endswith(SWITCHED_OFF):
        return f"`{name.removesuffix(SWITCHED_OFF)}=False`"
    if ":" in name:
        return _as_written(name, in_python)
    if not name.startswith(_COMMAND):
        return f"`{name}=`"
    # A subcommand, such as `players update`, has no function.
    return name if name.count(" ") > 1 else f"{name.replace(' ', '.')}()"


def options_in(remedy: str) -> list[str]:
    names = _MENTION.findall(remedy)
    return [name.partition(":")[0] for name in names if not name.startswith(_COMMAND)]


def worded(text: str, remedy: str, wording: Wording) -> str:
    """`text`, and the remedy too if this way in has all that it mentions."""
    names = {name: wording(name) for name in _MENTION.findall(remedy)}
    if not remedy or None in names.values():
        return text
    return f"{text} {_MENTION.sub(lambda mention: names[mention[1]] or '', remedy)}"


class Note(NamedTuple):
    code: str
    level: str
    text: str
    """Names no option and no command, so it can stand in a published report."""
    remedy: str = ""
    """Names them in braces: "{k} sets it." It never holds a user's text."""
    place: Place = NOWHERE
    """The first place in the input that the text is about."""

    @property
    def field(self) -> str | None:
        """The option that settles it."""
        return next(iter(options_in(self.remedy)), None)

    def worded(self, wording: Wording) -> str:
        return worded(self.text, self.remedy, wording)

    def limited_to(self, options: Collection[str]) -> "Note":
        """Without a remedy that needs any other option."""
        return self if set(options_in(self.remedy)) <= set(options) else self._replace(remedy="")

    def to_json(self) -> dict[str, object]:
        return {
            "code": self.code,
            "level": self.level,
            "text": self.text,
            "field": self.field,
            "place": self.place._asdict(),
        }

    def __str__(self) -> str:
        return self.worded(in_python)


def warning(code: str, text: str, remedy: str = "", place: Place = NOWHERE) -> Note:
    return Note(code, WARNING, text, remedy, place)


def assumption(code: str, text: str, remedy: str = "", place: Place = NOWHERE) -> Note:
    return Note(code, ASSUMPTION, text, remedy, place)


def info(code: str, text: str, remedy: str = "", place: Place = NOWHERE) -> Note:
    return Note(code, INFO, text, remedy, place)


def by_importance(notes: Iterable[Note]) -> tuple[Note, ...]:
    """Each once, and warnings first."""
    return tuple(sorted(dict.fromkeys(notes), key=lambda note: _LEVELS.index(note.level)))
