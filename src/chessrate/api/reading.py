"""The one set of options for reading games, which every command that reads them has."""

from collections.abc import Callable
from typing import TypeVar

from chessrate.api.files import ENCODING, FILE
from chessrate.formats.files.source import Reading
from chessrate.formats.games.dates import DATE_ORDERS, DAY_FIRST, MONTH_FIRST, AmbiguousDates
from chessrate.formats.people.records import read_aliases
from chessrate.model import checks, options
from chessrate.model.errors import InputError, about_field
from chessrate.model.options import Option, Values, settings_of
from chessrate.model.results import Serializable
from chessrate.model.words import quoted

Answer = TypeVar("Answer", bound=Serializable)


def _alias(value: object, what: str) -> tuple[str, str]:
    alias, _, name = checks.text(value, what).partition("=")
    if not (alias.strip() and name.strip()):
        raise InputError(f"{quoted(value)} is not an alias: write it like Bob=Robert Birch.")
    return alias, name


READING = (
    Option(
        "columns",
        "Columns",
        options.TEXT._replace(metavar="ROLES"),
        "For a list of games: date,white,black,result.",
        "white,black,result",
    ),
    Option(
        "both_sides",
        "Kept from both sides",
        options.YES_OR_NO,
        "The table has each game twice, once for each player. Default: by the file.",
        "By the file",
    ),
    Option(
        "repeats",
        "Files repeat games",
        options.YES_OR_NO,
        "Games that look alike in two files are the same games. Default: by the files.",
        "By the files",
    ),
    Option(
        "date_order",
        "Date order",
        options.one_of(DATE_ORDERS, "ORDER"),
        "day-first, month-first or year-first.",
        "By the file",
    ),
    ENCODING,
    Option(
        "alias",
        "Aliases",
        options.list_of(_alias, "ALIAS=NAME"),
        "Two names of one player.",
        "Bob=Robert Birch",
    ),
    Option("aliases", "Aliases file", FILE, "A table of them: alias,name.", on_page=None),
    Option("skip_bad_rows", "Skip bad rows", options.SWITCH, "Leave out unreadable rows."),
)


def reading_of(given: Values) -> Reading:
    with about_field("aliases"):
        aliases = read_aliases(given.get("aliases") or (), given["encoding"], [])
    return settings_of(Reading, given)._replace(aliases=aliases | dict(given["alias"]))


def in_either_date_order(
    run: Callable[[Values], Answer], figures: Callable[[Answer], object]
) -> Callable[[Values], Answer]:
    """Dates that can be read two ways are asked about only if the two give different figures."""

    def outcome(given: Values) -> object:
        try:
            return figures(run(given))
        except InputError as error:
            return error.field, error.place

    def answer(given: Values) -> Answer:
        try:
            return run(given)
        except AmbiguousDates:
            guesses = [{**given, "guessed_date_order": each} for each in (DAY_FIRST, MONTH_FIRST)]
            one, other = (outcome(each | {"on_game": None}) for each in guesses)
            if one != other:
                raise
        return run(guesses[0])

    return answer
