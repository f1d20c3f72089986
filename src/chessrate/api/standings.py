"""`chessrate standings`."""

import datetime
from collections.abc import Mapping, Sequence

from chessrate.api.command import Command
from chessrate.api.files import (
    FILES,
    File,
    Files,
    local_sources,
)
from chessrate.api.one_section import ONE_SECTION, PRIZES, chosen_section
from chessrate.api.rate import Players
from chessrate.api.reading import in_either_date_order
from chessrate.api.teams import TEAM_OPTIONS
from chessrate.formats.running.announced import announced_top
from chessrate.model import limits
from chessrate.model.notes import warning
from chessrate.model.options import (
    SWITCH,
    Option,
    Values,
    settings_of,
    whole_between,
)
from chessrate.model.standings_results import StandingsResult
from chessrate.tournament.standings import ANY_TIEBREAKS, SHARE, StandingsSettings, standings_of
from chessrate.tournament.teams.settings import TeamSettings


def standings_command() -> Command[StandingsResult]:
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
        PRIZES,
        Option("share", "Shared prizes", SHARE, "equal, hort or tiebreak. Default: equal."),
        Option("pay_withdrawn", "Pay those who withdrew", SWITCH, "US Chess gives them no prize."),
        *TEAM_OPTIONS,
        *ONE_SECTION,
        Option("explain", "Explain", SWITCH, on_page=None, on_command_line=None),
    ]
    return Command(options, in_either_date_order(_run, lambda result: result.players))


def _run(given: Values) -> StandingsResult:
    chosen, teams = chosen_section(given), settings_of(TeamSettings, given)
    notes = []
    if given.get("share") and not chosen.prizes:
        notes.append(warning("unused-option", "There are no prizes to share.", "Give {prizes}."))
    if (
        not chosen.tournament.league
        and teams._replace(individual=False, top=None) != TeamSettings()
    ):
        text = "The games do not fall into matches between teams, so the teams' options are unused."
        notes.append(warning("unused-option", text))
    settings = settings_of(StandingsSettings, given)._replace(
        round_robin=chosen.round_robin,
        prizes=chosen.prizes,
        share=given.get("share") or chosen.share,
        teams=teams._replace(top=teams.top or announced_top(chosen.tournament)),
    )
    return standings_of(chosen.tournament.noting(*notes), settings)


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
