"""`chessrate standings`."""

import datetime
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chessrate.api.command import Command
from chessrate.api.files import (
    FILE_OR_ROWS,
    FILES,
    File,
    Files,
    local_sources,
)
from chessrate.api.rate import PLAYERS, Players
from chessrate.api.reading import READING, in_either_date_order, reading_of
from chessrate.api.teams import TEAM_OPTIONS
from chessrate.formats.running.announced import announced_prizes
from chessrate.formats.tables.prizes import read_prizes
from chessrate.games.tournaments import read_tournaments
from chessrate.model import limits
from chessrate.model.errors import InputError
from chessrate.model.notes import Note, warning
from chessrate.model.options import (
    FIRST_DAY,
    SWITCH,
    TEXT,
    Option,
    Values,
    one_of,
    settings_of,
    whole_between,
)
from chessrate.model.standings_results import StandingsResult
from chessrate.model.tournament import Tournament
from chessrate.model.words import first_few, quoted, series
from chessrate.systems import all_systems, system_names
from chessrate.systems.sections import Section
from chessrate.tournament.corrections import Tables, corrected
from chessrate.tournament.sections import SectionSettings, section_of, section_settings
from chessrate.tournament.standings import ANY_TIEBREAKS, SHARE, StandingsSettings, standings_of
from chessrate.tournament.teams.settings import TeamSettings


def standings_command() -> Command[StandingsResult]:
    titles = {system.name: system.title for system in all_systems()}
    systems = f"{series(system_names(), 'or')}, for the default tie-breaks. Default: by the file."
    options = [
        FILES,
        Option(
            "tiebreaks",
            "Tie-breaks",
            ANY_TIEBREAKS,
            "In order, such as BH/C1,BH,SB. Default: the file's, or the system's.",
            "BH/C1,BH,SB",
            "usual",
        ),
        Option(
            "after",
            "After round",
            whole_between(0, limits.ROUNDS, "ROUND"),
            "The last round to count. Default: the last one paired.",
            on_page="usual",
        ),
        Option("round_robin", "Round robin", SWITCH, "It is a round robin. Default: by the file."),
        Option("swiss", "Swiss", SWITCH, "It is a Swiss."),
        Option("section", "Section", TEXT._replace(metavar="WHICH"), "Its number or its name."),
        Option("prizes", "Prizes file", FILE_OR_ROWS, "A CSV or xlsx table: place, amount."),
        Option("share", "Shared prizes", SHARE, "equal, hort or tiebreak. Default: equal."),
        Option("pay_withdrawn", "Pay those who withdrew", SWITCH, "US Chess gives them no prize."),
        *TEAM_OPTIONS,
        Option("system", "System", one_of(titles, "NAME"), systems, "By the file"),
        FIRST_DAY._replace(help="The event's first day. Default: the file's, or today."),
        PLAYERS,
        *READING,
        Option("explain", "Explain", SWITCH, on_page=None, on_command_line=None),
    ]
    return Command(options, in_either_date_order(_run, lambda result: result.players))


class _Settings(NamedTuple):
    tiebreaks: Sequence[str] | None = None
    after: int | None = None
    round_robin: bool = False
    swiss: bool = False
    section: str | None = None
    prizes: Tables = ()
    share: str | None = None
    pay_withdrawn: bool = False
    explain: bool = False


def _run(given: Values) -> StandingsResult:
    tournaments = read_tournaments(given["files"], reading_of(given))
    settings, teams = settings_of(_Settings, given), settings_of(TeamSettings, given)
    return _standings(tournaments, section_settings(given), settings, teams)


def _standings(
    tournaments: Sequence[Tournament],
    rules: SectionSettings,
    settings: _Settings,
    teams: TeamSettings,
) -> StandingsResult:
    if settings.round_robin and settings.swiss:
        message = "An event cannot be both a round robin and a Swiss."
        raise InputError(message, "swiss", remedy="Drop {swiss} or {round_robin}.")
    notes: list[Note] = []
    sections = [section_of(tournament, rules) for tournament in tournaments]
    section = _chosen(corrected(sections, rules.players, rules.encoding), settings.section)
    prizes, share = announced_prizes(section.tournament)
    if settings.prizes:
        prizes = read_prizes(settings.prizes, rules.encoding, notes)
    if settings.share and not prizes:
        notes.append(warning("unused-option", "There are no prizes to share.", "Give {prizes}."))
    if (
        not section.tournament.league
        and teams._replace(individual=False, top=None) != TeamSettings()
    ):
        text = "The games do not fall into matches between teams, so the teams' options are unused."
        notes.append(warning("unused-option", text))
    tournament = section.tournament.noting(*notes)._replace(
        system=section.system.name, start=rules.date or section.tournament.start
    )
    own = StandingsSettings(
        tiebreaks=settings.tiebreaks,
        after=settings.after,
        prizes=prizes,
        share=settings.share or share,
        pay_withdrawn=settings.pay_withdrawn,
        teams=teams,
        explain=settings.explain,
        round_robin=settings.round_robin or (False if settings.swiss else None),
    )
    return standings_of(tournament, own)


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


def standings(
    files: Files,
    *,
    tiebreaks: str | Sequence[str] | None = None,
    after: int | str | None = None,
    round_robin: bool = False,
    swiss: bool = False,
    section: int | str | None = None,
    prizes: File | Sequence[File | Mapping[str, object]] | None = None,
    share: str | None = None,
    pay_withdrawn: bool = False,
    top: int | str | None = None,
    individual: bool = False,
    rank_by: str | None = None,
    match_points: str | Sequence[float] | None = None,
    team_bye: str | Sequence[float] | None = None,
    withdrawn_team: str | Sequence[str] = (),
    board_prizes: str | None = None,
    min_games: int | str | None = None,
    system: str | None = None,
    date: str | datetime.date | None = None,
    players: Players | None = None,
    explain: bool = False,
    encoding: str | None = None,
    columns: str | None = None,
    both_sides: bool | None = None,
    repeats: bool | None = None,
    date_order: str | None = None,
    alias: Sequence[str] = (),
    aliases: File | None = None,
    skip_bad_rows: bool = False,
) -> StandingsResult:
    """Places, points, tie-breaks and prizes, for one section of the event that `files` hold.

    `tiebreaks` are codes in order, such as `"BH/C1,BH,SB"`. `after` is the last round to count.
    `prizes` is a table, or rows such as `[{"place": 1, "amount": 100}]`, and `share` is `equal`,
    `hort` or `tiebreak`. `explain` gives each player's working.

    A team event gives its league table in `teams`, unless `individual` is set. `top` adds a table
    of schools to an individual event, each with the total of so many of its best players.
    """
    return standings_command().answer(locals(), local_sources)
