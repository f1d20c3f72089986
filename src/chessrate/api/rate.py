"""`chessrate rate`."""

import datetime

from chessrate.api.elo import elo_k
from chessrate.api.files import Files, sources_of
from chessrate.api.tournament.events import rate_tournaments
from chessrate.api.tournament.overrides import Players
from chessrate.api.tournament.preparing import prepare
from chessrate.api.tournament.setting import SYSTEMS, Options
from chessrate.formats.detect import Hints
from chessrate.formats.reading import read_tournaments
from chessrate.model import checks
from chessrate.model.errors import InputError
from chessrate.model.event_results import RateResult


def rate(
    files: Files,
    *,
    system: str | None = None,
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
) -> RateResult:
    """Every player's new rating in the tournaments that `files` hold.

    `players` supplies what the files lack: a table, or rows such as `[{"number": 3, "k": 40}]`.
    `player` is a number, an ID or a name: only that player is returned, with the working and with
    what their games still to come would do. `explain` gives everyone's working.
    `norms` finds FIDE title norms and near misses; `federation` is then the host's.
    """
    options = Options(
        system=None if system is None else checks.choice(system, "system", SYSTEMS),
        kind=kind,
        date=checks.optional(checks.day, date, "date"),
        time_control=checks.optional(checks.time_control, time_control, "time_control"),
        k=checks.optional(elo_k, k, "k"),
        start=checks.optional(checks.rating, start, "start"),
        player=None if player is None else checks.text(player, "player"),
        explain=checks.flag(explain, "explain"),
        target=checks.optional(checks.rating, target, "target"),
        approved_fast=checks.flag(approved_fast, "approved_fast"),
        norms=checks.flag(norms, "norms"),
        federation=checks.optional(checks.federation, federation, "federation"),
    )
    if target is not None and player is None:
        raise InputError("A target is one player's: give --player too.", "target")
    hints = Hints(encoding, checks.optional(checks.text, columns, "columns"))
    tournaments = read_tournaments(sources_of(files, "files"), hints)
    return RateResult(rate_tournaments(prepare(tournaments, options, players, encoding), options))
