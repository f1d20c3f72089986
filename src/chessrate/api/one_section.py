"""What `standings` and `forecast` share: reading one section of an event, with its prizes."""

from collections.abc import Sequence
from typing import NamedTuple

from chessrate.api.files import FILE_OR_ROWS
from chessrate.api.rate import PLAYERS
from chessrate.api.reading import READING, reading_of
from chessrate.formats.running.announced import announced_prizes
from chessrate.formats.tables.prizes import read_prizes
from chessrate.games.tournaments import read_tournaments
from chessrate.model.errors import InputError
from chessrate.model.notes import Note
from chessrate.model.options import FIRST_DAY, SWITCH, TEXT, Option, Values, one_of, settings_of
from chessrate.model.prizes import Prize
from chessrate.model.tournament import Tournament
from chessrate.model.words import first_few, quoted, series
from chessrate.systems import all_systems, system_names
from chessrate.systems.sections import Section
from chessrate.tournament.corrections import Tables, corrected
from chessrate.tournament.sections import section_of, section_settings

PRIZES = Option("prizes", "Prizes file", FILE_OR_ROWS, "A CSV or xlsx table: place, amount.")
ONE_SECTION = (
    Option("round_robin", "Round robin", SWITCH, "It is a round robin. Default: by the file."),
    Option("swiss", "Swiss", SWITCH, "It is a Swiss."),
    Option("section", "Section", TEXT._replace(metavar="WHICH"), "Its number or its name."),
    Option(
        "system",
        "System",
        one_of({system.name: system.title for system in all_systems()}, "NAME"),
        f"Whose ratings and rules: {series(system_names(), 'or')}. Default: by the file.",
        "By the file",
    ),
    FIRST_DAY._replace(help="The event's first day. Default: the file's, or today."),
    PLAYERS,
    *READING,
)


class _Settings(NamedTuple):
    round_robin: bool = False
    swiss: bool = False
    section: str | None = None
    prizes: Tables = ()


class Chosen(NamedTuple):
    tournament: Tournament
    kind: str
    round_robin: bool | None
    """None unless the file is overruled."""
    prizes: Sequence[Prize]
    share: str


def chosen_section(given: Values) -> Chosen:
    settings, rules = settings_of(_Settings, given), section_settings(given)
    if settings.round_robin and settings.swiss:
        message = "An event cannot be both a round robin and a Swiss."
        raise InputError(message, "swiss", remedy="Drop {swiss} or {round_robin}.")
    notes: list[Note] = []
    sections = [section_of(t, rules) for t in read_tournaments(given["files"], reading_of(given))]
    section = _chosen(corrected(sections, rules.players, rules.encoding), settings.section)
    prizes, share = announced_prizes(section.tournament)
    if settings.prizes:
        prizes = read_prizes(settings.prizes, rules.encoding, notes)
    tournament = section.tournament.noting(*notes)._replace(
        system=section.system.name, start=rules.date or section.tournament.start
    )
    round_robin = settings.round_robin or (False if settings.swiss else None)
    return Chosen(tournament, section.kind, round_robin, prizes, share)


def _chosen(sections: Sequence[Section], which: str | None) -> Section:
    names = {str(n): each.tournament.name for n, each in enumerate(sections, start=1)}
    wanted = (which or "").strip().casefold()
    found = (
        [n for n in names if n == wanted]
        or [n for n, name in names.items() if name.casefold() == wanted]
        or [n for n, name in names.items() if wanted in name.casefold() and len(wanted) != 1]
    )
    if len(found) == 1:
        return sections[int(found[0]) - 1]
    problem = f"No one section fits {quoted(which)}" if which else "There are several sections"
    listed = first_few([f"{number} {name}" for number, name in names.items()], 12)
    raise InputError(f"{problem} ({listed}).", "section", remedy="Choose with {section}.")
