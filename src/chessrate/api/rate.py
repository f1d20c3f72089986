"""`chessrate rate`."""

import datetime
from collections.abc import Iterator, Mapping, Sequence

from chessrate.api.command import Command, stored_month
from chessrate.api.files import (
    FILE_OR_ROWS,
    FILES,
    File,
    Files,
    local_sources,
)
from chessrate.api.reading import READING, in_either_date_order, reading_of
from chessrate.games.tournaments import read_tournaments
from chessrate.model.event_results import RateResult
from chessrate.model.options import (
    FIRST_DAY,
    SWITCH,
    TARGET,
    TEXT,
    Option,
    Values,
    distinct,
    one_of,
    settings_of,
    some_of,
)
from chessrate.model.tournament import Tournament
from chessrate.model.words import series
from chessrate.systems import all_systems, system_names
from chessrate.systems.sections import Section
from chessrate.tournament.rating import RateSettings, rate_sections
from chessrate.tournament.sections import prepare, section_settings
from chessrate.tournament.speeds import split_by_list

Players = File | Sequence[File | Mapping[str, object]]
"""A table, or several, or rows such as `[{"number": 3, "k": 40}]`."""

PLAYERS = Option(
    "players", "Players file", FILE_OR_ROWS, "A CSV or xlsx table of what the file lacks."
)


def rate_command() -> Command[RateResult]:
    titles = {system.name: system.title for system in all_systems()}
    names = f"{series(system_names(), 'or')}. Repeat it for several. Default: by the file."
    options = [
        FILES,
        Option("system", "System", some_of(titles, "NAME"), names, "By the file"),
        FIRST_DAY._replace(help="The event's first day. Default: the file's, or today."),
        *_systems_options(),
        PLAYERS,
        Option(
            "player",
            "Player",
            TEXT._replace(metavar="WHO"),
            "Show one player's card: a number, ID or name.",
            on_page=None,
        ),
        TARGET._replace(on_page=None),
        *READING,
        Option("explain", "Explain", SWITCH, on_page=None, on_command_line=None),
    ]
    return Command(options, in_either_date_order(_run, _figures))


def _systems_options() -> list[Option]:
    """Each is checked by the system that turns out to apply, and offers all systems' choices."""
    declared = [option for system in all_systems() for option in system.event_options]
    options = []
    for option in distinct(declared):
        alike = (each.type.choices for each in declared if each.name == option.name)
        if choices := {key: label for each in alike for key, label in each.items()}:
            help_text = f"{series(list(choices), 'or')}. Default: by the file."
            option = option._replace(type=one_of(choices, "LIST"), help=help_text)
        options.append(option.unchecked())
    return options


def _figures(result: RateResult) -> object:
    return [
        [(each.name, each.change, each.new_rating) for each in e.players] for e in result.events
    ]


def _run(given: Values) -> RateResult:
    sections = [
        section
        for system, tournaments in _by_system(given)
        for section in _sections(tournaments, {**given, "system": system})
    ]
    return rate_sections(sections, settings_of(RateSettings, given))


def _by_system(given: Values) -> Iterator[tuple[str | None, list[Tournament]]]:
    """The files are read for each system, which chooses among their columns."""

    def read(system: str | None) -> list[Tournament]:
        return read_tournaments(given["files"], reading_of({**given, "system": system}))

    if given["system"]:
        yield from ((system, read(system)) for system in given["system"])
        return
    found = read(None)
    if plain := [each for each in found if not each.systems_shown]:
        yield None, plain
    for system in dict.fromkeys(name for each in found for name in each.systems_shown):
        yield system, [each for each in read(system) if system in each.systems_shown]


def _sections(tournaments: Sequence[Tournament], given: Values) -> list[Section]:
    settings = section_settings(given)
    return prepare(split_by_list(tournaments, settings), settings, stored_month)


def rate(
    files: Files,
    *,
    system: str | Sequence[str] | None = None,
    kind: str | None = None,
    date: str | datetime.date | None = None,
    time_control: str | None = None,
    k: float | str | None = None,
    start: float | str | None = None,
    players: Players | None = None,
    player: str | int | None = None,
    target: float | str | None = None,
    approved_fast: bool = False,
    norms: bool = False,
    federation: str | None = None,
    explain: bool = False,
    encoding: str | None = None,
    columns: str | None = None,
    both_sides: bool | None = None,
    repeats: bool | None = None,
    date_order: str | None = None,
    alias: Sequence[str] = (),
    aliases: File | None = None,
    skip_bad_rows: bool = False,
) -> RateResult:
    """Every player's new rating in the tournaments that `files` hold.

    `players` supplies what the files lack: a table, or rows such as `[{"number": 3, "k": 40}]`.
    `player` is a number, an ID or a name: only that player is returned, with the working and with
    what their games still to come would do. `explain` gives everyone's working.
    `norms` finds FIDE title norms and near misses; `federation` is then the host's.
    """
    return rate_command().answer(locals(), local_sources)
