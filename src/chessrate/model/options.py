"""An option, declared once for a command's flags, its route's keys and the page's fields."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeVar, cast

from chessrate.model import checks
from chessrate.model.errors import about_field
from chessrate.model.notes import on_command_line

Check = Callable[[Any, str], object]
Values = Mapping[str, Any]
"""Options' values, by name."""


class ValueType(NamedTuple):
    check: Check
    metavar: str = "TEXT"
    entry: Literal["text", "number", "date", "switch", "yes-no", "list", "file"] = "text"
    choices: Mapping[str, str] = {}
    """Each with its label on the page."""


class Option(NamedTuple):
    name: str
    """The library's keyword, and the route's key."""
    label: str
    type: ValueType
    help: str = ""
    example: str = ""
    """What the page shows in the field while it is empty."""
    on_page: Literal["usual", "rare"] | None = "rare"
    on_command_line: Literal["flag", "argument"] | None = "flag"
    is_required: bool = False

    @property
    def flag(self) -> str:
        return on_command_line(self.name)

    def read(self, value: object) -> object:
        if value is None or (self.type.entry in ("text", "yes-no") and value == ""):
            return {"switch": False, "list": ()}.get(self.type.entry)
        with about_field(self.name):
            return self.type.check(value, self.label)

    def unchecked(self) -> "Option":
        """For an option whose check depends on the system, which is not known yet."""
        return self._replace(type=self.type._replace(check=lambda value, _: value))


def read_options(options: Iterable[Option], given: Values) -> dict[str, Any]:
    return {option.name: option.read(given.get(option.name)) for option in options}


class _HasFields(Protocol):
    _fields: ClassVar[tuple[str, ...]]


Settings = TypeVar("Settings")


def settings_of(kind: Callable[..., Settings], checked: Values) -> Settings:
    """Checked values as a NamedTuple whose fields have the options' names, and their defaults."""
    names = cast("_HasFields", kind)._fields
    return kind(**{name: checked[name] for name in names if checked.get(name) is not None})


def only_given(values: Values) -> dict[str, Any]:
    return {
        name: value
        for name, value in values.items()
        if value is not None and value is not False and value != ()
    }


def distinct(options: Iterable[Option]) -> list[Option]:
    """The first of each name."""
    found: dict[str, Option] = {}
    for option in options:
        found.setdefault(option.name, option)
    return list(found.values())


def one_of(choices: Iterable[str] | Mapping[str, str], metavar: str = "WHICH") -> ValueType:
    if not isinstance(choices, Mapping):
        choices = {choice: choice.replace("-", " ").capitalize() for choice in choices}
    return ValueType(partial(checks.choice, choices=choices), metavar, "text", choices)


def some_of(choices: Mapping[str, str], metavar: str) -> ValueType:
    """One or several, each once."""
    each = list_of(partial(checks.choice, choices=choices), metavar).check

    def check(value: object, what: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(cast("tuple[str, ...]", each(value or (), what))))

    return ValueType(check, metavar, "list", choices)


def number_between(lowest: float, highest: float, metavar: str = "N") -> ValueType:
    return ValueType(partial(checks.number, lowest=lowest, highest=highest), metavar, "number")


def whole_between(lowest: int, highest: int = 1_000_000, metavar: str = "N") -> ValueType:
    return ValueType(partial(checks.whole, lowest=lowest, highest=highest), metavar, "number")


def list_of(check: Check, metavar: str) -> ValueType:
    def check_each(value: object, what: str) -> tuple[object, ...]:
        items = [value] if isinstance(value, str) else value
        if not isinstance(items, (list, tuple)):
            raise checks.refusal(what, "a list", value)
        return tuple(check(item, what) for item in items)

    return ValueType(check_each, metavar, "list")


TEXT = ValueType(checks.text)
SWITCH = ValueType(checks.flag, entry="switch")
YES_OR_NO = ValueType(checks.yes_or_no, entry="yes-no", choices={"yes": "Yes", "no": "No"})
"""A switch that can be turned off as well as on. It is None until it is set."""
COUNT = whole_between(0)
RATING = ValueType(checks.rating, "RATING", "number")
WHOLE_RATING = ValueType(checks.whole_rating, "RATING", "number")
DAY = ValueType(checks.day, "DATE", "date")
MONTH = ValueType(checks.month, "MONTH")
BIRTH = ValueType(checks.birth, "YEAR")
TIME_CONTROL = ValueType(checks.time_control)
FEDERATION = ValueType(checks.federation, "CODE")

FIRST_DAY = Option("date", "First day", DAY, "The event's first day. Default: today.")
TARGET = Option(
    "target",
    "Target rating",
    RATING,
    "Find the least score that reaches this rating.",
    "optional",
    "usual",
)


CLOCK = Option(
    "time_control",
    "Time control",
    TIME_CONTROL,
    "Such as 90+30 or G/45;d5. It chooses the list.",
    "90+30",
)
NORMS = Option(
    "norms",
    "Check for FIDE title norms",
    SWITCH,
    "List FIDE title norms and near misses.",
    "",
    "usual",
)
