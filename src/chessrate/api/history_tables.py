"""The small tables that go with a record: starting ratings, and aliases."""

from collections.abc import Iterator, Mapping

from chessrate.api.files import sources_of
from chessrate.formats.fields import ungrouped_rating
from chessrate.formats.tables.grid import Row, is_total, vocabulary
from chessrate.formats.tables.records import TableRecord, read_records, table_rows
from chessrate.model import checks
from chessrate.model.errors import InputError, blamed_on, located
from chessrate.model.names import name_key
from chessrate.model.numbers import read_number
from chessrate.model.words import quoted
from chessrate.replay.ledger import Initial

_INITIAL_ROLES = {
    "name": vocabulary("name player team"),
    "rating": vocabulary("rating elo start initial"),
    "games": vocabulary("career_games games"),
    "deviation": vocabulary("deviation rd"),
    "volatility": vocabulary("volatility sigma"),
}
_ALIAS_ROLES = {
    "alias": vocabulary("alias former old from"),
    "name": vocabulary("name current new to"),
}
# A long record can carry a rating well past the range of chess, and it must load again.
_WIDEST_RATING = 20_000


def read_initial(file: object, encoding: str | None, notes: list[str]) -> list[tuple[str, Initial]]:
    found: dict[str, tuple[str, str, Initial]] = {}
    with blamed_on("initial"):
        for source in sources_of(file, "initial") if file is not None else ():
            with located(source.name):
                for where, values in _records(table_rows(source, encoding, notes), _INITIAL_ROLES):
                    with located(where):
                        name, initial = _initial(values)
                        first, _, earlier = found.setdefault(name_key(name), (where, name, initial))
                        if earlier != initial:
                            raise InputError(f"{name} is also on {first}: keep one row.")
    return [(name, initial) for _, name, initial in found.values()]


def _initial(values: dict[str, str]) -> tuple[str, Initial]:
    if "name" not in values:
        raise InputError("The row needs a name.")
    rating = checks.number(
        ungrouped_rating(values.get("rating", "")), "rating", -_WIDEST_RATING, _WIDEST_RATING
    )
    deviation, volatility = values.get("deviation"), values.get("volatility")
    return values["name"], Initial(
        rating,
        checks.whole(values.get("games", 0), "number of games", 0, 10**9),
        None if deviation is None else checks.number(deviation, "deviation", 1, 10_000),
        None if volatility is None else checks.number(volatility, "volatility", 0.001, 1),
    )


def read_aliases(
    pairs: object, file: object, encoding: str | None, notes: list[str]
) -> dict[str, str]:
    aliases = {}
    with blamed_on("aliases"):
        for source in sources_of(file, "aliases") if file is not None else ():
            with located(source.name):
                for where, values in _records(table_rows(source, encoding, notes), _ALIAS_ROLES):
                    if len(values) < 2:
                        raise InputError(f"{where}: The row needs an alias and a name.")
                    aliases[values["alias"]] = values["name"]
    for pair in checks.several(pairs, "alias"):
        alias, _, name = checks.text(pair, "alias").partition("=")
        if not (alias.strip() and name.strip()):
            raise InputError(
                f"{quoted(pair)} is not an alias: write it like Bob=Robert Birch.", "alias"
            )
        aliases[alias] = name
    return aliases


def _records(rows: list[Row], roles: Mapping[str, tuple[str, ...]]) -> Iterator[TableRecord]:
    """With no header, the table is taken as the first two roles."""
    first, second = list(roles)[:2]
    if table := read_records(rows, roles, [second]):
        yield from table[0]
        return
    body = [row for row in rows if not row.is_caption and not is_total(row)]
    is_numeric = second == "rating"
    if (
        not body
        or any(any(row.cells[2:]) for row in body)
        or (is_numeric and read_number(body[0].cell(1)) is None)
    ):
        raise InputError(f"Give the table a header: {first},{second}.")
    for row in body:
        yield TableRecord(
            row.where,
            {role: row.cell(at) for at, role in enumerate((first, second)) if row.cell(at)},
        )
